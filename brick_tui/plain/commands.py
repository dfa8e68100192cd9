"""The words, other than moves, that can be typed at a table."""

from collections.abc import Awaitable, Callable, Mapping
from copy import copy
from functools import partial
from typing import Any, NamedTuple

from brick_tui.core.background import in_thread
from brick_tui.core.engine import Engine
from brick_tui.core.errors import IllegalMove
from brick_tui.core.notation import is_roll
from brick_tui.core.text import count, quote
from brick_tui.games import GAMES
from brick_tui.plain import pages
from brick_tui.plain.house_rules import keep_rules
from brick_tui.plain.prompt import next_step
from brick_tui.storage.home import Home
from brick_tui.table import Chair
from brick_tui.table.clock import say_duration

MOST_LISTED = 2000
_OTHER_NAMES = {
    "?": "help",
    "fight": "fight on",
    "agree to end": "end",
    "finish": "end",
    "look": "square",
}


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
    suits: object = True
    """Whether help mentions it at this table."""


def _doing(action: Callable[[Chair], Awaitable[None]]) -> Callable[[Chair, str], Awaitable[Reply]]:
    """For an action whose result the table itself tells."""

    async def run(chair: Chair, rest: str) -> Reply:
        await action(chair)
        return []

    return run


async def _help(commands: Mapping[str, Command], chair: Chair, rest: str) -> Reply:
    listed = [
        f"{f'{name} {command.argument}'.strip()}: {command.summary}"
        for name, command in commands.items()
        if command.suits
    ]
    leaving = "quit: leave the table. The game is saved after every move."
    return ["Type one move a line, or one of these.", *listed, leaving, *next_step(chair)]


def _having(wanted: set[str], moves: list[str]) -> list[str]:
    return [move for move in moves if wanted <= set(move.split())][: MOST_LISTED + 1]


def _all_having(wanted: set[str], engine: Engine[Any], state: Any) -> list[str]:
    return _having(wanted, engine.choices(state))


async def _moves_with(chair: Chair, words: str) -> tuple[list[str], list[str]]:
    """Up to `MOST_LISTED` legal moves that have these words, and a line if there are more."""
    if chair.match.outcome is not None:
        raise IllegalMove("The game is over.")
    engine, state = chair.match.engine, chair.match.state
    wanted = set(engine.spell(words).split())
    some = engine.some_choices(state, MOST_LISTED + 1)
    if len(some) > MOST_LISTED and wanted:
        found = await chair.table.runner(partial(_all_having, wanted, engine, state))
    else:
        found = _having(wanted, some)
    if not found:
        raise IllegalMove(f'No legal move has {quote(words)} in it. Type "moves" for them all.')
    if len(found) <= MOST_LISTED:
        return found, []
    example = " ".join(found[0].split()[:-1])
    return found[:-1], [f'There are more. Add words to narrow them, like "{example}".']


async def _moves(chair: Chair, rest: str) -> Reply:
    moves, more = await _moves_with(chair, rest)
    return pages.moves(moves) + more


async def _board(chair: Chair, rest: str) -> Reply:
    return [*pages.board(chair.match), *next_step(chair)]


async def _square(chair: Chair, rest: str) -> Reply:
    match = chair.match
    if (describe := match.game.describe_square) is None:
        raise IllegalMove('This game has no squares. Type "board" to see the table.')
    return describe(match.engine, match.state, match.players, rest.lower())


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


async def _hint(chair: Chair, rest: str) -> Reply:
    hint = await chair.hint()
    move = "" if is_roll(hint.move) and chair.match.manual_dice else f' Type "{hint.move}".'
    return [f"Hint: {chair.in_words(hint.move).rstrip('.')}. {hint.why}{move}"]


def _odds_of(engine: Engine[Any], state: Any, moves: list[str]) -> list[str]:
    odds = GAMES[engine.rules.game].odds
    return [f"{move}: {told}" for move in moves if (told := odds(engine, state, move))]


async def _odds(chair: Chair, rest: str) -> Reply:
    engine, state = chair.match.engine, chair.match.state
    moves, more = await _moves_with(chair, rest)
    odds = await chair.table.runner(partial(_odds_of, engine, state, moves))
    return (odds or ["There are no odds to give for that now."]) + more


