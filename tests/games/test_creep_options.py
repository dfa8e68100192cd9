"""The options of Creep & Grief, one by one."""

import pytest

from brick_tui import Match
from tests.games.helpers import NAMES, begin_at, creep, has, house_rules, play, refused

# With no creeper on the board, a roll without a creeper face passes the turn.
EMPTY = "A.s.B\nD...C"
DOORS = "As.@B\nD..@C"
TEAMS = [[1, 3], [2, 4]]


def story(match):
    return match.tell(match.log.step(-1))


def test_a_seat_has_its_own_blocks_and_a_head_start_adds_to_them():
    settings = {"seat.2.blocks": 3, "seat.4.blocks": 1, "head_start.seat": 2}
    rules = house_rules("creep", settings | {"head_start.blocks": 2})
    has(Match.new(rules, NAMES[:3]).position(), blocks=[8, 5, 8])


def test_six_houses_seat_six():
    match = creep("ABCs\nFED@", [1], blocks=[8] * 6)
    assert "attack 1 d2 D" in match.legal_moves()
    has(play(match, "attack 1 d2 D, roll 2"), blocks=[10, 8, 8, 6, 8, 8], seat=1)


def test_opening_counts_go_by_place_even_past_a_skipped_player():
    settings = {"dice__opening_counts": [1, 2, 3], "rules__blockless_keep_playing": False}
    match = creep(EMPTY, blocks=[0, 8, 8, 8], seat=1, first=1, clockwise=False, **settings)
    refused(match, "roll 1 1 1 1", "Roll 1 die")
    has(play(match, "roll 1, roll 1 1 1, roll 1 1 1 1"), round=2, seat=1)
    has(play(match, "roll 1 1 1 1"), seat=3)


def test_matching_dice_earn_one_more_turn_even_in_the_last_round():
    settings = {"rules__end": "rounds", "rules__rounds": 1, "dice__opening_counts": [2, 3]}
    match = creep(EMPTY, dice__again_on_matching=3, **settings)
    has(play(match, "roll 2 2"), seat=1)
    has(play(match, "roll 4 4 4"), seat=1, round=1, awaiting="roll")
    assert story(match)[1::2] == ["3 of a kind! Ben earns another turn.", "Ben goes again."]
    has(play(match, "roll 4 4 4 4"), awaiting="over")


def test_creeper_faces_match_and_a_reroll_does_not():
    match = creep(EMPTY, pile=1, dice__again_on_matching=2, dice__action_count=2)
    has(play(match, "roll C C, summon c1, walk C c1 c2"), seat=0, awaiting="roll")
    match = creep(
        EMPTY, dice__again_on_matching=2, dice__action_count=2, actions__reroll__per_turn=1
    )
    has(play(match, "roll 1 2, reroll 1, roll 2"), seat=1)


def test_an_extra_turn_has_its_own_rerolls():
    match = creep(
        EMPTY, dice__again_on_matching=2, dice__action_count=2, actions__reroll__per_turn=1
    )
    has(play(match, "roll 1 1, reroll 1, roll 2, roll 3 4"), seat=0, awaiting="move")
    assert match.legal_moves() == ["reroll 3", "reroll 4"]


@pytest.mark.parametrize(("rolls", "lost"), [("3 1", 3), ("1 5", 0), ("0 0", 1)])
def test_the_victim_always_rolls_the_defence_die_against_the_whole_damage(rolls, lost):
    settings = {"dice__damage_faces": [0, 1, 3], "rules__leftover_steps_add_damage": True}
    match = creep("As@B", [2, 4], dice__defence_faces=[0, 1, 2, 5], **settings)
    damage, defence = rolls.split()
    has(play(match, f"attack 2 c1 B, roll {damage}"), awaiting="defence", seat=1, blocks=[8, 8])
    refused(match, "walk 4 c1 b1", "Roll the defence die first.")
    assert [die.kind for die in match.engine.dice_due(match.state)] == ["defence"]
    has(play(match, f"roll {defence}"), blocks=[8 + lost, 8 - lost])


@pytest.mark.parametrize(("leaver", "seat", "dice"), [(1, 1, []), (2, 0, [1]), (3, 1, [1])])
def test_anyone_may_resign_while_the_defence_die_is_due(leaver, seat, dice):
    match = creep(DOORS, [1, 1], blocks=[8] * 4, dice__defence_faces=[1])
    position = play(match, f"attack 1 d1 B, roll 3, resign {leaver}")
    has(position, seat=seat, dice=dice, blocks=[8 * (n != leaver) for n in (1, 2, 3, 4)])


