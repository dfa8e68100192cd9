"""`brick-tui sweep`: one ruleset with each of several values of a setting."""

import argparse

from brick_tui.cli.lab_options import add_lab_flags, run_lab
from brick_tui.cli.options import RULESET_HELP, chosen_rules
from brick_tui.core.errors import RulesetError
from brick_tui.core.text import quote


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ruleset", metavar="RULESET", help=RULESET_HELP)
    parser.add_argument("key", metavar="KEY", help="the setting to vary, such as setup.blocks")
    parser.add_argument(
        "values", metavar="VALUE", nargs="+", help="its values; each is set against the first"
    )
    add_lab_flags(parser)


def run(options: argparse.Namespace) -> int:
    if "=" in options.key:
        raise RulesetError(
            f"Give the key apart from its values, like setup.blocks 6 8, not {quote(options.key)}."
        )
    rulesets = []
    for value in options.values:
        setting = f"{options.key}={value}"
        flags = argparse.Namespace(set=[*options.set, setting])
        rulesets.append((setting, chosen_rules(options.ruleset, flags)))
    return run_lab(rulesets, options, comparing=True)
