"""Events in words, shared by the table and plain mode."""

from collections.abc import Sequence
from functools import partial

from brick_tui.core.engine import Event, Rolled
from brick_tui.core.players import Player
from brick_tui.core.text import capital, count, listing
from brick_tui.games.warriors import state as events
from brick_tui.games.warriors.attack_dice import damage_of
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.ranks import BASIC
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.games.warriors.squad import figure_name, owned_name
from brick_tui.games.warriors.victory import CONDITIONS
from brick_tui.games.warriors.wording import amounts


def goal(rules: WarriorsRules) -> str:
    return "win or lose together" if rules.one_team else f"most {rules.rules.victory} wins"


def score_name(rules: WarriorsRules) -> str:
    return CONDITIONS[rules.rules.victory].unit


def roll_sum(roll: Rolled) -> str:
    """ "5", "5 + 3 = 8" or "(5 + 3) x 4 = 32"."""
    boosted = roll.dice[-1].kind == "multiplier"
    attack = roll.faces[:-1] if boosted else roll.faces
    working = " + ".join(map(str, attack))
    if boosted:
        working = f"{f'({working})' if len(attack) > 1 else working} x {roll.faces[-1]}"
    return working if len(roll.faces) == 1 else f"{working} = {damage_of(roll.faces, boosted)}"


def narrate(engine: WarriorsEngine, event: Event, players: Sequence[Player]) -> str:
    if (told := engine.twists.narrate(event, players)) is not None:
        return told
    return _in_arena(engine, event, players) or _afterwards(engine, event, players)


def _ranked(
    engine: WarriorsEngine, players: Sequence[Player], seat: int, number: int, rank: int
) -> str:
    title, name = engine.ranks[rank].title, figure_name(engine.rules, players, seat, number)
    is_plain = rank == BASIC and title == engine.ranks[rank].name
    return name if is_plain or name.startswith(capital(title)) else f"{name} ({title})"


def _in_arena(engine: WarriorsEngine, event: Event, players: Sequence[Player]) -> str:
    names, owned = [player.name for player in players], partial(owned_name, engine.rules, players)
    match event:
        case events.Picked(seat, number, rank):
            return f"{names[seat]} sends in {_ranked(engine, players, seat, number, rank)}."
        case events.Declared(seat, True, tokens):
            return f"{names[seat]} boosts for {count(tokens, 'token') if tokens else 'free'}!"
        case events.Declared(seat, False):
            has_others = engine.actions.prices or engine.twisted
            how = "just strikes" if has_others else "strikes without a boost"
            return f"{names[seat]} {how}."
        case events.Guarded(seat, number, _, tokens):
            return f"{owned(seat, number)} guards for {count(tokens, 'token')}."
        case events.Healed(seat, number, amount, health, tokens):
            figure, price = owned(seat, number), count(tokens, "token")
            return f"{figure} heals {amount} for {price}, and has {health} health."
        case events.Swapped(seat, number, rank, replaced, tokens):
            old, new = (
                figure_name(engine.rules, players, seat, replaced),
                _ranked(engine, players, seat, number, rank),
            )
            return f"{names[seat]} pays {count(tokens, 'token')} to swap {old} for {new}."
        case Rolled(seat):
            return f"{names[seat]} rolls {roll_sum(event)}."
        case events.Exploded(seat, dice):
            return f"Critical hit! {names[seat]} earns {count(dice, 'more die', 'more dice')}."
        case events.Totalled(seat, first, extra, multiplier, hit):
            total = f"{first} + {extra}"
            working = f"({total}) x {multiplier}" if multiplier > 1 else total
            return f"That makes {working} = {hit}."
        case events.Kept(seat, hit):
            return f"{names[seat]} keeps the {hit}."
        case events.Rerolled(seat, tokens):
            return f"{names[seat]} pays {count(tokens, 'token')} to roll again."
        case events.Clashed(health=health):
            left = f"Health: {names[0]} {health[0]}, {names[1]} {health[1]}."
            return " ".join([*_blows(engine, event, players), left])
    return ""


def _blows(engine: WarriorsEngine, clash: events.Clashed, players: Sequence[Player]) -> list[str]:
    """Why the damage is not simply what was rolled."""
    told = []
    figures = [owned_name(engine.rules, players, seat, clash.numbers[seat]) for seat in (0, 1)]
    if all(blow.parried for blow in clash.blows):
        return ["The hits are equal, so both are parried."]
    for seat in (1, 0) if clash.first else (0, 1):
        blow, target = clash.blows[seat], engine.ranks[clash.ranks[1 - seat]]
        changes = [
            f"+{blow.bonus} against {target.a_noun}" * bool(blow.bonus),
            f"-{blow.armour} for armour" * bool(blow.armour),
            f"-{blow.guard} for the guard" * bool(blow.guard),
        ]
        if blow.parried:
            told.append(f"{players[seat].name}'s lower hit is parried.")
        elif blow.too_late and blow.rolled:
            told.append(f"{figures[1 - seat]} strikes first, so {figures[seat]} deals nothing.")
        elif any(changes) and not blow.too_late:
            working = ", ".join(filter(None, changes))
            told.append(f"{figures[seat]} deals {clash.dealt[seat]} ({working}).")
    return told


def _afterwards(engine: WarriorsEngine, event: Event, players: Sequence[Player]) -> str:
    names, owned = [player.name for player in players], partial(owned_name, engine.rules, players)
    match event:
        case events.Fainted(seat, number, _, tribute, tokens):
            gain = f" {names[1 - seat]} gains {tribute} tribute." if tribute else ""
            comfort = f" {names[seat]} gains {count(tokens, 'token')}." if tokens else ""
            return f"{owned(seat, number)} faints!{gain}{comfort}"
        case events.Recovered(seat, number, amount, health):
            return f"{owned(seat, number)} recovers {amount}, and has {health} health."
        case events.BattleEnded(battle, None):
            return f"Battle {battle} is drawn."
        case events.BattleEnded(battle, int(winner)):
            return f"{names[winner]} wins battle {battle}!"
        case events.Rewarded(seat, gold, tokens, tribute):
            return f"{names[seat]} gains {listing(amounts(gold, tokens, tribute)) or 'nothing'}."
        case events.Overflowed(seat, resource, lost):
            return f"{names[seat]} loses {listing(amounts(**{resource: lost}))} to the limit."
        case events.RecruitsLeft(seat, leaving):
            return f"{names[seat]} waves off {count(leaving, 'recruit')}."
        case events.Promoted(seat, number, rank):
            figure = figure_name(engine.rules, players, seat, number)
            return f"{names[seat]} promotes {figure} to {engine.ranks[rank].status}."
        case events.Recruited(seat, number, _, rank):
            return f"{names[seat]} recruits {_ranked(engine, players, seat, number, rank)}."
    return ""
