"""The moves that are buttons: a repair, a re-roll, and the actions of twists."""

from collections.abc import Mapping
from typing import NamedTuple

from brick_tui.core.dice import Face
from brick_tui.core.text import count, listing
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.notation import REPAIR, REROLL
from brick_tui.games.creep.state import State
from brick_tui.twists import sentences


class Action(NamedTuple):
    verb: str
    """Its move, without the die."""
    title: str
    price: str
    sentence: str
    faces: tuple[Face, ...] = ()
    """Those that it can spend, if it spends a die."""


Usable = Mapping[str, list[Face | None]]
"""By verb, the dice with which each action is legal. `None` is for one that takes no die."""


def actions_of(engine: CreepEngine) -> list[Action]:
    rules, twists, actions = engine.rules, engine.twists, []
    if faces := tuple(engine.repair.faces):
        gain = count(rules.actions.repair.blocks, "block")
        sentence = f"Spend a {listing(faces, 'or')} to put {gain} back on your house."
        actions.append(Action(REPAIR, "Repair", "", sentence, faces))
    if engine.reroll.per_turn:
        sentence = f"Throw a die again. A turn has {count(engine.reroll.per_turn, 're-roll')}."
        actions.append(Action(REROLL, "Re-roll", "", sentence, rules.dice.action_faces))
    for key, twist in rules.twists.items():
        if twist.when == "action":
            script, price = twists.scripts[key], sentences.price(twists.book, twist)
            die = f"a {listing(twist.spend, 'or')}" if len(twist.spend) < 3 else "a die"
            price = " + ".join(filter(None, [price, die * bool(twist.spend)]))
            sentence = twists.book.sentence(twist)
            actions.append(Action(script.use, script.title, price, sentence, twist.spend))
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
