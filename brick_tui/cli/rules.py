"""`brick-tui rules`: list, show, check, start, share and print rulesets."""

import argparse
import json
import shutil
import textwrap
from typing import TYPE_CHECKING

from brick_tui.cli.options import RULESET_HELP, add_set_flag, chosen_rules
from brick_tui.storage.home import find_home

if TYPE_CHECKING:
    from brick_tui.rulesets import Rulesets

MAX_WIDTH = 100
GAMES_TO_TRY, SECONDS_TO_TRY = 5, 4.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(title="actions", metavar="ACTION")
    made = {}
    for name, action, summary in (
        ("list", _list, "list every ruleset (the default)"),
        ("show", _show, "print a ruleset's rulebook"),
        ("check", _check, "report every mistake in a ruleset"),
        ("new", _new, "write a commented starter for a house rule"),
        ("export", _export, "write a ruleset as one file that plays the same anywhere"),
        ("import", _import, "add a ruleset that someone has sent you"),
        ("print", _print, "write a web page to print, for playing with real bricks"),
        ("schema", _schema, "print a JSON Schema, for completion in text editors"),
    ):
        made[name] = actions.add_parser(name, help=summary, description=summary)
        made[name].set_defaults(action=action)
    for name in ("show", "check", "export", "print"):
        made[name].add_argument("ruleset", metavar="RULESET", help=RULESET_HELP)
        add_set_flag(made[name])
    for name in ("export", "print"):
        made[name].add_argument("-o", "--output", metavar="FILE", help="write it to this file")
    made["import"].add_argument("file", metavar="FILE", help="its file, or - for standard input")
    made["import"].add_argument("--as", dest="name", default="", help="a name to keep it under")
    made["schema"].add_argument(
        "game", nargs="?", choices=("creep", "warriors"), help="for one game, as Taplo needs"
    )
    made["show"].add_argument("--markdown", action="store_true", help="write Markdown, to print")
    made["new"].add_argument("name", metavar="NAME", help="a name for it, such as big-bangs")
    made["new"].add_argument(
        "--from", dest="parent", required=True, metavar="RULESET", help="the rules to build on"
    )


def run(options: argparse.Namespace) -> int:
    from brick_tui.rulesets import Rulesets

    if answer := options.action(Rulesets(find_home()), options):
        print(answer)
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
    from brick_tui.rulesets.rulebook import as_markdown, as_text, rulebook_of

    book = rulebook_of(chosen_rules(options.ruleset, options))
    return as_markdown(book) if options.markdown else as_text(book, _width())


def _check(rulesets: "Rulesets", options: argparse.Namespace) -> str:
    from brick_tui.core.text import count, listing
    from brick_tui.rulesets import read_settings
    from brick_tui.rulesets.differences import differences
    from brick_tui.rulesets.tryout import try_out
    from brick_tui.twists import TwistRules

    chain = rulesets.chain(options.ruleset, read_settings(options.set))
    rules, parent = chain.rules(), chain.parent()
    lines = [f"OK: {rules.name} is ready for {listing(rules.seats, 'or')} players."]
    if parent:
        changes = differences(rules, parent)
        lines.append(f"It differs from {parent.name} in {count(len(changes), 'setting')}.")
        lines += [f"  {change}" for change in changes]
    warnings = [*map(str, chain.warnings())]
    if isinstance(rules, TwistRules) and rules.open_ended:
        warnings.append(try_out(rules, GAMES_TO_TRY, SECONDS_TO_TRY).warning)
    return "\n".join([*lines, *(f"Warning: {warning}" for warning in warnings if warning)])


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


def _export(rulesets: "Rulesets", options: argparse.Namespace) -> str:
    from brick_tui.rulesets import sharing

    return sharing.deliver(
        sharing.export_text(chosen_rules(options.ruleset, options)), options.output
    )


def _print(rulesets: "Rulesets", options: argparse.Namespace) -> str:
    from brick_tui.rulesets import kit, sharing

    return sharing.deliver(kit.page(chosen_rules(options.ruleset, options)), options.output)


def _import(rulesets: "Rulesets", options: argparse.Namespace) -> str:
    from brick_tui.rulesets import lookup, sharing, writing

    text, source = sharing.read_incoming(options.file)
    path = sharing.import_text(rulesets.home, text, options.name, source)
    name = writing.as_argument(lookup.name_of(path))
    return f"These rules are in {path}\nPlay them with: brick-tui play {name}"


def _schema(rulesets: "Rulesets", options: argparse.Namespace) -> str:
    from brick_tui.rulesets.schema import json_schema

    return json.dumps(json_schema(options.game), indent=2)
