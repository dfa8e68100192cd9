"""`brick-tui tune`: the smallest change to a ruleset that meets goals for the lab's measures."""

import argparse
import json
import sys

from brick_tui.cli.lab_options import add_lab_flags, chosen_trials, draws_ascii, print_text
from brick_tui.cli.options import RULESET_HELP, chosen_rules
from brick_tui.lab.export import csv_text
from brick_tui.lab.pool import cores, run_study
from brick_tui.lab.progress import progress_bar
from brick_tui.lab.tune.goals import read_goal
from brick_tui.lab.tune.house_rule import house_rule_text
from brick_tui.lab.tune.knobs import read_knobs, usual_knobs
from brick_tui.lab.tune.text import tuned_data, tuned_text
from brick_tui.lab.tune.tuning import tune
from brick_tui.rulesets import own_files, read_settings
from brick_tui.storage.home import find_home


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ruleset", metavar="RULESET", help=RULESET_HELP)
    parser.add_argument(
        "--want",
        action="extend",
        nargs="+",
        required=True,
        metavar="MEASURE=LOW..HIGH",
        help="a goal, such as first_wins=0.47..0.53 or turns=..16; give as many as you like",
    )
    parser.add_argument(
        "--vary",
        action="extend",
        nargs="+",
        default=[],
        metavar="KEY[=LOW..HIGH]",
        help="a setting, or a table of them, that may change (default: the lab chooses)",
    )
    parser.add_argument("--save", metavar="NAME", help="write the result as a house rule")
    add_lab_flags(parser)


def run(options: argparse.Namespace) -> int:
    home, given = find_home(), read_settings(options.set)
    (trial,) = chosen_trials([(options.ruleset, chosen_rules(options.ruleset, options))], options)
    goals = [read_goal(text, trial) for text in options.want]
    knobs = read_knobs(options.vary, trial) or usual_knobs(trial, goals, given)
    if options.save is not None:
        own_files.check_name(home, options.save)  # now, rather than after a long search
        extends = own_files.extends_for(home, options.ruleset)
    ascii_only = draws_ascii(options)
    with progress_bar("Tuning", ascii_only) as progress:
        study = tune(trial, goals, knobs, avoids_warnings=not options.vary)
        tuned = run_study(study, options.jobs or cores(), progress)
    saved = None
    try:
        if options.save is not None:
            text = house_rule_text(tuned, options.save, extends, given)
            saved = own_files.create(home, options.save, text)
    finally:  # the answer is worth having even if it cannot be saved
        if options.json:
            print(json.dumps(tuned_data(tuned, str(saved) if saved else None), indent=2))
        elif options.csv:
            sys.stdout.write(csv_text([], [tuned.report]))
        else:
            print_text(tuned_text(tuned, ascii_only), ascii_only)
            if saved:
                what = "the result" if tuned.met else "the nearest"
                print_text(f"\nSaved {what} as {home.show(saved)}.", ascii_only)
    return 0
