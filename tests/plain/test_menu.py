import asyncio
import json
from dataclasses import replace

import pytest

from brick_tui import Match, load_ruleset, plain
from brick_tui.core.players import Look
from brick_tui.storage.players import Players
from tests.plain.helpers import Script, only_save


def use_menu(home, *lines):
    console = Script(*lines)
    asyncio.run(plain.menu(home, console))
    return console.text


def test_a_new_game_against_a_bot_needs_no_answers_and_can_be_continued(home):
    use_menu(home, "new", "warriors-quick", "", "", "", "pick 2", "quit", "continue", "roll")
    match = only_save(home)
    assert [player.bot for player in match.players] == [None, "normal"]
    assert (match.history[0], len(match.history)) == ("pick 2", 4)


def test_players_and_real_dice_can_be_chosen(home):
    text = use_menu(
        home, "2", "CREEP", "Ann", "bot:clever", "bot:mine.py", "Ben", "bot:easy", "", "y"
    )
    assert "There is no bot" in text and "cannot be loaded" in text
    match = only_save(home)
    assert [player.name for player in match.players] == ["Ann", "Ben", "Easy bot"]
    assert match.manual_dice


def test_load_pages_through_saves_and_explains_a_damaged_one(home):
    home.saves.mkdir(parents=True)
    (home.saves / "torn.json").write_text("{")
    assert "is damaged" in use_menu(home, "load", "torn")
    for number in range(15):
        Match.new(load_ruleset("creep"), [f"P{number}", "Ben"]).save(home.saves / f"g{number}.json")
    text = use_menu(home, "load", "more", "back")
    assert all(text.count(f"P{number} 8; Ben 8") == 1 for number in range(15))


def test_mistakes_lead_back_to_the_menu(home):
    home.rulesets.mkdir(parents=True)
    (home.rulesets / "broken.toml").write_text('extends = "creep"\n[setup]\nblokcs = 3\n')
    text = use_menu(home, "continue", "99", "new", "broken", "rules", "creep", "quit", "new")
    for told in ("no saved game", '"99" is not on the list', "blokcs", "ArtsByKev"):
        assert told in text
    assert text.count("Menu:") == 4


def test_a_visitor_is_shown_no_path(home):
    home.saves.mkdir(parents=True)
    (home.saves / "torn.json").write_text("{")
    lines = ("continue", "load", "torn", "new", "creep", "", "", "", "")
    assert str(home.root) not in use_menu(replace(home, confined=True), *lines)
    assert str(home.root) in use_menu(home)


def test_the_players_page_gives_each_persons_record(home):
    game = ("new", "warriors-quick", "Ann", "Ben", "", "resign", "quit")
    text = use_menu(home, *game, *game, "players")
    assert "Ben: 2 wins in 2 games.\n  Wins in a row: 2 now" in text
    assert "  Against Ben: won 0, lost 2." in text


def test_a_name_brings_its_figures(home):
    Players(home).remember("ann", figures=[Look("Pip")])
    assert "Ann sends in Pip" in use_menu(home, "new", "warriors-quick", "Ann", "", "", "pick 1")


@pytest.mark.parametrize("remarks", [True, False])
def test_a_rival_speaks_unless_that_is_turned_off(home, remarks):
    home.root.mkdir()
    home.settings.write_text(json.dumps({"remarks": remarks}))
    text = use_menu(home, "new", "warriors-quick", "Ann", "bot:nib", "")
    assert ('Nib: "' in text) == remarks
    assert only_save(home).players[1].rival == "nib"


def test_again_seats_the_last_table(home):
    assert "No game has been set up" in use_menu(home, "again")
    use_menu(home, "new", "creep", "Ann", "Ben", "bot:nib", "", "y")
    use_menu(home, "again")
    first, second = (Match.load(path) for path in home.saves.glob("*.json"))
    assert (first.players, first.rules, True) == (second.players, second.rules, second.manual_dice)
    assert len(first.players) == 3
