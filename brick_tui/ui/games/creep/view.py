"""The Creep & Grief table: its layout, and its keys and clicks."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from brick_tui.core.dice import Face
from brick_tui.core.errors import IllegalMove
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.notation import ATTACK, SUMMON, WALK
from brick_tui.games.creep.state import MOVE
from brick_tui.match import Match, Step
from brick_tui.ui.art.emblems import draw_creep_emblem
from brick_tui.ui.games.base import Controls, GameView, Lesson, Scene, Setting
from brick_tui.ui.games.creep import motion, panels, prompts
from brick_tui.ui.games.creep.board import LABEL_WIDTH, BoardPicture, Lights
from brick_tui.ui.games.creep.selection import CREEPER, DIE, GOAL, PILE, Selection
from brick_tui.ui.kit import Canvas, Key, Rect

SIDE_WIDTH, WIDEST_SIDE = 33, 66
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class CreepView(GameView):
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

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.engine = cast(CreepEngine, match.engine)
        self.picture = BoardPicture(self.engine)
        self.selection: Selection | None = None

    @classmethod
    def draw_emblem(cls, canvas: Canvas, area: Rect, colour: str) -> None:
        draw_creep_emblem(canvas, area, colour)

    @classmethod
    def draw_preview(cls, canvas: Canvas, match: Match) -> None:
        picture = BoardPicture(cast(CreepEngine, match.engine))
        centre = picture.board.square(picture.board.width // 2, picture.board.height // 2)
        size = picture.fit(canvas.area.width, canvas.area.height, centre)
        board = Canvas(size.width, size.height, canvas.skin)
        picture.draw(board, match.state.creepers, match.state.blocks, Lights())
        canvas.paste(*canvas.area.centred(size.width, size.height)[:2], board)

    def duration(self, step: Step) -> float:
        return motion.duration(step, bool(self.match.players[step.seat].bot))

    def offer(self, controls: Controls | None) -> None:
        super().offer(controls)
        choosing = controls and self.match.state.awaiting == MOVE
        self.selection = Selection(self.engine, self.match.state) if choosing else None

    def _lights(self, moving: motion.Motion) -> Lights:
        chosen = self.selection
        if chosen is None:
            return Lights(path=moving.path)
        creeper = 0 if chosen.creeper == PILE else 1 << chosen.creeper
        if not chosen.aiming:
            return Lights(sum(chosen.goals), creeper if chosen.step == CREEPER else 0, creeper)
        path = self.engine.path(chosen.state, self.engine.read_move(chosen.move))
        return Lights(sum(chosen.goals), chosen.goal, creeper, path)

    def _focus(self, lights: Lights, moving: motion.Motion) -> int:
        if self.selection is None:
            return moving.focus
        if self.selection.hovering:
            return -1  # the board must not slide from under the mouse
        return lights.path[-1] if lights.path else (lights.chosen or lights.reach).bit_length() - 1

    def draw(self, canvas: Canvas, area: Rect, scene: Scene) -> Rect:
        moving = motion.motion_of(self.match, scene)
        lights = self._lights(moving)
        room = area.width - SIDE_WIDTH - LABEL_WIDTH, area.height - 1
        size = self.picture.fit(*room, self._focus(lights, moving))
        side_width = min(WIDEST_SIDE, max(SIDE_WIDTH, area.width - size.width - LABEL_WIDTH - 4))
        left, side = area.split_x(-side_width)
        place = left.centred(size.width + LABEL_WIDTH, size.height + 1)
        grid = Rect(place.x + LABEL_WIDTH, place.y + 1, size.width, size.height)

        board = Canvas(size.width, size.height, canvas.skin)
        self.picture.draw(board, moving.creepers, moving.blocks, lights)
        motion.draw_motion(board, self.picture, moving, scene.progress)
        canvas.paste(grid.x, grid.y, board)
        self.picture.draw_labels(canvas, grid)
        if self.selection:
            self.picture.add_zones(canvas, grid, self._click_square, self._hover_square)

        roomy = area.height > 30
        tray_rows = 6 if not roomy else 10 if side.width >= 64 and canvas.skin.pixels else 7
        tray, rest = side.split_y(tray_rows, gap=roomy)
        houses, story = rest.split_y(self.engine.seats + 1, gap=roomy)
        self._draw_tray(canvas, tray, scene)
        panels.draw_houses(canvas, houses, self.match, self.engine, scene.state, moving.blocks)
        return story

    def _draw_tray(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        dice = panels.dice_on_tray(self.match, self.engine, scene)
        if chosen := self.selection:
            choosing = chosen.step == DIE
            panels.draw_tray(canvas, area, scene.state, dice, chosen.die, choosing, self._take_die)
            return
        panels.draw_tray(canvas, area, scene.state, dice, None, False, None)
        if self.controls:
            canvas.zone(area, self.controls.roll)

    def _take_die(self, die: Face) -> None:
        assert self.selection is not None
        if die not in self.selection.moves:
            raise IllegalMove(f"No creeper can use the {die} just now. Try another die first.")
        self.selection.choose_die(die)
        self.selection.step = DIE
        self.selection.forward()

    def _click_square(self, square: int) -> object:
        chosen, board = self.selection, self.engine.board
        assert chosen is not None
        assert self.controls is not None
        if goal := chosen.goal_on(square):
            return self.controls.play(chosen.goals[goal])
        name = board.names[square]
        if chosen.state.creepers >> square & 1:
            dice = [die for die in (chosen.die, *chosen.moves) if square in chosen.moves[die]]
            if not dice:
                raise IllegalMove(f"None of your dice can move the creeper on {name} just now.")
            chosen.choose_die(dice[0])
            chosen.choose_creeper(square)
            chosen.step = GOAL
            return None
        # The engine refuses this, and says why.
        if chosen.creeper == PILE:
            return self.controls.play(f"{SUMMON} {name}")
        verb, goal_name = (
            (ATTACK, board.symbols[square]) if board.built >> square & 1 else (WALK, name)
        )
        return self.controls.play(f"{verb} {chosen.die} {board.names[chosen.creeper]} {goal_name}")

    def _hover_square(self, square: int) -> None:
        assert self.selection is not None
        goal = self.selection.goal_on(square)
        self.selection.hovering = bool(goal)
        self.selection.goal = goal or self.selection.goal

    def _arrow(self, dx: int, dy: int) -> None:
        assert self.selection is not None
        self.selection.hovering = False
        self.selection.arrow(dx, dy)

    def keys(self) -> list[Key]:
        assert self.controls is not None
        chosen = self.selection
        if chosen is None:
            return [Key("enter space r", "roll", self.controls.roll)]
        if chosen.step == GOAL:
            label = "attack" if chosen.attacking else "summon" if chosen.creeper == PILE else "walk"
            keys = [Key("enter space", label, partial(self.controls.play, chosen.move))]
        else:
            keys = [Key("enter space", "choose", chosen.forward)]
        keys += [Key(name, "", partial(self._arrow, *way)) for name, way in _ARROWS.items()]
        keys += [Key("tab", "", partial(chosen.cycle, 1))]
        keys += [Key("shift+tab", "", partial(chosen.cycle, -1))]
        keys += [Key(str(d).lower(), "", partial(self._take_die, d)) for d in chosen.state.dice]
        if chosen.step != chosen.first_step:
            keys.append(Key("escape", "back", self._back))
        return keys

    def _back(self) -> None:
        assert self.selection is not None
        self.selection.back()
        self.selection.step = max(self.selection.step, self.selection.first_step)

    @classmethod
    def key_help(cls) -> Sequence[tuple[str, str]]:
        return (
            ("Enter, Space", "roll, or take the die, creeper or square under the cursor"),
            ("Arrows, Tab", "move the cursor"),
            ("1-9, c", "take the die that shows this number, or a creeper face"),
            ("Mouse", "click a die, a creeper, and then a lit square or house"),
        )

    def prompt(self) -> str:
        return prompts.prompt(self.match.state, self.selection)

    def detail(self) -> str:
        assert self.controls is not None
        chosen = self.selection
        if chosen is None:
            return self.controls.odds("roll") if self.match.state.blast else ""
        text = prompts.describe(chosen, [player.name for player in self.match.players])
        odds = self.controls.odds(chosen.move) if chosen.aiming and chosen.attacking else ""
        return f"{text}: {odds}" if odds else text

    def point_at(self, move: str) -> None:
        if self.selection:
            self.selection.point_at(move)

    def coach(self, scene: Scene) -> str:
        return prompts.coach(scene.state, self.selection, scene.shown, bool(self.controls))
