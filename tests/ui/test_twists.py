"""Twists at the table: what shows, and what the keys and the mouse then play."""

import re
from random import Random

import pytest

from brick_tui import Match, load_ruleset
from brick_tui.core.players import Look, Player
from brick_tui.table import Chair, Table
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.palette import Skin
from brick_tui.ui.games.view import Scene, Staging
from brick_tui.ui.games.warriors import prompts
from brick_tui.ui.games.warriors.art.arena import draw_arena
from brick_tui.ui.games.warriors.frames import Frames
from brick_tui.ui.games.warriors.selection import Selection
from brick_tui.ui.games.warriors.squads import Squads
from brick_tui.ui.screens.navigation import Play, Replay
from brick_tui.ui.screens.result import ResultScreen
from brick_tui.ui.screens.table import TableScreen
from brick_tui.ui.screens.table.twist_faces import Moments, answers
from brick_tui.ui.widgets.buttons import Button, ButtonRow
from tests.twists.random_twists import with_random_twists
from tests.ui import positions
from tests.ui.helpers import drive, host, make_app

ANN = Player("Ann", None, (Look("Pip"), Look("[/b]Bo"), Look("Dot")))
TOTEM = {
    "twists.totem": {
        "when": "battle",
        "if": "me.leads",
        "ask": True,
        "cost": {"tokens": 1},
        "for": "chosen figure",
        "die": [1, 2, 3],
        "needs": [2, 3],
        "do": "it.health -= 5",
    }
}
WEATHER = {
    "twists.weather": {"when": "battle", "if": "me.leads", "draw": "weather"},
    "cards.fog": {"deck": "weather", "do": "me.gold += 7", "picture": "ghost"},
    "cards.sun": {"deck": "weather", "do": "me.gold += 9"},
}
SPELLS = {
    "setup.figures": ["upgraded", "basic", "basic"],
    "setup.gold": 30,
    "rules.opening_camp": True,
    "counters.mana": {"start": 3},
    "counters.poison": {"on": "figure"},
    "counters.doom": {"on": "table", "start": 4},
    "twists.potion": {"when": "camp", "cost": {"gold": 25}, "do": "me.mana += 1"},
    "twists.venom": {"when": "declare", "cost": {"mana": 3}, "do": "them.poison = 2"},
    "twists.calm": {"forbid": "boost", "say": "Not in the library."},
    "twists.shy": {"forbid": "pick", "if": "it.number == 2", "say": "Too shy."},
}


def duel(settings, **options):
    return positions.new("warriors-quick", [ANN, "Bo"], settings, first=0, **options)


def play(match, script, **looks):
    drive(make_app(Play(match), **looks), script)


def words(user):
    return " ".join(str(user.page.card.canvas).split())


def test_a_twist_asks_offers_its_choices_and_rolls_and_undo_returns_to_its_question():
    match = duel(TOTEM)

    async def script(user):
        assert user.screen.isascii()
        assert "Totem: use it for 1 token, or pass?" in user.screen
        await user.press("right", "enter")
        assert match.history == ["pass"] and "Ann does not use Totem" in user.screen
        await user.press("u")
        await user.click("Use it: 1 token")
        await user.click("Ann's [/b]Bo")
        assert "Totem: roll the die" in user.screen
        await user.press("u", "h")
        await user.until("Hint: Choose")
        await user.click("Ann's Dot")
        await user.press("enter")
        assert match.history[:2] == ["use totem", "choose 3"] and len(match.history) == 3
        assert not user.page.card.display and "pick a figure" in user.screen
        await user.press("2")
        assert match.history[-1] == "pick 2"

    play(match, script, unicode=False, colours=0)


def test_real_cards_are_chosen_and_a_twists_real_die_is_typed():
    match = duel(WEATHER | TOTEM, manual_dice=True)

    async def script(user):
        await user.click("Sun")
        assert "Sun:" in user.screen.splitlines()[1]
        await user.press("enter", "enter", "7", "enter")
        assert 'no face "7"' in user.screen
        await user.press("backspace", "3", "enter")
        assert match.history == ["roll sun", "use totem", "choose 1", "roll 3"]
        for _ in range(4):
            await user.press("u", "y" if match.history[-1].startswith("roll") else "home")
        await user.click("Pick for me")
        assert match.history in (["roll fog"], ["roll sun"])

    play(match, script)


