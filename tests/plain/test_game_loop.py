import asyncio
import re

import pytest

from brick_tui import Match, load_ruleset, plain
from brick_tui.plain import pages
from brick_tui.plain.commands import commands_at
from brick_tui.rulesets import with_settings
from brick_tui.table import Allowed, Chair, Table
from tests.games.helpers import begin_at, creep, warriors
from tests.plain.helpers import Live, Script
from tests.table.helpers import Slot, open_table, runs


def new(ruleset, *players, **options):
    return Match.new(load_ruleset(ruleset), players or ["Ann", "Ben"], seed=7, **options)


def sit(match, *lines):
    console = Script(*lines)
    asyncio.run(plain.play_alone(match, Slot(), console))
    return console.text


def test_the_creep_board_is_drawn_and_said_in_words():
    match = creep("AA.sS.B\n.@X#..B", dice=["C", 3], blocks=[1, 7])
    assert sit(match).splitlines()[1:13] == [
        "Round 1.",
        "   a b c d e f g",
        " 1 A A . s @ . B",
        " 2 . @ X # . . B",
        "Key: @ creeper, s spawn square, # spawner, X wall, A to D houses.",
        "House A (a1 to b1): Ann, 1 block.",
        "House B (g1 to g2): Ben, 7 blocks.",
        "Spawner, which creepers cannot cross: d2.",
        "Walls, which creepers cannot cross: c2.",
        "Creepers: e1 and b2; 5 in the pile.",
        "Free spawn squares: d1.",
        "Dice to spend: C and 3.",
    ]


def test_walls_and_empty_houses_are_said_and_any_square_can_be_asked_about():
    text = sit(new("creep-fortress"), "square E4", "look g1", "square z99", "square")
    assert "House B (h1 to i2): empty" in text
    assert "cannot cross: g1 to g3, a3 to c3, c7 to c9 and g7 to i7." in text
    assert "e4, a creeper on a spawn square.\nUp: e3, open ground.\nDown: e5, the spawner." in text
    assert "g1, a wall.\nUp: the edge." in text and "Right: h1, house B (empty" in text
    assert text.count("Name one from a1 to i9") == 2
    assert "no squares" in sit(new("warriors"), "square a1")


def twisted(settings, **options):
    return Match.new(with_settings(load_ruleset("creep"), settings), ["Ann", "Ben"], **options)


def test_what_twists_paint_count_offer_and_ban_is_said():
    match = twisted(
        {
            "squares.ice": {"symbol": "~", "effect": "wall"},
            "counters.cats": {"start": 2},
            "twists.frost": {"when": "start", "for": "random square", "do": "paint it ice"},
            "twists.hello": {"when": "start", "say": "Brr."},
            "twists.feed": {"when": "action", "cost": {"cats": 1}, "do": "me.blocks += 1"},
            "twists.calm": {"forbid": "walk", "if": "steps == 2", "say": "Too slippery."},
        },
        manual_dice=True,
    )
    text = sit(match, "roll c1", "roll 1 2 3 4", "walk 2 e4 e2", "board", "square c1")
    for said in ("picked by chance (c1, ", "Brr.", '"use feed" for 1', "Too slippery."):
        assert said in text
    for said in (" 1 A A ~ ", "~ is ice (c1)", "Cats: Ann 2, Ben 2.", "c1, ice (creepers cannot"):
        assert said in text


def test_an_action_that_cannot_be_paid_for_is_still_described():
    shop = {"when": "action", "cost": {"blocks": 99}, "do": "me.blocks += 1"}
    assert "Not now: Shop. " in sit(twisted({"twists.shop": shop}), "roll", "board")


def test_real_cards_are_asked_for_by_name():
    cards = {f"cards.{key}": {"deck": "sky", "do": "win nobody"} for key in ("rain", "sun")}
    match = twisted(cards | {"twists.sky": {"when": "turn", "draw": "sky"}}, manual_dice=True)
    text = sit(match, "roll fog", "roll Rain")
    assert 'the card that you drew (rain or sun), like "roll sun"' in text
    assert match.history == ["roll rain"] and "Game over. Nobody wins" in text


def test_what_twists_do_before_the_first_move_is_told():
    match = twisted({"twists.hello": {"when": "start", "say": "Welcome, {me}."}})
    assert "Welcome, Ann." in sit(match) and "Welcome, Ann." in "".join(pages.story(match))


def test_the_camp_gives_each_price_and_why_not():
    match = warriors({"figures": "basic 20, basic 3", "tribute": 1, "gold": 10})
    text = sit(begin_at(match, {"awaiting": "camp", "battle": 2}))
    assert "promote 1 upgraded: 1 tribute and a figure from the reserve.\n" in text
    assert "from the reserve (needs full health)." in text
    assert "recruit: 50 gold (needs 40 more gold)." in text


def test_an_illegal_move_is_answered_and_play_goes_on():
    match = new("warriors")
    text = sit(match, "pick 9", "dance", "x" * 5000, "\x1b[2J\0", "", " PICK  2 ", "QUIT", "pick 1")
    assert match.history == ["pick 2"]
    assert "yours run from 1 to 3.\n" in text
    assert 'Try "moves" or "help".' in text
    assert "too long" in text


def test_moves_lists_every_legal_move_or_those_with_some_words():
    match = new("creep", manual_dice=True)
    match.play("roll C 1 4 4")

    def listed(command):
        lines = sit(match, command).splitlines()
        return [
            m
            for line in lines
            if line.startswith(("walk", "summon", "attack"))
            for m in line.split(", ")
        ]

    assert listed("moves") == match.legal_moves()
    assert listed("moves 1 E6 f6") == ["walk 1 e6 f6"]


