"""What the lab's commands share: their flags, and running and printing."""

import argparse
import json
import locale
import os
import secrets
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from brick_tui.cli.options import add_set_flag, wants_ascii
from brick_tui.core.dice import MAX_SEED_DIGITS
from brick_tui.core.players import ANY_BOT
from brick_tui.core.rules import Rules
from brick_tui.core.text import quote
from brick_tui.lab import export, text
from brick_tui.lab.comparison import compare
from brick_tui.lab.pool import cores, run_trials
from brick_tui.lab.progress import progress_bar
from brick_tui.lab.report import summarise
from brick_tui.lab.tally import PLACES
from brick_tui.lab.trial import MAX_TURNS, Trial, plan_trials

GAMES, MAX_GAMES = 1000, 1_000_000_000
HIGHEST_MAX_TURNS = 100_000
MAX_JOBS = 256


def add_ascii_flag(parser: argparse.ArgumentParser) -> None:
    summary = "draw with ASCII characters only"
    parser.add_argument("--ascii", action="store_true", default=argparse.SUPPRESS, help=summary)


def draws_ascii(options: argparse.Namespace) -> bool:
    # Python may write UTF-8 in a locale that says the terminal cannot read it.
    encodings = [sys.stdout.encoding or "", *([locale.getencoding()] if os.name == "posix" else [])]
    can_draw = all(name.lower().replace("-", "") == "utf8" for name in encodings)
    return wants_ascii(options) or "plain" in options or not can_draw


def print_text(text: str, ascii_only: bool) -> None:
    from brick_tui.plain.console import to_ascii

    print(to_ascii(text) if ascii_only else text)


def add_run_flags(parser: argparse.ArgumentParser, games: int = GAMES) -> None:
    _add_number(parser, "--games", MAX_GAMES, games, f"games of each ruleset (default: {games})")
    summary = "processes to play them in (default: one for each core)"
    _add_number(parser, "--jobs", MAX_JOBS, None, summary)
    seeds = range(1 - 10**MAX_SEED_DIGITS, 10**MAX_SEED_DIGITS)
    reader = partial(_whole_number, seeds, f"of at most {MAX_SEED_DIGITS} digits")
    summary = "repeat a run exactly (default: a new one, shown)"
    parser.add_argument("--seed", type=reader, metavar="N", help=summary)


def add_lab_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--player",
        action="append",
        default=[],
        metavar="BOT",
        help=f"{ANY_BOT}, once for each seat (default: as few of bot:normal as the rules allow)",
    )
    add_run_flags(parser)
    summary = "the player who always starts, counted from 1 (default: it rotates)"
    _add_number(parser, "--first", len(PLACES), None, summary)
    summary = f"leave a longer game unfinished (default: {MAX_TURNS})"
    _add_number(parser, "--max-turns", HIGHEST_MAX_TURNS, MAX_TURNS, summary)
    add_set_flag(parser)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print JSON")
    output.add_argument("--csv", action="store_true", help="print CSV")
    add_ascii_flag(parser)


def _add_number(
    parser: argparse.ArgumentParser, flag: str, most: int, default: int | None, summary: str
) -> None:
    reader = partial(_whole_number, range(1, most + 1), f"from 1 to {most}")
    parser.add_argument(flag, type=reader, default=default, metavar="N", help=summary)


def _whole_number(allowed: range, limits: str, text: str) -> int:
    with suppress(ValueError):
        if int(text) in allowed:
            return int(text)
    raise argparse.ArgumentTypeError(f"give a whole number {limits}, not {quote(text)}")


def chosen_seed(options: argparse.Namespace) -> int:
    return secrets.randbelow(1_000_000) if options.seed is None else options.seed


def chosen_trials(
    rulesets: Sequence[tuple[str, Rules]], options: argparse.Namespace
) -> list[Trial]:
    """Each labelled ruleset, with the same players and seed."""
    first = options.first and options.first - 1
    seed = chosen_seed(options)
    return plan_trials(rulesets, options.player, options.games, seed, options.max_turns, first)


def run_lab(
    rulesets: Sequence[tuple[str, Rules]], options: argparse.Namespace, comparing: bool
) -> int:
    trials = chosen_trials(rulesets, options)
    ascii_only = draws_ascii(options)
    with progress_bar("Playing", ascii_only) as progress:
        tallies = run_trials(trials, options.jobs or cores(), progress)
    reports = list(map(summarise, trials, tallies))
    comparisons = compare(reports[0], reports[1:])
    if options.csv:
        sys.stdout.write(export.csv_text(comparisons, reports))
    elif options.json and comparing:
        print(json.dumps(export.comparison_data(comparisons, reports), indent=2))
    elif options.json:
        print(json.dumps(export.report_data(reports[0]), indent=2))
    elif comparisons:
        print_text(text.comparison_text(comparisons, reports), ascii_only)
    else:
        print_text(text.report_text(reports[0], ascii_only), ascii_only)
    return 0
