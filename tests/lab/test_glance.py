import json

import pytest

from brick_tui import load_ruleset
from brick_tui.lab import glance
from brick_tui.lab.glance import Glance, glance_at, known_glance, take_glance
from brick_tui.lab.work import finish
from scripts.balance_table import stamp, tables
from tests.lab.helpers import report_of, rules_of


@pytest.mark.slow
def test_the_bundled_figures_are_of_todays_rules_and_bots():
    stored = json.loads(glance.BUNDLED.read_text(encoding="utf-8"))
    stamps = [{key: entry[key] for key in entry if key != "glance"} for entry in stored]
    stale = sorted({table[0] for table in tables() if stamp(*table) not in stamps})
    assert not stale, f"run: python -m scripts.balance_table {' '.join(stale)}"


def test_bundled_rules_are_known_at_once_by_their_values():
    assert known_glance(rules_of("creep", name="Mine")).fairness.startswith("going first wins 6")
    assert known_glance(load_ruleset("creep-fair")).is_fair
    assert (
        known_glance(load_ruleset("creep"), 4).minutes > known_glance(load_ruleset("creep")).minutes
    )
    assert known_glance(rules_of("creep", setup__blocks=9)) is None


def test_a_house_rule_is_worked_out_once(monkeypatch):
    monkeypatch.setattr(glance, "GAMES", 60)
    monkeypatch.setattr(glance, "_SECONDS", 100)
    rules = rules_of("creep", setup__blocks=2, head_start__blocks=31, head_start__seat=2)
    found = finish(take_glance(rules))
    assert found.fairness.startswith("player 2 wins") and not found.is_fair
    assert known_glance(rules) == found and not list(take_glance(rules))


def test_minutes_are_the_prompts_at_a_stated_pace():
    # Two picks with nothing to choose, and two rolls.
    rules = rules_of("warriors-quick", dice__attack_faces=[40], rules__battles=1, setup__squad=1)
    assert glance_at(report_of(rules)) == Glance(round(4 * glance.SECONDS_A_ROLL / 60, 1), "", 0.5)


def test_games_that_do_not_end_or_are_too_few_claim_nothing():
    assert str(glance_at(report_of(rules_of("creep"), max_turns=1))) == "too long to tell"
    assert glance_at(report_of(rules_of("creep"), games=5)).fairness == "fairness unknown"


@pytest.mark.parametrize(
    ("minutes", "words"),
    [(0.2, "1 minute"), (7.4, "7 minutes"), (33, "35 minutes"), (170, "3 hours")],
)
def test_a_length_is_rounded_as_people_say_it(minutes, words):
    assert Glance(minutes).length == f"about {words}"