async def _fight_on(chair: Chair, rest: str) -> Reply:
    if not chair.match.game.fights_on:
        raise IllegalMove('This game has no runs of rolls to fight through. Type "roll".')
    chair.roll_on()
    return []


async def _ledger(chair: Chair, rest: str) -> Reply:
    if (describe := chair.match.game.ledger) is None:
        raise IllegalMove('This game has no gold. Type "board" for the score.')
    log = copy(chair.match.log)  # a long one is replayed in a thread, while the game goes on
    log.moves, log.states = list(log.moves), list(log.states)
    happenings = ((step.before, step.events) for step in log.steps())
    return await in_thread(partial(describe, log.states[0], happenings, chair.match.players))


async def _rules(chair: Chair, rest: str) -> Reply:
    return list(pages.rulebook(chair.match.rules))


async def _keep_rules(home: Home | None, chair: Chair, rest: str) -> Reply:
    if home is None:
        raise IllegalMove("There is nowhere to keep rules at this table.")
    return [await keep_rules(home, chair.match.rules, rest)]


async def _resign(chair: Chair, rest: str) -> Reply:
    if not chair.alone:
        name = chair.match.players[chair.resigning_seat].name
        return Question(f"Resign for {name}? It cannot be taken back.", chair.resign)
    await chair.resign()
    return []


async def _time(chair: Chair, rest: str) -> Reply:
    match, limit, left = chair.match, chair.table.clock.limit, chair.table.time_left
    if not limit:
        return ["This table has no time limit."]
    told = f"A move may take {say_duration(limit)}."
    if left is not None:
        told += f" {match.players[match.state.seat].name} has {say_duration(left)} left."
    return [told]


async def _back(chair: Chair, rest: str) -> Reply:
    if not chair.handed_over:
        raise IllegalMove('No bot is playing for you. To take back a move, type "undo".')
    await chair.come_back()
    return []


async def _say(chair: Chair, rest: str) -> Reply:
    if chair.alone:
        raise IllegalMove("Nobody else is connected to this table.")
    if not rest:
        raise IllegalMove('Give the words too, like "say good game".')
    chair.say(rest)
    return []


def commands_at(chair: Chair, home: Home | None) -> dict[str, Command]:
    game, allowed, is_timed = chair.match.game, chair.table.allowed, chair.table.clock.limit
    commands = {
        "moves": Command(_moves, "list the legal moves, or those with these words.", "[WORDS]"),
        "board": Command(_board, "show the table and the score."),
        "square": Command(_square, "say what is on and by it.", "NAME", game.describe_square),
        "undo": Command(_undo, "take back your last move.", suits=allowed.undo),
        "redo": Command(_doing(Chair.redo), "play it again.", suits=allowed.undo),
        "hint": Command(_hint, "suggest a move.", suits=allowed.hints),
        "odds": Command(_odds, "give the exact odds of the moves on offer.", "[WORDS]"),
        "fight on": Command(_fight_on, "roll on until a choice or a faint.", suits=game.fights_on),
        "ledger": Command(_ledger, "list all gold won, spent and lost.", suits=game.ledger),
        "rules": Command(_rules, "read the rules in force."),
        "keep rules": Command(partial(_keep_rules, home), "make them your house rule.", "[NAME]"),
        "say": Command(_say, "chat to the table.", "WORDS", not chair.alone),
        "time": Command(_time, "say how long is left for this move.", suits=is_timed),
        "hand over": Command(_doing(Chair.hand_over), "give a late seat to a bot.", suits=is_timed),
        "back": Command(_back, "take your seat back from the bot.", suits=is_timed),
        "resign": Command(_resign, "give up the game."),
        "end": Command(_doing(Chair.agree_to_end), "agree to stop, and score it as it stands."),
    }
    commands["help"] = Command(partial(_help, commands), "show this list.")
    return commands


def find_command(commands: Mapping[str, Command], line: str) -> tuple[Command, str] | None:
    """The command that a cleaned line gives, with the rest of the line."""
    words = line.split(" ")
    for length in (len(words), 2, 1):
        name, rest = " ".join(words[:length]).lower(), " ".join(words[length:])
        command = commands.get(_OTHER_NAMES.get(name, name))
        if command and (command.argument or not rest):
            return command, rest
    return None