def test_undo_and_redo_ask_nothing_since_the_last_roll():
    match = new("warriors")
    assert "yes or no" not in sit(match, "pick 1", "pick 2", "undo", "undo", "redo")
    assert match.history == ["pick 1"]


@pytest.mark.parametrize(
    ("answer", "moves"), [("yes", 1), ("Y", 1), ("no", 3), ("", 3), ("roll", 4)]
)
def test_undo_asks_before_going_past_a_roll(answer, moves):
    match = new("warriors")
    assert "Type yes or no" in sit(match, "pick 1", "pick 1", "roll", "undo", answer)
    assert len(match.history) == moves


def test_real_dice_are_asked_for_with_an_example_that_works():
    match = new("creep", manual_dice=True)
    assert 'like "roll 4 4 4 4"' in sit(match, "roll 4 4 4 4")
    assert match.history == ["roll 4 4 4 4"]


def test_fighting_on_ends_the_round():
    match = new("warriors", "Ann", "bot:random")
    assert "faints!" in sit(match, "pick 1", "fight on")


def test_the_ledger_lists_gains_losses_and_purchases():
    match = warriors({"figures": "basic 1"}, {"gold": 950})
    text = sit(match, "pick 1", "pick 1", "roll 1", "roll 1", "recruit", "ledger")
    assert [line for line in text.splitlines() if ", Ben:" in line] == [
        "Battle 1, Ben: starting gold, +950 gold, leaving 950.",
        "Battle 1, Ben: won battle, +100 gold, leaving 1050.",
        "Battle 1, Ben: over limit, -50 gold, leaving 1000.",
        "Battle 2, Ben: recruit 4, -50 gold, leaving 950.",
    ]


def test_a_hint_and_odds_are_given():
    text = sit(creep("As.@B", dice=[1], blocks=[8, 1]), "hint", "odds")
    assert re.search(r'^Hint: .+\. .+ Type "attack 1 d1 B"\.$', text, re.MULTILINE)
    assert "\nattack 1 d1 B: " in text


def test_rules_are_those_in_force():
    assert "37" in sit(warriors(ranks__upgraded__gold=37), "rules")


@pytest.mark.parametrize(("word", "verdict"), [("resign", "Ben wins"), ("end", "share the win")])
def test_a_game_can_be_given_up_or_agreed(word, verdict):
    text = sit(new("creep"), word, "roll")
    assert verdict in text
    assert "The game is over." in text


@pytest.mark.parametrize("ruleset", ["creep", "warriors"])
@pytest.mark.parametrize("opening", ["", "end"])
def test_every_command_is_answered_at_any_time(ruleset, opening):
    silence = len(sit(new(ruleset), opening))
    for name in commands_at(Chair(Table(new(ruleset))), None):
        assert len(sit(new(ruleset), opening, name)) > silence, name


def test_a_game_between_bots_plays_to_its_end_without_reading():
    match = new("warriors-quick", "bot:random", "bot:random")
    assert "Game over." in sit(match, "quit")


def test_a_game_that_could_not_be_saved_does_not_claim_to_be():
    slot, console = Slot(), Script("roll")
    slot.full = True
    asyncio.run(plain.play_alone(new("creep"), slot, console))
    assert console.written[-1] == "Warning: The disk is full."


async def join(table, seats, name):
    console = Live()
    console.task = asyncio.create_task(plain.play(Chair(table, seats, name), console))
    await console.waiting.wait()
    return console


@runs
async def test_players_and_watchers_hear_moves_and_chat_as_they_come():
    table = await open_table("warriors", ["Ann", "Ben"], allowed=Allowed(hints=False, undo=False))
    ann, ben, cat = [await join(table, *s) for s in (([0], "Ann"), ([1], "Ben"), ([], "Cat"))]
    await ben.type("pick 1")
    assert ben.written[-1] == "It is Ann's move."
    await ann.type("pick 2")
    assert cat.written[-2:] == ["Ann sends in figure 2.", "Waiting for Ben."]
    assert ben.written[-1].startswith("Ben: pick figure")
    await cat.type("say Go, [b]Ann[/b]!")
    assert ann.written[-1] == ben.written[-1] == "Cat says: Go, [b]Ann[/b]!"
    await ann.type("help")
    assert "say WORDS" in ann.text and "hint" not in ann.text


@runs
async def test_someone_who_joins_late_hears_the_last_moves_and_chat():
    table = await open_table("warriors", ["Ann", "Ben"])
    ann = await join(table, [0], "Ann")
    await ann.type("pick 3")
    await ann.type("say your turn")
    ben = await join(table, [1], "Ben")
    assert {"Ann sends in figure 3.", "Ann says: your turn"} <= set(ben.written)


@runs
async def test_someone_who_has_left_hears_no_more_and_the_table_goes_on():
    table = await open_table("warriors", ["Ann", "Ben"])
    ann, ben = await join(table, [0], "Ann"), await join(table, [1], "Ben")
    ben.task.cancel()
    await asyncio.wait([ben.task])
    await ann.type("pick 1")
    assert "sends in" in ann.text and "sends in" not in ben.text


@runs
async def test_a_yes_does_not_count_once_the_game_has_moved_on():
    table = await open_table("warriors", ["Ann", "Ben"])
    ann, ben = await join(table, [0], "Ann"), await join(table, [1], "Ben")
    await ben.type("resign")
    await ann.type("pick 1")
    await ben.type("yes")
    assert table.match.outcome is None
    await ben.type("resign")
    await ben.type("yes")
    assert "Game over. Ann wins" in ann.text
