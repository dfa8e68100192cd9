"""`brick-tui play`: start a game."""

import argparse

from brick_tui.cli.menu import open_app
from brick_tui.cli.options import (
    RULESET_HELP,
    add_display_flags,
    add_set_flag,
    chosen_rules,
    wants_ascii,
    wants_plain,
)
from brick_tui.core.errors import SetupError
from brick_tui.core.players import BOT_WORDS
from brick_tui.core.rivals import RIVAL_WORDS, read_player_or_rival


def add_arguments(parser: argparse.ArgumentParser) -> None:
    bots = ", ".join(BOT_WORDS + RIVAL_WORDS)
    parser.add_argument("ruleset", metavar="RULESET", help=RULESET_HELP)
    parser.add_argument(
        "--player",
        action="append",
        default=[],
        metavar="P",
        help=f"once a seat: a name, {bots} or bot:FILE.py",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed rolls the same dice")
    parser.add_argument(
        "--manual-dice", action="store_true", help="roll real dice and type their faces"
    )
    parser.add_argument(
        "--first", type=int, metavar="N", help="who starts, counting players from 1"
    )
    parser.add_argument(
        "--counter-clockwise", action="store_true", help="take turns down the list of players"
    )
    add_set_flag(parser)
    add_display_flags(parser)


def run(options: argparse.Namespace) -> int:
    from brick_tui.bots.custom import load_custom_bots
    from brick_tui.cli.seating import sit_down
    from brick_tui.match import Match
    from brick_tui.storage.home import find_home
    from brick_tui.storage.last_player import NAMELESS, USUAL_BOT, note_last_player
    from brick_tui.storage.players import Players
    from brick_tui.storage.saves import Opened, SaveFolder

    rules = chosen_rules(options.ruleset, options)
    first = 1 if options.first is None else options.first
    if not options.player and not wants_plain(options):
        from brick_tui.ui.screens.navigation import SetUp

        _check_first(first, rules.seats[-1])
        asked = SetUp(
            rules,
            seed=options.seed,
            first=None if options.first is None else first - 1,
            clockwise=False if options.counter_clockwise else None,
            manual_dice=options.manual_dice or None,
            given=[setting.partition("=")[0].strip() for setting in options.set],
        )
        return open_app(wants_ascii(options), asked)
    players = options.player or [NAMELESS]
    if len(players) == 1 and (rules.cooperative or not options.player):
        players = [*players, *[USUAL_BOT] * (rules.seats[0] - 1)]
    if len(players) in rules.seats:  # if not, that is the mistake to report
        _check_first(first, len(players))
    home = find_home()
    match = Match.new(
        rules,
        Players(home).dressed(map(read_player_or_rival, players)),
        seed=options.seed,
        first=first - 1,
        clockwise=not options.counter_clockwise,
        manual_dice=options.manual_dice,
    )
    custom_bots = load_custom_bots(players)
    if not match.players[0].bot:
        note_last_player(home, match.players[0].name)
    return sit_down(Opened(match, SaveFolder(home).new(match), []), options, custom_bots)


def _check_first(first: int, seats: int) -> None:
    if not 1 <= first <= seats:
        raise SetupError(f"--first counts players from 1, so give 1 to {seats}, not {first}.")
