import json
from math import inf

import pytest

from brick_tui import load_ruleset
from brick_tui.cli import main
from brick_tui.lab import study
from brick_tui.lab.pool import run_study
from brick_tui.lab.tune import tuning, wishes
from brick_tui.lab.tune.goals import read_goal
from brick_tui.lab.tune.knobs import all_knobs, read_knobs, usual_knobs
from brick_tui.lab.tune.text import tuned_data
from brick_tui.lab.tune.tuning import tune
from brick_tui.lab.work import finish
from tests.lab.helpers import rules_of, trial_of

# Games of so many rounds take exactly two turns for each, so the right answers are known.
ROUNDS = "tune creep-rounds --set rules.rounds=2 --games 40 --seed 1 --jobs 1"


def tuned(rules, wants, varies=(), **options):
    trial = trial_of(rules, **options)
    goals = [read_goal(want, trial) for want in wants]
    return run_study(tune(trial, goals, read_knobs(varies, trial) or usual_knobs(trial, goals)), 1)


@pytest.mark.parametrize(
    ("text", "low", "high", "words"),
    [
        ("first_wins=0.47..0.53", 0.47, 0.53, "47% to 53%"),
        (" first_wins = 47..53% ", 0.47, 0.53, "47% to 53%"),
        ("ties=...03", 0, 0.03, "at most 3%"),
        ("comebacks=0.25..", 0.25, 1, "at least 25%"),
        ("median_turns=10..", 10, inf, "at least 10"),
    ],
)
def test_a_goal_is_read_as_people_write_it(text, low, high, words):
    goal = read_goal(text, trial_of(rules_of("creep")))
    assert (goal.low, goal.high, str(goal)) == (low, high, words)


def test_the_smallest_value_that_meets_the_goal_is_found(run):
    answer = json.loads(run(f"{ROUNDS} --want turns=9..30 --vary rules.rounds --json"))
    assert (answer["met"], answer["set"]) == (True, {"rules.rounds": 5})
    assert answer["goals"][0] | {"before": 4, "value": 10, "want": [9, 30]} == answer["goals"][0]


def test_the_report_is_simulates_for_the_result_on_other_dice(run):
    answer = json.loads(run(f"{ROUNDS} --want turns=6..6 --vary rules.rounds=1..9 --json"))
    seed = answer["report"]["seed"]
    again = run(f"simulate creep-rounds --set rules.rounds=3 --games 40 --json --seed {seed}")
    assert answer["report"] == json.loads(again) and seed != 1


def test_rules_that_meet_the_goal_are_left_alone(run):
    assert "already meet the goal" in run(f"{ROUNDS} --want turns=..5")


def test_a_goal_out_of_reach_gets_the_nearest_and_no_claim(run):
    line = f"{ROUNDS} --want turns=50..60 --vary rules.rounds=1..4"
    answer = json.loads(run(f"{line} --json"))
    assert (answer["met"], answer["set"]) == (False, {"rules.rounds": 4})
    assert "No change was found" in run(line)


@pytest.mark.slow
def test_settings_that_do_not_help_are_left_alone():
    rules = rules_of("creep-rounds", rules__rounds=2)
    result = tuned(rules, ["turns=5..7"], ["rules.rounds", "setup.blocks", "rules.jump"])
    assert result.settings == {"rules.rounds": 3}


@pytest.mark.slow
def test_two_goals_can_need_two_settings():
    rules = rules_of("warriors-quick", rules__battles=1, setup__reserve=0, setup__squad=1)
    varies = ["rules.battles", "ranks.basic.health", "limits.gold"]
    result = tuned(rules, ["battles=2..2", "turns=..8"], varies)
    assert result.met and set(result.settings) == {"rules.battles", "ranks.basic.health"}


def test_settings_that_only_work_together_are_found():
    rules = rules_of("warriors-quick", rules__battles=1, setup__squad=1)
    result = tuned(rules, ["choices=0.05.."], ["actions.guard"])
    assert result.met and set(result.settings) == {"actions.guard.tokens", "actions.guard.amount"}


