"""What the prompt and the tutorial's coach say."""

from brick_tui.core.engine import OVER
from brick_tui.core.text import count
from brick_tui.games.creep.engine import steps_of
from brick_tui.games.creep.state import DAMAGE, State
from brick_tui.ui.games.creep.selection import CREEPER, DIE, PILE, Selection


def prompt(state: State, selection: Selection | None) -> str:
    if selection is None:
        return f"roll the {'damage die!' if state.awaiting == DAMAGE else 'dice.'}"
    steps = count(steps_of(selection.die), "step")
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
    squares = selection.board.names
    if not selection.aiming:
        if selection.creeper == PILE:
            return "A creeper face brings a new creeper."
        if selection.attacking:
            return f"The creeper on {squares[selection.creeper]} can hit a house!"
        if isinstance(selection.die, str):
            return "Nothing can be summoned, so the creeper face counts as a 1."
        return f"This die moves any one creeper {count(selection.die, 'step')}."
    if selection.attacking:
        return f"Attack {names[selection.engine.houses.index(selection.goal)]}"
    end = squares[selection.goal.bit_length() - 1]
    if selection.creeper == PILE:
        return f"Summon on {end}"
    return f"Walk from {squares[selection.creeper]} to {end}"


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
