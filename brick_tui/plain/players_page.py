"""Each remembered player's record and stars, as lines of text."""

from collections.abc import Iterator

from brick_tui.core.text import count, fold
from brick_tui.storage.home import Home
from brick_tui.storage.players import Players
from brick_tui.storage.saves.careers import Career, careers, remembered_results


def players_page(home: Home) -> list[str]:
    """Raises `SaveError` if the record cannot be read."""
    players = Players(home)
    profiles = {fold(profile.name): profile for profile in players.all()}
    found = careers(remembered_results(home))
    found |= {key: Career(kept.name) for key, kept in profiles.items() if key not in found}
    lines = [f"Warning: {problem}"] if (problem := players.problem) else []
    for key, career in found.items():
        lines += _career(career, profiles[key].stars if key in profiles else 0)
    return lines or ["Finish a game, and this page will say who has won what."]


def _career(career: Career, stars: int) -> Iterator[str]:
    total = career.total
    yield f"{career.name}: {count(total.wins, 'win')} in {count(total.played, 'game')}."
    if stars:
        yield f"  Adventures: {count(stars, 'star')}."
    if career.best_streak:
        yield f"  Wins in a row: {career.streak} now, and {career.best_streak} at best."
    for (_, rules), score in career.bests.items():
        yield f"  Best score in {rules}: {score}."
    rivals = [(slug.replace("-", " ").title(), tally) for slug, tally in career.rivals.items()]
    for name, tally in [*rivals, *career.opponents.items()]:
        yield f"  Against {name}: won {tally.wins}, lost {tally.losses}."
    for name, tally in career.partners.items():
        yield f"  With {name}: won {tally.wins}, lost {tally.losses}."
