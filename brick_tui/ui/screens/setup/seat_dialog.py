"""Who is to sit in one seat: a name that is typed, a remembered one, a rival or a bot."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Static

from brick_tui.core.players import MAX_NAME, Player
from brick_tui.core.text import clean
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.palette import HOUSE_COLOURS
from brick_tui.ui.games import pictures_of
from brick_tui.ui.screens.dialogs import Dialog
from brick_tui.ui.screens.players.opponents import about
from brick_tui.ui.screens.players.people import check_name
from brick_tui.ui.screens.players.portraits import draw_scene
from brick_tui.ui.screens.setup.rows import name_of
from brick_tui.ui.screens.setup.seats import OPEN_SEAT, Seats, usual_name
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.text import Columns, labelled, literal


def _row(player: Player) -> Columns:
    return labelled(name_of(player), f"rival, {player.bot}" if player.rival else "")


class SeatDialog(Dialog[Player]):
    """The first row is whoever the field names. On a server's table there is no field."""

    DEFAULT_CSS = """
    SeatDialog > #box { padding: 0 1; }
    SeatDialog Horizontal { height: 17; margin-top: 1; }
    SeatDialog Choices { width: 1fr; height: 1fr; max-height: 100%; margin-right: 1; }
    SeatDialog #card { width: 30; }
    SeatDialog #about { height: 5; text-align: center; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "list('select')", "OK", priority=True),
        Binding("down", "list('cursor_down')", "someone else", priority=True),
        Binding("tab", "list('cursor_down')", show=False),
        Binding("up,shift+tab", "list('cursor_up')", show=False),
        Binding("pagedown", "list('page_down')", show=False),
        Binding("pageup", "list('page_up')", show=False),
    ]
    width = 70

    def __init__(self, seats: Seats, seat: int, colour: str, game: str) -> None:
        super().__init__(f"Player {seat + 1}")
        self._seats, self._seat, self._colour, self._game = seats, seat, colour, game
        self._players = [*seats.people_for(seat), *seats.bots_for(seat)]
        if not seats[seat].bot and not seats.hosting:
            self._players = list(dict.fromkeys([seats[seat], *self._players]))
        self._field = Input(self._players[0].name, "Type a name", max_length=MAX_NAME)
        self._field.cursor_blink = False
        self._choices = Choices(*map(_row, self._players))
        self._choices.can_focus = seats.hosting
        self._picture, self._about = Drawing(self._draw, "panel"), Static(id="about")

    def body(self) -> ComposeResult:
        if not self._seats.hosting:
            yield Static("Type a name, or choose someone below.", classes="dim")
            yield self._field
        yield Horizontal(self._choices, Vertical(self._picture, self._about, id="card"))

    def on_mount(self) -> None:
        sitter = self._seats[self._seat]
        self._choices.highlighted = self._players.index(sitter) if sitter in self._players else 0

    @property
    def _pointed(self) -> Player:
        return self._players[self._choices.highlighted or 0]

    def on_input_changed(self, event: Input.Changed) -> None:
        typed = Player(clean(event.value) or usual_name(self._seat))
        if typed != self._players[0]:
            self._players[0] = typed
            self._choices.replace_option_prompt_at_index(0, _row(typed))
            self._choices.highlighted = 0
            self._picture.redraw()

    def on_option_list_option_highlighted(self) -> None:
        player = self._pointed
        person = "Kept for a friend to join." if player == OPEN_SEAT else ""
        self._about.update(literal(about(player, self._game) if player.bot else person))
        self._picture.redraw()

    def _draw(self, canvas: Canvas) -> None:
        player = self._seats.dressed(self._pointed)
        colour = player.colour if player.colour in HOUSE_COLOURS else self._colour
        draw_scene(canvas, canvas.area, player, colour, pictures_of(self._game))

    async def action_list(self, action: str) -> None:
        await self._choices.run_action(action)

    def on_option_list_option_selected(self) -> None:
        check_name(self._pointed.name)
        self.close(self._pointed)