def test_the_line_under_the_title_has_room_for_what_a_lasting_card_does():
    match = Match.new(load_ruleset("creep-nights"), manual_dice=True)
    match.play("roll sugar-rush")

    async def script(user):
        assert user.screen.splitlines()[1].strip() == (
            "Sugar rush: When your turn begins, the number of dice to roll goes up by 1."
        )

    play(match, script)


def test_a_card_turns_over_and_a_key_skips_it():
    match = duel(WEATHER)

    async def script(user):
        assert "Weather" in words(user) and "Draw a card" in words(user)
        await user.press("enter")
        title = match.history[0].split()[1].title()
        await user.until(lambda: title in words(user) and "gold" in words(user))
        assert "A twist!" in user.screen
        await user.press("down")
        assert not user.page.card.display and f"{title}!" in user.screen

    play(match, script, speed="normal")


def test_a_moment_shows_the_back_of_a_card_and_a_tumbling_die_before_the_result():
    match = duel(WEATHER | TOTEM, manual_dice=True)
    for move in ("roll fog", "use totem", "choose 1", "roll 2"):
        match.play(move)
    moments = Moments(match)
    [card], [die] = (moments.of(match.log.step(index).events) for index in (0, 3))
    assert (card.at(0.01).deck, card.at(0.01).title) == ("Weather", "")
    assert (card.at(0.99).deck, card.at(0.99).title, card.at(0.99).picture) == ("", "Fog", "ghost")
    assert (die.at(0.01).text, die.at(0.99).die.face) == ("", 2)
    assert re.fullmatch(r"It works! .*Pip.* 5 health.*", die.at(0.99).text)
    later = [moments.of(match.log.step(3).events)[0].seconds for _ in range(2)]
    assert later[1] < later[0] == die.seconds


def test_a_fighter_is_tagged_with_all_that_a_twist_did_to_it():
    match = duel({"twists.bees": {"when": "round", "do": ["me.health -= 2", "me.health -= 1"]}})
    for move in ("pick 1", "pick 1"):
        match.play(move)
    stage = Frames(match, Squads(match), Staging()).of(Scene(2, match.state)).stage
    assert [tag.text for corner in stage.corners for tag in corner.twists] == ["Bees -3"] * 2


@pytest.mark.parametrize("when", ["round", "battle-end"])
def test_a_figure_that_joins_and_is_hurt_in_one_move_can_be_drawn(when):
    join = {"when": when, "once": "game", "do": "recruit me basic"}
    bees = {"when": when, "for": "each figure", "do": "it.health -= 1"}
    match, chance = duel({"twists.join": join, "twists.bees": bees}), Random(0)
    frames = Frames(match, Squads(match), Staging())
    while match.outcome is None:
        step = match.log.play_step(chance.choice(match.legal_moves()))
        frames.of(Scene(step.index, step.before, step, 0.99))
        corners = frames.of(Scene(step.index + 1, step.after)).stage.corners
        if match.outcome is None:  # the end shows the last blow instead
            shown = [tuple(figure.health for figure in corner.squad) for corner in corners]
            assert shown == [side.health for side in step.after.sides]


def test_actions_have_cards_buttons_and_prices_counters_have_badges_and_bans_say_why():
    match = duel(SPELLS)

    async def script(user):
        assert all(text in user.screen for text in ("Doom 4", "Mana 3", "Potion", "25 gold"))
        assert "gain 1" in words(user)
        await user.click("› Potion")
        await user.press("d", "2")
        assert "Shy: Too shy." in user.screen
        assert re.search(r"Potion +-25", user.screen) and "Mana 4" in user.screen
        await user.press("1", "1", "b")
        assert "Calm: Not in the library." in user.screen
        await user.click("Venom: 3 mana")
        assert match.history == ["use potion", "done", "pick 1", "pick 1", "use venom"]
        assert user.find("Poison 2")[0] > 40
        await user.press("s", "?")
        assert "On the table now" in user.screen and "Mana: Ann 1, Bo 3." in user.screen

    play(match, script)


