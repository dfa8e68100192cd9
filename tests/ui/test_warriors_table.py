import re

import pytest

from brick_tui.core.players import Look, Player
from brick_tui.core.rivals import RIVALS
from brick_tui.storage.players import Players
from brick_tui.table import Chair, Table
from brick_tui.ui.games.view import Staging
from brick_tui.ui.games.warriors.squads import Squads
from brick_tui.ui.screens.navigation import Play
from brick_tui.ui.screens.table.screen import TableScreen
from tests.ui import positions
from tests.ui.helpers import drive, make_app
from tests.ui.warriors_rules import EVERYTHING, MANY_RANKS, duel

ANN = Player("Ann", None, (Look("Pip"), Look("Sir Bo"), Look("Dot")))
DRAGON = {"ranks.dragon": {"health": 30}, "seat.2.figures": ["dragon"]}
SHORT = {"setup.squad": 2, "ranks.basic.health": 4, "ranks.upgraded.health": 6, "rules.battles": 2}


def play(match, script, **looks):
    drive(make_app(Play(match), **looks), script)


def test_fight_on_rolls_until_a_figure_faints():
    match = positions.new("warriors", ["Red", "bot:normal"])

    async def script(user):
        await user.press("f")
        await user.settle()
        assert match.state.round == 2
        assert user.page.chair.to_act

    play(match, script)


def test_one_key_throws_a_whole_turn_and_fighting_on_strikes_only_for_who_asked():
    knights = {"setup.figures": ["upgraded"], "setup.tokens": 1}
    match = positions.new("warriors-quick", settings=knights, first=0)

    def verbs():
        return " ".join(move.split()[0] for move in match.history)

    async def script(user):
        await user.settle()
        assert verbs() == "pick pick"  # each side's only figure
        for key, added in [
            ("s", "strike"),
            ("s", "strike roll roll"),
            ("f", "strike"),
            ("b", "boost roll roll strike roll roll"),
        ]:
            before = verbs()
            await user.press(key)
            await user.settle()
            assert verbs().startswith(f"{before} {added}")
        assert match.state.battle == 2 and verbs().count("boost") == 1

    play(match, script)


def test_one_key_rolls_for_both_sides_and_undo_passes_what_was_not_asked():
    match = positions.new("warriors-quick", settings={"seat.2.figures": ["basic"]}, first=0)

    async def script(user):
        await user.press("2", "enter")
        await user.until("Health:")
        assert [move[:4] for move in match.history] == ["pick", "pick", "roll", "roll"]
        await user.press("u", "y")
        await user.settle()
        assert match.history == []

    play(match, script)


def test_a_fight_that_nobody_can_win_is_given_back_to_the_player():
    harmless = {"twists.peace": {"when": "attack", "do": "damage = 0"}}
    match = positions.new("warriors-quick", ["Red", "Blue"], harmless)

    async def script(user):
        await user.press("1", "1", "f")
        await user.settle()
        assert 100 < len(match.history) < 200 and user.page.chair.to_act

    play(match, script)


def test_a_stage_has_its_land_its_rivals_face_and_its_figures_by_name():
    players = [Player("Ann", None, (Look("Sir Wobblesworth"),)), RIVALS["nib"].player]
    match = positions.new("warriors-quick", players, DRAGON, first=0)

    async def script(user):
        await user.press("enter")
        await user.settle()
        assert re.match(r" Sir Wobblesworth .* Dragon ", user.screen.splitlines()[1])
        assert "1*Sir Wobblesworth 20" in user.screen and not user.page.view.face.display
        assert user.page.query_one("Arena").stage.scenery == "volcano"
        await user.click("1*Dragon")
        assert "Dragon, 30 of 30 health" in user.screen
        await user.resize(120, 40)
        await user.until("collector")

    def start(app):
        app.push_screen(TableScreen(Chair(Table(match)), staging=Staging("volcano")))

    drive(make_app(start), script)


def test_the_camp_shows_each_price_and_why_not_in_the_players_own_words():
    match = positions.new("warriors", [ANN, "Bo"], {"setup.gold": 10}, first=1)
    positions.played(match, lambda match: (match.state.awaiting, match.state.seat) == ("camp", 0))

    async def script(user):
        for text in ("reserve, 1 tribute", "50 gold", "Only between", "Who becomes upgraded?"):
            assert text in user.screen
        await user.click("Hire")
        assert "You cannot recruit" in user.screen
        await user.hover("Upgrade ")
        name = re.search(r"›(Pip|Sir Bo|Dot)‹", user.screen)[1]
        await user.click(f"›{name}‹")
        number = [look.name for look in ANN.figures].index(name) + 1
        assert match.history[-1] == f"promote {number} upgraded"
        await user.press("g")
        assert f"{name}, upgraded" in user.screen

    play(match, script)


