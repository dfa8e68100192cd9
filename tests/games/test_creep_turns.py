"""Setting up, taking turns, stealing and winning, rule by rule."""

import pytest

from brick_tui import Match, load_ruleset
from tests.games.helpers import begin_at, creep, has, house_rules, play, refused

# With no creeper on the board, a roll without a creeper face passes the turn.
EMPTY = """
    A.s.B
    D...C
"""
PASS = "roll 1 1 1 1"
BESIDE_B = """
    As.@B
    XX.@C
"""


def seats_in_turn(match, turns):
    return [
        (position["seat"], position["round"])
        for position in (play(match, PASS) for _ in range(turns))
    ]


def test_the_set_up():
    position = Match.new(load_ruleset("creep"), ["Ann", "Ben", "Cat"]).position()
    has(position, round=1, seat=0, awaiting="roll", dice=[], creepers=["e4", "e6"])
    has(position, pile=10, blocks=[8, 8, 8])


def test_eight_spawn_squares_ring_the_spawner():
    match = Match.new(load_ruleset("creep"), manual_dice=True)
    begin_at(match, {"creepers": [], "pile": 12}).play("roll C C C C")
    ring = {f"summon {column}{row}" for column in "def" for row in "456"} - {"summon e5"}
    assert set(match.legal_moves()) == ring


@pytest.mark.parametrize(
    ("drawing", "seats", "letters"),
    [
        (EMPTY, 2, "AC"),
        (EMPTY, 3, "ABC"),
        (EMPTY, 4, "ABCD"),
        ("A.s.B.C", 2, "AB"),
        ("D.s.B", 2, "BD"),
        ("D.s.C.A", 3, "ACD"),
    ],
)
def test_seats_take_the_letters_in_order_but_two_players_sit_opposite(drawing, seats, letters):
    assert creep(drawing, blocks=[8] * seats).engine.letters == letters


def test_a_head_start_adds_blocks_to_one_house():
    rules = house_rules("creep", {"head_start.seat": 2, "head_start.blocks": 3})
    assert Match.new(rules).position()["blocks"] == [8, 11]


def test_a_turn_begins_with_four_action_dice():
    match = creep(EMPTY)
    refused(match, "summon c1", "Roll the action dice first")
    refused(match, "roll C 1 2", "Roll 4 dice")
    has(play(match, "roll C 1 2 3"), awaiting="move", dice=["C", 1, 2, 3])


def test_clockwise_play_goes_up_from_the_first_player():
    match = creep(EMPTY, blocks=[8] * 3, first=1, seat=1)
    assert seats_in_turn(match, 4) == [(2, 1), (0, 1), (1, 2), (2, 2)]


def test_counter_clockwise_play_goes_down():
    match = creep(EMPTY, blocks=[8] * 3, first=1, seat=1, clockwise=False)
    assert seats_in_turn(match, 4) == [(0, 1), (2, 1), (1, 2), (0, 2)]


def test_a_round_begins_when_play_passes_a_first_player_who_is_skipped():
    match = creep(EMPTY, blocks=[0, 8, 8], seat=2, rules__blockless_keep_playing=False)
    assert seats_in_turn(match, 3) == [(1, 2), (2, 2), (1, 3)]


def test_the_turn_goes_on_while_any_die_can_be_used():
    match = creep("AX@.XsB", dice=[2, 1, 1])
    has(play(match, "walk 1 c1 d1"), seat=0, dice=[2, 1])
    assert match.legal_moves() == ["walk 1 d1 c1"]
    refused(match, "done")


def test_a_die_that_can_only_attack_keeps_the_turn_going():
    match = creep("AsX@B")
    has(play(match, "roll 2 2 2 2"), seat=0, awaiting="move")
    assert match.legal_moves() == ["attack 2 d1 B"]


def test_dice_are_lost_even_if_another_order_would_have_saved_them():
    match = creep("As..@B", dice=[1, 2])
    assert "walk 2 e1 c1" in match.legal_moves()
    has(play(match, "attack 1 e1 B, roll 1"), seat=1, awaiting="roll", dice=[])
    assert "Ann has no use for 2." in match.tell(match.log.step(-1))


def test_an_attacker_with_blocks_steals_and_may_grow_past_eight():
    assert play(creep(BESIDE_B, dice=[1]), "attack 1 d1 B, roll 5")["blocks"] == [13, 3]


def test_damage_stops_at_the_blocks_that_the_house_has():
    match = creep(BESIDE_B, dice=[1], blocks=[8, 2, 8])
    assert play(match, "attack 1 d1 B, roll 5")["blocks"] == [10, 0, 8]


