"""The words, other than moves, that can be typed at a table."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple

from brick_tui.core.engine import Engine
from brick_tui.core.errors import IllegalMove
from brick_tui.core.notation import spell
from brick_tui.core.text import count, quote
from brick_tui.games import GAMES
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.plain_text import describe_ledger
from brick_tui.plain import pages
from brick_tui.table import Chair


class Question(NamedTuple):
    """Something to do only after a yes."""

    text: str
    action: Callable[[], Awaitable[None]]


Reply = list[str] | Question


class Command(NamedTuple):
    run: Callable[[Chair, str], Awaitable[Reply]]
    """From the chair and the rest of the line."""
    summary: str
    argument: str = ""
    suits: Callable[[Chair], bool] = lambda chair: True
    """Whether help mentions it."""


def next_step(chair: Chair) -> list[str]:
    """Whose move it is and what they can do, or how the game ended."""
    match = chair.match
    if match.outcome is not None:
        return pages.result(match)
    name = match.players[match.state.seat].name
    if not chair.to_act:
        return [f"Waiting for {name}."]
    dice = match.engine.dice_due(match.state)
    if dice and match.manual_dice:
        example = " ".join(str(die.faces[-1]) for die in dice)
        how = f' Type what you rolled, like "roll {example}".'
    else:
        how = ' Type "roll".' if dice else ""
    return [f"{name}: {match.game.prompt(match.engine, match.state)}{how}"]


async def _help(chair: Chair, rest: str) -> Reply:
    listed = [
        f"{f'{name} {command.argument}'.strip()}: {command.summary}"
        for name, command in COMMANDS.items()
        if command.suits(chair)
    ]
    leaving = "quit: leave the table. The game is saved after every move."
    return ["Type one move a line, or one of these.", *listed, leaving, *next_step(chair)]


def _moves_with(chair: Chair, words: str) -> list[str]:
    if chair.match.outcome is not None:
        raise IllegalMove("The game is over.")
    wanted = set(spell(words).split())
    found = [move for move in chair.match.legal_moves() if wanted <= set(move.split())]
    if not found:
        raise IllegalMove(f'No legal move has {quote(words)} in it. Type "moves" for them all.')
    return found


async def _moves(chair: Chair, rest: str) -> Reply:
    return pages.moves(_moves_with(chair, rest))


async def _board(chair: Chair, rest: str) -> Reply:
    return [*pages.board(chair.match), *next_step(chair)]


async def _undo(chair: Chair, rest: str) -> Reply:
    plan = chair.plan_undo()
    if plan.past_roll:
        return Question(
            f"That goes back {count(plan.moves, 'move')} and past a roll, "
            "which the game's record will note. Undo?",
            partial(chair.undo, past_roll=True),
        )
    await chair.undo()
    return []


async def _redo(chair: Chair, rest: str) -> Reply:
    await chair.redo()
    return []


async def _hint(chair: Chair, rest: str) -> Reply:
    hint = await chair.hint()
    return [f'Hint: "{hint.move}". {hint.why}']


def _odds_of(engine: Engine[Any], state: Any, moves: list[str]) -> list[str]:
    odds = GAMES[engine.rules.game].odds
    return [f"{move}: {told}" for move in moves if (told := odds(engine, state, move))]


async def _odds(chair: Chair, rest: str) -> Reply:
    match = chair.match
    job = partial(_odds_of, match.engine, match.state, _moves_with(chair, rest))
    return await chair.table.runner(job) or ["There are no odds to give for that now."]


def _is_warriors(chair: Chair) -> bool:
    return isinstance(chair.match.engine, WarriorsEngine)


async def _fight_on(chair: Chair, rest: str) -> Reply:
    if not _is_warriors(chair):
        raise IllegalMove('Fighting on is for Warriors of Brick. Here, type "roll".')
    chair.roll_on()
    return []


async def _ledger(chair: Chair, rest: str) -> Reply:
    if not _is_warriors(chair):
        raise IllegalMove('This game has no gold. Type "board" for the score.')
    log = chair.match.log
    happenings = ((step.before.battle, step.events) for step in log.steps())
    return describe_ledger(log.states[0], happenings, chair.match.players)


async def _rules(chair: Chair, rest: str) -> Reply:
    return list(pages.rulebook(chair.match.rules))


async def _resign(chair: Chair, rest: str) -> Reply:
    if not chair.alone:
        name = chair.match.players[chair.resigning_seat].name
        return Question(f"Resign for {name}? It cannot be taken back.", chair.resign)
    await chair.resign()
    return []


async def _end(chair: Chair, rest: str) -> Reply:
    await chair.agree_to_end()
    return []


async def _say(chair: Chair, rest: str) -> Reply:
    if chair.alone:
        raise IllegalMove("Nobody else is connected to this table.")
    if not rest:
        raise IllegalMove('Give the words too, like "say good game".')
    chair.say(rest)
    return []


def _may_undo(chair: Chair) -> bool:
    return chair.table.allowed.undo


COMMANDS = {
    "moves": Command(_moves, "list the legal moves, or only those with these words.", "[WORDS]"),
    "board": Command(_board, "show the table and the score."),
    "undo": Command(_undo, "take back your last move.", suits=_may_undo),
    "redo": Command(_redo, "play it again.", suits=_may_undo),
    "hint": Command(_hint, "suggest a move.", suits=lambda chair: chair.table.allowed.hints),
    "odds": Command(_odds, "give the exact odds of the moves on offer.", "[WORDS]"),
    "fight on": Command(
        _fight_on, "roll until you have a choice or a figure faints.", "", _is_warriors
    ),
    "ledger": Command(_ledger, "list all gold won, spent and lost.", suits=_is_warriors),
    "rules": Command(_rules, "read the rules in force."),
    "say": Command(_say, "chat to the table.", "WORDS", lambda chair: not chair.alone),
    "resign": Command(_resign, "give up the game."),
    "end": Command(_end, "agree to stop, and score the game as it stands."),
    "help": Command(_help, "show this list."),
}
_OTHER_NAMES = {"?": "help", "fight": "fight on", "agree to end": "end"}


def find_command(line: str) -> tuple[Command, str] | None:
    """The command that a cleaned line gives, with the rest of the line."""
    name = _OTHER_NAMES.get(line.lower(), line.lower())
    if name in COMMANDS:
        return COMMANDS[name], ""
    word, _, rest = line.partition(" ")
    command = COMMANDS.get(word.lower())
    return (command, rest) if command and command.argument else None
