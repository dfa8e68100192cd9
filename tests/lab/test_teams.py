import pytest

from brick_tui.lab.export import report_data
from brick_tui.lab.review import model, review
from brick_tui.lab.review.export import review_data
from brick_tui.lab.review.text import review_text
from brick_tui.lab.text import report_text
from brick_tui.lab.work import finish
from tests.lab.helpers import played, report_of, rules_of

TEAMS = {"rules__teams": [[1, 3], [2, 4]], "setup__blocks": 3}


@pytest.fixture(autouse=True)
def little_practice(monkeypatch):
    monkeypatch.setattr(model, "MAX_MOVES", 3000)


def test_a_teams_win_is_no_tie_and_is_split_between_partners():
    report = report_of(rules_of("creep", **TEAMS), ["normal", "random"] * 2, games=24)
    data = report_data(report)
    one, two = data["teams"]
    assert (one["players"], one["win_rate"] + two["win_rate"]) == ([1, 3], pytest.approx(1))
    assert one["win_rate"] > 0.7 and data["measures"]["ties"]["value"] == 0
    assert data["players"][2]["win_rate"] == pytest.approx(one["win_rate"] / 2)
    assert report.wins_of(2).key == "team_1_wins"
    places = [place["win_rate"] for place in data["turn_order"]]
    assert data["measures"]["first_team_wins"]["value"] == pytest.approx(places[0] + places[2])
    text = " ".join(report_text(report, True).split())
    assert "Players 1 and 3" in text and "luck alone gives 50%" in text


def test_six_seats_have_six_places_and_fit_the_page():
    report = report_of(
        rules_of("creep-party", rules__rounds=1, rules__end="rounds"), ["easy"] * 6, 6
    )
    assert sum(wins.estimate.value for wins in report.turn_order) == pytest.approx(1)
    text = report_text(report, False)
    assert "Going sixth" in text and max(map(len, text.splitlines())) < 80


def test_a_review_gives_partners_one_chance():
    match = played(rules_of("creep", **TEAMS), ["normal", "easy"] * 2)
    found = finish(review(match))
    assert found.side_names == ["Red and Gold", "Blue and Plum"]
    assert found.chart[-1].chances == tuple(float(s in match.outcome.winners) for s in (0, 1))
    for point in review_data(found)["chart"]:
        assert point["chances"][:2] == point["chances"][2:]
        assert sum(point["chances"]) == pytest.approx(1)
    assert found.grief and all((each.attacker - each.victim) % 2 for each in found.grief)
    assert not any(each.out_of_spite for each in found.grief)
    assert " go from " in " ".join(review_text(found, True).split())


def test_a_review_of_six_shows_them_all():
    match = played(rules_of("creep-party"), ["easy"] * 6, moves=60)
    text = review_text(finish(review(match)), True)
    assert text.count("at first,") == 6 and max(map(len, text.splitlines())) < 80