@pytest.mark.slow
def test_with_no_vary_it_finds_an_option_that_the_rules_do_not_use():
    rules = rules_of("creep", setup__blocks=3)
    result = tuned(rules, ["first_wins=0.4..0.58"], games=250)
    assert result.met and list(result.settings) == ["dice.opening_counts"]
    assert result.verdicts[0].before.value > 0.65


def test_a_change_that_spoils_nothing_is_preferred():
    rules, shorter = rules_of("creep-rounds", rules__rounds=3), ["median_turns=..2"]
    spoilt = tuned(rules, shorter, ["rules.target_blocks"])
    assert spoilt.met and spoilt.report.others["cut_short"].estimate.value > 0.2
    result = tuned(rules, shorter, ["rules.target_blocks", "rules.rounds"])
    assert result.settings == {"rules.rounds": 1}


def test_a_large_side_effect_is_named(run):
    printed = run("tune creep --games 80 --seed 1 --jobs 1 --want turns=..2 --vary setup.blocks")
    assert "but not for free" in printed and "Games cut short are more common" in printed


def test_a_die_that_would_have_to_be_made_is_named(run):
    line = "tune creep --set setup.blocks=4 --games 40 --seed 1 --jobs 1 --want attacks=..2.5"
    assert "a die that you would have to make" in run(f"{line} --vary dice.damage_faces")


def test_changes_are_tried_however_little_work_is_allowed():
    trial = trial_of(rules_of("creep-rounds", rules__rounds=2), games=10)
    goals = [read_goal("turns=6..", trial)]
    result = run_study(tune(trial, goals, read_knobs(["rules.rounds"], trial), allowance=1), 1)
    assert result.candidates


@pytest.mark.slow
def test_a_goal_is_not_met_by_leaving_games_unfinished():
    rules = rules_of("creep", setup__blocks=3)
    result = tuned(rules, ["turns=7.."], ["setup.blocks"], max_turns=12)
    assert not result.met and result.report.unfinished < 8


@pytest.mark.parametrize(
    ("want", "first", "favours"),
    [("first_wins", None, False), ("first_wins", 0, True), ("player_2_wins", None, True)],
)
def test_a_seat_is_favoured_only_for_a_goal_about_a_seat(want, first, favours):
    trial = trial_of(rules_of("creep"), first=first)
    keys = {knob.key for knob in usual_knobs(trial, [read_goal(f"{want}=0.4..0.6", trial)])}
    assert keys >= {"dice.opening_counts", "setup.blocks", "rules.steal", "dice.damage_faces"}
    assert ("seat.2.blocks" in keys) == ("head_start.blocks" in keys) == favours
    assert not keys & {"seat.3.blocks", "board.map", "name"}


def test_gold_moves_in_rounder_steps_than_health():
    knobs = all_knobs(trial_of(rules_of("warriors")))
    gold, health = (
        knobs[key].rays(knobs[key].start)[0].values[:3]
        for key in ("rewards.loser_gold", "ranks.basic.health")
    )
    assert (gold, health) == ([60, 70, 80], [21, 22, 23])
    assert [ray.values for ray in knobs["rules.tie_break"].rays([])][-1] == [["knockouts"]]


@pytest.mark.slow
def test_the_answer_does_not_depend_on_the_jobs_or_on_who_plays_them(run, monkeypatch):
    wants, varies = ["attacks=3..4"], ["setup.blocks", "rules.steal"]
    line = f"tune creep --set setup.blocks=3 --games 40 --seed 1 --json --want {wants[0]} --vary"
    one, three = (json.loads(run(line, *varies, "--jobs", jobs)) for jobs in (1, 3))
    monkeypatch.setattr(study, "JOB_SECONDS", 0.002)
    trial = trial_of(rules_of("creep", setup__blocks=3))
    search = tune(trial, [read_goal(wants[0], trial)], read_knobs(varies, trial))
    in_the_app = tuned_data(finish(study.as_work(search)), None)
    assert one == three and one["set"]
    assert one | {"report": 0} == in_the_app | {"report": 0}


