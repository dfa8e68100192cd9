import pickle
from collections import Counter

import pytest

from brick_tui import Match
from brick_tui.games.creep.state import DiceLost
from brick_tui.games.warriors.state import Clashed
from brick_tui.lab import quick, study
from brick_tui.lab.comparison import compare
from brick_tui.lab.export import report_data
from brick_tui.lab.report import summarise
from brick_tui.lab.tally import Tally
from brick_tui.lab.text import report_text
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
    games = [trial.start(number)[0] for number in range(trial.games)]
    assert all(game.play() for game in games)
    return games


def test_the_first_player_rotates_unless_it_is_fixed():
    rotating, fixed = (trial_of(rules_of("creep"), ["easy"] * 3, first=at) for at in (None, 2))
    assert [rotating.start(n)[0].engine.first for n in range(6)] == [0, 1, 2, 0, 1, 2]
    assert {game.engine.first for n in range(6) for game in fixed.start(n)} == {2}


def test_side_matches_try_the_better_bot_on_each_side_of_the_same_dice():
    trial = trial_of(rules_of("creep"))
    sets = [games[1:] for games in map(trial.start, range(4)) if games[1:]]
    assert [[game.engine.first for game in games] for games in sets] == [[0, 0], [1, 1]]
    for one, two in sets:
        assert one.dice.seed == two.dice.seed
        assert repr(one.bots) == repr(two.bots[::-1]) != repr(two.bots)


def test_skill_rests_on_hundreds_of_games_but_adds_little_to_a_long_run():
    trial = trial_of(rules_of("creep"))
    sides = [len(trial.start(number)) - 1 for number in range(4000)]
    assert sum(sides[:1000]) > 600 and sum(sides[1000:]) < 3000 / 6


def test_choices_are_the_prompts_with_different_outcomes():
    trial = trial_of(rules_of("creep", setup__creepers=2), games=6)
    prompts = [
        {match.engine.choose(state, m) for m in match.engine.choices(state) if m != "roll"}
        for match in map(at_the_table, games_of(trial))
        for state in match.log.states[:-1]
    ]
    share = sum(len(outcomes) > 1 for outcomes in prompts) / len(prompts)
    assert report_of(trial.rules, games=6).others["choices"].estimate.value == pytest.approx(share)


@pytest.mark.parametrize(
    ("name", "settings", "key", "reason"),
    [
        ("warriors-quick", {"rules__battles": 1}, "comebacks", "behind at halfway"),
        ("warriors-quick", {"rules__battles": 2}, "comebacks", "could still win"),
        ("warriors", {"rules__winnings": 150}, "comebacks", "could still win"),
        ("warriors", {"rules__winnings": 100}, "comebacks", "behind at halfway"),
        ("creep", {"setup__blocks": 1}, "comebacks", "behind at halfway"),
        ("warriors-quick", {"rules__battles": 1, "setup__squad": 1}, "skill", "a choice"),
    ],
)
def test_a_measure_that_cannot_be_taken_is_left_out_with_the_reason(name, settings, key, reason):
    report = report_of(rules_of(name, **settings), games=20)
    data = report_data(report)
    assert key not in data["measures"] and reason in data["left_out"][key]
    assert f"{report.left_out[key]}: " in " ".join(report_text(report, True).split())


@pytest.mark.parametrize(
    "settings",
    [
        {"rules__battles": 1, "rules__victory": "knockouts"},
        {"rules__battles": 2, "rules__tie_break": ["knockouts"]},
    ],
)
def test_comebacks_are_kept_where_so_few_battles_can_still_turn(settings):
    assert report_of(rules_of("warriors-quick", **settings), games=20).left_out == {}


def test_what_needs_a_finished_game_is_left_out_when_there_is_none():
    report = report_of(rules_of("warriors"), games=4, max_turns=3)
    assert set(report.measures) == {"player_1_wins", "player_2_wins", "unfinished", "choices"}
    assert set(report.left_out.values()) == {"no game finished"}


