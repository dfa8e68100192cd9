"""The set-up screen."""

import json
from dataclasses import replace
from functools import partial

import pytest
from textual.events import Paste

from brick_tui import load_ruleset
from brick_tui.core.players import Player
from brick_tui.core.rivals import RIVALS
from brick_tui.games import GAMES
from brick_tui.lab.glance import Glance
from brick_tui.rulesets import with_settings
from brick_tui.storage.players import Players
from brick_tui.storage.settings import SettingsFile
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.games import GAME_UIS
from brick_tui.ui.screens.dialogs import Dialog
from brick_tui.ui.screens.navigation import SetUp
from brick_tui.ui.screens.setup import SetupScreen, glances, screen
from brick_tui.ui.screens.setup.rows import control
from brick_tui.ui.screens.setup.seats import OPEN_SEAT
from tests.ui.helpers import before_snapshot, drive, make_app

RIVAL_NAMES = {rival.name for rival in RIVALS.values()}


@pytest.fixture(autouse=True)
def no_bots_try_the_rules(monkeypatch, request):
    async def too_busy(*_):
        raise glances.BrickError("busy")

    if "works_out" not in request.node.name:
        monkeypatch.setattr(glances, "finish_with", too_busy)
    monkeypatch.setattr(glances, "PAUSE", 0)


def row(user, label):
    """The row's place on the screen, and its value."""
    for y, line in enumerate(user.screen.splitlines()):
        if line[2:17].strip() == label:
            return y, line[17:41].strip(" «»<>")
    raise AssertionError(f"no row {label!r}:\n{user.screen}")


def value(user, label):
    return row(user, label)[1]


async def step(user, label, times=1):
    for _ in range(abs(times)):
        await user.click((user.find("»" if times > 0 else "«")[0], row(user, label)[0]))


async def enter(user, label):
    await user.click((5, row(user, label)[0]))


async def name(user, seat, text):
    await enter(user, f"Player {seat}")
    await user.type(text)
    await user.press("enter")


def store(home, **settings):
    home.root.mkdir(parents=True, exist_ok=True)
    home.settings.write_text(json.dumps(settings))


def test_a_quick_game_is_typed_ahead_and_leaving_it_goes_to_the_menu():
    async def script(user):
        user.send("n", "enter")
        await user.until(lambda: hasattr(user.page, "match"))
        person, opponent = user.page.match.players
        assert (person.bot, opponent.bot) == (None, "normal")
        assert len(user.app.screen_stack) == 2

    drive(make_app(), script)


@pytest.mark.slow
def test_every_choice_reaches_the_match_and_the_next_set_up():
    def check(match):
        seats = [(player.name, player.bot) for player in match.players]
        assert seats == [("[/x]Zoë", None), ("Hard bot", "hard"), ("積み木", None)]
        assert (match.engine.first, match.engine.clockwise, match.manual_dice) == (1, False, True)
        assert (match.rules.rules.end, match.rules.rules.rounds) == ("rounds", 15)
        assert match.position()["blocks"] == [8, 8, 12]

    async def choose(user):
        await step(user, "Players")
        await name(user, 1, "[/x]Zoë")
        await enter(user, "Player 2")
        await user.click("Hard bot")
        await name(user, 3, "積み木")
        for label in ("Who starts", "Direction", "Game ends", "Rounds", "Dice"):
            await step(user, label)
        await step(user, "Head start", -1)
        await step(user, "Extra blocks")
        await user.press("s")
        check(user.page.match)

    async def again(user):
        await user.press("enter")
        check(user.page.match)

    drive(make_app(SetUp()), choose)
    drive(make_app(SetUp()), again)


@pytest.mark.slow
def test_rivals_are_the_usual_opponents_and_leave_people_their_colours(home):
    Players(home).remember("Ann", colour=RIVALS["grub"].colour)
    store(home, name="Zed")

    async def choose(user):
        await step(user, "Players", 2)
        assert len({value(user, f"Player {seat}") for seat in (2, 3, 4)} & RIVAL_NAMES) == 3
        await enter(user, "Player 2")
        await user.hover("Ember")
        assert "dragon" in user.screen
        await user.press("enter")
        await name(user, 4, "Ann")
        await user.press("s")

    async def again(user):
        await user.press("enter")
        players = user.page.match.players
        assert [(one.rival, one.bot) for one in players[1:3]] == [
            ("ember", "hard"),
            ("grub", "normal"),
        ]
        assert seat_colours(players)[3] == RIVALS["grub"].colour

    drive(make_app(SetUp()), choose)
    drive(make_app(SetUp()), again)


