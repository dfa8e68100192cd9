"""The line that says whose move it is, and what they can type."""

from brick_tui.core.text import listing
from brick_tui.match import Match
from brick_tui.plain import pages
from brick_tui.table import Chair
from brick_tui.table.clock import say_duration
from brick_tui.twists import twists_of

MOST_FACES = 30


def next_step(chair: Chair) -> list[str]:
    """Whose move it is and what they can do, or how the game ended."""
    match = chair.match
    if match.outcome is not None:
        return pages.result(match)
    name = match.players[match.state.seat].name
    if not chair.to_act:
        left = chair.table.time_left
        return [f"Waiting for {name}{f', who has {say_duration(left)} left' if left else ''}."]
    return [f"{name}: {_wanted(match)}{_how_to_roll(match)}{_actions(match)}"]


def _wanted(match: Match) -> str:
    engine, state = match.engine, match.state
    return twists_of(engine).plain_prompt(state) or match.game.prompt(engine, state)


def _how_to_roll(match: Match) -> str:
    if not (dice := match.engine.dice_due(match.state)):
        return ""
    if not match.manual_dice:
        return ' Type "roll".'
    example = f'like "roll {" ".join(str(die.faces[-1]) for die in dice)}"'
    asked = twists_of(match.engine).question(match.state)
    if asked is None or asked.kind == "die":
        return f" Type what you rolled, {example}."
    faces = [str(face) for face in dice[0].distinct_faces]
    faces[MOST_FACES:] = [f"{len(faces) - MOST_FACES} more"] * (len(faces) > MOST_FACES)
    got = "the card that you drew" if asked.kind == "draw" else "one, picked by chance"
    return f" Type {got} ({listing(faces, 'or')}), {example}."


def _actions(match: Match) -> str:
    usable = [
        f'"{offer.move}"' + f" for {offer.price}" * bool(offer.price)
        for offer in twists_of(match.engine).offers(match.state)
        if not offer.refusal
    ]
    return f" You can also say {listing(usable, 'or')}." if usable else ""
