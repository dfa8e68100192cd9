"""The link that lets friends in, as a QR code and as text, and who has come by it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar
from urllib.parse import urlsplit

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.events import Click
from textual.reactive import var
from textual.widgets import OptionList, Static

from brick_tui.server.access import LOOPBACK
from brick_tui.server.context import Visit
from brick_tui.server.lobby.shared_table import SharedTable
from brick_tui.server.people import HOST_ID
from brick_tui.server.screens.bricks import copy, draw_people, people_at
from brick_tui.server.screens.qr_code import QrCode
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.dialogs import Offer
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.text import labelled, literal

REFRESH_SECONDS = 0.5

Errand = Offer[Callable[[], object]]


class InvitationScreen(BrickScreen[None]):
    """Override `people` and `errands` for an invitation that is not to one table."""

    SCOPED_CSS = False
    DEFAULT_CSS = """
    InvitationScreen { align: center middle; }
    InvitationScreen > Horizontal { max-width: 100; max-height: 26; }
    .-lines InvitationScreen > Horizontal { max-width: 150; max-height: 44; }
    InvitationScreen QrCode { min-width: 39; width: 55%; }
    InvitationScreen #about { margin: 1 1; }
    InvitationScreen #steps { margin: 1 0; }
    InvitationScreen Choices { height: auto; }
    InvitationScreen > Static { max-width: 100; text-align: center; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("c", "copy_link", "copy link", tooltip="Copy the link"),
        Binding("s", "copy_command", "copy ssh", tooltip="Copy the ssh command"),
    ]
    _listed: var[list[tuple[str, str]]] = var(list)

    def __init__(self, visit: Visit, shared: SharedTable | None = None) -> None:
        super().__init__()
        self.visit = visit
        self._shared = shared
        self._is_host = visit.person.id == HOST_ID

    def compose(self) -> ComposeResult:
        yield TitleBar("Invite friends", f"to table {self._shared.code}" if self._shared else "")
        with Horizontal():
            yield QrCode()
            with Vertical(id="about", classes="panel") as about:
                about.border_title = literal("To join")
                yield Static(literal(self.steps()), id="steps")
                yield Drawing(paper="panel")
                yield Choices()
        yield Static(id="link")
        yield Static(id="ssh")
        yield KeyBar()

    def steps(self) -> str:
        if self._is_host and urlsplit(self._link).hostname == LOOPBACK:
            return "This computer is on no network, so only it can use the link."
        network = "Join this computer's Wi-Fi.\n" * self._is_host
        return f"{network}Scan the code, or open the link.\nType a name, and play!"

    def people(self) -> list[tuple[str, str]]:
        """Each one's colour and name."""
        return people_at(self._shared) if self._shared else []

    def errands(self) -> list[Errand]:
        return [Offer("Copy the link", self.action_copy_link), Offer("Go to the table", self.close)]

    @property
    def _link(self) -> str:
        return self.visit.link(self._shared.code if self._shared else "")

    def on_mount(self) -> None:
        self.show_link()
        self._look_round()
        self.set_interval(REFRESH_SECONDS, self._look_round)

    def show_link(self) -> None:
        self.query_one(QrCode).link = self._link
        self.query_one("#link", Static).update(literal(self._link, "accent_text", bold=True))
        if self._is_host:
            command = self.visit.context.links.ssh_command()
            self.query_one("#ssh", Static).update(
                literal("Or, with their NAME: ", "dim") + literal(command)
            )

    def _look_round(self) -> None:
        self.query_one(Drawing).show(partial(draw_people, self.people()))
        self._listed = [(errand.label, errand.note) for errand in self.errands()]

    def watch__listed(self, errands: Sequence[tuple[str, str]]) -> None:
        self.query_one(Choices).show(labelled(*errand) for errand in errands)

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        await self.attempt(self.errands()[event.option_index].value)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "copy_command" or self._is_host

    @on(Click, "#link")
    def action_copy_link(self) -> None:
        copy(self.app, self._link, "The link")

    def action_copy_command(self) -> None:
        copy(self.app, self.visit.context.links.ssh_command(), "The command")
