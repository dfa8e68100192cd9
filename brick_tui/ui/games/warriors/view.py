"""The Warriors of Brick table: it lays out the panels, and turns keys and clicks into moves."""

from collections.abc import Iterable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size

from brick_tui.games.warriors.state import CAMP, DECLARE, DONE, PICK, ROLL, SWAP, State
from brick_tui.match import Match, Step
from brick_tui.twists import PLAYER
from brick_tui.ui.games.view import GameView, Odds
from brick_tui.ui.games.warriors import prompts, timing
from brick_tui.ui.games.warriors.advice_line import AdviceLine
from brick_tui.ui.games.warriors.arena import Arena
from brick_tui.ui.games.warriors.autopilot import Autopilot
from brick_tui.ui.games.warriors.camp import Camp
from brick_tui.ui.games.warriors.dashboard import Dashboard
from brick_tui.ui.games.warriors.frames import Frame, Frames, trying_out
from brick_tui.ui.games.warriors.gold_ledger import MEANINGS, Holdings
from brick_tui.ui.games.warriors.ledger_entries import LedgerEntries
from brick_tui.ui.games.warriors.selection import BACK, FIGHT_ON, KEYS, Selection
from brick_tui.ui.games.warriors.squad_roster import Lineup, SquadRoster
from brick_tui.ui.games.warriors.squads import Squads
from brick_tui.ui.widgets.buttons import ButtonRow
from brick_tui.ui.widgets.dice_tray import Tray
from brick_tui.ui.widgets.story import Story
from brick_tui.ui.widgets.text import Line

_ENTER_WORDS = (PICK, ROLL, "buy", "leave", "choose")


