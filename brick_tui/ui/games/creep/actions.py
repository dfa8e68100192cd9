"""The moves that are buttons: a repair, a re-roll, and the actions of twists."""

from collections.abc import Mapping
from typing import NamedTuple

from brick_tui.core.dice import Face
from brick_tui.core.text import count, listing
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.notation import REPAIR, REROLL
from brick_tui.games.creep.state import State
from brick_tui.twists import Twist


class Action(NamedTuple):
    verb: str
    """Its move, without the die."""
    label: str
    """Its name, and its price."""
    sentence: str
    faces: tuple[Face, ...] = ()
    """Those that it can spend, if it spends a die."""


Usable = Mapping[str, list[Face | None]]
"""By verb, the dice with which each action is legal. `None` is for one that takes no die."""


def actions_of(engine: CreepEngine) -> list[Action]:
    rules, actions = engine.rules, []
    if faces := tuple(engine.repair.faces):
        gain = count(rules.actions.repair.blocks, "block")
        sentence = f"Spend a {listing(faces, 'or')} to put {gain} back on your house."
        actions.append(Action(REPAIR, "Repair", sentence, faces))
    if engine.reroll.per_turn:
        sentence = f"Throw a die again. A turn has {count(engine.reroll.per_turn, 're-roll')}."
        actions.append(Action(REROLL, "Re-roll", sentence, rules.dice.action_faces))
    for script in engine.twists.scripts.values():
        if isinstance(twist := script.entry, Twist) and twist.when == "action":
            die = f"use a {listing(twist.spend, 'or')}" if len(twist.spend) < 3 else "use a die"
            price = " + ".join(filter(None, [script.price, die * bool(twist.spend)]))
            label = f"{script.title}: {price}" if price else script.title
            actions.append(Action(script.use, label, script.gist, twist.spend))
    return actions


def usable_in(engine: CreepEngine, state: State) -> Usable:
    usable: dict[str, list[Face | None]] = {
        REPAIR: [*engine.repair.dice(state)],
        REROLL: [*engine.reroll.dice(state)],
    }
    for offer in engine.twists.offers(state):
        if not offer.refusal:
            usable.setdefault(engine.twists.scripts[offer.key].use, []).append(offer.die)
    return {verb: dice for verb, dice in usable.items() if dice}