def test_a_victim_who_has_resigned_rolls_no_defence():
    match = creep(DOORS, [1, 1], blocks=[8] * 4, dice__defence_faces=[1])
    has(play(match, "attack 1 d1 B, resign 2, roll 3"), seat=0, awaiting="move")


def test_a_diagonal_step_slips_between_walls():
    drawing = "@XA\nX.X\nsXB"
    assert creep(drawing, [2], rules__diagonals=True).legal_moves() == [
        "walk 2 a1 a3",
        "attack 2 a1 B",
    ]
    match = creep(drawing, [2], rules__diagonals=True, rules__movement="straight")
    assert match.legal_moves() == ["attack 2 a1 B"]


def test_a_jump_passes_creepers_but_ends_on_a_free_square():
    match = creep("As.@@B", [2, 1], rules__jump=True)
    assert {"attack 2 d1 B", "walk 2 e1 c1"} < set(match.legal_moves())
    refused(match, "walk 1 d1 e1", "Another creeper is on e1.")


@pytest.mark.parametrize("must_use_all_steps", [True, False])
def test_an_exact_attack_may_wander_and_leaves_no_steps_over(must_use_all_steps):
    settings = {"rules__leftover_steps_add_damage": True, "rules__exact_attack": True}
    match = creep("As.@B", [2, 3], rules__must_use_all_steps=must_use_all_steps, **settings)
    refused(match, "attack 2 d1 B", "cannot step into house B in exactly 2 steps")
    has(play(match, "attack 3 d1 B, roll 1"), blocks=[9, 7])


def test_without_stealing_blocks_leave_the_game():
    match = creep("As@B", [1], rules__steal=False)
    has(play(match, "attack 1 c1 B, roll 3"), blocks=[8, 5])
    assert story(match)[1] == "BOOM! Ann destroys 3 blocks of Ben's."


def test_the_target_ends_the_game_at_once():
    match = creep("As@@B", [1, 1], rules__target_blocks=10)
    has(play(match, "attack 1 d1 B, roll 2"), awaiting="over")
    assert (match.outcome.winners, match.outcome.reason) == ([0], "the first to have 10 blocks")


def test_a_team_can_reach_the_target_by_a_repair():
    settings = {"rules__target_blocks": 17, "actions__repair__faces": [1]}
    match = creep(DOORS, [1, 1], blocks=[4, 8, 12, 8], rules__teams=TEAMS, **settings)
    play(match, "repair 1")
    assert match.outcome.winners == [0, 2]


def test_partners_do_not_attack_each_other_and_win_together():
    match = creep(DOORS, [1, 1], blocks=[0, 2, 5, 0], rules__teams=TEAMS)
    assert match.engine.teams == ((0, 2), (1, 3))
    refused(match, "attack 1 d2 C", "partners cannot attack each other")
    has(play(match, "attack 1 d1 B, roll 2"), blocks=[0, 0, 5, 0])
    assert (match.outcome.winners, match.outcome.reason) == ([0, 2], "the last team standing")


def test_a_team_is_scored_by_its_total():
    match = creep(DOORS, blocks=[9, 5, 0, 5], rules__teams=TEAMS)
    play(match, "agree to end")
    assert match.outcome.winners == [1, 3]


def test_a_player_who_resigns_cannot_win_and_their_partner_plays_on():
    match = creep(DOORS, blocks=[9, 2, 9, 2], rules__teams=TEAMS, rules__end="rounds")
    has(play(match, "resign 1, resign 2"), seat=2)
    play(match, "resign 4")
    assert match.outcome.winners == [2]


def test_a_reroll_throws_one_die_again():
    match = creep("As@.B", [1, "C", 1], actions__reroll__per_turn=2)
    refused(match, "reroll 3", "You have no 3 to spend")
    has(play(match, "reroll c"), awaiting="reroll", dice=[1, 1])
    assert [die.kind for die in match.engine.dice_due(match.state)] == ["action"]
    has(play(match, "roll 4, reroll 4, roll 2"), awaiting="move", dice=[1, 1, 2])
    refused(match, "reroll 2", "You have no re-roll left")
    refused(creep("As@.B", [1]), "reroll 1", "These rules have no re-rolls.")


def test_a_repair_builds_up_to_the_starting_size():
    settings = {"actions__repair__blocks": 3, "head_start__blocks": 2}
    match = creep("As@.B", [1, 1, 1, 2], blocks=[5, 8], actions__repair__faces=[1], **settings)
    refused(match, "repair 2", "Only a die that shows 1 can repair.")
    has(play(match, "repair 1, repair 1"), blocks=[10, 8], dice=[1, 2])
    assert story(match) == ["Ann repairs 2 blocks."]
    refused(match, "repair 1", "repairs stop at its starting size, 10 blocks")