class WarriorsView(GameView):
    DEFAULT_CSS = "WarriorsView > Camp { display: none; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding("enter,space", f"enter('{word}')", word) for word in _ENTER_WORDS),
        *(Binding(key, f"press('{move}')", show=False) for move, key in KEYS.items()),
        Binding("d", "press('done')", "done"),
        Binding("escape", "press('back')", "back"),
        Binding("f", f"press('{FIGHT_ON}')", FIGHT_ON),
        Binding("up", "step(-1, False)", show=False),
        Binding("down", "step(1, False)", show=False),
        Binding("left,shift+tab", "step(-1, True)", show=False),
        Binding("right,tab", "step(1, True)", show=False),
        Binding("home,pageup", "jump(0)", show=False),
        Binding("end,pagedown", "jump(-1)", show=False),
        *(Binding(str(number), f"figure({number})", show=False) for number in range(1, 10)),
        Binding("g", "read_ledger", "ledger", show=False, tooltip="Read the whole gold ledger"),
    ]

    makes_forced_moves = True
    key_help = (
        ("Enter, Space", "roll, or take the choice under the cursor"),
        ("Arrows", "move the cursor; in camp, Left and Right go from card to card"),
        ("f", "fight on: plain strikes, with no more asking, until a figure faints"),
        ("1-9", "pick that figure, or use that action of a twist"),
        ("b, s", "boost, or strike"),
        ("d, a, w", "guard, heal or swap, in rules that have them"),
        ("a, s", "roll again, or keep the roll, in rules with re-rolls"),
        ("d", "done with the camp"),
        ("Mouse", "click a figure, a button or a card; click the arena to roll"),
    )

    def __init__(self, match: Match, story: Story) -> None:
        super().__init__(match, story)
        self._squads, self._entries = Squads(match), LedgerEntries(match)
        self._autopilot = Autopilot(match)
        self._selection: Selection | None = None
        self._frames: Frames | None = None
        engine = self._squads.engine
        wares = [twist for twist in engine.rules.twists.values() if twist.when == CAMP]
        self._arena, self._advice = Arena(), AdviceLine()
        self._camp = Camp(len(engine.camp.promotions) + len(engine.camp.recruits) + len(wares))
        self._dashboard = Dashboard(story, self.face)

    def compose(self) -> ComposeResult:
        yield from (self._arena, self._camp, self._advice, self._dashboard)

    def duration(self, step: Step) -> float:
        return timing.duration(step)

    def rewound(self) -> None:
        self._squads, self._entries = Squads(self.match), LedgerEntries(self.match)
        self._frames = None
        self._autopilot.stop()
        if old := self._selection:
            self.offer(self.odds if old.state is self.match.state else None)
            self.point_at(old.move)

    def offer(self, odds: Odds | None) -> None:
        super().offer(odds)
        state, log = self.match.state, self.match.log
        self._selection = Selection(self._squads, state, self.match.manual_dice) if odds else None
        if self._selection and self.staging.helpful_cursor:
            again = log.moves and log.states[-2].seat == state.seat
            self._selection.suggest(log.moves[-1] if again else "")

    def unasked(self, state: State) -> str | None:
        return self._autopilot.move(state)

    def prompt(self) -> str:
        return prompts.prompt(self._selection) if self._selection else ""

    def detail(self) -> str:
        return prompts.detail(self._selection, self.odds) if self._selection and self.odds else ""

    def coach(self) -> str:
        return prompts.coach(self.scene.state, bool(self._selection))

    @property
    def pointed_move(self) -> str:
        return self._selection.move if self._selection else ""

    def point_at(self, move: str) -> None:
        if self._selection:
            self._selection.move = move

    def tell(self, latest_first: Iterable[Line], advice: str, speaker: str) -> None:
        self.story.show(latest_first)
        self._advice.said = advice, speaker

    def on_resize(self) -> None:
        self.update_panels()

    def update_panels(self) -> None:
        self._frames = self._frames or Frames(self.match, self._squads, self.staging)
        frame = self._frames.of(self.scene)
        chosen, stage, seat = self._selection, frame.stage, self.scene.state.seat
        arena, camp = self._arena, self._camp
        if chosen and chosen.cards:
            camp.colour, camp.cursor = self._squads.colours[seat], chosen.move
            camp.cards = chosen.cards
        else:
            arena.stage = trying_out(stage, seat, chosen.number) if chosen else stage
            arena.buttons, arena.cursor = tuple(chosen.buttons if chosen else ()), self.pointed_move
        camp.display = bool(chosen and chosen.cards)
        arena.display = not camp.display
        table = self.room - (0, self._advice.make_room(self.room.width))
        room = self._dashboard.fit_into(table, max(len(c.squad) for c in stage.corners))
        for seat in (0, 1):
            self._update_side(seat, frame, room)

    def _update_side(self, seat: int, frame: Frame, room: Size) -> None:
        corner, thrown = frame.stage.corners[seat], frame.thrown[seat]
        state, panels = self.scene.state, self._dashboard
        chosen = self._selection if seat == state.seat else None
        heading, tray = panels.headings[seat], panels.trays[seat]
        heading.title, heading.colour = self.match.players[seat].name, corner.colour
        title = f"{heading.title}'s dice" if len(heading.title) < 9 and not thrown.total else "Dice"
        tray.tray = Tray(thrown.dice, title, thrown.total, f"{corner.colour}_dark", thrown.signs)
        tray.spoils = thrown.spoils
        cursor, choices = (chosen.number, tuple(chosen.figures)) if chosen else (0, ())
        fighting = state.sides[seat].active
        panels.rosters[seat].lineup = Lineup(corner.squad, fighting, cursor, choices, room)
        play = self._squads.engine.rules.rules
        entries = self._entries.of(seat, self.scene.shown)
        goal = play.winnings if play.end == "winnings" else 0
        counters = tuple(one for one in frame.badges if (one.on, one.thing) == (PLAYER, seat))
        panels.ledgers[seat].holdings = Holdings(corner.purse, entries, goal, counters)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        chosen = self._selection
        if chosen is None or action == "read_ledger":
            return action == "read_ledger"
        if action == "enter":
            shop = "buy" if chosen.sale else "leave"
            words = {PICK: PICK, SWAP: PICK, ROLL: ROLL, CAMP: shop}
            return parameters[0] == words.get(chosen.asking, "choose")
        if parameters == (FIGHT_ON,):
            return not (self.match.manual_dice or chosen.cards)
        if action == "press":
            others = {ROLL: ROLL, CAMP: DONE}.get(chosen.asking)
            return parameters[0] in (others, *(button.move for button in chosen.buttons))
        return action != "figure" or bool(chosen.figures) or chosen.asking == DECLARE

    @property
    def _chosen(self) -> Selection:
        """For keys, which `check_action` lets through only while a move is being chosen."""
        assert self._selection
        return self._selection

    def action_enter(self, _word: str) -> None:
        self.action_press(self._chosen.move)

    def action_press(self, move: str) -> None:
        if not (move and (chosen := self._selection)):
            return
        if move == BACK:
            self._point(SWAP)
        elif move != SWAP:
            self._autopilot.begin(fight_on=move == FIGHT_ON)
            self.post_message(self.Chosen(chosen.plain_move if move == FIGHT_ON else move))
        else:
            refusal = chosen.begin_swap()
            self.post_message(self.Refused(refusal) if refusal else self.Pointed())

    def action_figure(self, number: int) -> None:
        self.action_press(self._chosen.move_for(number))

    def action_step(self, by: int, across: bool) -> None:
        self._point(self._chosen.neighbour(by, across))

    def action_jump(self, index: int) -> None:
        self._point(self._chosen.stops()[index])

    def action_read_ledger(self) -> None:
        lines = [*self._entries.lines(self.scene.shown), *MEANINGS]
        self.post_message(self.Read("Gold ledger", lines))

    def _point(self, move: str) -> None:
        if self._selection and self._selection.knows(move):
            self.point_at(move)
            self.post_message(self.Pointed())

    def on_dice_tray_clicked(self) -> None:
        if self._selection and self._selection.asking == ROLL:
            self.action_press(ROLL)

    def on_button_row_pointed(self, message: ButtonRow.Pointed) -> None:
        self._point(message.move)

    def on_button_row_pressed(self, message: ButtonRow.Pressed) -> None:
        self.action_press(message.move)

    def on_arena_clicked(self, message: Arena.Clicked) -> None:
        if message.number:
            self._tap_figure(message.seat, message.number)
        else:
            self.on_dice_tray_clicked()

    def _tap_figure(self, seat: int, number: int) -> None:
        """One that is not there to be chosen tells about itself, since a finger cannot hover."""
        if self._selection and self._selection.figures and seat == self.scene.state.seat:
            self.action_figure(number)
        elif self._frames:
            self.app.say(
                self._frames.of(self.scene).stage.corners[seat].squad[number - 1].described
            )

    def on_squad_roster_pointed(self, message: SquadRoster.Pointed) -> None:
        if self._selection:
            self._point(self._selection.move_for(message.number))

    def on_squad_roster_chosen(self, message: SquadRoster.Chosen) -> None:
        self._tap_figure(self._dashboard.rosters.index(message.roster), message.number)

    def on_gold_ledger_opened(self) -> None:
        self.action_read_ledger()
