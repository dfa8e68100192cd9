"""`brick-tui review`: how a saved game was won."""

import argparse
import json
import sys

from brick_tui.cli.lab_options import add_ascii_flag, draws_ascii, print_text
from brick_tui.lab.progress import progress_bar
from brick_tui.lab.review import review
from brick_tui.lab.review.export import review_data
from brick_tui.lab.review.text import review_text
from brick_tui.lab.work import finish
from brick_tui.storage.home import find_home
from brick_tui.storage.saves import SaveFolder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "save", metavar="SAVE", nargs="?", help="a save's name or path (default: the latest game)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_ascii_flag(parser)


def run(options: argparse.Namespace) -> int:
    match, notices = SaveFolder(find_home()).read(options.save)
    for notice in notices:
        print(notice, file=sys.stderr)
    ascii_only = draws_ascii(options)
    with progress_bar("Reviewing", ascii_only) as progress:
        reviewed = finish(review(match), progress)
    if options.json:
        print(json.dumps(review_data(reviewed), indent=2))
    else:
        print_text(review_text(reviewed, ascii_only), ascii_only)
    return 0
