"""From an adventure's file to its stages, or to each mistake with its line and its fix."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from brick_tui.adventure.file_format import MAX_GOALS, AdventureFile, StageFile
from brick_tui.adventure.stages import Adventure, Goal, Stage
from brick_tui.core.errors import RulesetError
from brick_tui.core.players import BOT_LEVELS, BOT_PREFIX, Player, read_player, seat_players
from brick_tui.core.rivals import RIVALS
from brick_tui.core.rules import Problem, Rules
from brick_tui.core.spelling import closest, did_you_mean
from brick_tui.core.text import count, fold, listing, quote
from brick_tui.games import GAMES
from brick_tui.rulesets import Rulesets
from brick_tui.rulesets.chain import read_file
from brick_tui.rulesets.document import report
from brick_tui.rulesets.lookup import Shelves
from brick_tui.rulesets.validation import validate
from brick_tui.storage.home import Home

_OPPONENTS: dict[str, Player] = {
    **{str(level): read_player(BOT_PREFIX + level) for level in BOT_LEVELS},
    **{fold(name): rival.player for rival in RIVALS.values() for name in (rival.slug, rival.name)},
}


def read_adventure(home: Home, path: Path, key: str) -> Adventure:
    """`home` has the rulesets that its stages may extend. Raises `RulesetError`."""
    document = read_file(Shelves(home), path)
    written, problems = validate(AdventureFile, document)
    stages = []
    for index, stage in enumerate(written.stage if written else ()):
        part = document.part("stage", index, "rules")
        part = replace(part, data={"name": stage.name, **part.data})
        rules, in_rules = Rulesets(home).embedded(part, path).check()
        earlier = [fold(one.name) for one in written.stage[:index]] if written else []
        own = [
            document.locate(Problem(f"stage.{index + 1}.{key}", message))
            for key, message in _mistakes(stage, rules, earlier)
        ]
        problems += [*own, *in_rules]
        if rules and not problems:
            stages.append(_stage(stage, rules))
    if problems or written is None:
        raise RulesetError(report(problems, "This adventure has"))
    return Adventure(key, written.name, written.description, written.ending, tuple(stages))


def _opponent(name: str) -> Player | None:
    return _OPPONENTS.get(fold(name).removeprefix(BOT_PREFIX))


def _mistakes(
    stage: StageFile, rules: Rules | None, earlier: list[str]
) -> Iterator[tuple[str, str]]:
    if fold(stage.name) in earlier:
        yield "name", f"An earlier stage is called {quote(stage.name)}. Give each its own name."
    for name in stage.opponents:
        if _opponent(name) is None:
            known = [*RIVALS, *BOT_LEVELS]
            guess = closest(name, known)
            advice = did_you_mean(quote(guess)) if guess else f" Use {listing(known, 'or')}."
            yield "opponents", f"There is no opponent {quote(name)}.{advice}"
    seats = len(stage.opponents) + 1
    if stage.first > seats:
        yield "first", f"This stage has {seats} seats, so use a number from 1 to {seats}."
    if len(stage.goals) > MAX_GOALS:
        yield "goals", f"Winning earns the first star, so keep at most {MAX_GOALS} goals."
    if rules is None:
        return
    if seats not in rules.seats:
        wanted = listing((number - 1 for number in rules.seats), "or")
        listed = count(len(stage.opponents), "opponent")
        yield (
            "opponents",
            f"The stage lists {listed}, but its rules seat {wanted} beside the player.",
        )
    game = GAMES[rules.game]
    for name in stage.goals:
        if name not in (feats := game.character.feats):
            guess = closest(name, feats)
            advice = did_you_mean(guess) if guess else f" Use {listing(feats, 'or')}."
            yield "goals", f"{game.title} has no goal {quote(name)}.{advice}"


def _stage(stage: StageFile, rules: Rules) -> Stage:
    opponents = filter(None, map(_opponent, stage.opponents))
    seated = seat_players(_at_level(player, stage.level) for player in opponents)
    feats = GAMES[rules.game].character.feats
    goals = tuple(Goal(feats[name], number) for name, number in stage.goals.items())
    return Stage(stage.name, stage.story, rules, seated, stage.first - 1, goals, tuple(stage.tips))


def _at_level(player: Player, level: str | None) -> Player:
    return replace(player, bot=level) if level and player.rival else player
