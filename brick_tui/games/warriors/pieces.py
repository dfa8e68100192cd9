"""The figures, dice, score sheet and ledgers for a real table."""

from collections import Counter
from collections.abc import Iterator

from brick_tui.core.pieces import Dice, Form, Pieces
from brick_tui.core.text import capital, count, listing
from brick_tui.games.warriors.ranks import ranks_of
from brick_tui.games.warriors.settings import WarriorsRules

_SEATS = (0, 1)
_BATTLES, _FIGURES, _ENTRIES = 20, 7, 16  # lines on a sheet


def pieces(rules: WarriorsRules) -> Pieces:
    sheets = [[_score(rules)], *([_squad(rules, seat), _ledger(rules, seat)] for seat in _SEATS)]
    return Pieces(list(_bricks(rules)), list(_dice(rules)), sheets)


def _bricks(rules: WarriorsRules) -> Iterator[str]:
    nouns = {rank.name: rank.noun for rank in ranks_of(rules)}
    for seat in _SEATS:
        squad = Counter(nouns[name] for name in rules.start(seat).figures)
        figures = listing(f"{noun} × {number}" for noun, number in squad.items())
        yield f"Player {seat + 1}'s squad: {figures}."
    yield "Spare figures to recruit, and helmets or weapons to show a promotion."
    for what, most in (("tokens", rules.limits.tokens), ("tribute", rules.limits.tribute)):
        if most:
            yield f"{count(most, 'stud')} for each player's {what}."
    yield "A pencil, for health and gold."


def _dice(rules: WarriorsRules) -> Iterator[Dice]:
    fielded = {name for seat in _SEATS for name in rules.start(seat).figures}
    ranks = {name: rank for name, rank in rules.ranks.items() if rank.enabled or name in fielded}
    for faces in dict.fromkeys(rank.attack_faces for rank in ranks.values()):
        users = [rank for rank in ranks.values() if rank.attack_faces == faces]
        most = max(rank.attack_dice + rank.boost_extra_dice * rank.can_boost for rank in users)
        whose = f" of {listing(rank.name for rank in users)}" if len(users) < len(ranks) else ""
        yield Dice(f"Attack{whose}", most, faces)
    if any(rank.can_boost for rank in ranks.values()):
        yield Dice("Multiplier", 1, rules.dice.multiplier_faces)


def _score(rules: WarriorsRules) -> Form:
    play = rules.rules
    battles = min(_BATTLES, play.battles) if play.end == "battles" else _BATTLES
    columns = (
        f"{what}, player {n + 1}" for what in ("Knockout points", "Winnings") for n in _SEATS
    )
    rows = [*([str(number + 1)] for number in range(battles)), ["In all"]]
    return Form("Score", ["Battle", "Winner", *columns], rows)


def _squad(rules: WarriorsRules, seat: int) -> Form:
    ranks = [rules.ranks[name] for name in rules.start(seat).figures]
    rows = [[n, "", capital(rank.name), rank.health] for n, rank in enumerate(ranks, 1)]
    spare = [[number + 1] for number in range(len(ranks), _FIGURES)]
    headings = ["Figure", "Name", "Rank", "Full health", "Health now"]
    return Form(f"Player {seat + 1}'s squad", headings, [*rows, *spare])


def _ledger(rules: WarriorsRules, seat: int) -> Form:
    start = rules.start(seat)
    opening = ["", "To start", start.gold, "", start.gold, start.tokens, start.tribute]
    headings = ["Battle", "What for", "Gold in", "Gold out", "Purse", "Tokens", "Tribute"]
    return Form(f"Player {seat + 1}'s ledger", headings, [opening, *[[]] * _ENTRIES])
