"""What the rivals say. It follows from the game, so a replay repeats it, and no save holds it."""

from random import Random

from brick_tui.core import rivals
from brick_tui.core.rivals import RIVALS
from brick_tui.match.log import Step
from brick_tui.match.record import Record

HOW_OFTEN = 0.4


def remarks(match: Record, step: Step | None = None) -> list[tuple[int, str]]:
    """Each seat that speaks after a step, or before the first, and its line."""
    speakers = [seat for seat, player in enumerate(match.players) if player.rival in RIVALS]
    if not speakers:
        return []
    random = Random(f"{match.id}:{step and step.index}")
    said = [(seat, occasion) for seat in speakers if (occasion := _occasion(match, seat, step))]
    is_passing = any(occasion in (rivals.AHEAD, rivals.BEHIND) for _, occasion in said)
    if not said or (is_passing and random.random() > HOW_OFTEN):
        return []
    seat, occasion = random.choice(said)
    player = match.players[seat]
    line = random.choice(RIVALS[player.rival].remarks[occasion].split("|"))
    return [(seat, f'{player.name}: "{line}"')]


def _partners_a_person(match: Record, seat: int) -> bool:
    team = match.engine.teams[match.engine.side_of(seat)]
    return any(not match.players[other].bot for other in team)


def _occasion(match: Record, seat: int, step: Step | None) -> str:
    if step is None:
        return rivals.HELLO
    engine = match.engine
    if outcome := engine.outcome(step.after):
        people = [one for one, player in enumerate(match.players) if not player.bot]
        if people and any(one in outcome.winners for one in people):
            return "" if seat in outcome.winners else rivals.LOST
        return rivals.WON if seat in outcome.winners else ""
    if match.rules.cooperative or _partners_a_person(match, seat):
        return ""  # these remarks are made to a person across the table
    before, after = engine.scores(step.before), engine.scores(step.after)
    if after[seat] > before[seat]:
        return rivals.AHEAD
    is_duel = engine.seats == 2 and after[1 - seat] > before[1 - seat]
    return rivals.BEHIND if after[seat] < before[seat] or is_duel else ""