def test_the_replay_shows_a_twist_that_waits_and_a_fork_answers_it():
    match = duel(TOTEM)
    match.play("use totem")
    match.play("choose 1")

    async def script(user):
        await user.press("right")
        assert "Totem" in words(user) and "Ann's Pip" not in words(user)
        await user.press("f", "y", "right", "enter")
        assert user.page.match.history == ["use totem", "choose 2"]

    drive(make_app(Replay(match)), script)


@pytest.mark.parametrize(
    ("game", "who", "verdict"),
    [("warriors", "everyone", "Red and Blue"), ("creep", "nobody", "Nobody wins")],
)
def test_a_game_that_everyone_or_nobody_wins_has_no_placings(game, who, verdict):
    match = positions.new(game, settings={"twists.dawn": {"when": "start", "do": f"win {who}"}})

    async def script(user):
        await user.until(lambda: isinstance(user.page, ResultScreen))
        assert verdict in user.screen and "All together" in user.screen
        assert "1st" not in user.screen
        await user.press("escape")
        assert "tie" not in user.screen and "Dawn" in user.screen

    play(match, script)


def test_in_a_stage_enter_alone_buys_nothing_and_uses_nothing_and_the_boss_has_a_bar():
    match = duel(SPELLS | TOTEM | {"twists.calm": {"forbid": "boost", "if": "0"}})
    staging = Staging("cave", helpful_cursor=False, boss=("doom", "dragon"))

    async def script(user):
        for _ in range(7):
            await user.press("enter")
            await user.settle()
        chosen = [move for move in match.history if not move.startswith("roll")]
        assert chosen == ["done", "done", "pass", "pick 1", "pick 1", "strike", "strike"]
        assert re.search(r"Doom #+ 4 ", user.screen.splitlines()[1])

    def start(app):
        app.push_screen(TableScreen(Chair(Table(match)), staging=staging))

    drive(make_app(start, unicode=False), script)


def test_every_one_of_many_buttons_can_be_reached_by_taps_alone():
    row = ButtonRow()
    row.buttons = tuple(Button(str(n), f"<{n}>", f"{n} gold") for n in range(30))

    async def script(user):
        seen = set()
        for _ in range(10):
            seen |= set(re.findall(r"<(\d+)>", user.screen))
            await user.click("more")
            row.cursor = user.app.heard[-1].move
            await user.handled()
        assert len(seen) == 30

    drive(host(row), script)


def with_any_twists(ruleset, seed, **options):
    rules = with_random_twists(Random(seed), load_ruleset(ruleset))
    return Match.new(rules, [ANN, "Bo"], seed, **options)


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(n, marks=pytest.mark.slow) for n in range(3, 40))]
)
def test_under_any_twists_every_warriors_move_is_on_offer_and_can_be_drawn(seed):
    match, chance = with_any_twists("warriors-dragons", seed), Random(seed)
    squads, moments = Squads(match), Moments(match)
    frames = Frames(match, squads, Staging())
    while match.outcome is None and len(match.history) < 120:
        state, legal = match.state, match.legal_moves()
        if question := match.engine.twists.question(state):
            assert [button.move for button in answers(match, question)] == legal
        else:
            selection = Selection(squads, state, real_dice=False)
            assert all(selection.knows(move) or move.startswith("swap") for move in legal)
            for stop in selection.stops():
                selection.move = stop
                assert prompts.prompt(selection) and prompts.detail(selection, str) is not None
        match.play(chance.choice(legal))
        step = match.log.step(-1)
        assert all(moment.at(chance.random()) for moment in moments.of(step.events))
        midway = Scene(step.index, step.before, step, chance.random())
        draw_arena(Canvas(80, 9, Skin(unicode=False)), frames.of(midway).stage)
        after = frames.of(Scene(step.index + 1, step.after)).stage
        assert [corner.purse for corner in after.corners] == [s.purse for s in step.after.sides]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("ruleset", ["creep", "warriors-quick"])
def test_under_any_twists_enter_alone_keeps_the_game_going(ruleset, seed):
    match = with_any_twists(ruleset, seed)

    async def script(user):
        for _ in range(20):
            made = len(match.history)
            for _ in range(4):
                if len(match.history) == made and not match.outcome:
                    await user.press("enter")
                    await user.settle()
            assert len(match.history) > made or match.outcome, user.screen

    play(match, script, unicode=bool(seed % 2))