@pytest.mark.slow
def test_a_search_keeps_to_its_work():
    rules = rules_of("creep-rounds", rules__rounds=1)
    result = tuned(rules, ["player_1_wins=0.9.."], ["setup.blocks", "dice.damage_faces"])
    assert not result.met and result.games < 1.1 * tuning.WORK * tuning.FEWEST_GAMES


def test_the_result_is_saved_as_a_commented_house_rule(run, home):
    printed = run(f"{ROUNDS} --set setup.blocks=9 --want turns=6..7 --vary rules.rounds --save six")
    rules, text = load_ruleset("six"), (home.rulesets / "six.toml").read_text(encoding="utf-8")
    assert (rules.name, rules.rules.rounds, rules.setup.blocks) == ("six", 3, 9)
    assert "six.toml" in printed and 'extends = "creep-rounds"' in text
    assert "turns: wanted 6 to 7, was 4.0, now 6.0" in text and "It was 2." in text


def test_the_nearest_is_saved_as_what_it_is(run, home):
    assert "Saved the nearest" in run(
        f"{ROUNDS} --want turns=99.. --vary rules.rounds=1..3 --save x"
    )
    assert "does not meet" in (home.rulesets / "x.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("", "--want"),
        ("--want first_wins", "MEASURE=LOW..HIGH"),
        ("--want first_wins=0.5", "MEASURE=LOW..HIGH"),
        ("--want turns=..", "MEASURE=LOW..HIGH"),
        ("--want turns=nan..inf", "MEASURE=LOW..HIGH"),
        ("--want frist_wins=0..1", "Did you mean first_wins?"),
        ("--want third_wins=0..1", "between 2 players"),
        ("--want battles=1..2", "attacks"),
        ("--want first_wins=47..53", "0.47..0.53"),
        ("--want turns=5%..9%", "not a share"),
        ("--want turns=9..5", "backwards"),
        ("--want turns=1..5 --vary setup.blokcs", "Did you mean setup.blocks?"),
        ("--want turns=1..5 --vary board.map", "cannot be varied"),
        ("--want turns=1..5 --vary rules.steal=1..2", "takes no range"),
        ("--want turns=1..5 --vary setup.blocks=0..4", "from 1 to"),
        ("--want turns=1..5 --vary setup.blocks=9..4", "the lower first"),
        ("--want turns=1..5 --save ../up", "cannot name"),
        ("--want turns=1..5 --save creep", "already exists"),
    ],
)
def test_bad_input_is_refused_before_any_game(capsys, flags, message):
    try:
        status = main(["tune", "creep", "--games", "1000000000", *flags.split()])
    except SystemExit as exit:
        status = exit.code
    out, err = capsys.readouterr()
    assert status and not out and message in err


@pytest.fixture
def small_wishes(monkeypatch):
    monkeypatch.setattr(wishes, "_SIZES", (125,))
    monkeypatch.setattr(wishes, "_FIRST_GAMES", 100)
    monkeypatch.setattr(wishes, "_FIRST_SECONDS", 100)


@pytest.mark.slow
def test_shorter_is_about_a_third_shorter(small_wishes):
    result = finish(wishes.grant(wishes.SHORTER, trial_of(rules_of("creep", setup__blocks=5))))
    ((_, before, after),) = result.verdicts
    assert result.met and 0.4 < after.value / before.value < 0.8


@pytest.mark.slow
def test_even_us_up_gives_the_weaker_seat_its_share(small_wishes):
    trial = trial_of(rules_of("creep", setup__blocks=4), ["normal", "easy"])
    result = finish(wishes.grant(wishes.even_us_up(1), trial))
    rules = result.report.trial.rules
    assert result.met and result.verdicts[0].before.value < 0.35
    assert rules.starting_blocks(1) > rules.starting_blocks(0)