def test_the_authors_game_stands_beside_a_livelier_one():
    async def script(user):
        assert "›Authors' game" in user.screen
        await user.click("Livelier")
        assert "›Livelier" in user.screen and user.page.plan.rules.twisted
        await user.press("l")
        assert user.page.plan.rules == load_ruleset("creep")
        await user.press("l", "enter")
        assert user.page.match.rules == load_ruleset("creep-nights")

    drive(make_app(SetUp()), script)


def test_the_last_player_takes_the_first_seat_and_alone_has_a_partner_for_a_siege(home):
    store(home, name="Mia", table={"players": [{"name": "Red"}, {"name": "x", "bot": "easy"}]})

    async def script(user):
        assert (value(user, "Player 1"), user.screen.count("Together")) == ("Mia", 2)
        assert "Even us up" not in user.screen

    drive(make_app(SetUp(load_ruleset("creep-siege"))), script)


def test_a_pasted_rule_is_chosen_at_once():
    async def script(user):
        await user.press("down", "enter", "p")
        await user.until("Paste the whole")
        user.app.post_message(Paste('extends = "creep"\nname = "Sent"\nsetup.blocks = 3\n'))
        await user.until("Sent")
        await user.press("enter")
        await user.until("Start Creep")
        await user.until(lambda: value(user, "Rules") == "Sent")

    drive(make_app(SetUp()), script)


def test_one_cursor_goes_round_start_and_the_rows():
    async def script(user):
        await user.press("down", "j", "right")
        assert value(user, "Players") == "3"
        await user.press("shift+tab", "k", "right")
        assert "Start Warriors of Brick!" in user.screen and value(user, "Rules") == "quick"
        await user.press("up", "enter")
        assert "figures" in user.screen
        await user.press("escape", "tab", "left")
        assert value(user, "Players") == "3"
        await user.press("space")
        assert len(user.page.match.players) == 3

    drive(make_app(SetUp()), script)


@pytest.mark.slow
def test_warriors_by_mouse_alone():
    async def script(user):
        await user.click("Warriors of Brick")
        await step(user, "Game ends")
        await step(user, "Winner has")
        await user.click("Start Warriors")
        rules = user.page.match.rules.rules
        assert (rules.end, rules.victory) == ("winnings", "gold")

    drive(make_app(SetUp()), script)


@pytest.mark.parametrize("ruleset", ["creep", "warriors-quick", "warriors-champions"])
def test_a_head_start_is_real_at_once_and_can_be_taken_away(ruleset):
    rules = load_ruleset(ruleset)

    async def script(user):
        await step(user, "Head start", 2)
        given = user.page.plan.rules.head_start.model_dump()
        assert given.pop("seat") == 2 and sum(given.values()) > 0
        await step(user, "Head start")
        assert user.page.plan.rules == rules

    drive(make_app(SetUp(rules)), script)


def test_a_head_start_follows_the_rules_and_goes_with_its_seat():
    async def script(user):
        await step(user, "Players")
        await step(user, "Head start", -1)
        await step(user, "Rules")
        assert value(user, "Extra blocks") == "3"
        await step(user, "Players", -1)
        assert (value(user, "Players"), value(user, "Head start")) == ("2", "nobody")

    drive(make_app(SetUp()), script)


@pytest.mark.slow
def test_what_play_is_given_wins_over_the_last_table(home):
    table = {
        "players": [{"name": "Ann"}, {"name": "Bo"}],
        "first": 1,
        "changes": {"head_start.blocks": 4, "head_start.seat": 2},
    }
    creep = load_ruleset("creep")

    def started(asked):
        store(home, ruleset="creep", table=table)
        matches = []

        async def script(user):
            await user.press("enter")
            matches.append(user.page.match)

        drive(make_app(asked), script)
        (match,) = matches
        assert [player.name for player in match.players[:2]] == ["Ann", "Bo"]
        return match.engine.first, list(match.log.states[0].blocks), match.manual_dice

    assert started(SetUp(creep)) == (1, [8, 12], False)
    asked = SetUp(creep, first=0, manual_dice=True, given=["head_start.blocks"])
    assert started(asked) == (0, [8, 8], True)
    assert started(SetUp(with_settings(creep, {"setup.blocks": 5}), first=2))[:2] == (2, [5] * 3)


