"""What the live table and the replay have in common: a match on show."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from brick_tui.core.text import capital
from brick_tui.match import Match
from brick_tui.twists import TABLE, USE, Badge, twists_of
from brick_tui.ui.art.glyphs import width_of, wrap
from brick_tui.ui.games import GAME_UIS
from brick_tui.ui.games.view import GameView, Staging
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.reader import ReaderScreen
from brick_tui.ui.screens.rulebook import rulebook_lines
from brick_tui.ui.screens.table.goals import Goal, GoalBar
from brick_tui.ui.screens.table.narrator import Narrator
from brick_tui.ui.screens.table.playback import Playback
from brick_tui.ui.screens.table.twist_faces import question_face
from brick_tui.ui.widgets.badges import badge_value
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.prompt import Prompt
from brick_tui.ui.widgets.story import Story
from brick_tui.ui.widgets.text import Line, heading
from brick_tui.ui.widgets.twist_card import CardFace, TwistCard


class MatchScreen(BrickScreen[None]):
    AUTO_FOCUS = "GameView"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("l", "read_story", "story", show=False, tooltip="Read the whole story")
    ]
    rows_below_message = 2

    def __init__(self, match: Match, staging: Staging | None = None) -> None:
        super().__init__()
        self.match = match
        self.twists = twists_of(match.engine)
        self.narrator = Narrator(match, lambda: self.app.settings.remarks)
        self.title_bar = TitleBar(match.title or match.rules.name)
        self.story = Story()
        self.view: GameView = GAME_UIS[match.game.key].view()(match, self.story)
        self.view.staging = staging or Staging()
        self._goal_bar = GoalBar()
        self.prompt = Prompt()
        self.card = TwistCard()
        self.playback = Playback(self, self.view, self.card, self.update)

    def compose(self) -> ComposeResult:
        yield self.title_bar
        rules = self.twists.rules
        if self.goals() or rules.cards or self._table_counters():
            self.view.rows_around += 1
            yield self._goal_bar
        yield self.view
        yield from self.controls()
        yield self.prompt
        yield KeyBar()
        if rules.twisted:
            yield self.card

    @on(events.Mount)
    def _follow_the_story(self) -> None:
        if self.twists.rules.twisted:
            self.screen_layout_refresh_signal.subscribe(self, self._place_card, immediate=True)

    def _place_card(self, _: object = None) -> None:
        """On the story, and clear of a long message, which would hide its buttons."""
        lift = min(4, len(wrap(self.message, self.size.width - 2))) - 1
        self.card.cover(self.story.region.translate((0, -lift)), self._twist_face())

    def controls(self) -> ComposeResult:
        """What goes in the one row between the view and the prompt."""
        raise NotImplementedError

    @property
    def status(self) -> str:
        """A word or two for the title bar."""
        return ""

    def advice(self) -> tuple[str, str]:
        """Words to stand above the story, and who says them."""
        return "", ""

    def goals(self) -> Sequence[Goal]:
        return ()

    def update(self) -> None:
        """Give every widget what it should show now."""
        match, scene = self.match, self.view.scene
        facts = [match.engine.stage(scene.state), match.game.goal(match.rules), self.status]
        if width_of(" · ".join([self.title_bar.title, *facts])) > self.app.size.width - 1:
            del facts[1]  # the status may be a table's code, which a friend needs
        self.title_bar.note = " · ".join(filter(None, facts))
        self._goal_bar.goals = tuple(self.goals())
        self.view.tell(self.narrator.latest_first(scene.shown), *self.advice())
        if match.engine.twisted:
            self._update_twists()
        self.view.update_panels()
        self.refresh_bindings()

    def _table_counters(self) -> list[Badge]:
        boss, _ = self.view.staging.boss or ("", "")  # which has a bar of its own
        badges = self.twists.badges(self.view.scene.state)
        return [badge for badge in badges if badge.on == TABLE and badge.key != boss]

    def _update_twists(self) -> None:
        cards = {deck: (f"{capital(deck)}:", "no card yet") for deck in self.twists.decks}
        for card in self.twists.showing(self.view.scene.state):
            cards[card.deck] = f"{card.title}:", card.sentence
        counters = ((badge.title, badge_value(badge)) for badge in self._table_counters())
        if not (self.playback.moment and self.playback.moment.deck):  # it would give the card away
            self._goal_bar.notes = (*counters, *cards.values())
        self.card.face = self._twist_face()
        self._place_card()

    def _twist_face(self) -> CardFace | None:
        state, moment, cursor = self.view.scene.state, self.playback.moment, self.view.pointed_move
        if self.playback.running:
            return moment.face if moment else None
        if question := self.twists.question(state):
            return question_face(self.match, question)
        offers = self.twists.offers(state) if cursor.startswith(USE) else ()
        faces = (
            CardFace(o.title, o.sentence, o.picture, o.price) for o in offers if o.move == cursor
        )
        return next(faces, None)

    def on_story_opened(self) -> None:
        self.action_read_story()

    def action_read_story(self) -> None:
        lines = self.narrator.lines(self.view.scene.shown)
        self.app.push_screen(ReaderScreen("The story so far", lines, at_end=True))

    def on_game_view_read(self, message: GameView.Read) -> None:
        self.app.push_screen(ReaderScreen(message.title, [Line(text) for text in message.lines]))

    def help(self, keys: list[Line]) -> tuple[str, list[Line]]:
        rules = self.match.rules
        told = self.twists.describe(self.view.scene.state, self.match.players)
        now = [heading("On the table now"), *map(Line, told), Line()] if told else []
        return f"{rules.name}: keys and rules", [*now, *keys, Line(), *rulebook_lines(rules)]
