"""Summoning, walking and attacking, rule by rule."""

import pytest

from tests.games.helpers import creep, has, play, refused

OPEN = """
    A.....s
    .......
    ...@...
    .......
    ......B
"""


def ends(match, opening):
    return {move.split()[-1] for move in match.legal_moves() if move.startswith(opening)}


def test_dice_are_spent_one_at_a_time_in_any_order():
    match = creep(OPEN, dice=[1, 2, 3])
    has(play(match, "walk 2 d3 d1"), dice=[1, 3], seat=0)
    has(play(match, "walk 3 d1 d4"), dice=[1], seat=0)
    refused(match, "walk 2 d4 d2", "You have no 2 to spend")


def test_two_equal_dice_list_each_move_once_and_are_spent_separately():
    match = creep(OPEN, dice=[1, 1])
    assert len(match.legal_moves()) == 4
    has(play(match, "walk 1 d3 d2"), dice=[1])


def test_any_creeper_may_be_moved():
    match = creep("A.@.s.@.B", dice=[1])
    assert {move.split()[2] for move in match.legal_moves()} == {"c1", "g1"}
    refused(match, "walk 1 d1 e1", "no creeper on d1")


def test_the_player_chooses_a_free_spawn_square_for_a_creeper_from_the_pile():
    match = creep("A.sSs.B", dice=["C", 1], pile=3)
    assert ends(match, "summon") == {"c1", "e1"}
    refused(match, "summon d1", "use c1 or e1")
    refused(match, "summon b1", "use c1 or e1")
    has(play(match, "summon e1"), creepers=["d1", "e1"], pile=2, dice=[1])


def test_a_creeper_face_cannot_walk_or_attack_while_it_can_summon():
    match = creep("A.s.@B", dice=["C"])
    assert match.legal_moves() == ["summon c1"]
    refused(match, "walk C e1 d1", "must summon")
    refused(match, "attack C e1 B", "must summon")


def test_a_creeper_face_counts_as_one_while_no_spawn_square_is_free():
    match = creep("A.SB", dice=["C"])
    assert match.legal_moves() == ["walk C c1 b1", "attack C c1 B"]
    refused(match, "summon c1", "No spawn square is free")
    refused(match, "walk 1 c1 b1", "You have no 1")


def test_a_creeper_face_counts_as_one_while_the_pile_is_empty():
    match = creep("As.@.B", dice=["C"], pile=0)
    assert ends(match, "walk C d1") == {"c1", "e1"}
    refused(match, "summon b1", "The pile is empty")


def test_one_creeper_face_can_make_room_for_the_next():
    match = creep("A.S.B", dice=["C", "C"])
    play(match, "walk C c1 d1")
    assert match.legal_moves() == ["summon c1"]


def test_an_attack_refills_an_empty_pile_for_a_later_creeper_face():
    match = creep("As.@B", dice=["C", "C"], pile=0)
    play(match, "attack C d1 B, roll 1")
    assert match.legal_moves() == ["summon b1"]


def test_a_step_is_never_diagonal():
    assert ends(creep(OPEN, dice=[1]), "walk") == {"d2", "c3", "e3", "d4"}


def test_a_walk_takes_exactly_the_steps_of_the_die_and_may_turn():
    match = creep(OPEN, dice=[2])
    assert ends(match, "walk") == {"d1", "c2", "e2", "b3", "f3", "c4", "e4", "d5"}
    refused(match, "walk 2 d3 d2", "exactly 2 steps")


def test_a_walk_may_stop_early_by_house_rule():
    match = creep("A@...sB", dice=[3], rules__must_use_all_steps=False)
    assert ends(match, "walk") == {"c1", "d1", "e1"}
    refused(match, "walk 3 b1 f1", "at most 3 steps")


@pytest.mark.parametrize("obstacle", "@#XCD")
def test_creepers_the_spawner_walls_and_houses_block_the_way(obstacle):
    drawing = f"""
        .@{obstacle}.
        XXXs
        ABCD
    """
    match = creep(drawing, dice=[1, 2])
    assert ends(match, "walk 1 b1") == {"a1"}
    refused(match, "walk 1 b1 c1")
    refused(match, "walk 2 b1 d1", "No way leads")


def test_the_edge_blocks_the_way_and_rows_do_not_wrap():
    drawing = """
        A..@
        ...X
        Bs..
    """
    assert ends(creep(drawing, dice=[1]), "walk") == {"c1"}


