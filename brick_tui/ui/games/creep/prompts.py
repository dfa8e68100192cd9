"""What the prompt, the tooltips and the tutorial's coach say."""

import re
from collections.abc import Sequence

from brick_tui.core.engine import OVER
from brick_tui.core.players import Player
from brick_tui.core.text import capital, count
from brick_tui.games.creep import state as awaiting
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.movement import steps_of
from brick_tui.games.creep.notation import REROLL
from brick_tui.games.creep.state import DAMAGE, State
from brick_tui.twists import PLAYER
from brick_tui.ui.games.creep.selection import CREEPER, DIE, PILE, Selection
from brick_tui.ui.widgets.badges import badge_words, badges_on

_ROLLS = {
    DAMAGE: "roll the damage die!",
    awaiting.DEFENCE: "roll the defence die to save your blocks!",
    awaiting.REROLL: "throw that die again.",
}


def prompt(state: State, selection: Selection | None) -> str:
    if selection is None:
        usual = "matching dice earned an extra turn! Roll." if state.turn.is_extra else ""
        return _ROLLS.get(state.awaiting, usual or "roll the dice.")
    steps = count(steps_of(selection.die), "step")
    if selection.action:
        return "press Enter to use it, or Up to go back to the dice."
    if selection.step == DIE and selection.usable:
        return "choose a die, or press Down for the buttons."
    if selection.step == DIE:
        return "choose a die with the arrows, or tap one."
    if selection.step == CREEPER:
        return f"choose a creeper to move {steps}."
    if selection.creeper == PILE:
        return "choose a lit square for the new creeper."
    can_hit = selection.allowed & selection.board.built
    return f"move it {steps}{', or hit a lit house!' if can_hit else ' to a lit square.'}"


def describe(selection: Selection, players: Sequence[Player]) -> str:
    """The move under the cursor, or what the chosen die can do."""
    engine, state, squares = selection.engine, selection.state, selection.board.names
    if action := selection.action:
        if action.verb not in selection.usable:
            return engine.refusal(state, selection.move)
        if action.verb == REROLL:
            left = count(engine.reroll.left(state), "re-roll")
            return f"Throw this die again ({left} left this turn)"
        return action.sentence or action.label
    if not selection.creepers:
        return "No creeper can use this die just now, but a button can."
    if not selection.goal & selection.allowed:
        return engine.refusal(state, selection.move)
    if not selection.aiming:
        if selection.creeper == PILE:
            return f"A creeper face brings a new creeper from the pile, which has {state.pile}."
        if selection.attacking:
            return f"The creeper on {squares[selection.creeper]} can hit a house!"
        if isinstance(selection.die, str):
            return "Nothing can be summoned, so the creeper face counts as a 1."
        return f"This die moves any one creeper {count(selection.die, 'step')}."
    end = selection.goal.bit_length() - 1
    if selection.creeper == PILE:
        return f"Bring a new creeper to {squares[end]}"
    creeper = f"the creeper on {squares[selection.creeper]}"
    if selection.attacking:
        return f"Send {creeper} into {players[engine.houses.index(selection.goal)].name}'s house"
    return square_in_words(engine, state, end) or f"Walk {creeper} to {squares[end]}"


def effect_in_words(engine: CreepEngine, name: str, exit: str = "the other one") -> str:
    """For a square with no effect of its own, the first twist that looks at it."""
    kind = engine.rules.squares[name]
    if kind.effect == "none":
        looks = re.compile(rf"\bhere\.(on|near)\.{re.escape(name)}(?![\w-])", re.IGNORECASE)
        for script in engine.twists.scripts.values():
            if looks.search(" ".join(script.entry.if_)):
                return f"{script.title}: {script.gist}"
        return f"{capital(name)}: it does nothing by itself."
    effects = {
        "sink": "a creeper that stops here goes back to the pile",
        "portal": f"stop here to jump to {exit}",
        "charge": f"stop here to add {kind.amount} to this creeper's attack",
        "treasure": f"stop here first to win {count(kind.amount, 'block')}",
        "wall": "no creeper can pass",
    }
    return f"{capital(name)}: {effects[kind.effect]}."


def square_in_words(engine: CreepEngine, state: State, square: int) -> str:
    """What a square of the ruleset's own does, and what its creeper or house has; or ""."""
    squares, told = engine.terrain(state).squares, []
    if (name := squares.names.get(square)) and not state.taken >> square & 1:
        exit = engine.board.names.get(squares.exits.get(square, -1), "")
        told.append(effect_in_words(engine, name, exit))
    if charge := state.charge_on(square):
        told.append(f"This creeper is charged: its attack does {charge} more damage.")
    seat = next((seat for seat, house in enumerate(engine.houses) if house >> square & 1), -1)
    if seat >= 0 and engine.last_standing and not state.blocks[seat]:
        griefs = engine.takes_turns(state, seat)
        told += ["A griefer's house is flat. They still attack, but steal nothing."] * griefs
    thing = (PLAYER, seat) if seat >= 0 else ("creeper", square)
    told += [f"{badge_words(badge)}." for badge in badges_on(engine.twists.badges(state), *thing)]
    return " ".join(told)


def coach(state: State, selection: Selection | None, moves_made: int, my_move: bool) -> str:
    if state.awaiting == OVER:
        return "That is the whole game! Usually it goes on until one house is left."
    if not my_move:
        if state.seat == 0:
            return "Watch what happens. Any key skips ahead."
        return "Now the bot. Creepers belong to nobody, so it can use the ones that you moved!"
    if state.awaiting == DAMAGE:
        return "It is at the door! Press Enter to roll the damage die. You steal that many blocks."
    if selection is None:
        if not moves_made:
            return (
                "Your house is the red one. Walk creepers into the bot's to steal its blocks. "
                "Most blocks after three rounds wins. Press Enter, or tap the dice."
            )
        if state.round == 2:
            return "Roll again. Stuck? Press h for a hint. Wrong move? Press u to undo it."
        return "Last round! Try not to leave a creeper near your own house."
    if selection.step == DIE:
        return (
            "Spend your dice one by one, in any order. A number is steps; a creeper face "
            "brings a new creeper. Tap one, or use the arrows and Enter."
        )
    if selection.step == CREEPER:
        return "Any creeper will do. The lit squares show where it can go. Tap it, or use the keys."
    if selection.creeper == PILE:
        return "New creepers appear around the spawner. Pick a square near the bot's house."
    if selection.allowed & selection.board.built:
        return "The bot's house is lit: this creeper can step into it! Press Enter, or tap it."
    if not selection.engine.targets(state):
        return "The bot's house is flat! Now keep the creepers away from your own."
    return "It must take every step. Head for the bot's house: choose a lit square."
