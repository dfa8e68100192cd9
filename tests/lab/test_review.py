import pickle
from collections import Counter
from functools import cache
from statistics import fmean, stdev

import pytest

from brick_tui import Match
from brick_tui.bots import levels
from brick_tui.core.dice import Die
from brick_tui.games.creep.state import Blasted
from brick_tui.lab import work
from brick_tui.lab.playout import Playout
from brick_tui.lab.review import model, passages, review
from brick_tui.lab.review.chart import column_of, column_points
from brick_tui.lab.review.export import review_data
from brick_tui.lab.review.outlook import Outlook, likely_rolls
from brick_tui.lab.review.text import review_text
from brick_tui.lab.work import finish
from brick_tui.storage.home import BUNDLED_SAMPLES
from tests.lab.helpers import NAMES, played, rules_of


@cache
def fitted(engine):
    return finish(model.fit(engine))


@pytest.fixture
def little_practice(monkeypatch):
    monkeypatch.setattr(model, "MAX_MOVES", 1500)


def reviewed(match):
    return finish(review(match))


def scripted(rules, *moves):
    match = Match.new(rules, manual_dice=True)
    for move in moves:
        match.play(move)
    return match


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "settings", "seats", "games"),
    [
        ("creep", {}, 2, 800),
        ("creep", {}, 4, 250),
        ("creep-rounds", {"dice__damage_faces": [0, 1, 6], "rules__rounds": 5}, 3, 600),
        ("warriors-quick", {}, 2, 600),
        ("warriors-short", {"rules__victory": "gold", "ranks__basic__health": 9}, 2, 400),
    ],
)
def test_chances_come_true_in_games_that_they_were_not_fitted_to(name, settings, seats, games):
    match = Match.new(rules_of(name, **settings), NAMES[:seats])
    engine, measures = match.engine, match.game.measures
    forecasts = []
    for seed in range(games):
        game = Playout(engine, [levels(match.rules.game)["normal"]] * seats, seed, 2000)
        game.play()
        result = model.shares(engine, game.winners)
        for state in game.turns[seed % 5 :: 5]:
            chances = fitted(engine).chances(measures.features(engine, state))
            forecasts += zip(chances, result, strict=True)
    bands = [[pair for pair in forecasts if min(4, int(pair[0] * 5)) == n] for n in range(5)]
    gaps = [abs(fmean(won - chance for chance, won in band)) for band in bands]
    assert max(gaps) < 0.1
    assert fmean(gaps, [len(band) for band in bands]) < 0.04
    error = fmean((won - chance) ** 2 for chance, won in forecasts)
    assert error < 0.9 * fmean((won - 1 / seats) ** 2 for _, won in forecasts)