@pytest.mark.parametrize(
    "changes", [{"rules.rounds": "many"}, {"extends": "/nowhere"}, {"game": "warriors"}, {"": [[]]}]
)
def test_stored_data_names_no_code_and_breaks_nothing(home, tmp_path, changes):
    bot = tmp_path / "bot.py"
    bot.write_text("open(__file__ + '.ran', 'w')")
    players = [{"name": f"bot:{bot}"[:100]}, {"name": "bot:nope"}, {"name": "x", "bot": "easy"}]
    store(home, ruleset="creep", table={"players": players, "changes": changes})

    async def script(user):
        await user.press("enter")
        assert [player.bot for player in user.page.match.players] == [None, None, "easy"]
        assert user.page.match.rules == load_ruleset("creep")

    drive(make_app(SetUp()), script)
    assert not list(tmp_path.glob("*.ran"))


@pytest.mark.slow
def test_a_name_cannot_be_a_bots_and_remembered_names_are_offered(home):
    Players(home).remember("Cy", colour="pink")
    Players(home).remember("Di")

    async def script(user):
        assert value(user, "Player 1") == "Di"
        await name(user, 1, "BOT:hard")
        assert "A name cannot start with" in user.screen
        await user.press("escape")
        await enter(user, "Player 2")
        await user.click("Cy")
        await name(user, 1, "Ann")
        await user.press("s")
        assert user.page.match.players == (Player("Ann"), Player("Cy", colour="pink"))

    drive(make_app(SetUp()), script)
    assert [profile.name for profile in Players(home).all()] == ["Ann", "Cy", "Di"]


@pytest.mark.slow
def test_colour_house_and_figures_are_kept_under_the_name(home):
    async def script(user):
        await name(user, 1, "Ann")
        await enter(user, "House")
        await user.click("teal")
        await user.press("down", "enter")
        await user.click("Warriors of Brick")
        await enter(user, "Figures")
        await user.press("s", "escape", "s")
        ann, kept = user.page.match.players[0], Players(home).get("ann")
        assert (ann.colour, ann.house) == (kept.colour, kept.house) == ("teal", "castle")
        assert ann.figures == kept.looks and ann.figures[0].hat

    drive(make_app(SetUp()), script)


@pytest.mark.slow
def test_the_list_describes_each_ruleset_and_a_broken_one_stops_nothing(home):
    home.rulesets.mkdir(parents=True)
    (home.rulesets / "creep.toml").write_text('extends = "creep"\n[setup]\nblokcs = 3\n')
    (home.rulesets / "odd.toml").write_text(
        'extends = "warriors"\nname = "[/x] odd"\ndescription = "[b]Strange"\n'
    )

    async def script(user):
        assert "blokcs" in user.screen
        await user.press("down", "enter", "end", "enter")
        assert "(has a mistake)" in user.screen and "blokcs" in user.screen
        while "› [/x] odd" not in user.screen:
            await user.press("up")
        await user.until("[b]Strange")
        await user.press("enter")
        assert value(user, "Rules") == "[/x] odd"
        await user.press("home", "left", "s")
        assert user.page.match.position()["blocks"] == [8, 8]

    drive(make_app(SetUp()), script)


def test_the_list_says_how_long_and_how_fair():
    async def script(user):
        await user.press("down", "enter")
        lines = [line[3:45].strip() for line in user.screen.splitlines()[2:]]
        about = dict(zip((line.partition(" ")[0] for line in lines), lines[1:], strict=False))
        assert "going first wins" in about["standard"] and about["fair"].endswith(", fair")

    drive(make_app(SetUp()), script)


@pytest.mark.slow
def test_it_works_out_how_long_changed_rules_take():
    rules = with_settings(load_ruleset("creep"), {"rules.end": "rounds", "rules.rounds": 1})

    async def script(user):
        await user.until("about 1 minute, ")

    drive(make_app(SetUp(rules)), script)


