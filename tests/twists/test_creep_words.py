"""Each word of Creep & Grief's twists, by an example that was worked out by hand."""

import pytest

from brick_tui import Match
from brick_tui.games.creep.vocabulary import WORDS
from brick_tui.twists.common_words import READINGS as COMMON
from tests.games.helpers import NAMES, has, house_rules, play, refused

MAP = "A.~..B\n.S&S..\n..s=$.\nD..S.C"
SQUARES = {
    "lava": {"symbol": "~", "effect": "sink"},
    "cat": {"symbol": "&"},
    "rock": {"symbol": "=", "effect": "wall"},
    "chest": {"symbol": "$", "effect": "treasure"},
}
ATTACK = "roll 3 2 2 C, attack 3 d2 B, roll 4"
WALK = "roll 3 2 2 C, walk 2 d2 e1"


def game(twists, **settings):
    """Ann has 8 blocks, Ben 5 and Cat 9. The creepers are on b2, d2 and d4."""
    counters = {"seen": {"on": "table"}, "fuse": {"on": "creeper", "start": 3}, "gems": {}}
    settings |= {"board.map": MAP, "squares": SQUARES, "seat.2.blocks": 5, "seat.3.blocks": 9}
    rules = house_rules("creep", {"counters": counters, "twists": twists} | settings)
    return Match.new(rules, NAMES[:3], manual_dice=True)


READINGS = {
    "round": 1,
    "players": 3,
    "standing": 3,
    "most": 9,
    "fewest": 5,
    "creepers": 2,
    "total": 4,
    "matching": 2,
    "faces.2": 2,
    "faces.C": 1,
    "faces.3": 0,
    "steps": 3,
    "roll": 4,
    "damage": 4,
    "me.die": 0,
    "me.blocks": 8,
    "them.blocks": 5,
    "them.full": 5,
    "them.seat": 2,
    "here.house.seat": 2,
    "me.leading": 0,
    "me.last": 0,
    "them.last": 1,
    "here.creeper": 0,
    "here.spawn": 1,
    "here.on.ground": 0,
    "here.charge": 0,
    "here.fuse": 3,
    "here.near.cat": 1,
    "here.near.ground": 3,
    "here.near.creeper": 0,
    "here.near.rock": 1,
    "here.from.me": 4,
    "here.from.them": 3,
    "here.from.house": 3,
    "here.from.edge": 1,
    "here.from.here": 0,
    "7 / 2": 3,
    "7 / 0": 0,
    "7 % 0": 0,
    "7 % 4": 3,
    "2 - 5": 0,
}


@pytest.mark.parametrize(("amount", "value"), READINGS.items())
def test_a_reading(amount, value):
    match = game({"look": {"when": "attack", "do": ["seen = 77", f"seen = {amount}"]}})
    assert play(match, ATTACK)["counters"].get("seen", 0) == value


EFFECTS = {
    "summon it": {"creepers": ["e1", "b2", "e2", "d4"], "pile": 8},
    "remove here": {"creepers": ["b2", "d4"], "pile": 10},
    "move here it": {"creepers": ["b2", "e2", "d4"]},
    "advance here": {"creepers": ["e1", "b2", "d4"]},  # it is beside the house already
    "paint it rock": {"painted": {"e2": "rock"}},
    "paint here rock": {"painted": {}},
    "add 6": {"dice": [3, 2, "C", 6]},
    "stop": {"seat": 1, "awaiting": "roll"},
    "again": {"extra_turn": "earned"},
    "here.charge += 2": {"charges": {"e1": 2}},
    "it.charge += 2": {"charges": {}},
    "it.house.blocks *= 3000": {"blocks": [8, 9999, 9]},
    "me.blocks /= 3": {"blocks": [2, 5, 9]},
    "me.blocks -= 30": {"blocks": [0, 5, 9]},
}


@pytest.mark.parametrize(("effect", "expected"), EFFECTS.items())
def test_an_effect(effect, expected):
    only_e2 = ["it.from.here == 1", "it.from.edge == 1"]
    match = game({"act": {"when": "walk", "for": "each square", "if": only_e2, "do": effect}})
    has(play(match, WALK), **expected)


def test_every_word_has_an_example():
    tried = {word for text in (*READINGS, *EFFECTS) for word in text.replace(" ", ".").split(".")}
    tried |= {"dice", "showing"}  # by tests of their own
    for word in (*WORDS.readings, *COMMON, *WORDS.verbs):
        assert {*word.name.replace(" ", ".").split(".")} - tried <= {
            "FROM",
            "TO",
            *["KIND", "FACE", "CARD", "SQUARE"],
        }


@pytest.mark.parametrize(
    ("effect", "rolled"), [("dice -= 9", 1), ("dice += 1", 5), ("dice *= 9", 12)]
)
def test_dice_are_from_1_to_12(effect, rolled):
    match = game({"more": {"when": "turn", "do": effect}})
    assert len(match.engine.dice_due(match.state)) == rolled


def test_advancing_carries_the_word_and_the_counters_along():
    do = ["advance it", "advance it", "it.fuse += it.from.house"]
    match = game({"march": {"when": "start", "for": "each creeper", "do": do}})
    has(match.position(), counters={"fuse b1": 4, "fuse e1": 4, "fuse e4": 4})


