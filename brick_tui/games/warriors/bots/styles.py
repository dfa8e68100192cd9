"""How each kind of rival plays. A style leans on a level, and overrules it now and then."""

from brick_tui.core.character import Style, Turn
from brick_tui.games.warriors.state import (
    BOOST,
    CAMP,
    DECLARE,
    DONE,
    GUARD,
    HEAL,
    PICK,
    RECRUIT,
    STRIKE,
    Side,
)

NEST_EGG = 1  # tokens


def _side(turn: Turn) -> Side:
    side: Side = turn.state.sides[turn.state.seat]
    return side


def _first_of(turn: Turn, *verbs: str) -> str:
    moves: list[str] = turn.engine.choices(turn.state)
    return next((move for verb in verbs for move in moves if move.startswith(verb)), "")


def _pick(turn: Turn, healthiest: bool) -> str:
    health, moves = _side(turn).health, turn.engine.choices(turn.state)
    return str((max if healthiest else min)(moves, key=lambda m: health[int(m.split()[1]) - 1]))


def collector(turn: Turn) -> str:
    return _first_of(turn, RECRUIT) or turn.usual()


def bold(turn: Turn) -> str:
    return _first_of(turn, BOOST) or turn.usual()


def hoarder(turn: Turn) -> str:
    state, rules, purse = turn.state, turn.engine.rules.rules, _side(turn).purse
    if state.awaiting == DECLARE and purse.tokens <= NEST_EGG:
        return STRIKE
    if state.awaiting != CAMP or state.battle == 1:
        return turn.usual()
    if rules.end == "battles":
        return turn.usual() if state.battle >= rules.battles else DONE
    return turn.usual() if 2 * purse.winnings >= rules.winnings else DONE


def grudge(turn: Turn) -> str:
    if turn.state.awaiting != DECLARE:
        return turn.usual()
    health = _side(turn).health
    return _first_of(turn, BOOST) or turn.usual() if len(health) == 1 or not all(health) else STRIKE


def careful(turn: Turn) -> str:
    if turn.state.awaiting == PICK:
        return _pick(turn, healthiest=True)
    return _first_of(turn, HEAL, GUARD) or turn.usual()


def hunter(turn: Turn) -> str:
    enemy = turn.state.sides[1 - turn.state.seat]
    if turn.state.awaiting == DECLARE and enemy.active:
        full = turn.engine.ranks[enemy.ranks[enemy.active - 1]].health
        if enemy.health[enemy.active - 1] < full:
            return _first_of(turn, BOOST) or turn.usual()
    return turn.usual()


def showy(turn: Turn) -> str:
    return _pick(turn, healthiest=False) if turn.state.awaiting == PICK else turn.usual()


STYLES = {
    "collector": Style("hires every recruit that gold can buy", collector),
    "bold": Style("always boosts", bold),
    "hoarder": Style("hoards gold till late, and never spends the last token", hoarder),
    "grudge": Style("saves every token until a friend faints, then spends them all", grudge),
    "careful": Style("sends the healthiest figure, and guards and heals at once", careful),
    "hunter": Style("boosts as soon as your figure is hurt", hunter),
    "showy": Style("saves the best figure for last", showy),
}
