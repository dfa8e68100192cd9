import json

import pytest

from brick_tui import load_ruleset
from brick_tui.core.errors import SetupError
from brick_tui.lab import playout
from brick_tui.lab.export import report_data
from brick_tui.lab.glance import glance_at
from brick_tui.lab.review import model, review
from brick_tui.lab.review.export import review_data
from brick_tui.lab.review.text import review_text
from brick_tui.lab.text import report_text
from brick_tui.lab.tune import wishes
from brick_tui.lab.tune.text import change_in_words
from brick_tui.lab.work import finish
from brick_tui.rulesets.tryout import try_out
from tests.lab.helpers import played, report_of, trial_of

NIGHT = """
extends = "creep-rounds"
rules.rounds = 4

[twists.night]
when = "round"
if = "round % 2 == 0"
say = "Night falls."

[twists.far-off]
when = "round"
if = "round > 9"
draw = "events"

[cards.comet]
deck = "events"
say = "A comet!"
"""

COIN = """
extends = "{game}"

[twists.luck]
when = "round"
if = ["round == 2"{once}]
die = [1, 2, 3, 4]
needs = [1]
do = "win everyone"

[twists.doom]
when = "round"
if = "round == 2"
do = "win nobody"
"""
TOGETHER = {
    "creep": COIN.format(game="creep-rounds", once=""),
    "warriors": COIN.format(game="warriors-quick", once=', "me.leads"'),
}


@pytest.fixture
def rules_from(home):
    def write(text):
        home.rulesets.mkdir(parents=True, exist_ok=True)
        (home.rulesets / "mine.toml").write_text(text)
        return load_ruleset("mine")

    return write


@pytest.fixture(autouse=True)
def little_practice(monkeypatch):
    monkeypatch.setattr(model, "MAX_MOVES", 3000)


def test_each_twist_is_counted_and_those_that_never_act_are_named(rules_from):
    report = report_of(rules_from(NIGHT), games=4)
    data = report_data(report)
    assert data["twists"]["twist_night"]["value"] == 2
    assert data["never_acted"] == ["twist_far-off", "card_comet"]
    assert "Never acted, in 4 games: Far off and Comet (card)." in report_text(report, True)
    assert not {"everyone_wins", "nobody_wins"} & {*data["measures"], *data["left_out"]}


@pytest.mark.parametrize(
    ("game", "move"),
    [
        *(("creep-rounds", move) for move in ("attack", "walk", "land")),
        *(("warriors-champions", move) for move in ("boost", "pick")),
    ],
)
def test_a_ban_acts_when_it_takes_a_move_away(rules_from, game, move):
    some = "it.number == 1" if move == "pick" else "round % 2"
    text = f"""
    extends = "{game}"
    twists.often = {{ forbid = "{move}", if = "{some}" }}
    twists.never = {{ forbid = "{move}", if = "round == 999" }}
    """
    rules = rules_from(text)
    assert report_data(report_of(rules, games=4))["never_acted"] == ["twist_never"]
    tried = try_out(rules, 4, 60)
    assert "never acted" in tried.about("twists.never")
    assert "times a game" in tried.about("twists.often")


def test_a_twist_can_be_compared_and_tuned_for(rules_from, run):
    rules_from(NIGHT)
    quick = "--games 20 --seed 1 --jobs 1"
    assert "Night acts more often" in run(f"sweep mine rules.rounds 2 6 {quick}")
    answer = run(f"tune mine --want twist_night=3..3 --vary rules.rounds {quick} --json")
    assert json.loads(answer)["set"] == {"rules.rounds": 6}


def test_the_amount_in_an_effect_can_be_tuned(rules_from, run):
    rules_from(
        """
        extends = "creep"
        counters.clock.on = "table"
        twists.tick = { when = "turn-end", do = "clock += 1" }
        twists.bell = { when = "turn-end", if = "clock >= 6", do = "win nobody" }
        setup.blocks = 99
        """
    )
    answer = run("tune mine --want turns=3..3 --vary twists.tick --games 9 --jobs 1 --json")
    assert json.loads(answer)["set"] == {"twists.tick.do": ["clock += 2"]}


@pytest.mark.parametrize("game", TOGETHER)
def test_a_game_won_or_lost_together_is_finished_and_no_tie(rules_from, game):
    report = report_of(rules_from(TOGETHER[game]), games=60)
    won, lost = (report.others[key].estimate.value for key in ("everyone_wins", "nobody_wins"))
    assert report.unfinished == 0 and won + lost == pytest.approx(1) and 0.1 < won < 0.4
    assert not {"ties", "comebacks", "skill", "first_wins"} & set(report.measures)
    text = " ".join(report_text(report, True).split())
    assert f"they win {won:.0%} of games" in text and "Wins by" not in text
    assert glance_at(report).fairness == f"everyone wins {won:.0%}"


def test_fairer_makes_a_shared_game_even(rules_from, monkeypatch):
    monkeypatch.setattr(wishes, "_SIZES", (125,))
    monkeypatch.setattr(wishes, "_FIRST_GAMES", 20)
    monkeypatch.setattr(wishes, "_FIRST_SECONDS", 100)
    trial = trial_of(rules_from(TOGETHER["creep"]), ["random"] * 2)
    only_twists = wishes.FAIRER._replace(
        knobs=lambda *given: [k for k in wishes.usual_knobs(*given) if "twists." in k.key]
    )
    granted = finish(wishes.grant(only_twists, trial))
    assert granted.settings == {"twists.luck.needs": [1, 4]}
    assert "On a 1 or 4" in change_in_words(granted, *granted.changes)[0]
    with pytest.raises(SetupError, match="wins or loses together"):
        finish(wishes.grant(wishes.MORE_COMEBACKS, trial))


@pytest.mark.parametrize("game", TOGETHER)
def test_a_review_charts_the_team_against_the_game(rules_from, game):
    match = played(rules_from(TOGETHER[game]))
    found = finish(review(match))
    assert found.side_names == ["The team", "The game"]
    assert 0.05 < found.chart[1].chances[0] < 0.5
    assert found.chart[-1].chances == ((1, 0) if match.outcome.winners else (0, 1))
    assert "The game" in review_text(found, True)
    assert review_data(found)["winners"] == match.outcome.winners


@pytest.mark.parametrize("winner", ["me", "nobody", "everyone"])
def test_a_game_that_is_over_before_it_starts_is_reported_and_reviewed(rules_from, winner):
    rules = rules_from(f'extends = "warriors"\n[twists.x]\nwhen = "start"\ndo = "win {winner}"')
    assert "end within 0 turns" in report_text(report_of(rules, games=2), True)
    assert "Turning points" in review_text(finish(review(played(rules))), True)


def test_a_game_in_which_no_turn_ever_comes_is_left_unfinished(rules_from, monkeypatch):
    monkeypatch.setattr(playout, "_MOVES_A_TURN", 50)
    rules = rules_from(
        """
        extends = "warriors"
        twists.fall = { when = "round", do = "me.health = 0" }
        twists.rise = { when = "knockout", do = "me.health = 5" }
        """
    )
    assert report_of(rules, games=2).unfinished == 2
