"""What plain mode prints at length: the table, the moves, the rules and the story."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from brick_tui.core.rules import Rules
from brick_tui.core.text import count, listing
from brick_tui.match import Match, Step
from brick_tui.rulesets.rulebook import as_text, rulebook_of
from brick_tui.twists import twists_of

_MOVES_RECALLED = 6


def heading(match: Match) -> str:
    names = [player.name for player in match.players]
    players = listing(names) if match.rules.cooperative else " v ".join(names)
    return f"{match.title or match.rules.name}: {players}; {match.game.goal(match.rules)}."


def board(match: Match) -> list[str]:
    engine, state, players = match.engine, match.state, match.players
    twists = twists_of(engine)
    offers = twists.offers(state)
    usable = {offer.key for offer in offers if not offer.refusal}
    refused = {
        offer.key: f"Not now: {offer.title}. {offer.sentence} {offer.refusal}"
        for offer in offers
        if offer.key not in usable
    }
    described = match.game.describe(engine, state, players) + twists.describe(state, players)
    return [*described, *refused.values()]


def result(match: Match) -> list[str]:
    noun = match.game.score_name(match.rules)
    scores = match.engine.scores(match.state)
    told = "; ".join(
        f"{listing(match.players[seat].name for seat in team)}, "
        f"{count(sum(scores[seat] for seat in team), noun)}"
        for team in match.engine.teams
    )
    return [f"Game over. {match.verdict()}", f"Final score: {told}."]


def moves(legal: Iterable[str]) -> list[str]:
    """Each move in full, with those that differ only in their last word on one line."""
    return [", ".join(alike) for _, alike in groupby(legal, lambda move: move.split()[:-1])]


def rulebook(rules: Rules) -> list[str]:
    return as_text(rulebook_of(rules)).splitlines()


def recap(match: Match) -> list[str]:
    """The last few moves, for someone who returns to a game or joins it late."""
    told = [" ".join(tell(match, step)) for step in match.log.steps(-_MOVES_RECALLED)]
    return ["The last moves:", *told] if told else _opening(match)


def _opening(match: Match) -> list[str]:
    """What twists did before the first move."""
    engine = match.engine
    told = (match.game.narrate(engine, event, match.players) for event in engine.opening())
    return [] if match.log.earlier else list(filter(None, told))


def story(match: Match) -> Iterator[str]:
    """The whole game, one numbered line a move, with the notes in its record."""
    log = match.log
    notes: dict[int, list[str]] = {}
    for note in match.notes:
        made = min(note.after_move, len(log.earlier) + len(log.moves))
        notes.setdefault(made, []).append(f"Note: {note.text}")
    told = [*log.earlier, *(" ".join(tell(match, step)) for step in log.steps())]
    yield heading(match)
    yield from _opening(match)
    yield from notes.get(0, ())
    for number, line in enumerate(told, 1):
        yield f"{number}. {line}"
        yield from notes.get(number, ())
    yield from board(match)
    yield from result(match) if match.outcome else ["The game is not over yet."]


def tell(match: Match, step: Step) -> list[str]:
    """A step in sentences. Unlike a screen, text has no other way to show that it was made."""
    return match.tell(step) or [f'{match.players[step.seat].name} says "{step.move}".']