@pytest.mark.slow
def test_what_a_wish_finds_is_played_remembered_and_can_be_undone(monkeypatch):
    class Granted(Dialog):
        def __init__(self, rules, *_, only, **__):
            super().__init__(f"wish {only!r} for {rules.name}")

        def action_back(self):
            self.close({"head_start.seat": 2, "head_start.blocks": 5, "seat.1.blocks": 6})

    monkeypatch.setattr("brick_tui.ui.screens.lab.WishScreen", Granted)

    async def wish(user):
        await enter(user, "Even us up")
        assert "wish 'e' for Creep & Grief" in user.screen
        await user.press("escape", "s")
        assert user.page.match.position()["blocks"] == [6, 13]

    async def undo(user):
        await user.press("down")
        assert "With seat 1 blocks 6." in user.screen and value(user, "Extra blocks") == "5"
        await user.press("enter", "enter", "s")
        assert user.page.match.position()["blocks"] == [8, 13]

    drive(make_app(SetUp()), wish)
    drive(make_app(SetUp()), undo)


def test_the_labs_even_us_up_opens_with_the_players_names():
    async def script(user):
        await name(user, 1, "[/x]Ann")
        await enter(user, "Even us up")
        assert user.page is not user.app.screen_stack[1] and "[/x]Ann" in user.screen

    drive(make_app(SetUp()), script)


def six_in_teams():
    return with_settings(load_ruleset("creep-party"), {"rules.teams": [[1, 4], [2, 5], [3, 6]]})


def test_six_seats_fit_and_partners_are_shown():
    async def script(user):
        await step(user, "Head start")
        assert all(value(user, label) for label in ("Rules", "Player 6", "Extra blocks", "House"))
        assert [user.screen.count(f"Team {team}") for team in (1, 2, 3)] == [2, 2, 2]
        await user.hover((5, row(user, "Player 4")[0]))
        assert "Plays with Red. Level: normal." in user.screen

    drive(make_app(SetUp(six_in_teams())), script)


def test_a_third_game_gets_a_card_and_only_the_rows_that_it_has(monkeypatch):
    creep = GAME_UIS["creep"]
    setup = creep.setup()._replace(
        first_ruleset="creep", settings=(), head_starts=(), has_direction=False
    )

    class Art(type(creep.pictures())):
        house_styles = ()

        def draw_figures(self, canvas, area, player, colour):
            canvas.fill(area, colour)

    rules = load_ruleset("creep").model_copy(update={"game": "third", "name": "Towers"})
    monkeypatch.setitem(GAMES, "third", replace(GAMES["creep"], key="third", title="Towers"))
    monkeypatch.setitem(GAME_UIS, "third", creep._replace(setup=lambda: setup, pictures=Art))

    async def script(user):
        assert "Start Towers!" in user.screen and "›Towers" in user.screen
        assert not any(row in user.screen for row in ("Direction", "Head start", "House"))
        await user.press("right")
        assert "›Creep" in user.screen
        await user.press("left")
        assert value(user, "Colour") == "choose Red's"

    drive(make_app(SetUp(rules)), script)


def test_a_servers_table_has_open_seats_and_rows_of_its_own(home):
    class Hosted(SetupScreen):
        hosting, hints, plans = True, 0, ()

        def more_controls(self):
            return [control("Hints", str(self.hints), "", partial(setattr, self, "hints"))]

        async def start(self, plan):
            self.plans = [plan.players]

    async def script(user):
        await step(user, "Hints")
        assert (value(user, "Hints"), value(user, "Player 2")) == ("1", "A friend")
        await user.press("s")
        assert user.page.plans == [[Player("Red"), OPEN_SEAT]]

    drive(make_app(lambda app: app.push_screen(Hosted())), script)
    assert not SettingsFile(home).settings.table.players


@pytest.mark.parametrize(
    "keys",
    [(), ("down", "down", "down", "down", "enter"), ("up", "enter")],
    ids=["table", "seat", "house"],
)
def test_snapshot(snap_compare, monkeypatch, keys):
    monkeypatch.setattr(screen, "known_glance", lambda *_: Glance(7, "going first", 0.63))

    async def script(user):
        await user.press(*keys)

    assert snap_compare(make_app(SetUp()), run_before=before_snapshot(script))


def test_snapshot_of_six_in_teams(snap_compare):
    assert snap_compare(make_app(SetUp(six_in_teams())), run_before=before_snapshot())
