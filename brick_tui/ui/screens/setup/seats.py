"""The rows that say who plays, and in what order."""

from functools import partial

from brick_tui.core.errors import SetupError
from brick_tui.core.players import BOT_PREFIX, MAX_NAME, Player, seat_players
from brick_tui.core.rules import Rules
from brick_tui.ui.kit import SEAT_COLOURS, Ask, Page, Row, stepped
from brick_tui.ui.screens.setup.plan import OPEN_SEAT, Plan

BOTS = tuple(f"{BOT_PREFIX}{level}" for level in ("easy", "normal", "hard", "random"))


def is_bot(player: str) -> bool:
    return player.lower().startswith(BOT_PREFIX)


class Seats:
    def __init__(self, page: Page, plan: Plan, hosting: bool) -> None:
        self.page = page
        self.plan = plan
        self.hosting = hosting
        own_name = page.app.settings.name or page.app.env.player_name
        self.names = [colour.title() for colour in SEAT_COLOURS]
        """The person's name for each seat, kept while a bot sits there."""
        self.names[0] = own_name or self.names[0]
        if hosting:
            self.names = [page.app.env.player_name or self.names[0]] * len(self.names)
        for seat, player in enumerate(plan.players[: len(self.names)]):
            self.names[seat] = self.names[seat] if is_bot(player) else player
        plan.players = plan.players or [self.names[0]]

    def suit(self, rules: Rules) -> None:
        self.resize(max(rules.seats[0], min(len(self.plan.players), rules.seats[-1])))

    def resize(self, size: int) -> None:
        filler = OPEN_SEAT if self.hosting else "bot:normal"
        self.plan.players = (self.plan.players + [filler] * size)[:size]
        self.plan.first = self.plan.first if self.plan.first < size else 0

    def seated(self) -> tuple[Player, ...]:
        return seat_players(player or "A friend" for player in self.plan.players)

    def rows(self, sizes: range) -> list[Row]:
        plan, seated = self.plan, self.seated()
        rows = []
        if len(sizes) > 1:
            resize = partial(self._step_size, sizes)
            rows.append(
                Row("Players", str(len(seated)), resize, help="How many play, bots included.")
            )
        for seat, player in enumerate(seated):
            can_name = not player.bot and not self.hosting
            summary = "Left and Right change who sits here." + " Enter types a name." * can_name
            step, name = partial(self._step_seat, seat), partial(self._ask_name, seat)
            label = f"Player {seat + 1}"
            rows.append(
                Row(
                    label,
                    player.name,
                    step,
                    name if can_name else None,
                    summary,
                    SEAT_COLOURS[seat],
                )
            )
        rows.append(
            Row(
                "Who starts",
                seated[plan.first].name,
                self._step_first,
                help="Who has the first move.",
            )
        )
        if len(sizes) > 1 or len(seated) > 2:
            way = "clockwise" if plan.clockwise else "counter-clockwise"
            rows.append(Row("Direction", way, self._turn, help="Which way the turn goes round."))
        return rows

    def _step_size(self, sizes: range, by: int) -> None:
        self.resize(stepped(sizes, len(self.plan.players), by))

    def _step_seat(self, seat: int, by: int) -> None:
        options = [self.names[seat], *([OPEN_SEAT] if self.hosting else []), *BOTS]
        self.plan.players[seat] = stepped(options, self.plan.players[seat], by)

    def _step_first(self, by: int) -> None:
        self.plan.first = (self.plan.first + by) % len(self.plan.players)

    def _turn(self, by: int) -> None:
        self.plan.clockwise = not self.plan.clockwise

    def _ask_name(self, seat: int) -> None:
        def rename(name: str) -> None:
            if is_bot(name):
                raise SetupError(f'A name cannot start with "{BOT_PREFIX}". Choose another.')
            self.names[seat] = self.plan.players[seat] = name or SEAT_COLOURS[seat].title()
            if seat == 0:
                self.page.app.settings.name = name

        title = f"Player {seat + 1}'s name"
        self.page.app.open_page(Ask(title, "", rename, self.names[seat], MAX_NAME))