def test_blocks_that_a_griefer_destroys_leave_the_game():
    match = creep(BESIDE_B, dice=[1], blocks=[0, 8, 8])
    assert play(match, "attack 1 d1 B, roll 3")["blocks"] == [0, 5, 8]


def test_the_game_ends_the_moment_that_one_house_stands():
    match = creep(BESIDE_B, dice=[1, 2, 3], blocks=[4, 2, 0])
    has(play(match, "attack 1 d1 B, roll 2"), awaiting="over", seat=None, blocks=[6, 0, 0])
    assert (match.outcome.winners, match.legal_moves()) == ([0], [])
    refused(match, "roll 1 1 1 1", "The game is over")


def test_a_griefer_can_hand_someone_else_the_win():
    match = creep(BESIDE_B, dice=[1], blocks=[0, 2, 1])
    play(match, "attack 1 d1 B, roll 2")
    assert match.outcome.winners == [2]


@pytest.mark.parametrize(
    ("end", "keep_playing", "next_seat"),
    [("last-standing", True, 1), ("last-standing", False, 2), ("rounds", False, 1)],
)
def test_players_without_blocks_are_skipped_only_by_house_rule_in_last_standing(
    end, keep_playing, next_seat
):
    match = creep(
        EMPTY, blocks=[8, 0, 8], rules__end=end, rules__blockless_keep_playing=keep_playing
    )
    assert play(match, PASS)["seat"] == next_seat


def test_in_rounds_a_player_without_blocks_steals():
    match = creep(BESIDE_B, dice=[1], blocks=[0, 8, 8], rules__end="rounds")
    assert play(match, "attack 1 d1 B, roll 3")["blocks"] == [3, 5, 8]


def test_in_rounds_nobody_is_eliminated():
    match = creep(BESIDE_B, dice=[1], blocks=[8, 2], rules__end="rounds")
    has(play(match, "attack 1 d1 B, roll 2"), blocks=[10, 0], awaiting="roll", seat=1)


@pytest.mark.parametrize(("blocks", "winners"), [([7, 9, 8], [1]), ([9, 6, 9], [0, 2])])
def test_after_the_last_round_the_most_blocks_win_and_a_tie_is_shared(blocks, winners):
    match = creep(EMPTY, blocks=blocks, rules__end="rounds", rules__rounds=2)
    seats_in_turn(match, 5)
    assert match.outcome is None
    match.play(PASS)
    assert match.outcome.winners == winners


def test_the_last_move_of_the_last_round_still_shows():
    match = creep("As.@.B", dice=[1], seat=1, rules__end="rounds", rules__rounds=1)
    has(play(match, "walk 1 d1 e1"), awaiting="over", creepers=["e1"])


def test_a_resignation_between_two_hands_over_the_win():
    match = creep(EMPTY, blocks=[9, 0], rules__end="rounds")
    match.play("resign 1")
    assert match.outcome.winners == [1]
    assert match.engine.restore(match.position()) == match.state


def test_others_play_on_without_a_player_who_resigns():
    match = creep(EMPTY, blocks=[8, 8, 8])
    has(play(match, "resign 2"), blocks=[8, 0, 8], seat=0)
    assert seats_in_turn(match, 2) == [(2, 1), (0, 2)]
    refused(match, "resign 2", "already resigned")


def test_a_turn_ends_if_its_only_target_resigns():
    match = creep("AsX@B\nXXXXC", dice=[2], blocks=[8, 8, 8])
    has(play(match, "resign 2"), seat=2, awaiting="roll")


def test_a_game_ended_by_agreement_is_scored_as_it_stands():
    match = creep(EMPTY, blocks=[5, 9, 9])
    match.play("agree to end")
    assert match.outcome.winners == [1, 2]


@pytest.mark.parametrize(
    "changes",
    [
        {"creepers": ["a1"], "pile": 4},
        {"pile": 6},
        {"blocks": [8, 8]},
        {"blocks": [8, 0, 0]},
        {"seat": 3},
        {"seat": None},
        {"dice": [1]},
        {"awaiting": "move"},
        {"awaiting": "move", "dice": [2]},
        {"awaiting": "move", "dice": ["C", 9]},
        {"awaiting": "damage"},
        {"resigned": [1]},
        {"resigned": [0], "blocks": [0, 8, 8]},
    ],
    ids=str,
)
def test_a_position_that_cannot_occur_is_refused(changes):
    match = creep(EMPTY, blocks=[8, 8, 8])
    with pytest.raises(ValueError, match="position"):
        match.engine.restore(match.position() | changes)
