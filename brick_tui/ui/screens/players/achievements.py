"""A player's record in numbers: the few that matter most in large, and then the rest."""

from textual.app import ComposeResult
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Static

from brick_tui.games import GAMES
from brick_tui.storage.saves.careers import Tally
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.sprites import sprite
from brick_tui.ui.screens.players.people import Person
from brick_tui.ui.screens.players.pictures import PersonPicture
from brick_tui.ui.widgets.text import Columns, literal

MOST_ROWS = 30
_STAR = sprite("...g... ...g... ggggggg .ggggg. .gg.gg. .g...g.")
_MEDAL = sprite(".r...b. ..r.b.. ..ggg.. .ggwgg. .ggggg. ..ggg..")
_FLAME = sprite("...r... ..rr... ..rrr.r .rrgrrr .rgggr. ..rgr..")
_CROWN = sprite("....... g..g..g gg.g.gg ggggggg grgbgrg ggggggg")
_COLOURS = {"g": "gold", "r": "red", "b": "blue", "w": "white"}


class Medals(PersonPicture):
    DEFAULT_CSS = "Medals { height: 4; }"
    paper = "panel"

    def draw(self, canvas: Canvas) -> None:
        if self.person is None:
            return
        _, stars, career = self.person
        total = career.total
        medals = (
            (_STAR, stars, "star" + "s" * (stars != 1), "Stars are earned in adventures"),
            (
                _MEDAL,
                total.wins,
                "win" + "s" * (total.wins != 1),
                f"Games finished: {total.played}",
            ),
            (_FLAME, career.streak, "in a row", "Wins in a row, up to the latest game"),
            (_CROWN, career.best_streak, "best run", "The most wins in a row, ever"),
        )
        indent = len(_STAR[0]) + 1 if canvas.skin.pixels else 0
        widths = [indent + len(label) for _, _, label, _ in medals]
        spare = canvas.area.width - sum(widths)
        for index, (icon, number, label, tip) in enumerate(medals):
            x = sum(widths[:index]) + spare * (2 * index + 1) // (2 * len(medals))
            place = Rect(x, 0, widths[index], canvas.area.height)
            if indent:
                canvas.pixels(x, 1, icon, _COLOURS if number else dict.fromkeys(_COLOURS, "line"))
            words = place.split_x(indent)[1]
            canvas.line(words.row(1), str(number), "accent_text", bold=True, align="centre")
            canvas.line(words.row(2), label, align="centre")
            canvas.zone(place, tip=tip)


def _won(tally: Tally) -> str:
    return f"won {tally.wins} of {tally.played}"


class Records(Widget):
    """Three lists, side by side in a wide window."""

    DEFAULT_CSS = """
    Records { height: auto; background: $panel; }
    Records > Static { width: 1fr; padding: 1 1 0 1; }
    """

    person: reactive[Person | None] = reactive(None)

    def compose(self) -> ComposeResult:
        yield from (Static(), Static(), Static())

    def watch_person(self, person: Person | None) -> None:
        if person is None:
            return
        career = person.career
        met = [(f"with {name}", tally) for name, tally in career.partners.items()]
        met += [(f"against {name}", tally) for name, tally in career.opponents.items()]
        met.sort(key=lambda item: -item[1].played)
        lists = {
            "Games": [
                (GAMES[game].title if game in GAMES else game, _won(tally))
                for game, tally in career.games.items()
            ],
            "Best scores": [
                (rules, str(best)) for (_, rules), best in career.bests.items() if best
            ],
            "Played": [(whom, _won(tally)) for whom, tally in met],
        }
        for static, (title, rows) in zip(self.query(Static), lists.items(), strict=True):
            pairs = [(literal(left), literal(right, bold=True)) for left, right in rows[:MOST_ROWS]]
            heading = (
                literal(title, "accent_text", bold=True),
                literal("" if rows else "none yet", "dim"),
            )
            static.update(Columns(heading, *pairs))
