"""The Creep & Grief table: what its panels show, and what its keys and clicks do."""

from typing import ClassVar, cast

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from brick_tui.core.dice import Face
from brick_tui.core.notation import ROLL
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.notation import REPAIR, REROLL
from brick_tui.games.creep.state import MOVE
from brick_tui.match import Match, Step
from brick_tui.ui.base_app import BaseApp
from brick_tui.ui.games.creep import motion, prompts
from brick_tui.ui.games.creep.actions import actions_of
from brick_tui.ui.games.creep.baseplate import Lights
from brick_tui.ui.games.creep.board import Board, Sight
from brick_tui.ui.games.creep.houses import Houses, houses_in
from brick_tui.ui.games.creep.panels import Panels
from brick_tui.ui.games.creep.picking import Picking, covering
from brick_tui.ui.games.creep.selection import DIE, GOAL, Selection
from brick_tui.ui.games.creep.tray import tray_of
from brick_tui.ui.games.view import GameView, Odds
from brick_tui.ui.widgets.buttons import Button, ButtonRow
from brick_tui.ui.widgets.dice_tray import DiceTray
from brick_tui.ui.widgets.story import Story

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class CreepView(GameView):
    DEFAULT_CSS = "CreepView { layout: horizontal; } CreepView.-tall { layout: vertical; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space,r", "roll", "roll"),
        Binding("enter,space", "choose", "pick", tooltip="Take what is under the cursor"),
        Binding("r", f"use('{REROLL}')", "re-roll", tooltip="Throw the chosen die again"),
        Binding("f", f"use('{REPAIR}')", "fix house", tooltip="Spend a die on repairs"),
        Binding("a", "buttons", "actions", tooltip="Go to the buttons below the dice"),
        Binding("escape", "step_back", "back"),
        Binding("tab", "cycle(1)", show=False),
        Binding("shift+tab", "cycle(-1)", show=False),
        *(Binding(key, f"arrow{way}", show=False) for key, way in _ARROWS.items()),
        *(Binding(str(die).lower(), f"take({die!r})", show=False) for die in ("C", *range(1, 10))),
    ]
    key_help = (
        ("Enter, Space", "roll, or take the die, creeper or square under the cursor"),
        ("Arrows, Tab", "move the cursor"),
        ("1-9, c", "take the die that shows this number, or a creeper face"),
        ("a, r, f", "go to the buttons, re-roll a die, or fix your house, if the rules allow"),
        ("Mouse, finger", "drag a creeper, or tap it and then where it should go"),
    )
    app = getters.app(BaseApp)

    def __init__(self, match: Match, story: Story) -> None:
        super().__init__(match, story)
        self.engine = cast(CreepEngine, match.engine)
        self.cursor: Selection | Picking | None = None
        self.board = Board(self.engine, match.players)
        self.panels = Panels(self.engine, match.players, story, self.face)
        self._actions = {action.verb: action for action in actions_of(self.engine)}

    @property
    def selection(self) -> Selection | None:
        return self.cursor if isinstance(self.cursor, Selection) else None

    @property
    def pointed_move(self) -> str:
        return self.selection.move if self.selection and self.selection.action else ""

    def compose(self) -> ComposeResult:
        yield self.board
        yield self.panels

    def on_mount(self) -> None:
        self.board.scenery = self.staging.scenery
        self._update_buttons()
        self.on_resize()  # before the first layout, which saves a second

    def on_resize(self) -> None:
        self.set_class(self.panels.fit_into(self.room), "-tall")

    def duration(self, step: Step) -> float:
        return motion.duration(step, bool(self.match.players[step.seat].bot))

    def takes_choice(self) -> bool:
        question = self.engine.twists.question(self.match.state)
        return question is not None and question.kind == "choose"

    def offer(self, odds: Odds | None) -> None:
        super().offer(odds)
        state, self.cursor = self.match.state, None
        if odds and state.awaiting == MOVE:
            actions = [*self._actions.values()]
            self.cursor = Selection(self.engine, state, actions, self.staging.helpful_cursor)
        elif odds and (question := self.engine.twists.question(state)):
            self.cursor = Picking(self.engine, question)

    def update_panels(self) -> None:
        frame, chosen = motion.frame_of(self.match, self.scene), self.selection
        tray = tray_of(self.match, self.engine, self.scene)
        if self.cursor is None:
            self.board.sight = Sight(frame, Lights(path=frame.path), frame.focus)
        else:
            lights = self.cursor.lights
            lit = (lights.cursor or lights.chosen or lights.reach).bit_length() - 1
            self.board.sight = Sight(frame, lights, -1 if self.cursor.hovering else lit)
        if chosen:
            unspent = [None if die.spent else die.face for die in tray.dice]
            choosing = chosen.step == DIE and not chosen.action
            tray = tray._replace(chosen=unspent.index(chosen.die), choosing=choosing)
        self.panels.tray.tray = tray
        badges = self.engine.twists.badges(frame.state)
        self.panels.houses.houses = houses_in(self.engine, frame.state, badges)
        self._update_buttons()

    def _update_buttons(self) -> None:
        chosen, row = self.selection, self.panels.buttons
        row.cursor = chosen.action.verb if chosen and chosen.action else ""
        row.buttons = tuple(
            Button(verb, label, "", sentence, refused=not (chosen and verb in chosen.usable))
            for verb, label, sentence, _ in self._actions.values()
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        chosen = self.selection
        if action == "roll":
            return self.odds is not None and self.cursor is None
        if chosen is None:
            return self.cursor is not None and action in ("choose", "cycle", "arrow")
        if action == "step_back":
            return chosen.action is not None or chosen.step != chosen.first_step
        if action == "buttons":
            return not {REPAIR, REROLL}.issuperset(self._actions)
        if action == "take":
            return parameters[0] in chosen.state.dice
        return action != "use" or parameters[0] in chosen.usable

    def _play(self, move: str) -> None:
        self.post_message(self.Chosen(move))

    def _moved(self) -> None:
        self.post_message(self.Pointed())

    def action_roll(self) -> None:
        self._play(ROLL)

    def action_choose(self) -> None:
        if self.selection and not self.selection.is_whole:
            self.selection.forward()
            self._moved()
        elif self.cursor:
            self._play(self.cursor.move)

    def action_use(self, verb: str) -> None:
        if self.selection:
            self._play(self.selection.move_of(self._actions[verb]))

    def action_buttons(self) -> None:
        if chosen := self.selection:
            chosen.cycle(1) if chosen.action else chosen.to_buttons()
            self._moved()

    def action_step_back(self) -> None:
        if self.selection:
            self.selection.back()
            self._moved()

    def action_cycle(self, by: int) -> None:
        if self.cursor:
            self.cursor.cycle(by)
            self._moved()

    def action_arrow(self, dx: int, dy: int) -> None:
        if self.cursor:
            self.cursor.arrow(dx, dy)
            self._moved()

    def action_take(self, die: Face) -> None:
        if (chosen := self.selection) and die in chosen.dice:
            chosen.choose_die(die)
            chosen.step = DIE
            chosen.forward()
            self._moved()
        elif chosen:
            reason = f"No creeper can use the {die} just now. Try another die first."
            self.post_message(self.Refused(reason))

    def on_dice_tray_clicked(self, message: DiceTray.Clicked) -> None:
        if self.check_action("roll", ()):
            self.action_roll()
        elif message.die is not None:
            die = self.panels.tray.tray.dice[message.die]
            if die.face is not None and not die.spent:
                self.action_take(die.face)

    def on_button_row_pointed(self, message: ButtonRow.Pointed) -> None:
        if self.selection and message.move in self._actions:
            message.stop()
            self.selection.action = self._actions[message.move]
            self._moved()

    def on_button_row_pressed(self, message: ButtonRow.Pressed) -> None:
        if action := self._actions.get(message.move):
            message.stop()
            self.action_use(action.verb) if self.selection else self.app.say(action.sentence)

    def on_houses_clicked(self, message: Houses.Clicked) -> None:
        self._click(self.engine.houses[message.seat].bit_length() - 1)

    def on_board_clicked(self, message: Board.Clicked) -> None:
        self._click(message.square)

    def _click(self, square: int) -> None:
        """Play what the square stands for, take up its creeper, or say what it is."""
        cursor, chosen, state = self.cursor, self.selection, self.scene.state
        told = prompts.square_in_words(self.engine, state, square)
        if cursor and cursor.point_to(square):
            self._play(cursor.move)
        elif isinstance(cursor, Picking):
            self.post_message(self.Refused("That cannot be chosen. Choose what is lit."))
        elif chosen and state.creepers >> square & 1:
            self._pick_up(chosen, square, told)
        elif chosen and chosen.step == GOAL:
            self._send(chosen, square)
        elif chosen and REPAIR in chosen.usable and self.engine.houses[state.seat] >> square & 1:
            self.action_use(REPAIR)
        elif chosen and not told:
            self._send(chosen, square)
        elif told:
            self.app.say(told)

    def _pick_up(self, chosen: Selection, square: int, told: str) -> None:
        if chosen.pick_up(square):
            self._moved()
            self.app.say(told)
        else:
            name = self.engine.board.names[square]
            reason = f"None of your dice can move the creeper on {name} just now. {told}"
            self.post_message(self.Refused(reason.strip()))

    def _send(self, chosen: Selection, square: int) -> None:
        """With any die that gets there. If none does, the engine says why not."""
        if chosen.step == GOAL and chosen.pick_up(chosen.creeper, square):
            self._moved()
        self._play(chosen.move_to(covering(chosen.board, square)))

    def on_board_hovered(self, message: Board.Hovered) -> None:
        if self.selection and message.carried is not None:
            self.selection.pick_up(message.carried, message.square)
        if self.cursor:
            self.cursor.point_to(message.square)
            self._moved()

    def prompt(self) -> str:
        if isinstance(self.cursor, Picking):
            return f"{self.engine.twists.prompt(self.match.state)}."
        return prompts.prompt(self.match.state, self.selection)

    def detail(self) -> str:
        assert self.odds is not None
        cursor, state, players = self.cursor, self.match.state, self.match.players
        if cursor is None:
            return self.odds(ROLL) if state.blast else ""
        if isinstance(cursor, Picking):
            return self.engine.twists.say_move(state, cursor.move, players)
        text = prompts.describe(cursor, players)
        odds = self.odds(cursor.move) if cursor.aiming and cursor.attacking else ""
        return f"{text}: {odds}" if odds else text

    def point_at(self, move: str) -> None:
        if self.cursor:
            self.cursor.point_at(move)

    def coach(self) -> str:
        return prompts.coach(self.scene.state, self.selection, self.scene.shown, bool(self.odds))