def test_events_come_in_order():
    events = [moment.name for moment in WORDS.moments if not moment.ban and not moment.action]
    match = game({name: {"when": name, "say": "Now."} for name in events})
    play(match, "roll 3 2 C 1, attack 3 d2 B, roll 1, summon d2, walk 1 b2 b1, walk 2 d2 e1")
    told = match.engine.opening() + [event for step in match.log.steps() for event in step.events]
    assert [event.key for event in told if hasattr(event, "said")] == [
        *("start", "round", "turn", "rolled", "attack", "hit", "summon", "walk", "walk"),
        *("turn-end", "turn"),
    ]


@pytest.mark.parametrize(
    ("ban", "condition", "banned", "allowed"),
    [
        ("attack", "them.last", "attack 3 d2 B", "attack 3 d4 C"),
        ("walk", "steps == 2", "walk 2 d2 e1", "walk 3 d2 f3"),
        ("land", "here.on.lava", "walk 2 d2 c1", "walk 2 d2 e1"),
    ],
)
def test_a_ban_says_which_twist_it_is(ban, condition, banned, allowed):
    match = game({"hold-it": {"forbid": ban, "if": condition, "say": "{me} has to wait."}})
    play(match, "roll 3 2 2 C")
    assert banned not in match.legal_moves() and allowed in match.legal_moves()
    refused(match, banned, "Hold it: You have to wait.")
    assert match.engine.twists.ban_on(match.state, banned).startswith("Hold it")


@pytest.mark.parametrize(
    ("who", "winners"),
    [("me", [0, 2]), ("them", [1]), ("it", [1]), ("everyone", [0, 1, 2]), ("nobody", [])],
)
def test_a_win_is_at_once_and_for_the_team(who, winners):
    twist = {"when": "attack", "for": "each rival", "do": [f"win {who}", "me.blocks = 0"]}
    match = game({"end": twist}, **{"rules.teams": [[1, 3], [2]]})
    has(play(match, ATTACK), blocks=[8, 5, 9], awaiting="over")
    assert (match.outcome.winners, match.outcome.together) == (winners, who == "everyone")


def test_a_hit_can_save_a_house_but_only_by_rebuilding_it():
    for effect, blocks in (("them.blocks += 2", 0), ("them.blocks = 2", 2)):
        match = game({"save": {"when": "hit", "do": effect}})
        has(play(match, "roll 3 2 2 C, attack 3 d2 B, roll 5"), blocks=[13, blocks, 9])


def test_all_share_the_win_if_no_house_stands():
    match = game({"doom": {"when": "walk", "for": "each player", "do": "it.blocks = 0"}})
    play(match, WALK)
    assert match.outcome.winners == [0, 1, 2]


def test_only_an_action_that_spends_keeps_the_turn_going():
    stuck = {"stuck": {"forbid": "walk"}, "peace": {"forbid": "attack"}}
    free = {"wish": {"when": "action", "once": "turn", "do": "me.gems += 1"}}
    has(play(game(stuck | free), "roll 1 2 3 4"), seat=1)
    match = game(stuck | free | {"dig": {"when": "action", "spend": [2], "do": "me.gems += steps"}})
    play(match, "roll 1 2 3 4")
    assert match.legal_moves() == ["use wish", "use dig 2"]
    refused(match, "use dig 3", '"use dig 2"')
    play(match, "use wish")
    refused(match, "use wish", "only once a turn")
    assert play(match, "USE  Dig 2")["counters"]["gems 1"] == 3 and match.state.seat == 1


def test_a_card_shows_until_the_next_draw_and_an_empty_deck_is_made_whole():
    twists = {
        "deal": {"when": "walk", "draw": "luck"},
        "look": {"when": "walk", "do": "seen = showing.sun"},
    }
    match = game(twists, cards={"sun": {"deck": "luck"}, "Rain": {"deck": "luck", "copies": 2}})
    play(match, "roll 1 1 1 1, walk 1 d2 e2")
    assert match.engine.dice_due(match.state)[0][:2] == ("twist", ("rain", "rain", "sun"))
    assert play(match, "roll sun, walk 1 e2 e1")["counters"]["seen"] == 1
    refused(match, "roll sun", "it shows rain")
    assert "seen" not in play(match, "roll RAIN, walk 1 e1 e2, roll rain, walk 1 e2 e1")["counters"]
    assert len(match.engine.dice_due(match.state)[0].faces) == 3


def test_giving_up_a_game_played_together_wins_for_nobody():
    for move in ("resign 1", "agree to end"):
        match = Match.new(house_rules("creep-siege", {}), NAMES[:2])
        match.play(move)
        assert match.outcome.winners == []


@pytest.mark.parametrize("name", ["x", "ß", "İ", "7", "roll", "pass", "Big_Bang", "सोना"])
def test_any_name_can_be_played_and_saved(name, tmp_path):
    twists = {name: {"when": "start", "ask": True, "draw": "deck"}}
    cards = {name: {"deck": "deck", "do": f"seen = showing.{name}"}}
    match = Match.new(game(twists, cards=cards).rules, NAMES[:2])
    match.play(match.legal_moves()[0])
    assert play(match, "roll")["counters"]["seen"] == 1
    match.save(tmp_path / "game.json")
    assert Match.load(tmp_path / "game.json").history == match.history
