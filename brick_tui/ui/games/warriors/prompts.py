"""What the prompt, the line above it and the tutorial's coach say."""

from brick_tui.core.engine import OVER
from brick_tui.core.text import listing
from brick_tui.games.warriors.ranks import BASIC
from brick_tui.games.warriors.state import CAMP, DECIDE, DECLARE, PICK, ROLL, STRIKE, SWAP, State
from brick_tui.games.warriors.wording import amounts
from brick_tui.twists import USE
from brick_tui.ui.games.view import Odds
from brick_tui.ui.games.warriors.selection import Selection

_LONGEST = 40


def prompt(selection: Selection) -> str:
    state = selection.state
    if selection.asking == DECLARE:
        tricks = [
            button.label if button.move.startswith(USE) else button.move
            for button in selection.buttons
            if not button.refused and button.move != STRIKE
        ]
        named = listing(tricks, "or")
        return f"{named if len(named) <= _LONGEST else 'use a trick'} this turn, or just strike?"
    if selection.asking == DECIDE and state.throw:
        return f"keep your {state.throw.hit}, or pay to roll again?"
    if state.throw and state.throw.extra:
        return f"your dice exploded! Roll {state.throw.extra} more."
    if state.awaiting == CAMP:
        purse, opening = state.sides[state.seat].purse, (state.battle, state.round) == (1, 1)
        opening &= bool(selection.cards[0].first.figure)
        held = listing(amounts(purse.gold, tribute=purse.tribute) or ["no gold"])
        return f"you have {held}. {'Draft your army' if opening else 'Buy'}, or press d when done."
    return {
        PICK: "pick a figure to send in.",
        SWAP: "pick the figure to swap in.",
        ROLL: "roll the dice, or press f to fight on.",
    }[selection.asking]


def detail(selection: Selection, odds: Odds) -> str:
    if selection.cards:
        return _on_sale(selection)
    if selection.asking == ROLL:
        return ""
    buttons = selection.buttons
    here = next(button for button in buttons if button.move == selection.move)
    if selection.number:
        return f"{here.label}: {text}" if (text := odds(here.move)) else ""
    if len(buttons) == 2 and all(button.move != SWAP and not button.refused for button in buttons):
        known = [(button.label, odds(button.move)) for button in buttons]
        return "   ".join(f"{label}: {text}" for label, text in known if text) or here.tip
    text = "" if here.refused or here.move == SWAP else odds(here.move)
    return f"{here.label}: {text}" if text else here.tip


def _on_sale(selection: Selection) -> str:
    if selection.sale is None:
        return "Keep what you have, and leave the camp."
    card, sale = selection.sale
    if sale.refusal:
        return f"Not now: {sale.refusal}." if sale.figure else sale.refusal
    return card.about


def coach(state: State, my_move: bool) -> str:
    side = state.sides[0]
    if state.awaiting == OVER:
        return "That is the whole game! A real campaign has more battles and tougher figures."
    if not my_move:
        return "Both sides roll, and both hits land together. Any key skips ahead."
    if state.awaiting == DECLARE:
        return (
            "An upgraded figure can boost: for a token, a second die multiplies "
            "your attack. Left or Right, then Enter."
        )
    if state.awaiting == CAMP:
        if state.round == 1:
            return (
                "Every battle pays gold, and all heal. Gold hires a recruit for "
                "one battle. Left or Right, then Enter."
            )
        return (
            "Camp! Knockouts earn tribute, which promotes an unhurt figure. Your reserve "
            "pays the gold. Press Enter to buy."
        )
    if state.awaiting == PICK:
        if (state.battle, state.round) == (1, 1):
            return (
                "Your squad is on the left. Knock out the bot's to win a battle. "
                "Who fights first? Up or Down, then Enter."
            )
        if any(rank != BASIC and side.health[index] for index, rank in enumerate(side.ranks)):
            return "Try sending in an upgraded figure. Not sure? Press h for a hint."
        return "Pick again. Wounds last until the battle ends, so a fresh figure is safer."
    if side.boosted:
        return "Boosted! Press Enter to roll your attack and the orange multiplier."
    if state.sides[1].health == state.sides[0].health:
        return "Press Enter to roll. The number is the damage. A figure at 0 health faints."
    return "Nothing to decide? Press f to fight on: it strikes for you until a figure faints."
