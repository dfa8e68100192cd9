"""Games with twists, through saves and the record."""

import json
from random import Random

import jsonschema
import pytest

from brick_tui import Match, load_ruleset
from brick_tui.match.saveformat import schema
from brick_tui.storage.saves.careers import Tally, careers
from brick_tui.storage.saves.results import Results, head_to_head, partnerships
from tests.saves.games import store

# Sorted by name, these would add before they double, and ask in another order.
TWISTS = """
[counters.zest]
start = 1
[counters.acorns]
[twists.zoom]
when = "turn"
do = "me.zest *= 2"
[twists.wish]
when = "turn"
ask = true
once = "game"
for = "chosen %s"
die = [1, 2, 3]
do = "me.acorns += me.die"
draw = "luck"
[twists.add]
when = "turn"
do = "me.zest += 1"
[cards.worm]
deck = "luck"
do = "me.acorns += 1"
[cards.apple]
deck = "luck"
copies = 2
do = "me.zest += 3"
"""


def ruleset(tmp_path, text):
    (tmp_path / "mine.toml").write_text(text)
    return load_ruleset(tmp_path / "mine.toml")


@pytest.mark.parametrize("manual_dice", [False, True])
@pytest.mark.parametrize(("game", "kind"), [("creep", "player"), ("warriors", "figure")])
def test_a_save_with_sorted_keys_goes_on_the_same_while_a_twist_waits(
    tmp_path, game, kind, manual_dice
):
    rules = ruleset(tmp_path, f'extends = "{game}"{TWISTS % kind}')
    match = Match.new(rules, seed=1, manual_dice=manual_dice)
    random, path, waits = Random(1), tmp_path / "game.json", set()
    for _ in range(16):
        match.save(path)
        data = json.loads(path.read_bytes())
        path.write_text(json.dumps(data, sort_keys=True))
        loaded, moves = Match.load(path), match.legal_moves()
        move = "use wish" if "use wish" in moves else random.choice(moves)
        if manual_dice and move == "roll":
            dice = match.engine.dice_due(match.state)
            move = " ".join(["roll", *(str(random.choice(die.faces)) for die in dice)])
        waits.add(match.position()["awaiting"])
        for each in (match, loaded):
            each.play(move)
        assert (loaded.position(), loaded.history) == (match.position(), match.history)
    assert {"choose", "chance"} <= waits and list(loaded.rules.twists) == ["zoom", "wish", "add"]
    jsonschema.validate(data, schema())


def ended(tmp_path, who, when="rolled"):
    text = f"""extends = "creep"
    twists.end = {{ when = "{when}", do = "win {who}" }}
    twists.never = {{ when = "hit", if = "round > 99", do = "win everyone" }}"""
    match = Match.new(ruleset(tmp_path, text), ["Ann", "Ben"])
    if match.outcome is None:
        match.play("roll")
    return match


def test_winning_and_losing_together_are_recorded_as_partners(tmp_path, home, folder):
    games = [ended(tmp_path, who) for who in ("everyone", "everyone", "nobody", "me")]
    for match in games:
        store(folder, match)
    results = Results(home).all()
    assert [pair[1:] for pair in partnerships(results)] == [(("Ann", "Ben"), 2, 3)]
    assert [pair[1:] for pair in head_to_head(results)] == [(("Ann", "Ben"), (1, 0), 0)]
    ben = careers(results)["ben"]
    assert (ben.total, ben.partners) == (Tally(4, 2, 2), {"Ann": Tally(3, 2, 1)})
    said = [folder.summary(entry).status.partition(":")[0] for entry in folder.entries()]
    assert said[:3] == ["Ann wins", "Nobody wins", "Ann and Ben win together"]


def test_a_game_that_is_over_before_its_first_move_is_saved_and_opened(tmp_path, folder):
    path = store(folder, ended(tmp_path, "nobody", when="start"))
    assert Match.load(path).outcome.winners == []
    assert folder.summary(folder.entries()[0]).status.startswith("Nobody wins")