@pytest.mark.slow
def test_every_card_of_twelve_ranks_can_be_reached():
    match = positions.new("warriors", [ANN, "Bo"], MANY_RANKS, first=0)

    async def script(user):
        await user.press("end", "up", "up")
        assert "› Hire a rank-9 ‹" in user.screen
        await user.press("enter", "enter", "home", "right", "down", "enter")
        assert match.history == ["recruit rank-9", "recruit rank-9", "promote 2 rank-2"]
        assert "Rank-4" not in user.screen
        await user.scroll("Rank-2")
        assert "Rank-4" in user.screen

    play(match, script)


def test_the_ledger_adds_up_to_each_purse():
    match = positions.warriors(settings={"limits.gold": 120, "setup.gold": 90})

    async def script(user):
        await user.click("Gold ledger")
        assert "over limit" in user.screen
        sums = re.findall(r"in all +(\d+)", user.screen)
        assert list(map(int, sums)) == [side["gold"] for side in match.position()["sides"]]
        changes = re.findall(r"[+-]\d+", user.screen)
        assert sum(map(int, changes)) == sum(map(int, sums))

    drive(make_app(Play(match)), script, (80, 48))


def test_the_odds_stand_beside_boost_and_strike():
    async def script(user):
        await user.settle()
        assert re.search(r"Boost: .*\d%.* Strike: .*\d%", user.screen)

    play(positions.warriors("declare"), script)


@pytest.mark.parametrize("size", [6, 20])
def test_a_large_squad_is_seen_whole_and_any_of_it_clicked(size):
    settings = {"setup.squad": size, "limits.squad": size, "setup.gold": 70}
    match = positions.new("warriors", settings=settings, first=0)

    async def script(user):
        assert [roster.max_scroll_y for roster in user.page.query("SquadRoster")] == [0, 0]
        assert user.screen.count("starting gold") == user.screen.count("Winnings") == 2
        await user.click(f"{size}:" if size > 10 else f"{size} Bas")
        assert match.history == [f"pick {size}"]

    play(match, script)


def test_two_boosted_hands_do_not_touch():
    match = duel("boost", "boost", settings={"setup.figures": ["upgraded"]})

    async def script(user):
        left, right = (tray.region for tray in user.page.query("DiceTray"))
        assert user.screen.splitlines()[left.y + 2][left.right - 2 : right.x + 2] == "|  |"

    play(match, script, unicode=False)


def between_battles(ruleset="warriors"):
    match = positions.new(ruleset)
    return positions.played(match, lambda match: match.state.battle == 2)


def test_the_payoff_and_its_ledger_entries_stay_on_show_in_camp_and_until_both_have_picked():
    match = between_battles()

    async def script(user):
        for text in ("Camp", "Battle won!", "+100 gold", "+50 gold", "won battle", "lost battle"):
            assert text in user.screen
        while not all(side.active for side in match.state.sides):
            assert "Battle won!" in user.screen
            await user.press("enter")
        assert "Battle won!" not in user.screen

    play(match, script)


def test_leaving_the_camp_moves_no_other_panel():
    async def script(user):
        panels = user.page.query("SquadRoster, GoldLedger, DiceTray, Story")
        places = [panel.region for panel in panels]
        while "Camp" in user.screen:
            await user.press("d")
        assert [panel.region for panel in panels] == places

    play(between_battles(), script)


def test_a_card_too_narrow_for_its_title_still_names_the_figure():
    async def script(user):
        assert "Dragon" in user.screen and "for Hatchling" in user.screen

    play(between_battles("warriors-dragons"), script)


def test_ranks_of_one_look_are_told_apart():
    for match in (
        positions.new("warriors-dragons"),
        positions.new("warriors", settings=MANY_RANKS),
    ):
        squads = Squads(match)
        figures = [squads.figure(0, 1, rank.index) for rank in match.engine.ranks if rank.enabled]
        assert len({(figure.rank_look, figure.stars) for figure in figures}) == len(figures)


