"""Everyone whom a home remembers: by what their name keeps, or by the games they have finished."""

from typing import NamedTuple

from brick_tui.core.errors import SaveError, SetupError
from brick_tui.core.players import BOT_PREFIX, Player, names_a_bot, person_name
from brick_tui.core.text import fold
from brick_tui.storage.home import Home
from brick_tui.storage.players import Players
from brick_tui.storage.saves.careers import Career, careers, remembered_results


class Person(NamedTuple):
    player: Player
    """With their colour, house and figures."""
    stars: int
    career: Career


def check_name(name: str) -> None:
    if names_a_bot(name):
        raise SetupError(f'A name cannot start with "{BOT_PREFIX}". Choose another.')


def remembered(home: Home) -> tuple[list[Person], str]:
    """The people, and what is wrong with a file, if anything."""
    players = Players(home)
    problem = players.problem
    try:
        played = careers(remembered_results(home))
    except SaveError as error:
        played, problem = {}, problem or str(error)
    profiles = {fold(profile.name): profile for profile in players.all()}
    names = {key: person_name(one.name) for key, one in (played | profiles).items()}
    people = [
        Person(
            player,
            profiles[key].stars if key in profiles else 0,
            played.get(key) or Career(player.name),
        )
        for key, player in zip(names, players.dressed(map(Player, names.values())), strict=True)
    ]
    return [person for person in people if person.player.name], problem
