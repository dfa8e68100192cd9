"""`brick-tui rules`: list, show, check and start rulesets."""

import argparse
import json
import shutil
import textwrap
from typing import TYPE_CHECKING

from brick_tui.cli.options import RULESET_HELP, add_set_flag
from brick_tui.storage.home import find_home

if TYPE_CHECKING:
    from brick_tui.rulesets import Rulesets

MAX_WIDTH = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(title="actions", metavar="ACTION")
    made = {}
    for name, action, summary in (
        ("list", _list, "list every ruleset (the default)"),
        ("show", _show, "print a ruleset's rulebook"),
        ("check", _check, "report every mistake in a ruleset"),
        ("new", _new, "write a commented starter for a house rule"),
        ("schema", _schema, "print a JSON Schema, for completion in text editors"),
    ):
        made[name] = actions.add_parser(name, help=summary, description=summary)
        made[name].set_defaults(action=action)
    for name in ("show", "check"):
        made[name].add_argument("ruleset", metavar="RULESET", help=RULESET_HELP)
        add_set_flag(made[name])
    made["show"].add_argument("--markdown", action="store_true", help="write Markdown, to print")
    made["new"].add_argument("name", metavar="NAME", help="a name for it, such as big-bangs")
    made["new"].add_argument(
        "--from", dest="parent", required=True, metavar="RULESET", help="the rules to build on"
    )


def run(options: argparse.Namespace) -> int:
    from brick_tui.rulesets import Rulesets

    print(options.action(Rulesets(find_home()), options))
    return 0


def _width() -> int:
    return max(40, min(shutil.get_terminal_size().columns - 1, MAX_WIDTH))


def _list(rulesets: "Rulesets", options: argparse.Namespace) -> str:
    from brick_tui.core.text import clean

    entries = rulesets.listed()
    column = min(max((len(entry.name) for entry in entries), default=0), 24) + 2
    indent = " " * column
    lines = []
    for entry in entries:
        name = f"{clean(entry.name)}  ".ljust(column)
        if entry.rules is None:
            lines += [f"{name}Broken. Fix this to play it:", textwrap.indent(entry.error, indent)]
            continue
        fewest, most = entry.rules.seats[0], entry.rules.seats[-1]
        players = f"{fewest} to {most}" if fewest < most else most
        lines.append(
            f"{name}{entry.rules.name}, for {players}{'' if entry.bundled else ' (yours)'}"
        )
        about = textwrap.wrap(entry.rules.description, _width() - column)
        lines += [indent + line for line in about]
    lines += [
        "",
        f"Your own go in {rulesets.home.rulesets}",
        "Start one with: brick-tui rules new NAME --from RULESET",
    ]
    return "\n".join(lines)


def _show(rulesets: "Rulesets", options: argparse.Namespace) -> str:
    from brick_tui.rulesets import read_settings
    from brick_tui.rulesets.rulebook import as_markdown, as_text, rulebook_of

    chain = rulesets.chain(options.ruleset, read_settings(options.set))
    book = rulebook_of(chain.rules(), chain.parent())
    return as_markdown(book) if options.markdown else as_text(book, _width())


def _check(rulesets: "Rulesets", options: argparse.Namespace) -> str:
    from brick_tui.core.text import count, listing
    from brick_tui.rulesets import read_settings
    from brick_tui.rulesets.differences import differences

    chain = rulesets.chain(options.ruleset, read_settings(options.set))
    rules, parent = chain.rules(), chain.parent()
    lines = [f"OK: {rules.name} is ready for {listing(rules.seats, 'or')} players."]
    if parent:
        changes = differences(rules, parent)
        lines.append(f"It differs from {parent.name} in {count(len(changes), 'setting')}.")
        lines += [f"  {change}" for change in changes]
    return "\n".join([*lines, *(f"Warning: {warning}" for warning in chain.warnings())])


def _new(rulesets: "Rulesets", options: argparse.Namespace) -> str:
    from brick_tui.rulesets import own_files, writing

    path = own_files.start(rulesets.home, options.name, options.parent)
    name = writing.as_argument(options.name)
    return (
        f"Wrote {path}\n"
        "Change it in a text editor, or under Rules in the menu. Then:\n"
        f"  brick-tui rules check {name}\n"
        f"  brick-tui play {name}"
    )


def _schema(rulesets: "Rulesets", options: argparse.Namespace) -> str:
    from brick_tui.rulesets.schema import json_schema

    return json.dumps(json_schema(), indent=2)
