"""What the prompt and the tutorial's coach say."""

from brick_tui.core.engine import OVER
from brick_tui.games.warriors.ranks import BASIC
from brick_tui.games.warriors.state import CAMP, DECLARE, PICK, ROLL, State

PROMPTS = {
    PICK: "pick a figure to send in.",
    DECLARE: "boost this attack, or just strike?",
    ROLL: "roll your attack, or press f to fight on.",
    CAMP: "buy something, or say you are done.",
}


def coach(state: State, my_move: bool) -> str:
    side = state.sides[0]
    if state.awaiting == OVER:
        return "That is the whole game! A real campaign has more battles and tougher figures."
    if not my_move:
        return "Both sides roll, and both hits land together. Any key skips ahead."
    if state.awaiting == DECLARE:
        return (
            "An upgraded figure can boost: pay a token, and a second die multiplies "
            "your attack. Choose with Left and Right, then Enter."
        )
    if state.awaiting == CAMP:
        if state.round == 1:
            return (
                "Every battle pays gold, and everyone heals. Gold hires a recruit for "
                "the next battle. Choose with Up and Down, then Enter."
            )
        return (
            "Camp! Knockouts earn tribute, which promotes an unhurt figure. Your first "
            "promotion uses the reserve instead of gold. Press Enter to buy it."
        )
    if state.awaiting == PICK:
        if (state.battle, state.round) == (1, 1):
            return (
                "Your squad is on the left. Knock out all the bot's figures to win a battle. "
                "Pick who fights first: Up and Down, then Enter."
            )
        if any(rank != BASIC and side.health[index] for index, rank in enumerate(side.ranks)):
            return "Try sending in an upgraded figure. Not sure? Press h for a hint."
        return "Pick again. Wounds last until the battle ends, so a fresh figure is safer."
    if side.boosted:
        return "Boosted! Press Enter to roll your attack and the orange multiplier."
    if state.sides[1].health == state.sides[0].health:
        return "Press Enter to roll. The number is the damage. A figure at 0 health faints."
    return "Nothing to decide? Press f to fight on: it rolls for you until there is."
