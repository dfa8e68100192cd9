"""The Warriors of Brick table: its layout, and its keys and clicks."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import cast

from brick_tui.core.text import count
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.state import BOOST, CAMP, DECLARE, DONE, PICK, ROLL, STRIKE, State
from brick_tui.match import Match, Step
from brick_tui.ui.art.emblems import draw_warriors_emblem
from brick_tui.ui.art.figures import HEIGHT, draw_figure
from brick_tui.ui.games.base import Controls, GameView, Lesson, Scene, Setting
from brick_tui.ui.games.warriors import arena, prompts
from brick_tui.ui.games.warriors.camp import CampList
from brick_tui.ui.games.warriors.ledger import LedgerPanel
from brick_tui.ui.games.warriors.roster import Roster, figure_colour
from brick_tui.ui.kit import SEAT_COLOURS, Canvas, Key, ListView, Rect, button, meter


class WarriorsView(GameView):
    first_ruleset = "warriors-quick"
    blurb = "Duel with your squad, win gold and build a better one."
    settings = (
        Setting(
            "Game ends",
            "rules.end",
            {"battles": "after some battles", "winnings": "at a sum of gold"},
            "Play a set number of battles, or until a side has won enough gold.",
        ),
        Setting(
            "Battles",
            "rules.battles",
            (1, 2, 3, 5, 7, 10),
            "A battle lasts until a whole squad has fainted.",
            ("rules.end", "battles"),
        ),
        Setting(
            "Gold to win",
            "rules.winnings",
            (200, 300, 500, 750, 1000, 2000),
            "All gold won in battle counts, whether it is kept or spent.",
            ("rules.end", "winnings"),
        ),
        Setting(
            "Winner has",
            "rules.victory",
            {"battles": "most battles won", "gold": "most gold", "knockouts": "most knockouts"},
            "What decides the winner at the end.",
        ),
    )
    head_starts = (
        Setting("Extra figures", "head_start.figures", (0, 1, 2, 3), "A bigger squad."),
        Setting("Extra tokens", "head_start.tokens", (0, 1, 2, 3), "More boosts."),
        Setting("Extra gold", "head_start.gold", (0, 50, 100, 200, 400), "Gold to spend in camp."),
    )
    lesson = Lesson(
        {
            "setup.squad": 2,
            "setup.tribute": 1,
            "ranks.basic.health": 7,
            "ranks.upgraded.health": 14,
            "rules.battles": 2,
            "rules.victory": "knockouts",
        },
        seed=3,
    )
    has_figures = True

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.engine = cast(WarriorsEngine, match.engine)
        self.rosters = Roster(self.engine, 0), Roster(self.engine, 1)
        self.ledger = LedgerPanel(match)
        self.choices: list[str] = []
        self.cursor = ListView()
        self.camp: CampList | None = None

    @classmethod
    def draw_emblem(cls, canvas: Canvas, area: Rect, colour: str) -> None:
        draw_warriors_emblem(canvas, area, colour)

    @classmethod
    def draw_preview(cls, canvas: Canvas, match: Match) -> None:
        engine, area = cast(WarriorsEngine, match.engine), canvas.area
        for seat, half in enumerate(area.split_x(area.width // 2 - 1, gap=2)):
            side = match.state.sides[seat]
            number = side.active or side.ranks.index(max(side.ranks)) + 1
            full = sum(engine.ranks[rank].health for rank in side.ranks)
            picture, bar = half.split_y(-1)
            meter(canvas, bar, sum(side.health), full, SEAT_COLOURS[seat])
            if picture.height >= HEIGHT:
                colour = figure_colour(match.players[seat], seat, number)
                rank_name = engine.ranks[side.ranks[number - 1]].name
                draw_figure(canvas, picture, rank_name, colour, bool(seat))

    def duration(self, step: Step) -> float:
        return arena.duration(step, bool(self.match.players[step.seat].bot))

    def rewound(self) -> None:
        self.ledger = LedgerPanel(self.match)

    def offer(self, controls: Controls | None) -> None:
        super().offer(controls)
        state: State = self.match.state
        self.choices = self.engine.choices(state) if controls else []
        self.cursor = ListView(len(self.choices))
        in_camp = controls and state.awaiting == CAMP
        self.camp = (
            CampList(self.engine, state, self.match.players[state.seat]) if in_camp else None
        )

    @property
    def _awaiting(self) -> str:
        return str(self.match.state.awaiting) if self.controls else ""

    @property
    def _move(self) -> str:
        return self.camp.move if self.camp else self.choices[self.cursor.index]

    def _figure_under_cursor(self) -> int:
        if self.camp and self.camp.offer:
            return self.camp.offer.number
        return int(self._move.split()[1]) if self._awaiting == PICK else 0

    def draw(self, canvas: Canvas, area: Rect, scene: Scene) -> Rect:
        roomy = area.height > 30
        top_rows = 13 if area.height < 29 else 20 if area.height < 42 else min(31, area.height - 11)
        top, bottom = area.split_y(top_rows, gap=roomy)
        squad_width = max(22, min(36, area.width * 7 // 30))
        left, rest = top.split_x(squad_width, gap=1)
        middle, right = rest.split_x(-squad_width, gap=1)
        state: State = scene.state
        duel = arena.duel_of(self.match, scene)
        if self._awaiting == PICK:
            number = self._figure_under_cursor()
            health = state.sides[state.seat].health[number - 1]
            duel.fighters[state.seat] = arena.Fighter(number, health)
        for seat, place in enumerate((left, right)):
            self._draw_roster(canvas, place, state, seat, duel.fighters[seat])
        if self.camp and self.controls:
            self.camp.draw(canvas, middle, self.controls.play)
        else:
            tray = arena.draw_arena(canvas, middle, self.match, self.engine, state, duel)
            if self._awaiting == DECLARE:
                self._draw_declaration(canvas, tray)
            elif self.controls and self._awaiting == ROLL:
                canvas.zone(middle, self.controls.roll)
        ledger, story = bottom.split_x(max(36, area.width * 2 // 5), gap=1)
        self.ledger.draw(canvas, ledger, scene.shown)
        return story

    def _draw_roster(
        self, canvas: Canvas, area: Rect, state: State, seat: int, fighter: arena.Fighter
    ) -> None:
        side, acting = state.sides[seat], seat == state.seat
        if side.active:  # health drains with the animation
            health = list(side.health)
            health[side.active - 1] = fighter.health
            side = side._replace(health=tuple(health))
        draw = partial(
            self.rosters[seat].draw, canvas, area, self.match.players[seat], side, acting
        )
        if acting and self._awaiting == PICK:
            draw(self._figure_under_cursor(), self._hover_figure, self._pick)
        else:
            draw(self._figure_under_cursor() if acting else 0)

    def _draw_declaration(self, canvas: Canvas, tray: Rect) -> None:
        assert self.controls is not None
        state: State = self.match.state
        price = count(self.engine.fighter(state.sides[state.seat]).boost_tokens, "token")
        canvas.fill(tray.inset(-1), "panel")
        row = tray.row(-3, 3)
        for index, place in enumerate(row.split_x(row.width // 2 - 1, gap=2)):
            move, chosen = self.choices[index], index == self.cursor.index
            play, hover = partial(self.controls.play, move), partial(self.cursor.select, index)
            button(canvas, place, move.title(), play, chosen, hover)
            cost = price if move == BOOST else "free"
            canvas.line(place.row(2), cost, "black" if chosen else "dim", align="centre")

    def _hover_figure(self, number: int) -> None:
        if f"{PICK} {number}" in self.choices:
            self.point_at(f"{PICK} {number}")

    def _pick(self, number: int) -> object:
        assert self.controls is not None
        return self.controls.play(f"{PICK} {number}")

    def keys(self) -> list[Key]:
        assert self.controls is not None
        play, fight_on = self.controls.play, self.controls.fight_on
        if self._awaiting == ROLL:
            keys = [Key("enter space r", "roll", self.controls.roll)]
        elif self.camp:
            label = "buy" if self.camp.offer else "leave"
            take = Key("enter space", label, partial(play, self._move))
            return [take, Key("d", "done", partial(play, DONE)), *self.camp.cursor.keys()]
        else:
            keys = [Key("enter space", self._move.split()[0], partial(play, self._move))]
            keys += [Key("left", "", partial(self.cursor.cycle, -1)), *self.cursor.keys()]
            keys += [Key("right tab", "", partial(self.cursor.cycle, 1))]
            if self._awaiting == PICK:
                keys += [Key(str(n), "", partial(self._pick, n)) for n in range(1, 10)]
            else:
                keys += [Key(move[0], "", partial(play, move)) for move in (BOOST, STRIKE)]
        if not self.match.manual_dice:
            first = None if self._awaiting == ROLL else self._move
            keys.append(Key("f", "fight on", partial(fight_on, first)))
        return keys

    @classmethod
    def key_help(cls) -> Sequence[tuple[str, str]]:
        return (
            ("Enter, Space", "roll, or take the choice under the cursor"),
            ("Arrows", "move the cursor"),
            ("f", "fight on: roll until you have a decision or a figure faints"),
            ("1-9", "pick that figure"),
            ("b, s", "boost, or strike"),
            ("d", "done with the camp"),
            ("Mouse", "click a figure, a button or an offer; click the arena to roll"),
        )

    def reading(self, scene: Scene) -> Mapping[str, tuple[str, Callable[[], list[str]]]]:
        return {"g": ("Gold ledger", partial(self.ledger.lines, scene.shown))}

    def prompt(self) -> str:
        return prompts.PROMPTS[self._awaiting]

    def detail(self) -> str:
        assert self.controls is not None
        if self.camp:
            return self.camp.describe()
        if self._awaiting == ROLL:
            return ""
        moves = self.choices if self._awaiting == DECLARE else [self._move]
        odds = [(move, self.controls.odds(move)) for move in moves]
        return "   ".join(f"{move.capitalize()}: {text}" for move, text in odds if text)

    def point_at(self, move: str) -> None:
        if self.camp:
            self.camp.point_at(move)
        else:
            self.cursor.select(self.choices.index(move))

    def coach(self, scene: Scene) -> str:
        return prompts.coach(scene.state, bool(self.controls))
