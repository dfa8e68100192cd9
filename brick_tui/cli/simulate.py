"""`brick-tui simulate`: what a ruleset is like, over many games between bots."""

import argparse

from brick_tui.cli.lab_options import add_lab_flags, run_lab
from brick_tui.cli.options import RULESET_HELP, chosen_rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ruleset", metavar="RULESET", help=RULESET_HELP)
    add_lab_flags(parser)


def run(options: argparse.Namespace) -> int:
    rules = chosen_rules(options.ruleset, options)
    return run_lab([(options.ruleset, rules)], options, comparing=False)
