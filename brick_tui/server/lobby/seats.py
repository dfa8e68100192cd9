"""Who may be put in a seat."""

from brick_tui.core.players import BOT_PREFIX, CUSTOM_BOT, Player
from brick_tui.core.rivals import read_player_or_rival
from brick_tui.server.errors import Refused
from brick_tui.server.lobby.table_file import Seat
from brick_tui.server.people import Person, tidy_name


def own_seat(person: Person, name: str = "") -> Seat:
    """Another name is that of someone who shares their keyboard."""
    return Seat(name=tidy_name(name or person.name), owner=person.id)


def bot_seat(name: str) -> Seat:
    """From a bot's level, or a rival's name."""
    return _for_bot(read_player_or_rival(BOT_PREFIX + name))


def planned_seat(player: Player, person: Person) -> Seat:
    """A named player sits at this person's keyboard, and one without a name is yet to come."""
    if player.bot:
        return _for_bot(player)
    return own_seat(person, player.name) if player.name else Seat()


def _for_bot(player: Player) -> Seat:
    if player.bot == CUSTOM_BOT:
        raise Refused("A bot of your own cannot be loaded on a server.")
    return Seat.model_validate({"name": player.name, "bot": player.bot, "rival": player.rival})
