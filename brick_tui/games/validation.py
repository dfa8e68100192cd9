"""From plain data, such as a ruleset and its parents or the rules in a save, to checked rules.

Every mistake is found in one pass. A value that is wrong is set aside and some allowed value
stands in for it, so that the checks between the other settings can still run.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from brick_tui.core.errors import RulesetError
from brick_tui.core.rule_settings import EXTENDS, dotted, flatten, nest, settings_of, show_value
from brick_tui.core.rules import FORMAT, Problem, Problems, Rules
from brick_tui.core.text import listing, quote
from brick_tui.games import GAMES, mistakes

MAX_MISTAKES = 50

Layer = Mapping[str, Any]


class Finding(NamedTuple):
    layer: int
    problem: Problem


class Checked(NamedTuple):
    rules: Rules | None
    findings: list[Finding]


def parse_rules(data: Layer) -> Rules:
    """The rules in one complete table of settings. Raises `RulesetError`."""
    if not isinstance(data, Mapping):
        raise RulesetError(f"Rules are a table of settings, not {show_value(data)}.")
    rules, findings = check([data])
    if rules is None:
        raise RulesetError("\n".join(f"{p.key}: {p.message}" for _, p in findings))
    return rules


def check(layers: Sequence[Layer], unread: Iterable[str] = (), whole: bool = True) -> Checked:
    """Check layers of settings, of which each changes the one before.

    `unread` names the keys whose values could not be read. Unless the layers are `whole`, a
    parent is missing, so that each value can only be checked by itself.
    """
    if findings := list(_newer_formats(layers)):
        return Checked(None, findings)  # whatever else looks wrong may be right in that format
    game = _game_of(layers)
    model, doubtful = GAMES[game].rules, set(unread)
    findings = list(_other_games(layers, game))
    for index, layer in enumerate(layers):
        for error in _errors(model, {**layer, "game": game})[: MAX_MISTAKES - len(findings)]:
            findings += [Finding(index, found) for found in _explain(model, error, doubtful)]
    if whole and "game" not in layers[0] and not doubtful & {"game", EXTENDS}:
        names = listing((f"{EXTENDS} = {quote(key)}" for key in GAMES), "or")
        message = f"This is missing. Begin with the rules to build on, such as {names}."
        findings.append(Finding(0, Problem(EXTENDS, message)))
    if not whole or "game" not in layers[0]:
        return Checked(None, findings)

    values = {key: value for layer in layers for key, value in flatten(layer).items()}
    try:
        rules = None if findings or doubtful else model.model_validate(nest(values))
    except ValidationError as failure:
        rules = None
        for error in failure.errors():
            if dotted(error["loc"]) not in settings_of(model) and error["loc"][2:]:
                findings.append(blame(layers, Problem(dotted(error["loc"]), error["msg"])))
    if rules is None:
        findings += [Finding(0, problem) for problem in _missing(model, values, doubtful)]
        rules = _with_stand_ins(model, values | {"game": game}, doubtful)
    for problem in _problems_between(rules):
        if not any(_within(key, doubtful) for key in (problem.key, *problem.related)):
            findings.append(blame(layers, problem))
    return Checked(None if findings or doubtful else rules, findings)


def blame(layers: Sequence[Layer], problem: Problem) -> Finding:
    """The last layer that changed a setting with a part in the problem, and that setting."""
    for index in reversed(range(len(layers))):
        stated = flatten(layers[index])
        for key in (problem.key, *problem.related):
            if key in stated:
                return Finding(index, problem._replace(key=key))
    return Finding(len(layers) - 1, problem)


@lru_cache(maxsize=64)
def _problems_between(rules: Rules) -> tuple[Problem, ...]:
    return tuple(rules.problems())


def _newer_formats(layers: Sequence[Layer]) -> Iterator[Finding]:
    for index, layer in enumerate(layers):
        stated = layer.get("format")
        if isinstance(stated, int) and stated > FORMAT:
            message = (
                f"Format {show_value(stated)} is from a newer Brick TUI: this one reads format "
                f"{FORMAT}. Update Brick TUI to play these rules."
            )
            yield Finding(index, Problem("format", message))


def _game_of(layers: Sequence[Layer]) -> str:
    """The game that the layers name, or else the one that their keys suggest."""
    for layer in layers:
        if isinstance(game := layer.get("game"), str) and game in GAMES:
            return game
    keys = {key for layer in layers for key in flatten(layer)}

    def likeness(game: str) -> float:
        known = settings_of(GAMES[game].rules)
        guessed = [mistakes.closest(key, known) for key in sorted(keys)[:MAX_MISTAKES]]
        return len(keys & known.keys()) + sum(map(bool, guessed)) / 2

    return max(GAMES, key=likeness)


def _other_games(layers: Sequence[Layer], game: str) -> Iterator[Finding]:
    for index, layer in enumerate(layers):
        stated = layer.get("game", game)
        if stated == game:
            continue
        if isinstance(stated, str) and stated in GAMES:
            message = f"These rules build on {quote(game)}, another game. Leave this setting out."
        else:
            guess = mistakes.closest(stated, GAMES) if isinstance(stated, str) else ""
            message = (
                f"{show_value(stated)} is not a game. Use {listing(map(quote, GAMES), 'or')}."
                + mistakes.did_you_mean(guess and quote(guess))
            )
        yield Finding(index, Problem("game", message))


def _errors(model: type[Rules], layer: Layer) -> list[ErrorDetails]:
    """One error for each wrong value in a layer, which need not be complete."""
    try:
        model.model_validate(layer)
    except ValidationError as failure:
        firsts: dict[tuple[int | str, ...], ErrorDetails] = {}
        for error in failure.errors(include_url=False):
            # A list is too short only if it was written so, not for having lost its wrong faces.
            if error["type"] != "missing" and not (error["type"] == "too_short" and error["input"]):
                firsts.setdefault(_place(error), error)
        return list(firsts.values())
    return []


def _place(error: ErrorDetails) -> tuple[int | str, ...]:
    """Where the error is, without the names that pydantic gives to the sides of a union."""
    place = error["loc"]
    ends = [index + 1 for index, part in enumerate(place) if isinstance(part, int)]
    return place[: ends[0]] if ends else place


def _explain(model: type[Rules], error: ErrorDetails, doubtful: set[str]) -> Sequence[Problem]:
    """Word an error, and add the keys that it puts in doubt to `doubtful`."""
    settings, place, value = settings_of(model), _place(error), error["input"]
    is_face = isinstance(place[-1], int) and dotted(place[:-1]) in settings
    key = dotted(place[:-1] if is_face else place)
    doubtful.add(key)
    if isinstance(raised := error.get("ctx", {}).get("error"), Problems):
        return raised.problems
    if is_face:
        message = mistakes.bad_face(settings[key], value)
    elif key in settings:
        message = mistakes.bad_value(settings[key], value)
    elif error["type"] != "extra_forbidden" and not mistakes.names_in(settings, key):
        message = f"{error['msg']}."
    elif mistakes.names_in(settings, key):
        message = mistakes.not_a_table(settings, key)
    else:
        meant = mistakes.meant_key(settings, key)
        doubtful.add(meant)
        message = mistakes.unknown_key(settings, dotted(place[:-1]), meant)
    return [Problem(key, message)]


def _within(key: str, keys: set[str]) -> bool:
    """Whether the key, or a table that it is in, is one of these."""
    parts = key.split(".")
    return any(".".join(parts[: length + 1]) in keys for length in range(len(parts)))


def _missing(model: type[Rules], values: Layer, doubtful: set[str]) -> Iterator[Problem]:
    for key, setting in settings_of(model).items():
        if key not in values and "default" not in setting.schema and not _within(key, doubtful):
            doubtful.add(key)
            yield Problem(key, f"This is missing. Give {setting.allowed}, or use {EXTENDS}.")


def _with_stand_ins(model: type[Rules], values: Layer, doubtful: set[str]) -> Rules:
    sound = {
        key: setting.example if _within(key, doubtful) else values.get(key, setting.example)
        for key, setting in settings_of(model).items()
        if key in values or "default" not in setting.schema
    }
    try:
        return model.model_validate(nest(sound))
    except ValidationError:  # there were too many mistakes to look at them all
        doubtful.update(sound)
        return _with_stand_ins(model, values, doubtful)
