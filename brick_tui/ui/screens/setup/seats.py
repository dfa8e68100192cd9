"""Who sits where, and who else could."""

from collections.abc import Sequence
from dataclasses import replace

from brick_tui.core.players import MAX_SEATS, Player, seat_players
from brick_tui.core.text import fold
from brick_tui.ui.art.palette import SEAT_COLOURS
from brick_tui.ui.screens.players.opponents import LEVELS, RIVAL_PLAYERS, same_opponent
from brick_tui.ui.widgets.form import stepped

OPEN_SEAT = Player("")  # for a friend who has not come yet
USUAL_LEVEL = "normal"
NAMES_TO_STEP_THROUGH = 4


def usual_name(seat: int) -> str:
    return SEAT_COLOURS[seat].title()


def is_person(player: Player) -> bool:
    return not player.bot and player != OPEN_SEAT


class Seats:
    def __init__(self, own_name: str, last: Sequence[Player], hosting: bool) -> None:
        self.hosting = hosting
        self.known: Sequence[Player] = ()
        """The remembered people, latest first, with what their names keep."""
        self.dressing = 0
        """The seat whose house and figures are on offer."""
        self.size = max(2, len(last))
        self._names = [own_name or usual_name(0), *map(usual_name, range(1, MAX_SEATS))]
        """The person for each seat, kept while a bot sits there."""
        self._sitters: list[Player] = []
        """Also those of seats that are not in use now."""
        for seat, player in enumerate(last or [Player(self._names[0])]):
            self._sitters.append(OPEN_SEAT)
            self.sit(seat, same_opponent(player) if player.bot else player, typed=True)
        self.resize(self.size)
        seated = {fold(player.name) for player in self._sitters}
        if own_name and is_person(self[0]) and fold(own_name) not in seated:
            self.sit(0, Player(own_name), typed=True)  # who has played since that table

    def resize(self, size: int) -> None:
        self.size = size
        while len(self._sitters) < size:
            usual = sorted(
                [*RIVAL_PLAYERS, *LEVELS], key=lambda bot: (not bot.rival, bot.bot != USUAL_LEVEL)
            )
            free = next(bot for bot in usual if not (bot.rival and bot in self._sitters))
            self._sitters.append(OPEN_SEAT if self.hosting else free)

    def __getitem__(self, seat: int) -> Player:
        return self._sitters[seat]

    def sit(self, seat: int, player: Player, typed: bool = False) -> None:
        if typed and not player.bot:
            self._names[seat] = player.name or usual_name(seat)
            player = Player(self._names[seat])
        self._sitters[seat] = player

    def step(self, seat: int, by: int) -> None:
        people = self.people_for(seat)[:NAMES_TO_STEP_THROUGH]
        self.sit(seat, stepped([*people, *self.bots_for(seat)], self[seat], by))

    def _others(self, seat: int) -> list[Player]:
        return [self[other] for other in range(self.size) if other != seat]

    def people_for(self, seat: int) -> list[Player]:
        """The seat's own person first. Nobody who sits elsewhere is offered."""
        if self.hosting:
            own = self._names[0]
            beside = [Player(one.name) for one in self.known if fold(one.name) != fold(own)]
            return [Player(own), OPEN_SEAT, *beside]
        taken = {fold(other.name) for other in self._others(seat)}
        people = []
        for name in (self._names[seat], *(player.name for player in self.known)):
            if fold(name) not in taken:
                taken.add(fold(name))
                people.append(Player(name))
        return people or [Player(self._names[seat])]

    def bots_for(self, seat: int) -> list[Player]:
        others = self._others(seat)
        return [*(rival for rival in RIVAL_PLAYERS if rival not in others), *LEVELS]

    def dressed(self, player: Player) -> Player:
        kept = (known for known in self.known if fold(known.name) == fold(player.name))
        return player if player.bot else replace(next(kept, player), name=player.name)

    @property
    def players(self) -> list[Player]:
        """As they will sit, each under a name of their own. A rival leaves people their colours."""
        sitters = self._sitters[: self.size]
        players = [
            OPEN_SEAT if sitter == OPEN_SEAT else self.dressed(seated)
            for sitter, seated in zip(sitters, seat_players(sitters), strict=True)
        ]
        peoples = {
            one.colour or usual
            for one, usual in zip(players, SEAT_COLOURS, strict=False)
            if not one.bot
        }
        return [
            replace(one, colour="") if one.bot and one.colour in peoples else one for one in players
        ]