@pytest.mark.slow
def test_luck_averages_nothing_and_skill_tells_the_players_apart():
    luck, skill = [], [[], []]
    for seed in range(25):
        match = played(rules_of("creep"), ["normal", "random"], seed)
        parts = passages.passages(match)
        judged = [passages.judge(match.engine, fitted(match.engine), part) for part in parts]
        effects = [effect for part in judged for effect in part.effects]
        luck += [effect.luck for effect in effects if effect.luck]
        for seat in (0, 1):
            skill[seat].append(sum(effect.skill for effect in effects if effect.seat == seat))
    assert abs(fmean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5
    assert abs(fmean(skill[0])) < 0.05
    assert fmean(skill[1]) < -0.2


def test_sixes_against_ones_are_luck_and_not_skill(little_practice):
    match = scripted(
        rules_of("warriors-quick", rules__battles=1, setup__squad=1), "pick 1", "pick 1"
    )
    while match.outcome is None:
        match.play("roll 1" if match.state.seat else "roll 6")
    result = reviewed(match)
    assert result.luck[0] > 0.1 and result.luck[1] < -0.1
    assert result.skill == [0, 0]
    assert [(faces.seat, faces.rolled[6], faces.rolled[1]) for faces in result.faces] == [
        (0, 4, 0),
        (1, 0, 4),
    ]
    assert result.faces[0].expected(6) == pytest.approx(4 / 6)
    assert result.turning_points[0].side == 0


def test_walking_away_from_a_winning_attack_is_a_missed_move(little_practice):
    rules = rules_of(
        "creep", setup__blocks=1, dice__action_count=1, dice__action_faces=[1, 2, 9, "C"]
    )
    match = scripted(rules, "roll 9", "walk 9 e4 e3")
    (miss,) = reviewed(match).misses
    assert (miss.moves, miss.seat, miss.played) == (1, 0, "walk 9 e4 e3")
    assert miss.better.startswith("attack") and miss.cost > 0.2
    assert miss.better in match.fork(miss.moves).legal_moves()


def test_faces_and_grief_match_the_story(little_practice):
    match = played(rules_of("creep"), ["normal"] * 4)
    result = reviewed(match)
    destroyed, spite = Counter(), Counter()
    for step in match.log.steps():
        for event in step.events:
            if isinstance(event, Blasted):
                destroyed[event.seat, event.victim] += event.destroyed
                spite[event.seat, event.victim] += event.destroyed - event.stolen
    assert {grief[:2]: grief.amount for grief in result.grief} == destroyed
    assert {grief[:2]: grief.out_of_spite for grief in result.grief} == spite
    assert spite.total()
    words = Counter(word for move in match.history if "roll" in move for word in move.split())
    assert sum(faces.rolled.get("C", 0) for faces in result.faces) == words["C"]
    assert sum(faces.total for faces in result.faces) == words.total() - words["roll"]
    assert result.chart[-1].chances == model.shares(match.engine, match.outcome.winners)
    assert all(sum(point.chances) == pytest.approx(1) for point in result.chart)


@pytest.mark.parametrize("ending", [None, "resign 2", "agree to end"])
@pytest.mark.parametrize("moves", [0, 1, 2, 3, 31])
@pytest.mark.parametrize("name", ["creep-rounds", "warriors"])
def test_a_game_cut_short_anywhere_is_reviewed(little_practice, name, moves, ending):
    match = played(rules_of(name), moves=moves)
    if ending:
        match.play(ending)
    result = reviewed(match)
    assert (result.chart[0].moves, result.chart[-1].moves) == (0, len(match.history))
    assert ("Unfinished" in review_text(result, True)) == (ending is None)
    assert review_data(result)["judged_moves"] == len(match.history)


def test_a_very_long_game_is_sampled_and_says_so(little_practice, monkeypatch):
    monkeypatch.setattr(passages, "MAX_JUDGED", 200)
    match = played(rules_of("warriors-quick", rules__battles=100))
    result = reviewed(match)
    assert 100 < result.judged_moves < 300
    assert result.chart[-1].moves == len(match.history)
    rolls = [move for move in match.history if move.startswith("roll")]
    assert sum(faces.total for faces in result.faces) == sum(roll.count(" ") for roll in rolls)
    text = " ".join(review_text(result, True).split())
    assert "very long" in text and "rough guesses" in text


def test_jobs_pickle_and_their_length_changes_nothing(little_practice, monkeypatch):
    match = played(rules_of("creep"), ["easy", "normal"])
    whole = review_data(reviewed(match))
    monkeypatch.setattr(work, "JOB_SECONDS", 0)
    monkeypatch.setattr(model, "JOB_SECONDS", 0.0005)
    jobs, result, done = review(match), None, []
    with pytest.raises(StopIteration) as stop:
        while True:
            job = jobs.send(result)
            done.append(job.done)
            result = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job.run))()))
    assert review_data(stop.value.value) == whole
    assert len(done) > 20 and done == sorted(done)


def test_the_expected_chance_is_the_average_over_the_faces(little_practice):
    match = scripted(rules_of("warriors-quick"), "pick 1", "pick 1", "roll 4")
    outlook = Outlook(match.engine, finish(model.fit(match.engine)))
    after = [outlook.chances(match.engine.roll(match.state, [face]))[1] for face in range(1, 7)]
    assert after == sorted(set(after))
    assert outlook.expected(match.state)[1] == pytest.approx(fmean(after))


def test_a_sample_of_rolls_is_fair_to_each_die():
    rolls = likely_rolls((Die("action", ("C", "C", 1, 2, 3, 4)),) * 4, 36)
    for die in range(4):
        assert sum(odds for faces, odds in rolls if faces[die] == "C") == pytest.approx(1 / 3)
        assert sum(odds for faces, odds in rolls if faces[die] == 4) == pytest.approx(1 / 6)


@pytest.mark.parametrize("points", [1, 2, 7, 40, 69, 70, 71, 500])
def test_a_mark_stands_under_its_own_point(points):
    chart = [None] * points
    shown = column_points(chart, 70)
    assert (shown[0], shown[-1]) == (0, points - 1)
    assert all(shown[column_of(chart, index, 70)] == index for index in shown)


def test_a_lead_that_cannot_be_caught_is_a_certain_win():
    """Even by losing, the leader reaches the winnings that end the game before it is caught."""
    match = Match.load(BUNDLED_SAMPLES / "warriors-finished.json")
    engine, measures = match.engine, match.game.measures
    turns = [state for state in match.log.states if measures.is_quiet(state)]
    decided = [state for state in turns if state.sides[0].purse.battles_won == 7]
    assert engine.scores(decided[0]) == [7, 0]
    assert all(measures.features(engine, state)[1] is None for state in decided)
    assert None not in measures.features(engine, turns[turns.index(decided[0]) - 1])