@pytest.mark.parametrize("name", ["creep", "creep-rounds"])
def test_creep_is_counted_as_the_table_tells_it(name):
    trial = trial_of(rules_of(name, setup__creepers=2), ["normal", "easy", "normal"], 24)
    matches = [at_the_table(game) for game in games_of(trial)]
    report = summarise(trial, play_games(trial, range(trial.games)).tally)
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
    values = {key: measure.estimate.value for key, measure in report.measures.items()}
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
    while reached < trial.games:
        played = play_games(trial, range(reached, trial.games), -1, paused)
        some, reached, paused = pickle.loads(pickle.dumps(played))
        tally.merge(some)
    assert report_data(summarise(trial, tally)) == report_data(report_of(trial.rules, games=3))


@pytest.mark.slow
def test_a_tally_stops_growing_with_the_games():
    trial = trial_of(rules_of("creep-rounds", rules__rounds=1))
    few, many = (len(pickle.dumps(play_games(trial, range(n)).tally)) for n in (500, 1500))
    assert many < 1.2 * few


def test_a_ruleset_against_itself_finds_nothing_even_with_other_dice():
    reports = [report_of(rules_of("creep"), games=40, seed=seed) for seed in (1, 1, 2, 3)]
    comparisons = compare(reports[0], reports[1:])
    assert [each.findings for each in comparisons] == [[]] * 3
    assert comparisons[0].verdict.startswith("No difference is beyond noise.")


def test_real_changes_are_found_and_put_in_words():
    base, bigger, unfair = (
        report_of(rules_of("creep", **settings), games=40)
        for settings in ({"setup__blocks": 3}, {}, {"setup__blocks": 3, "head_start__blocks": 20})
    )
    longer, lopsided = compare(base, [bigger, unfair])
    assert any(finding.startswith("Games take more turns") for finding in longer.findings)
    assert longer.settings == ["setup.blocks = 8 (was 3)"]
    assert lopsided.findings[0].startswith("Player 1 wins more often")


def test_looking_at_more_variants_asks_for_more_evidence():
    base, other = (report_of(rules_of("creep", setup__blocks=n), games=40) for n in (3, 6))
    others = [report_of(base.trial.rules, games=40, seed=seed) for seed in (2, 3)]
    alone, among_many = (compare(base, [other, *rest])[0] for rest in ([], others))
    assert min(c.p_value for c in among_many.changes) > 2 * min(c.p_value for c in alone.changes)
    assert among_many.level < alone.level / 2


@pytest.mark.slow
def test_a_few_points_of_the_first_players_wins_are_found_in_a_wide_sweep():
    base, six = (report_of(rules_of("creep", setup__blocks=n), games=1000) for n in (4, 6))
    (change,) = (c for c in compare(base, [six] * 4)[0].changes if c.after.key == "first_wins")
    assert change.beyond_noise and -0.08 < change.shift.amount < -0.04


def test_a_quick_run_stops_when_its_time_is_spent(monkeypatch):
    monkeypatch.setattr(quick, "SECONDS", 0.05)
    endless = rules_of("warriors", rules__end="battles", rules__battles=1000)
    (report,) = finish(quick.QuickLab([trial_of(endless)]).play_more())
    assert report.games < quick.GAMES


def test_playing_more_gives_what_one_longer_run_would(monkeypatch):
    monkeypatch.setattr(quick, "GAMES", 5)
    monkeypatch.setattr(quick, "SECONDS", 1000)
    monkeypatch.setattr(study, "JOB_SECONDS", 0.001)
    lab = quick.QuickLab([trial_of(rules_of("creep"))])
    reports = [finish(lab.play_more())[0] for _ in range(3)]
    assert [report.games for report in reports] == [5, 10, 20]
    assert report_data(reports[-1]) == report_data(report_of(rules_of("creep"), games=20))
