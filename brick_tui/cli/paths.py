"""`brick-tui paths`: where saves, rulesets and settings live."""

import argparse

from brick_tui.storage.home import BUNDLED_RULESETS, BUNDLED_SAMPLES, find_home


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Set BRICK_TUI_HOME to keep them somewhere else."


def run(options: argparse.Namespace) -> int:
    home = find_home()
    places = {
        "home": home.root,
        "saves": home.saves,
        "rulesets": home.rulesets,
        "adventures": home.adventures,
        "settings": home.settings,
        "players": home.players,
        "record": home.record,
        "bundled rulesets": BUNDLED_RULESETS,
        "sample games": BUNDLED_SAMPLES,
    }
    for name, path in places.items():
        print(f"{name + ':':<18}{path}")
    return 0
