"""How each kind of rival plays. A style leans on a level, and overrules it now and then."""

from brick_tui.core.styles import Choice, Style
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


def _side(choice: Choice) -> Side:
    side: Side = choice.state.sides[choice.state.seat]
    return side


def _first_of(choice: Choice, *verbs: str) -> str:
    moves: list[str] = choice.engine.choices(choice.state)
    return next((move for verb in verbs for move in moves if move.startswith(verb)), "")


def _pick(choice: Choice, healthiest: bool) -> str:
    health, moves = _side(choice).health, choice.engine.choices(choice.state)
    return str((max if healthiest else min)(moves, key=lambda m: health[int(m.split()[1]) - 1]))


def collector(choice: Choice) -> str:
    return _first_of(choice, RECRUIT) or choice.usual()


def bold(choice: Choice) -> str:
    return _first_of(choice, BOOST) or choice.usual()


def hoarder(choice: Choice) -> str:
    state, rules, purse = choice.state, choice.engine.rules.rules, _side(choice).purse
    if state.awaiting == DECLARE and purse.tokens <= NEST_EGG:
        return STRIKE
    if state.awaiting != CAMP or state.battle == 1:
        return choice.usual()
    if rules.end == "battles":
        return choice.usual() if state.battle >= rules.battles else DONE
    return choice.usual() if 2 * purse.winnings >= rules.winnings else DONE


def grudge(choice: Choice) -> str:
    if choice.state.awaiting != DECLARE:
        return choice.usual()
    health = _side(choice).health
    return (
        _first_of(choice, BOOST) or choice.usual()
        if len(health) == 1 or not all(health)
        else STRIKE
    )


def careful(choice: Choice) -> str:
    if choice.state.awaiting == PICK:
        return _pick(choice, healthiest=True)
    return _first_of(choice, HEAL, GUARD) or choice.usual()


def hunter(choice: Choice) -> str:
    enemy = choice.state.sides[1 - choice.state.seat]
    if choice.state.awaiting == DECLARE and enemy.active:
        full = choice.engine.ranks[enemy.ranks[enemy.active - 1]].health
        if enemy.health[enemy.active - 1] < full:
            return _first_of(choice, BOOST) or choice.usual()
    return choice.usual()


def showy(choice: Choice) -> str:
    return _pick(choice, healthiest=False) if choice.state.awaiting == PICK else choice.usual()


STYLES = {
    "collector": Style("hires every recruit that gold can buy", collector),
    "bold": Style("always boosts", bold),
    "hoarder": Style("hoards gold till late, and never spends the last token", hoarder),
    "grudge": Style("saves every token until a friend faints, then spends them all", grudge),
    "careful": Style("sends the healthiest figure, and guards and heals at once", careful),
    "hunter": Style("boosts as soon as your figure is hurt", hunter),
    "showy": Style("saves the best figure for last", showy),
}