def test_a_creeper_face_repairs_only_as_itself():
    match = creep("As@.B", ["C"], blocks=[5, 8], pile=0, actions__repair__faces=[1])
    refused(match, "repair C", "Only a die that shows 1")
    match = creep("As@.B", ["C"], blocks=[5, 8], actions__repair__faces=["C"])
    assert match.legal_moves() == ["summon b1", "repair C"]


def test_a_flat_house_is_repaired_only_in_a_game_of_rounds():
    table = {"blocks": [0, 8, 8], "actions__repair__faces": [1]}
    refused(creep(DOORS, [1], **table), "repair 1", "Your house is flat")
    has(play(creep(DOORS, [1], rules__end="rounds", **table), "repair 1"), blocks=[1, 8, 8])


def test_the_turn_goes_on_while_a_repair_is_possible():
    match = creep(EMPTY, blocks=[7, 8], actions__repair__faces=[2])
    has(play(match, "roll 1 2 2 3"), awaiting="move")
    has(play(match, "repair 2"), seat=1)


SQUARES = {
    "lava": {"symbol": "~", "effect": "sink"},
    "gate": {"symbol": "o", "effect": "portal"},
    "storm": {"symbol": "!", "effect": "charge", "amount": 3},
    "spark": {"symbol": "^", "effect": "charge"},
    "chest": {"symbol": "$", "effect": "treasure", "amount": 2},
}


def with_squares(drawing, dice, **table):
    squares = {name: kind for name, kind in SQUARES.items() if kind["symbol"] in drawing}
    return creep(drawing, dice, squares=squares, **table)


def test_a_path_crosses_squares_of_ones_own_freely():
    match = with_squares("As@~!$.B", [4])
    has(play(match, "walk 4 c1 g1"), creepers=["g1"], charges={}, taken=[], blocks=[8, 8])


def test_a_sink_returns_the_creeper_to_the_pile_without_its_charge():
    match = with_squares("As@!~B", [1, 1])
    has(play(match, "walk 1 c1 d1, walk 1 d1 e1"), creepers=[], pile=6, charges={})
    assert story(match)[1] == "Gulp! The lava on e1 swallows the creeper."


def test_a_portal_leads_to_the_other_even_if_the_creeper_started_there():
    match = with_squares("As@!o.oB", [1, 1, 2])
    has(play(match, "walk 1 c1 d1, walk 1 d1 e1"), creepers=["g1"], charges={"g1": 3})
    has(play(match, "walk 2 g1 e1"), creepers=["g1"], charges={"g1": 3})


def test_a_portal_is_blocked_by_a_creeper_on_the_other():
    match = with_squares("As@o@oB", [1, 1])
    has(play(match, "walk 1 c1 d1, walk 1 e1 d1"), creepers=["d1", "f1"])
    assert story(match)[1] == "The gate is blocked by the creeper on f1."


def test_a_charge_is_kept_replaced_and_spent():
    match = with_squares("As@!^.B", [1, 1, 1, 1])
    has(play(match, "walk 1 c1 d1"), charges={"d1": 3})
    has(play(match, "walk 1 d1 e1, walk 1 e1 f1"), charges={"f1": 1})
    has(play(match, "attack 1 f1 B, roll 2"), charges={}, blocks=[11, 5])


def test_a_treasure_is_taken_once():
    match = with_squares("As@$B", [1, 1, 1])
    has(play(match, "walk 1 c1 d1, walk 1 d1 c1, walk 1 c1 d1"), blocks=[10, 8], taken=["d1"])


@pytest.mark.parametrize(("end", "gained"), [("last-standing", 0), ("rounds", 2)])
def test_a_flat_house_uses_a_treasure_up_whether_or_not_it_gains(end, gained):
    match = with_squares("As@$BC", [1], blocks=[0, 8, 8], rules__end=end)
    has(play(match, "walk 1 c1 d1"), blocks=[gained, 8, 8], taken=["d1"])


def test_plain_text_has_a_legend_and_another_sign_for_creepers_if_a_square_is_an_at():
    squares = SQUARES | {"gate": {"symbol": "@", "effect": "portal"}}
    rules = house_rules("creep", {"board.map": "AS!$@@B", "squares": squares})
    match = Match.new(rules, NAMES[:2], manual_dice=True)
    play(match, "roll 1 1 2 3, walk 2 b1 d1, walk 1 d1 c1")
    lines = match.game.describe(match.engine, match.state, match.players)
    assert lines[2:6] == [
        " 1 A s & . @ @ B",
        "Key: & creeper, s spawn square, # spawner, X wall, A to D houses.",
        "@ is gate (e1 and f1): a creeper stopping there goes on to the other one.",
        "! is storm (c1): a creeper stopping there will do 3 more damage.",
    ]
    assert "Creepers: c1 (charged +3); 11 in the pile." in lines


