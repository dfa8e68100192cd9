"""What the prompt, the tooltips and the tutorial's coach say."""

from brick_tui.core.engine import OVER
from brick_tui.core.text import capital, count
from brick_tui.games.creep import state as awaiting
from brick_tui.games.creep.engine import CreepEngine, steps_of
from brick_tui.games.creep.notation import REPAIR, REROLL, WALK
from brick_tui.games.creep.state import DAMAGE, State
from brick_tui.ui.games.creep.selection import CREEPER, DIE, PILE, Selection

USES = {WALK: "use it", REPAIR: "repair", REROLL: "re-roll"}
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
    if selection.step == DIE and selection.uses != [WALK]:
        return "choose a die with Left and Right, and its use with Down."
    if selection.step == DIE:
        return "choose a die with the arrows, or click one."
    if selection.step == CREEPER:
        return f"choose a creeper to move {steps}."
    if selection.creeper == PILE:
        return "choose a lit square for the new creeper."
    can_hit = any(goal & selection.board.built for goal in selection.goals)
    return f"move it {steps}{', or hit a lit house!' if can_hit else ' to a lit square.'}"


def describe(selection: Selection, names: list[str]) -> str:
    """The move under the cursor, or what the chosen die can do."""
    engine, state, squares = selection.engine, selection.state, selection.board.names
    if selection.use == REROLL:
        return (
            f"Throw this die again ({count(engine.reroll.left(state), 're-roll')} left this turn)"
        )
    if selection.use == REPAIR:
        return (
            f"Spend this die to put {count(engine.repair.gain(state), 'block')} back on your house"
        )
    if not selection.aiming:
        if selection.creeper == PILE:
            return f"A creeper face brings a new creeper from the pile, which has {state.pile}."
        if selection.attacking:
            return f"The creeper on {squares[selection.creeper]} can hit a house!"
        if isinstance(selection.die, str):
            return "Nothing can be summoned, so the creeper face counts as a 1."
        return f"This die moves any one creeper {count(selection.die, 'step')}."
    if selection.attacking:
        return f"Attack {names[engine.houses.index(selection.goal)]}"
    end = selection.goal.bit_length() - 1
    if selection.creeper == PILE:
        return f"Summon on {squares[end]}"
    walk = f"Walk from {squares[selection.creeper]} to {squares[end]}"
    return f"{walk}. {effect}" if (effect := square_in_words(engine, state, end)) else walk


def square_in_words(engine: CreepEngine, state: State, square: int) -> str:
    """What a square of the ruleset's own does, or the charge of a creeper there, or ""."""
    squares, bit = engine.squares, 1 << square
    if charge := state.charge_on(square):
        return f"This creeper is charged: its attack does {charge} more damage."
    if not bit & squares.special or bit & state.taken:
        return ""
    amount = squares.amounts[square]
    if bit & squares.sinks:
        effect = "a creeper that stops here goes back to the pile"
    elif bit & squares.portals:
        effect = f"stop here to jump to {engine.board.names[squares.exits[square]]}"
    elif bit & squares.charging:
        effect = f"stop here to add {amount} to this creeper's attack"
    else:
        effect = f"stop here first to win {count(amount, 'block')}"
    name = squares.names[square]
    return f"{capital(name)}: {effect}."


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
                "Your house is A. Walk creepers into house C to steal its blocks. "
                "Most blocks after three rounds wins. Press Enter to roll."
            )
        if state.round == 2:
            return "Roll again. Stuck? Press h for a hint. Wrong move? Press u to undo it."
        return "Last round! Try not to leave a creeper near your own house."
    if selection.step == DIE:
        return (
            "Spend your dice one by one, in any order. A number is steps; a creeper face "
            "brings a new creeper. Choose with Left and Right, then Enter."
        )
    if selection.step == CREEPER:
        return "Any creeper will do. The lit squares show where it can go. Arrows, then Enter."
    if selection.creeper == PILE:
        return "New creepers appear around the spawner. Pick a square near house C: arrows, Enter."
    if any(goal & selection.board.built for goal in selection.goals):
        return (
            "House C is lit: this creeper can step into it! Put the cursor there and press Enter."
        )
    return "It must take every step. Head for house C: arrows, then Enter. Esc goes back."