def test_a_path_may_double_back_over_its_starting_square():
    assert ends(creep("AX@.XsB", dice=[3]), "walk") == {"d1"}


@pytest.mark.parametrize("exact", [True, False])
def test_a_walk_must_end_on_another_square(exact):
    match = creep(OPEN, dice=[2], rules__must_use_all_steps=exact)
    refused(match, "walk 2 d3 d3", "must end on another square")


def test_no_u_turn_forbids_a_step_back_but_not_a_loop():
    corridor = creep("A@...sB", dice=[3], rules__movement="no-u-turn")
    assert ends(corridor, "walk") == {"e1"}
    assert "d2" in ends(creep(OPEN, dice=[3], rules__movement="no-u-turn"), "walk")


def test_a_straight_walk_keeps_one_direction():
    assert ends(creep(OPEN, dice=[2], rules__movement="straight"), "walk") == {
        "d1",
        "b3",
        "f3",
        "d5",
    }


def test_a_straight_attack_keeps_one_direction():
    drawing = """
        As.B
        .@.@
    """
    match = creep(drawing, dice=[4, 1], rules__movement="straight")
    assert ends(match, "attack 4 b2") == set()
    assert ends(match, "attack 4 d2") == {"B"}


@pytest.mark.parametrize(("die", "reaches"), [(2, False), (3, True), (4, True)])
def test_an_attack_must_step_into_the_house_within_the_die(die, reaches):
    match = creep("As@..B", dice=[die, 1])
    assert (f"attack {die} c1 B" in match.legal_moves()) == reaches


def test_an_attack_cannot_pass_through_a_creeper():
    refused(creep("As@@B", dice=[4]), "attack 4 c1 B", "cannot step into house B within 4 steps")


def test_an_attacker_is_back_in_the_pile_while_its_damage_die_is_due():
    match = creep("As.@B", dice=[1, "C"], pile=2)
    has(play(match, "attack 1 d1 B"), awaiting="damage", creepers=[], pile=3, dice=["C"], seat=0)
    assert match.legal_moves() == ["roll"]
    refused(match, "summon b1", "Roll the damage die first")
    has(play(match, "roll 3"), awaiting="move", blocks=[11, 5])


def test_ones_own_house_cannot_be_attacked():
    refused(creep("A@.sB", dice=[1]), "attack 1 b1 A", "your own house")


def test_an_empty_house_cannot_be_attacked():
    match = creep("As.@B\nXXXXC", dice=[1], blocks=[8, 0, 8])
    refused(match, "attack 1 d1 B", "no blocks left")
    assert ends(match, "attack") == set()


def test_a_house_without_a_player_cannot_be_attacked():
    match = creep("As.@B\nDXXXC", dice=[1])
    refused(match, "attack 1 d1 B", "Nobody lives in house B")
    assert ends(match, "attack") == set()


@pytest.mark.parametrize(("unfair", "left"), [(False, 6), (True, 5)])
def test_a_spare_step_adds_damage_only_in_the_unfair_variation(unfair, left):
    match = creep("As@..B", dice=[4], rules__leftover_steps_add_damage=unfair)
    assert play(match, "attack 4 c1 B, roll 2")["blocks"][1] == left


def test_an_attack_takes_the_shortest_way_that_is_open():
    drawing = """
        A@@B
        s..B
    """
    match = creep(drawing, dice=[4], rules__leftover_steps_add_damage=True)
    assert play(match, "attack 4 b1 B, roll 1")["blocks"] == [10, 6]


def test_a_blank_damage_face_destroys_nothing():
    match = creep("As.@B", dice=[1], dice__damage_faces=[0, 1])
    has(play(match, "attack 1 d1 B, roll 0"), blocks=[8, 8], creepers=[], seat=1)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("", "is not a move"),
        ("dance", "is not a move"),
        ("walk 1 d3", "Give the die, the creeper and where it ends"),
        ("walk x d3 d2", "is not a die"),
        ("walk 1 z9 d2", "from a1 to g5"),
        ("attack 1 d3 Q", "the map has A and B"),
        ("summon g1", "no creeper face"),
        ("roll 1 2 3 4", "No dice are due"),
    ],
)
def test_a_malformed_move_is_explained(move, why):
    refused(creep(OPEN, dice=[1]), move, why)
