"""From an adventure's file to its stages, or to each mistake with its line and its fix."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from brick_tui.adventure.file_format import MAX_GOALS, AdventureFile, StageFile
from brick_tui.adventure.goals import counters_of, goal_names, make_goal
from brick_tui.adventure.stages import Adventure, Boss, HeadStart, Stage
from brick_tui.core.errors import RulesetError
from brick_tui.core.players import BOT_LEVELS, BOT_PREFIX, Player, read_player, seat_players
from brick_tui.core.rivals import RIVALS
from brick_tui.core.rules import Problem, Rules
from brick_tui.core.spelling import closest, did_you_mean
from brick_tui.core.text import count, fold, listing, quote
from brick_tui.games import GAMES
from brick_tui.rulesets import Rulesets, with_settings
from brick_tui.rulesets.document import Document, report
from brick_tui.rulesets.validation import validate
from brick_tui.rulesets.values import flatten
from brick_tui.storage.home import Home

_OPPONENTS: dict[str, Player] = {
    **{str(level): read_player(BOT_PREFIX + level) for level in BOT_LEVELS},
    **{fold(name): rival.player for rival in RIVALS.values() for name in (rival.slug, rival.name)},
}

Mistakes = Iterator[tuple[str, str]]


def read_adventure(
    home: Home, document: Document, path: Path | None, key: str, foreign: bool = False
) -> Adventure:
    """Stages may extend the home's rulesets, unless it is `foreign`. Raises `RulesetError`."""
    if "stage" not in document.data and {"extends", "game"} & set(document.data):
        raise RulesetError(
            f"{document.label} is a ruleset, not an adventure. "
            'Use it under Rules, or with "brick-tui rules".'
        )
    written, problems = validate(AdventureFile, document)
    if written is None:
        raise RulesetError(report(problems, "This adventure has"))
    stages: list[Stage] = []
    for index, stage in enumerate(written.stage):
        part = document.part("stage", index, "rules")
        part = replace(part, data={"name": stage.name, **stage.rules})
        rules, in_rules = Rulesets(home).embedded(part, path, foreign).check()
        own = [
            *_mistakes(written, index),
            *(_misfits(stage, rules, written.people) if rules else ()),
        ]
        problems += [document.locate(Problem(f"stage.{index + 1}.{at}", why)) for at, why in own]
        problems += in_rules
        if rules and not problems:
            scenery = stage.scenery or (stages[-1].scenery if stages else "")
            stages.append(_stage(key, index + 1, stage, scenery, rules, written.people))
    if problems:
        raise RulesetError(report(problems, "This adventure has"))
    return Adventure(key, written.name, written.description, written.ending, tuple(stages))


def _opponent(name: str) -> Player | None:
    return _OPPONENTS.get(fold(name).removeprefix(BOT_PREFIX))


def _advice(name: str, known: Collection[str]) -> str:
    return did_you_mean(closest(name, known)) or f" Use {listing(known, 'or')}."


def _mistakes(adventure: AdventureFile, index: int) -> Mistakes:
    stage = adventure.stage[index]
    if fold(stage.name) in (fold(earlier.name) for earlier in adventure.stage[:index]):
        yield "name", f"An earlier stage is called {quote(stage.name)}. Give each its own name."
    for name in stage.opponents:
        if _opponent(name) is None:
            advice = _advice(name, [*RIVALS, *BOT_LEVELS])
            yield "opponents", f"There is no opponent {quote(name)}.{advice}"
    seats = len(stage.opponents) + adventure.people
    if stage.first > seats:
        yield "first", f"This stage has {seats} seats, so use a number from 1 to {seats}."
    if len(stage.goals) > MAX_GOALS:
        yield "goals", f"Winning earns the first star, so keep at most {MAX_GOALS} goals."


def _misfits(stage: StageFile, rules: Rules, people: int) -> Mistakes:
    """What the stage asks that its rules do not have."""
    seats = len(stage.opponents) + people
    if seats not in rules.seats:
        wanted = listing((number - people for number in rules.seats), "or")
        listed = count(len(stage.opponents), "opponent")
        beside = "the player" if people == 1 else "the two people"
        yield (
            "opponents",
            f"The stage lists {listed}, but its rules seat {wanted} beside {beside}.",
        )
    elif not (rules.cooperative or set(range(people)) <= _first_team(rules, seats)):
        yield (
            "rules",
            "The two people must be on one side. Put seats 1 and 2 in one of rules.teams, "
            'or add a twist that does "win everyone".',
        )
    for name in stage.goals:
        if name not in (known := goal_names(rules)):
            game = GAMES[rules.game].title
            yield "goals", f"{game} has no goal {quote(name)}.{_advice(name, known)}"
    if stage.boss and stage.boss.counter not in counters_of(rules):
        yield "boss.counter", f"Its rules have no counter {quote(stage.boss.counter)}. Add one."
    if stage.head_start:
        try:
            with_settings(rules, flatten(stage.head_start.set))
        except RulesetError as error:
            yield "head_start.set", str(error)


def _first_team(rules: Rules, seats: int) -> set[int]:
    return next(set(team) for team in rules.sides(seats) if 0 in team)


def _stage(
    key: str, number: int, stage: StageFile, scenery: str, rules: Rules, people: int
) -> Stage:
    opponents = filter(None, map(_opponent, stage.opponents))
    head_start, boss = stage.head_start, stage.boss
    return Stage(
        adventure=key,
        number=number,
        name=stage.name,
        story=stage.story,
        scenery=scenery,
        rules=rules,
        people=people,
        opponents=seat_players(_at_level(player, stage.level) for player in opponents),
        first=stage.first - 1,
        goals=tuple(
            make_goal(rules, name, goal.number, goal.at_most, goal.say)
            for name, goal in stage.goals.items()
        ),
        tips=tuple(stage.tips),
        own_head_start=HeadStart(head_start.say, flatten(head_start.set)) if head_start else None,
        boss=Boss(boss.counter, boss.look) if boss else None,
    )


def _at_level(player: Player, level: str | None) -> Player:
    return replace(player, bot=level) if level and player.rival else player
