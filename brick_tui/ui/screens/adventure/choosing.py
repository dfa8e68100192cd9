"""The map's questions: who is playing, with whom, and which adventure."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from brick_tui.adventure import Adventure, Adventures, Journey, sharing
from brick_tui.adventure.journey import bot_partners, read_partner
from brick_tui.adventure.library import Listed
from brick_tui.core.background import in_thread
from brick_tui.core.errors import RulesetError, SetupError
from brick_tui.core.players import Player, person_name
from brick_tui.core.text import count, fold
from brick_tui.rulesets import own_files
from brick_tui.storage.players import Players
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.dialogs import Ask, Choose, Confirm, Offer
from brick_tui.ui.screens.rules.sharing import ExportScreen, ImportScreen

MAX_NAME = 24
FRIEND = Player("a friend")
"""A partner who is to join at a shared table."""

Screen = BrickScreen[None]


def _check_name(name: str) -> None:
    if not person_name(name):
        raise SetupError("Type a name, so that your stars can be kept under it.")


def _as(name: str, screen: Screen, then: Callable[[str], object]) -> None:
    """Set-up offers this name next."""
    then(name)
    screen.app.settings.name = name
    screen.app.save_settings()


def ask_name(
    screen: Screen, then: Callable[[str], object], usual: str = "", story: str = ""
) -> None:
    text = f"{story}\n\nYour stars are kept under your name.".strip()
    question = Ask("Who is playing?", text, usual, MAX_NAME, _check_name)
    screen.ask(question, lambda name: _as(person_name(name), screen, then))


async def ask_player(screen: Screen, then: Callable[[str], object]) -> None:
    known = await in_thread(Players(screen.app.home).all)
    offers = [Offer(one.name, one.name, count(one.stars, "star")) for one in known]
    screen.ask(
        Choose("Who is playing?", [*offers, Offer("Someone new", "")]),
        lambda name: _as(name, screen, then) if name else ask_name(screen, then),
    )


async def ask_partner(screen: Screen, journey: Journey, then: Callable[[Player], object]) -> None:
    name, known = journey.profile.name, await in_thread(Players(screen.app.home).all)
    others = [Player(one.name) for one in known if fold(one.name) != fold(name)]
    offers = [Offer(one.name, one, "at this keyboard") for one in others[:5]]
    offers.append(
        Offer("Someone new" if others else "Someone here", Player(""), "at this keyboard")
    )
    if screen.app.env.share_stage:
        offers.append(Offer("A friend", FRIEND, "at a shared table"))
    offers += [Offer(bot.name, bot, "the computer") for bot in bot_partners(journey.adventure)]

    def chosen(partner: Player) -> object:
        if partner.name:
            return then(partner)
        read = partial(read_partner, beside=name)
        question = Ask("Who is that?", "You both earn the stars.", "", MAX_NAME, read)
        screen.ask(question, lambda typed: then(read(typed)))
        return None

    screen.ask(Choose(f"Who is playing with {name}?", offers), chosen)


async def ask_adventure(
    screen: Screen, now: Adventure, then: Callable[[Adventure], object]
) -> None:
    home = screen.app.home
    adventures = Adventures(home)
    listed = await in_thread(adventures.listed)

    def take(one: Listed) -> object:
        if one.adventure is None:
            raise RulesetError(one.error)
        return then(one.adventure)

    async def imported(path: Path) -> None:
        then(await in_thread(partial(adventures.read, path)))

    def paste() -> None:
        keep = ImportScreen(
            "adventure", lambda text, path: sharing.import_text(home, text, "", path)
        )
        screen.ask(keep, imported)

    async def send() -> None:
        text = await in_thread(partial(sharing.export_text, home, now.key))
        screen.app.push_screen(ExportScreen(now.name, text, f"{now.key}.toml"))

    def delete(path: Path) -> None:
        def confirmed(_: bool) -> None:
            own_files.put_away(home, path)
            take(listed[0])

        screen.ask(Confirm(f"Delete {now.name}?", "Its stars are kept.", "Delete"), confirmed)

    offers: list[Offer[Callable[[], object]]] = [
        Offer(one.adventure.name if one.adventure else one.key, partial(take, one), _about(one))
        for one in listed
    ]
    offers.append(Offer("Import…", paste, "paste one that you were sent"))
    for one in listed:
        if one.adventure == now:
            offers.append(Offer("Export…", send, f"send {now.name}"))
            if sharing.is_own(home, one.path):
                offers.append(Offer("Delete…", partial(delete, one.path), now.name))
    text = "" if home.confined else "Your own go in the home's rulesets/adventures."
    screen.ask(Choose("Adventures", offers, text), lambda act: act())


def _about(listed: Listed) -> str:
    if listed.adventure is None:
        return "has a mistake"
    return count(len(listed.adventure.stages), "stage") + " for two" * (listed.adventure.people > 1)