@pytest.mark.parametrize(
    "changes",
    [
        {"charges": {"b1": 3}},
        {"charges": {"c1": 2}},
        {"charges": {"z9": 3}},
        {"taken": ["c1"]},
        {"taken": ["f1", "f1"]},
        {"creepers": ["e1"]},
        {"awaiting": "reroll"},
        {"rerolls_used": 1},
        {"extra_turn": "earned"},
        {"awaiting": "defence", "attack": {"attacker": 1, "victim": 0, "bonus": 0, "rolled": 1}},
        {"awaiting": "damage", "attack": {"attacker": 7, "victim": 0, "bonus": 0}},
        {"awaiting": "over", "seat": None, "dice": [], "ending": "target"},
    ],
)
def test_a_position_that_the_options_do_not_allow_is_refused(changes):
    with pytest.raises(ValueError, match="cannot occur"):
        begin_at(with_squares("As@!~$B", [1]), changes)


def test_a_five_or_six_points_to_the_rules_for_ordinary_dice():
    refused(creep(EMPTY), "roll 1 2 5 3", '"creep-d6", and type C for a 5 or 6')


def test_moves_are_said_as_a_player_would():
    match = with_squares("As@$B", [1, 2, "C"])
    said = {
        "summon b1": "Summon a creeper on b1",
        "walk 1 c1 d1": "Walk the creeper on c1 to the chest on d1 with the 1",
        "attack 2 c1 B": "Send the creeper on c1 into Ben's house with the 2",
        "repair C": "Repair your house with the creeper face",
        "reroll 2": "Throw the 2 again",
    }
    say = match.game.say_move
    assert {move: say(match.engine, match.state, move, match.players) for move in said} == said


def test_the_highlights_name_the_biggest_hit_and_the_worst_griefer():
    match = creep("As@.@B\nD.@.@C", [1, 1], blocks=[0, 8, 8, 8])
    play(match, "attack 1 e1 B, roll 2, attack 1 e2 C, roll 1, roll 2 2 2 2, attack 2 c2 D, roll 5")
    events = [event for step in match.log.steps() for event in step.events]
    assert match.game.highlights(match.engine, events, match.players) == [
        ("Biggest hit", 1, "5 blocks off Dan's house"),
        ("Worst griefer", 0, "3 blocks destroyed out of spite"),
        ("Master thief", 1, "5 blocks stolen"),
    ]


@pytest.mark.parametrize(("lead", "is_decided"), [(40, False), (41, True)])
def test_a_game_of_rounds_is_decided_once_the_dice_left_cannot_catch_up(lead, is_decided):
    match = creep(DOORS, blocks=[lead + 1, 1], seat=1, rules__end="rounds", rules__rounds=1)
    assert match.engine.is_decided(match.state) == is_decided


def test_a_game_is_decided_when_no_creeper_can_come_back():
    match = creep("As@B", [1], dice__action_faces=[1], rules__end="rounds")
    assert not match.engine.is_decided(match.state)
    play(match, "attack 1 c1 B, roll 1")
    assert match.engine.is_decided(match.state)


def test_last_standing_is_decided_once_the_creepers_left_are_too_few():
    match = creep("As@@B", [1, 1], blocks=[20, 7], dice__action_faces=[1])
    play(match, "attack 1 d1 B")
    assert not match.engine.is_decided(match.state)
    play(match, "roll 1")
    assert match.engine.is_decided(match.state)
    match.log.undo()
    play(match, "roll 2")
    assert not match.engine.is_decided(match.state)


def test_last_standing_is_decided_once_the_only_creeper_is_shut_in():
    match = creep("AsB\nXXX\nCs.", ["C"], blocks=[8, 8, 0], pile=1)
    assert not match.engine.is_decided(match.state)
    play(match, "summon b3")
    assert match.engine.is_decided(match.state)


def test_last_standing_is_decided_once_the_target_is_its_only_end_and_out_of_reach():
    for blocks, is_decided in (([8, 9, 7], False), ([9, 9, 6], True)):
        match = creep("AX@CsXB", blocks=blocks, rules__target_blocks=16)
        assert match.engine.is_decided(match.state) == is_decided
