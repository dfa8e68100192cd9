"""A game of Creep & Grief from a few lines of TOML, with real dice."""

from textwrap import dedent

from brick_tui import Match, load_ruleset
from brick_tui.games import GAMES
from tests.games.helpers import NAMES


def ruleset(tmp_path, text, extends="creep"):
    path = tmp_path / "mine.toml"
    path.write_text(f'extends = "{extends}"\nname = "Mine"\n{dedent(text)}', encoding="utf-8")
    return load_ruleset(path)


def game(tmp_path, text, players=2):
    return Match.new(ruleset(tmp_path, text), NAMES[:players], manual_dice=True)


def story(match, since=0):
    events = [event for step in match.log.steps(since) for event in step.events]
    events[:0] = match.engine.opening() if since == 0 else []
    narrate = GAMES[match.rules.game].narrate
    return " ".join(filter(None, (narrate(match.engine, each, match.players) for each in events)))
