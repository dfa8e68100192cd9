"""The Creep & Grief table: its panels, and its keys and clicks."""

from typing import Any, ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from brick_tui.core.dice import Face
from brick_tui.core.notation import ROLL
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.notation import ATTACK, REPAIR, REROLL, SUMMON, WALK
from brick_tui.games.creep.state import MOVE
from brick_tui.match import Match, Step
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.games.creep import motion, prompts
from brick_tui.ui.games.creep.art.emblem import draw_emblem
from brick_tui.ui.games.creep.art.houses import STYLES, house
from brick_tui.ui.games.creep.baseplate import Baseplate, Lights
from brick_tui.ui.games.creep.board import LABEL_WIDTH, Board, draw_labels
from brick_tui.ui.games.creep.grid import cell_size
from brick_tui.ui.games.creep.houses import Houses
from brick_tui.ui.games.creep.selection import DIE, GOAL, PILE, Selection
from brick_tui.ui.games.creep.tray import tray_of
from brick_tui.ui.games.view import GameView, Lesson, Odds, Setting
from brick_tui.ui.widgets.dice_tray import DiceTray
from brick_tui.ui.widgets.story import Story

SIDE_WIDTH, WIDEST_SIDE = 33, 66
ROWS_AROUND = 4  # the table's own lines
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class CreepView(GameView):
    DEFAULT_CSS = """
    CreepView { layout: horizontal; }
    CreepView > Vertical { width: 33; }
    CreepView.-roomy > Vertical { padding: 1 1 0 0; }
    CreepView.-roomy Houses { margin: 1 0; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space,r", "roll", "roll"),
        Binding("enter,space", "choose", "pick", tooltip="Take what is under the cursor"),
        Binding("r", f"use('{REROLL}')", "re-roll", tooltip="Throw the chosen die again"),
        Binding("f", f"use('{REPAIR}')", "fix house", tooltip="Spend a die on repairs"),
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
        ("r, f", "re-roll a die, or fix your house with it, if the rules allow"),
        ("Mouse", "drag a creeper, or click a die, a creeper and a lit square or house"),
    )
    has_direction = True
    house_styles = tuple(STYLES)
    first_ruleset = "creep"
    blurb = "Steer creepers into other houses and steal the blocks."
    settings = (
        Setting(
            "Game ends",
            "rules.end",
            {"last-standing": "with one house left", "rounds": "after some rounds"},
            "The last house standing wins, or the most blocks after the last round.",
        ),
        Setting(
            "Rounds",
            "rules.rounds",
            (3, 5, 8, 10, 15, 20, 30),
            "In a round, everyone has one turn.",
            ("rules.end", "rounds"),
        ),
    )
    head_starts = (
        Setting("Extra blocks", "head_start.blocks", (0, 1, 2, 3, 4, 6, 8, 12), "A bigger house."),
    )
    lesson = Lesson(
        {"rules.end": "rounds", "rules.rounds": 3}, seed=96
    )  # opens with C 2 3 4, enough to attack

    def __init__(self, match: Match, story: Story) -> None:
        super().__init__(match, story)
        self.engine = cast(CreepEngine, match.engine)
        self.selection: Selection | None = None
        self.board = Board(self.engine, match.players)
        self.tray = DiceTray()
        self.houses = Houses(self.engine, match.players)
        self._side = Vertical(self.tray, self.houses, story)

    def compose(self) -> ComposeResult:
        yield self.board
        yield self._side

    def on_mount(self) -> None:
        self.on_resize()  # before the first layout, which saves a second

    def on_resize(self) -> None:
        width, height = self.app.size.width, self.app.size.height - ROWS_AROUND
        across, _ = cell_size(self.engine.board, width - SIDE_WIDTH - LABEL_WIDTH, height - 1)
        spare = width - across * self.engine.board.width - LABEL_WIDTH - 4
        self._side.styles.width = side = min(WIDEST_SIDE, max(SIDE_WIDTH, spare))
        self.set_class(roomy := height > 30, "-roomy")
        self.tray.styles.height = 6 if not roomy else 10 if side >= WIDEST_SIDE else 7

    @classmethod
    def draw_preview(cls, canvas: Canvas, match: Match, state: Any) -> None:
        plate = Baseplate(cast(CreepEngine, match.engine), match.players)
        board, (_, _, width, height) = plate.board, canvas.area
        labelled = cell_size(board, width, height) == cell_size(board, width - 2, height - 1)
        labelled = labelled and board.height < height and 2 * board.width + 2 <= width
        margin = LABEL_WIDTH * labelled
        centre = board.square(board.width // 2, board.height // 2)
        size = plate.grid.fit(width - margin, height - labelled, centre)
        picture = Canvas(size.width, size.height, canvas.skin)
        plate.draw(picture, state, Lights())
        x, y, _, _ = canvas.area.centred(size.width + margin, size.height + labelled)
        canvas.paste(x + margin, y + labelled, picture)
        if labelled:
            draw_labels(canvas, size._replace(x=x + margin, y=y + 1), plate.grid)

    @classmethod
    def draw_winner(cls, canvas: Canvas, area: Rect, match: Match, seat: int) -> None:
        draw_emblem(canvas, area, seat_colours(match.players)[seat], match.players[seat].house)

    @classmethod
    def draw_house(cls, canvas: Canvas, area: Rect, colour: str, style: str) -> None:
        paper = canvas.paper_at(area.x, area.y)
        canvas.paste(area.x, area.y, house(canvas.skin, *area[2:], 12, colour, paper, style))

    def duration(self, step: Step) -> float:
        return motion.duration(step, bool(self.match.players[step.seat].bot))

    def offer(self, odds: Odds | None) -> None:
        super().offer(odds)
        choosing = odds and self.match.state.awaiting == MOVE
        self.selection = Selection(self.engine, self.match.state) if choosing else None

    def update_panels(self) -> None:
        frame, chosen = motion.frame_of(self.match, self.scene), self.selection
        tray = tray_of(self.match, self.engine, self.scene)
        if chosen is None:
            self.board.show(frame, Lights(path=frame.path), frame.focus)
        else:
            lights = self._lights(chosen)
            lit = (
                lights.path[-1] if lights.path else (lights.chosen or lights.reach).bit_length() - 1
            )
            self.board.show(frame, lights, -1 if chosen.hovering else lit)
            unspent = [None if die.spent else die.face for die in tray.dice]
            tray = tray._replace(chosen=unspent.index(chosen.die), choosing=chosen.step == DIE)
            if chosen.uses != [WALK]:
                uses = tuple(prompts.USES[use] for use in chosen.uses)
                tray = tray._replace(uses=uses, use=chosen.uses.index(chosen.use))
        self.tray.show(tray)
        self.houses.show(frame.state)

    def _lights(self, chosen: Selection) -> Lights:
        if chosen.use != WALK:
            return Lights(cursor=self.engine.houses[chosen.state.seat] * (chosen.use == REPAIR))
        creeper = 0 if chosen.creeper == PILE else 1 << chosen.creeper
        if not chosen.aiming:
            return Lights(sum(chosen.goals), 0, creeper)
        path = self.engine.path(chosen.state, self.engine.read_move(chosen.move))
        return Lights(sum(chosen.goals), chosen.goal, creeper, path)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        chosen = self.selection
        if action == "roll":
            return self.odds is not None and chosen is None
        if chosen is None:
            return False
        if action == "use":
            return any(parameters[0] in chosen.uses_of(die) for die in chosen.dice)
        if action == "take":
            return parameters[0] in chosen.state.dice
        return action != "step_back" or chosen.step != chosen.first_step

    @property
    def _chosen(self) -> Selection:
        assert self.selection is not None
        self.post_message(self.Pointed())
        return self.selection

    def action_roll(self) -> None:
        self.post_message(self.Chosen(ROLL))

    def action_choose(self) -> None:
        chosen = self._chosen
        if chosen.step == GOAL or chosen.use != WALK:
            self.post_message(self.Chosen(chosen.move))
        else:
            chosen.forward()

    def action_use(self, use: str) -> None:
        chosen = self._chosen
        die = next(die for die in (chosen.die, *chosen.dice) if use in chosen.uses_of(die))
        self.post_message(self.Chosen(f"{use} {die}"))

    def action_step_back(self) -> None:
        self._chosen.back()

    def action_cycle(self, by: int) -> None:
        self._chosen.cycle(by)

    def action_arrow(self, dx: int, dy: int) -> None:
        self._chosen.arrow(dx, dy)

    def action_take(self, die: Face) -> None:
        chosen = self._chosen
        if die not in chosen.dice:
            reason = f"No creeper can use the {die} just now. Try another die first."
            self.post_message(self.Refused(reason))
            return
        chosen.choose_die(die)
        chosen.step = DIE
        chosen.forward()

    def on_dice_tray_clicked(self, message: DiceTray.Clicked) -> None:
        if self.check_action("roll", ()):
            self.action_roll()
        elif self.selection and message.die is not None:
            die = self.tray.tray.dice[message.die]
            if die.face is not None and not die.spent:
                self.action_take(die.face)

    def on_dice_tray_used(self, message: DiceTray.Used) -> None:
        if self.selection is None:
            return
        if (use := self.selection.uses[message.use]) == WALK:
            self.action_take(self.selection.die)
        else:
            self.action_use(use)

    def on_board_clicked(self, message: Board.Clicked) -> None:
        if self.selection is None:
            return
        chosen, square = self._chosen, message.square
        if goal := chosen.goal_on(square):
            chosen.goal = goal
            self.post_message(self.Chosen(chosen.move))
        elif self.engine.houses[chosen.state.seat] >> square & 1 and self.check_action(
            "use", (REPAIR,)
        ):
            self.action_use(REPAIR)
        elif not chosen.state.creepers >> square & 1:
            self._try(chosen, square)
        elif not chosen.pick_up(square):
            name = self.engine.board.names[square]
            reason = f"None of your dice can move the creeper on {name} just now."
            self.post_message(self.Refused(reason))

    def _try(self, chosen: Selection, square: int) -> None:
        """Send a move to a square that is not lit, for the engine to say why it cannot be."""
        board = self.engine.board
        if chosen.creeper == PILE:
            move = f"{SUMMON} {board.names[square]}"
        elif board.built >> square & 1:
            move = f"{ATTACK} {chosen.die} {board.names[chosen.creeper]} {board.symbols[square]}"
        else:
            move = f"{WALK} {chosen.die} {board.names[chosen.creeper]} {board.names[square]}"
        self.post_message(self.Chosen(move))

    def on_board_hovered(self, message: Board.Hovered) -> None:
        if self.selection is not None:
            chosen = self._chosen
            if message.carried is not None:
                chosen.pick_up(message.carried, message.square)
            goal = chosen.goal_on(message.square)
            chosen.hovering, chosen.goal = bool(goal), goal or chosen.goal

    def on_board_dropped(self, message: Board.Dropped) -> None:
        if self.selection is not None and self.selection.creeper == message.carried:
            chosen = self._chosen
            if chosen.pick_up(message.carried, message.square):
                self.post_message(self.Chosen(chosen.move))
            else:
                self._try(chosen, message.square)

    def prompt(self) -> str:
        return prompts.prompt(self.match.state, self.selection)

    def detail(self) -> str:
        assert self.odds is not None
        chosen = self.selection
        if chosen is None:
            return self.odds(ROLL) if self.match.state.blast else ""
        text = prompts.describe(chosen, [player.name for player in self.match.players])
        odds = self.odds(chosen.move) if chosen.aiming and chosen.attacking else ""
        return f"{text}: {odds}" if odds else text

    def point_at(self, move: str) -> None:
        if self.selection:
            self.selection.point_at(move)

    def coach(self) -> str:
        return prompts.coach(self.scene.state, self.selection, self.scene.shown, bool(self.odds))
