"""An adventure in lines of text."""

from asyncio import get_running_loop
from functools import partial

from brick_tui.adventure import Adventure, Journey, Stage
from brick_tui.adventure.journey import bot_partners, read_partner
from brick_tui.core.background import Runner, in_thread
from brick_tui.core.errors import BrickError
from brick_tui.core.players import Player
from brick_tui.core.text import count, quote
from brick_tui.games import GAMES
from brick_tui.match import Match
from brick_tui.plain.console import Console, ask, write_lines
from brick_tui.plain.game_loop import QUIT, Play, playing_in
from brick_tui.storage.home import Home
from brick_tui.storage.saves import Opened
from brick_tui.table import Moved, Table, UnsavedTables, Update


async def play_adventure(
    home: Home,
    adventure: Adventure,
    name: str,
    console: Console,
    runner: Runner = in_thread,
    unsaved_tables: UnsavedTables | None = None,
    partner: Player | None = None,
) -> None:
    """Offer the stages until `quit`, `back` or the end of input."""
    journey = await in_thread(partial(Journey, home, adventure, name, partner))
    play = playing_in(home, console, runner, unsaved_tables)
    write_lines(console, filter(None, [f"{adventure.name}.", adventure.description]))
    while stage := await _choose_stage(journey, console):
        helped, is_new = False, not journey.is_running(stage)
        if is_new and stage.people > 1 and not await _has_partner(journey, console):
            return
        if is_new and (offer := journey.head_start(stage)):
            answer = await ask(console, f"Would you like a head start of {offer}? Type yes or no.")
            if answer is None:
                return
            helped = answer.lower() in ("y", "yes")
        try:
            if unsaved_tables:
                await unsaved_tables.flush()
            match, slot, notices = journey.begin(stage, head_start=helped)
            stage = journey.as_begun(stage, match)
            write_lines(console, briefing(stage))
            on_open = partial(_watch, journey, stage, console)
            await play(match, slot, notices=notices, on_open=on_open)
        except BrickError as error:
            write_lines(console, [str(error)])


async def _has_partner(journey: Journey, console: Console) -> bool:
    """False at the end of input."""
    usual = bot_partners(journey.adventure)[0]
    question = f"Who is playing with you? Type their name, or nothing for {usual.name}."
    while journey.partner is None and (answer := await ask(console, question)) is not None:
        try:
            journey.partner = read_partner(answer, journey.profile.name) if answer else usual
        except BrickError as error:
            console.write_line(str(error))
    return journey.partner is not None


async def _choose_stage(journey: Journey, console: Console) -> Stage | None:
    stages, name = journey.adventure.stages[: journey.furthest + 1], journey.profile.name
    console.write_line(f"{name} has {journey.stars} of {count(journey.most_stars, 'star')}.")
    for number, stage in enumerate(stages, 1):
        progress = journey.progress(stage)
        state = "in progress" if progress.save else f"{progress.stars} of {len(stage.stars)} stars"
        console.write_line(f"{number}. {stage.name}: {state}")
    numbered = {str(number): stage for number, stage in enumerate(stages, 1)}
    question = f'Type a stage\'s number, nothing for stage {len(stages)}, or "quit".'
    while (answer := await ask(console, question)) is not None:
        if answer.lower() in (*QUIT, "back"):
            break
        named = journey.adventure.stage_named(answer)
        if (chosen := numbered.get(answer or str(len(stages)), named)) in stages:
            return chosen
        console.write_line(f"{quote(answer)} is not one of the stages that are open.")
    return None


def briefing(stage: Stage) -> list[str]:
    stars = [f"Star {number}: {words}." for number, words in enumerate(stage.stars, 1)]
    tips = [f"Tip: {tip}" for tip in stage.tips]
    heading = f"{stage.name}: {GAMES[stage.rules.game].title}. {stage.line_up}"
    return [heading, *filter(None, [stage.story]), *stars, *tips]


def _watch(journey: Journey, stage: Stage, console: Console, table: Table) -> None:
    def hear(update: Update) -> None:
        if isinstance(update, Moved) and table.match.outcome:
            # Once the game itself has said who won.
            lines = star_lines(journey.adventure, stage, table.match)
            get_running_loop().call_soon(write_lines, console, lines)

    journey.watch(stage, table)
    table.watch(hear)


def star_lines(adventure: Adventure, stage: Stage, match: Match) -> list[str]:
    if not (stars := stage.stars_of(match)):
        return ["No stars this time. You can try again at once."]
    marks = [f"{'Done' if one.met else 'Missed'}: {one.words}." for one in stage.standings(match)]
    ending = [] if adventure.following(stage) else [adventure.ending]
    return [f"You earn {count(stars, 'star')}!", *marks, *filter(None, ending)]


async def play_saved(home: Home, opened: Opened, console: Console, play: Play) -> None:
    """Go on with a save. If it is a stage of an adventure that is still here, it earns stars."""
    match, slot, notices = opened
    on_open = None
    if match.adventure and (found := await in_thread(partial(Journey.of, home, match))):
        on_open = partial(_watch, *found, console)
        notices = [*notices, *briefing(found[1])]
    await play(match, slot, notices=notices, on_open=on_open)
