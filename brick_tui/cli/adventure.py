"""`brick-tui adventure`: list, play, check and share adventures."""

import argparse
import json
from functools import partial

from brick_tui.adventure import Adventures
from brick_tui.adventure.journey import read_partner
from brick_tui.adventure.library import USUAL
from brick_tui.cli.lab_options import add_run_flags, chosen_seed
from brick_tui.cli.options import add_display_flags, wants_ascii, wants_plain
from brick_tui.core.errors import SetupError
from brick_tui.core.players import BOT_LEVELS, MAX_NAME, names_a_bot, person_name
from brick_tui.core.text import clean, count, percent, quote
from brick_tui.storage.home import find_home

GAMES = 100
_NAME_HELP = "an adventure's name, or the path of its file"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    listing = actions.add_parser("list", help="list the adventures")
    listing.add_argument("--json", action="store_true", help="print JSON")
    listing.set_defaults(act=_list)
    play = actions.add_parser("play", help="open an adventure's map")
    play.add_argument("name", nargs="?", default=USUAL, metavar="NAME", help=_NAME_HELP)
    play.add_argument("--player", default="", metavar="NAME", help="whose stars these are")
    play.add_argument(
        "--partner", default="", metavar="NAME", help="for two: a name, or a rival like bot:moss"
    )
    add_display_flags(play)
    play.set_defaults(act=_play)
    check = actions.add_parser("check", help="find mistakes, and have bots try every stage")
    check.add_argument("name", metavar="NAME", help=_NAME_HELP)
    add_run_flags(check, GAMES)
    check.add_argument("--json", action="store_true", help="print JSON")
    check.add_argument("--stage", type=int, metavar="N", help="try only this stage, from 1")
    check.set_defaults(act=_check)
    export = actions.add_parser("export", help="write an adventure as one file, to send")
    export.add_argument("name", metavar="NAME", help=_NAME_HELP)
    export.add_argument("-o", "--output", metavar="FILE", help="write it to this file")
    export.set_defaults(act=_export)
    taking = actions.add_parser("import", help="add an adventure that someone has sent you")
    taking.add_argument("file", metavar="FILE", help="its file, or - for standard input")
    taking.add_argument("--as", dest="name", default="", help="a name to keep it under")
    taking.set_defaults(act=_import)


def run(options: argparse.Namespace) -> int:
    status: int = options.act(options)
    return status


def _list(options: argparse.Namespace) -> int:
    rows = [
        {
            "name": key,
            "title": adventure and adventure.name,
            "description": adventure and adventure.description,
            "stages": adventure and len(adventure.stages),
            "people": adventure and adventure.people,
            "path": str(path),
            "error": error or None,
        }
        for key, path, adventure, error in Adventures(find_home()).listed()
    ]
    if options.json:
        print(json.dumps(rows, indent=2))
        return 0
    for row in rows:
        about = f"{row['title']}, {count(int(row['stages'] or 0), 'stage')}. {row['description']}"
        broken = 'has a mistake: "brick-tui adventure check" says where.'
        print(clean(f"{row['name']}: {broken if row['error'] else about}"))
    return 0


def _play(options: argparse.Namespace) -> int:
    home = find_home()
    if names_a_bot(options.player) or len(options.player) > MAX_NAME:
        raise SetupError(
            f"Give --player a person's name of at most {MAX_NAME} characters, "
            f"not {quote(options.player)}."
        )
    adventure, name = Adventures(home).load(options.name), person_name(options.player)
    if options.partner and adventure.people == 1:
        raise SetupError(f"{adventure.name} is for one person, so leave out --partner.")
    partner = read_partner(options.partner, name) if options.partner else None
    if not wants_plain(options):
        from brick_tui.cli.menu import open_app
        from brick_tui.ui.screens.navigation import OpenAdventure

        return open_app(wants_ascii(options), OpenAdventure(adventure, name, partner))
    from brick_tui.plain import terminal
    from brick_tui.plain.adventure import play_adventure
    from brick_tui.plain.main_menu import usual_name

    program = partial(play_adventure, home, adventure, name or usual_name(home), partner=partner)
    return terminal.run(program, wants_ascii(options))


def _check(options: argparse.Namespace) -> int:
    from brick_tui.adventure.climb import measure
    from brick_tui.lab.pool import cores
    from brick_tui.lab.progress import progress_bar

    adventure, seed = Adventures(find_home()).load(options.name), chosen_seed(options)
    chosen = [stage for stage in adventure.stages if options.stage in (None, stage.number)]
    if not chosen:
        raise SetupError(f"Give --stage a number from 1 to {len(adventure.stages)}.")
    with progress_bar("Playing", ascii_only=True) as progress:
        climbs = measure(chosen, options.games, seed, options.jobs or cores(), progress)
    if options.json:
        stages = [
            {"name": stage.name, "game": stage.rules.game, "wins": wins, "minutes": minutes}
            for stage, wins, minutes in climbs
        ]
        data = {"name": adventure.key, "games": options.games, "seed": seed, "stages": stages}
        print(json.dumps(data, indent=2))
        return 0
    print(f"{adventure.name} has no mistakes.")
    seats = "the player's seat" if adventure.people == 1 else "both people's seats"
    print(f"Wins from {seats}, in {count(options.games, 'game')} each (seed {seed}):")
    print(f"{'':3}{''.join(f'{level:>8}' for level in BOT_LEVELS)}  minutes  stage")
    for stage, wins, minutes in climbs:
        shares = "".join(f"{percent(wins[level]):>8}" for level in BOT_LEVELS)
        print(f"{stage.number:>3}{shares}{minutes:>9.0f}  {stage.name} ({stage.rules.game})")
    return 0


def _export(options: argparse.Namespace) -> int:
    from brick_tui.adventure.sharing import export_text
    from brick_tui.rulesets.sharing import deliver

    if said := deliver(export_text(find_home(), options.name), options.output):
        print(said)
    return 0


def _import(options: argparse.Namespace) -> int:
    from brick_tui.adventure.sharing import import_text
    from brick_tui.rulesets import lookup, sharing, writing

    text, source = sharing.read_incoming(options.file)
    path = import_text(find_home(), text, options.name, source)
    name = writing.as_argument(lookup.name_of(path))
    print(f"This adventure is in {clean(str(path))}\nPlay it with: brick-tui adventure play {name}")
    return 0