def test_the_longest_tip_can_be_read_whole_beside_the_story(monkeypatch):
    tip = ("Knockouts earn tribute, which promotes somebody unhurt. " * 3)[:156] + "END."
    monkeypatch.setattr(TableScreen, "advice", lambda self: (tip, "Tip"))
    match = positions.new("warriors", settings={"setup.squad": 20, "limits.squad": 20})

    async def script(user):
        await user.press("enter", "enter")
        assert "END." in user.screen and "Blue sends in" in user.screen

    play(match, script)


def test_any_of_a_squad_of_a_hundred_can_be_picked():
    settings = {"setup.squad": 100, "limits.squad": 100}
    match = positions.new("warriors", positions.LONG_NAMES[:2], settings, first=0)

    async def script(user):
        await user.press("up", "up")
        await user.click("100:")
        await user.press("7")
        assert match.history == ["pick 100", "pick 7"]
        await user.until(lambda: "100*" in user.screen and "7*" in user.screen)

    play(match, script)


@pytest.mark.parametrize(
    "keys, clicks, move",
    [
        ("enter", ["Strike"], "strike"),
        ("d", ["Guard"], "guard"),
        ("left enter enter", ["Swap", "Send in"], "swap 2"),
        ("w escape w 2", ["Swap", "Back", "Swap", "2 Basic"], "swap 2"),
    ],
)
def test_each_declaration_has_a_key_and_a_button(keys, clicks, move):
    match = duel()

    async def script(user):
        await user.press(*keys.split(), "u")
        assert match.log.undone == [move]
        for text in clicks:
            await user.click(text)
        assert match.history[2:] == [move]

    play(match, script)


def test_a_trick_that_cannot_be_played_says_why():
    async def script(user):
        await user.press("a")
        assert "is not wounded" in user.screen

    play(duel(), script)


def test_real_dice_explode_and_are_rolled_again():
    match = duel("strike", "strike")

    async def script(user):
        await user.press("5", "enter")
        assert "1 more die!" in user.screen
        await user.press("2", "enter")
        assert "Keep 7" in user.screen
        await user.press("a", "1", "enter")
        assert match.history[4:] == ["roll 5", "roll 2", "reroll", "roll 1"]

    play(match, script)


def test_a_hint_leaves_the_cursor_on_its_move():
    match = positions.new("warriors", settings=EVERYTHING, first=0)

    async def script(user):
        for _ in range(4):
            move, _ = await user.page.chair.hint()
            await user.press("h")
            await user.settle()
            made = len(match.history)
            await user.press("enter")
            await user.settle()
            assert match.history[made].startswith(move)

    play(match, script)


@pytest.mark.slow
def test_a_campaign_by_the_mouse_alone_ends_on_its_final_blow():
    match = positions.new("warriors-quick", [ANN, "bot:easy"], SHORT)

    async def script(user):
        while match.outcome is None:
            targets = ("Fight on", "Send in", "› Boost", "‹")
            await user.click(next(text for text in targets if text in user.screen))
            await user.settle()
        await user.press("escape")
        assert re.search(r"wins!|It is a tie!", user.screen.splitlines()[2])
        assert "fainted" in user.screen

    play(match, script, colours=0)


def test_figures_built_at_the_table_join_the_game_and_are_remembered():
    match = positions.new("warriors", ["Red", "bot:normal"])

    async def script(user):
        await user.press("escape")
        await user.click("Build Red's figures")
        await user.press("tab", "down", "enter", *"Pip", "enter", "escape")
        await user.settle()
        assert "2 Pip" in user.screen
        assert Players(user.app.home).get("Red").looks == (Look(), Look("Pip"))

    play(match, script)


def test_a_hint_that_a_quick_move_overtakes_is_dropped():
    match = positions.new("warriors")

    async def script(user):
        await user.settle()
        user.send("h", "2")
        await user.settle()
        assert match.history == ["pick 2"] and "Hint" not in user.screen

    play(match, script, speed="fast")


def test_a_finger_can_choose_who_is_promoted():
    rich = {"rules.opening_camp": True, "setup.gold": 200, "setup.tribute": 1}
    match = positions.new("warriors", [ANN, "Bo"], rich, first=0)

    async def script(user):
        await user.press("end")
        await user.click("reserve, 1 tribute")
        await user.click("Dot")
        assert match.history == ["promote 3 upgraded"]

    play(match, script)
