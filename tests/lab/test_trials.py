import pickle
from collections import Counter

import pytest

from brick_tui import Match
from brick_tui.games.creep.state import DiceLost
from brick_tui.games.warriors.state import Clashed
from brick_tui.lab import quick
from brick_tui.lab.comparison import compare
from brick_tui.lab.export import report_data
from brick_tui.lab.report import summarise
from brick_tui.lab.tally import Tally
from brick_tui.lab.trial import play_games
from brick_tui.lab.work import finish
from tests.lab.helpers import NAMES, report_of, rules_of, trial_of


def at_the_table(game):
    """The same game, made through the public API."""
    engine = game.engine
    match = Match.new(engine.rules, NAMES[: engine.seats], game.dice.seed, engine.first)
    choices = iter(game.choices)
    while match.outcome is None:
        match.play("roll" if match.legal_moves() == ["roll"] else next(choices))
    return match


def events(match, kind):
    return [event for step in match.log.steps() for event in step.events if type(event) is kind]


def games_of(trial):
    games = [trial.start(n) for n in range(trial.size) if trial.better_seat(n) is None]
    assert all(game.play() for game in games)
    return games


@pytest.mark.parametrize("games", [1, 7, 8, 9, 16, 17, 48])
def test_the_games_asked_for_are_played_and_the_first_player_rotates(games):
    trial = trial_of(rules_of("creep"), ["normal"] * 3, games)
    firsts = [
        trial.start(n).engine.first for n in range(trial.size) if trial.better_seat(n) is None
    ]
    assert firsts == [number % 3 for number in range(games)]


def test_side_matches_try_the_better_bot_in_every_seat_and_order():
    trial = trial_of(rules_of("creep"), games=32)
    seats = [(trial.better_seat(n), trial.start(n).engine.first) for n in range(trial.size)]
    assert sorted(pair for pair in seats if pair[0] is not None) == [(0, 0), (0, 1), (1, 0), (1, 1)]


@pytest.mark.parametrize("name", ["creep", "creep-rounds"])
def test_creep_is_counted_as_the_table_tells_it(name):
    trial = trial_of(rules_of(name, setup__creepers=2), ["normal", "easy", "normal"], 24)
    matches = [at_the_table(game) for game in games_of(trial)]
    report = summarise(trial, play_games(trial, range(trial.size)).tally)
    starts = [[s for s in match.log.states if s.awaiting == "roll"] for match in matches]
    lost = sum(len(event.dice) for match in matches for event in events(match, DiceLost))
    winners = [match.outcome.winners for match in matches]
    halfway = [turns[len(turns) // 2].blocks for turns in starts]
    comebacks = [len(w) == 1 and b[w[0]] < max(b) for w, b in zip(winners, halfway, strict=True)]

    def wins(seats):
        return sum((seat in w) / len(w) for seat, w in zip(seats, winners, strict=True)) / 24

    assert report.moves == sum(len(match.history) for match in matches)
    assert report.lengths == Counter(map(len, starts))
    assert lost and any(comebacks)
    values = {measure.key: measure.estimate.value for measure in report.measures}
    assert values["lost_dice"] == pytest.approx(lost / (4 * sum(map(len, starts))))
    assert values["comebacks"] == pytest.approx(sum(comebacks) / 24)
    assert values["ties"] == pytest.approx(sum(len(w) > 1 for w in winners) / 24)
    assert values["player_3_wins"] == pytest.approx(wins([2] * 24))
    assert values["second_wins"] == pytest.approx(wins((n + 1) % 3 for n in range(24)))


def test_a_turn_of_warriors_is_one_clash():
    for game in games_of(trial_of(rules_of("warriors-quick"), games=4)):
        assert len(game.turns) == len(events(at_the_table(game), Clashed))


def test_a_shared_win_is_split():
    always_drawn = rules_of(
        "warriors-quick", dice__attack_faces=[40], rules__battles=1, setup__squad=1
    )
    report = report_of(always_drawn, games=10)
    assert [wins.estimate.value for wins in report.players] == [0.5, 0.5]
    assert report.others["ties"].estimate.value == 1


def test_a_game_at_the_turn_limit_is_nobodys_win():
    report = report_of(rules_of("creep"), games=60, max_turns=8)
    assert 0 < report.unfinished < 60
    assert max(report.lengths) == 8
    won = sum(wins.estimate.value for wins in report.players)
    assert won == pytest.approx(1 - report.unfinished / 60)


def test_games_paused_at_every_move_end_the_same():
    trial = trial_of(rules_of("creep"), games=3)
    tally, reached, paused = Tally(), 0, None
    while reached < trial.size:
        played = play_games(trial, range(reached, trial.size), -1, paused)
        some, reached, paused = pickle.loads(pickle.dumps(played))
        tally.merge(some)
    assert report_data(summarise(trial, tally)) == report_data(report_of(trial.rules, games=3))


def test_a_tally_does_not_grow_with_the_games():
    trial = trial_of(rules_of("creep-rounds", rules__rounds=2), games=1000)
    few, many = (len(pickle.dumps(play_games(trial, range(n)).tally)) for n in (50, 1000))
    assert many < 1.2 * few


def test_a_ruleset_against_itself_finds_nothing_even_with_other_dice():
    reports = [report_of(rules_of("creep"), games=100, seed=seed) for seed in (1, 1, 2, 3, 4, 5)]
    comparisons = compare(reports[0], reports[1:])
    assert [each.findings for each in comparisons] == [[]] * 5
    assert comparisons[0].verdict.startswith("No difference is beyond noise.")


def test_real_changes_are_found_and_put_in_words():
    base, bigger, unfair = (
        report_of(rules_of("creep", **settings), games=60)
        for settings in ({}, {"setup__blocks": 14}, {"head_start__blocks": 30})
    )
    longer, lopsided = compare(base, [bigger, unfair])
    assert any(finding.startswith("Games take more turns") for finding in longer.findings)
    assert longer.settings == ["setup.blocks = 14 (was 8)"]
    assert lopsided.findings[0].startswith("Player 1 wins more often")


def test_looking_at_more_variants_asks_for_more_evidence():
    base, other = (report_of(rules_of("creep", setup__blocks=n), games=40) for n in (8, 14))
    alone, among_many = (
        min(change.p_value for change in compare(base, [other, *rest])[0].changes)
        for rest in ([], [base] * 4)
    )
    assert among_many == pytest.approx(5 * alone)


def test_a_quick_run_stops_when_its_time_is_spent(monkeypatch):
    monkeypatch.setattr(quick, "SECONDS", 0.05)
    endless = rules_of("warriors", rules__end="battles", rules__battles=1000)
    (report,) = finish(quick.quick_reports([endless]))
    assert report.games < quick.GAMES
