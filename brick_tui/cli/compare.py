"""`brick-tui compare`: what other rulesets change from the first."""

import argparse

from brick_tui.cli.lab_options import add_lab_flags, run_lab
from brick_tui.cli.options import RULESET_HELP, chosen_rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("base", metavar="RULESET", help=RULESET_HELP)
    parser.add_argument("others", metavar="RULESET", nargs="+", help="those to set against it")
    add_lab_flags(parser)


def run(options: argparse.Namespace) -> int:
    rulesets = [(name, chosen_rules(name, options)) for name in (options.base, *options.others)]
    return run_lab(rulesets, options, comparing=True)
