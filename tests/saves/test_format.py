"""What a save keeps, and what loading checks."""

import json
import re
from dataclasses import replace

import pytest

from brick_tui import Match, SaveError, load_ruleset
from brick_tui.core.players import Look
from brick_tui.match import savefile, saveformat, savejson
from brick_tui.rulesets.lookup import SHIPPED
from tests.saves.games import data_of, edit, game, play, play_state, rules, won

RULESETS = sorted(SHIPPED)


def reloaded(match, path):
    match.save(path)
    return Match.load(path)


@pytest.mark.parametrize("name", RULESETS)
@pytest.mark.parametrize("manual_dice", [False, True])
def test_saving_and_loading_changes_nothing_now_or_later(name, manual_dice):
    players = list("UVWXYZ")[: rules(name).seats[-1]]
    match = game(
        name, 0, players, manual_dice=manual_dice, first=1, clockwise=False, seed=-(10**99)
    )
    for stretch in (0, 1, 2, 5, 40, 150):
        text = savefile.encode(play(match, stretch))
        loaded = savefile.decode(Match, text)
        assert savefile.encode(loaded) == text
        assert savefile.glance(Match, text).position() == match.position()
        assert play_state(play(loaded, 9)) == play_state(play(match, 9))


def test_titles_figures_notes_and_redo_are_kept(path):
    match = game("warriors", 30, ["Zoë 積木", "bot:hard"])
    match.title = 'The "long" one\\'
    match.players = (replace(match.players[0], figures=(Look("Bo", "pink"),)), match.players[1])
    match.note("Zoë takes back a roll.")
    whole = match.history
    for _ in range(5):
        match.log.undo()
    loaded = reloaded(match, path)
    assert (loaded.id, loaded.title, loaded.started) == (match.id, match.title, match.started)
    assert (loaded.players, loaded.notes) == (match.players, match.notes)
    for _ in range(5):
        loaded.log.redo()
    assert loaded.history == whole


def test_forks_and_swapped_dice_open_with_their_own_dice_to_come(path):
    undone_fork = game().fork(15)
    for _ in range(8):
        undone_fork.log.undo()
    for match in (play(game().fork(15), 12), play(game().swap_dice(), 12), undone_fork):
        assert play_state(play(reloaded(match, path), 20)) == play_state(play(match, 20))


def test_a_save_is_readable_with_a_move_on_each_line(path):
    match = game(players=["Zoë", "Blue"])
    match.save(path)
    text = path.read_text("utf-8")
    assert '"name": "Zoë"' in text
    assert all(re.search(f'^    "{move}",?$', text, re.M) for move in match.history)


def test_a_game_outlives_its_ruleset(tmp_path, path):
    ruleset = tmp_path / "mine.toml"
    ruleset.write_text('extends = "creep"\n[setup]\nblocks = 13\n')
    Match.new(load_ruleset(ruleset), ["Red", "Blue"]).save(path)
    ruleset.unlink()
    assert Match.load(path).position()["blocks"] == [13, 13]


def test_a_save_never_names_code(path):
    game(players=["Red", "bot:secret/mine.py"]).save(path)
    assert "mine" not in path.read_text()
    players = data_of(path)["players"]
    players[1]["bot"] = "mine.py"
    edit(path, players=players)
    with pytest.raises(SaveError, match=r"players\.1\.bot"):
        Match.load(path)


def test_words_can_be_edited_and_are_cleaned(path):
    game().save(path)
    data = data_of(path)
    data["players"][0] |= {"name": "A\x1b[2J\nB", "figures": [{"name": "\a", "colour": "x"}]}
    data |= {"title": "\u202eT\x9b", "notes": [{"after_move": 1, "text": "\x1b]0;x\a"}]}
    data["rules"]["name"] = "Ours\a"
    path.write_text(json.dumps(data))
    loaded = Match.load(path)
    assert (loaded.players[0].name, loaded.players[0].figures) == ("A[2J B", (Look(),))
    assert (loaded.title, loaded.notes[0].text, loaded.rules.name) == ("T", "]0;x", "Ours")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_save_that_an_editor_has_rewritten_is_the_same_game(path, encoding):
    match = game(players=["Zoë", "Blue"])
    match.save(path)
    text = json.dumps(data_of(path), indent="\t", sort_keys=True, ensure_ascii=False)
    text = text.replace('"blocks": 8', '"blocks": 8.0').replace("\n", "  \r\n")
    path.write_bytes(text.encode(encoding))
    loaded = Match.load(path)
    assert (play_state(loaded), loaded.players) == (play_state(match), match.players)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Red"', "“Red”", "line 10 has curly quotes"),
        ('"first": 0,', '"first": 0, "first": 1,', '"first" is given twice'),
        ('"first": 0,', '"first": 0.5,', '"first" is wrong'),
        ('"first": 0,', '"first": NaN,', '"first" is wrong'),
        ('"first": 0,', '"first": true,', '"first" is wrong'),
        ('"first": 0,', "", '"first" is missing'),
        ('"first": 0,', '"first": 0, "frist": 0,', '"frist" is not a key'),
        ('"first": 0,', '"first": 0', r"not JSON at line \d+"),
        ('"first": 0,', '"first": 0, // me', "has a comment"),
        ('"streams": [0, 1]', '"streams": [0, 1,]', "comma near line"),
        ('"rounds": 10', '"rounds": 11', "has changed since it was saved"),
        ('"format": 3', '"format": "3"', '"format" is not a whole number'),
        ('"format": 3', '"format": 4, "new": 1.5', r"game\.json .* format 4, from a newer"),
    ],
)
def test_a_mistake_is_named(path, old, new, message):
    path.write_text(savefile.encode(game()).decode().replace(old, new, 1), "utf-8")
    with pytest.raises(SaveError, match=message):
        Match.load(path)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"seed": "8"}, "move 1, .* The seed gives"),
        ({"streams": [1, 0]}, "The seed gives"),
        ({"streams": [0, 0]}, "streams"),
        ({"moves": []}, "do not lead to its position"),
        ({"moves": ["dance"]}, 'move 1, "dance"'),
        ({"rolled": [{}, {}]}, "count of dice"),
        ({"undone": ["recruit"]}, "taken back"),
        ({"inherited": 99}, "inherits"),
        ({"finished": True}, "finished"),
        ({"first": 3}, "first player"),
        ({"rules": {"game": []}}, "cannot be set up"),
    ],
)
def test_replay_catches_damage_without_the_checksum(path, changes, message):
    game().save(path)
    edit(path, **changes)
    with pytest.raises(SaveError, match=message):
        Match.load(path)


@pytest.mark.parametrize("name", ["creep", "warriors"])
def test_after_a_rule_is_corrected_a_game_goes_on_from_its_position(path, name):
    match = game(name)
    match.save(path)
    old_moves = ["an old move", *match.history[1:]]
    edit(path, engine_revision=0, moves=old_moves)
    loaded = Match.load(path)
    assert [note.text for note in loaded.notes] == [savefile.CORRECTED]
    for _ in range(3):
        assert loaded.position() == match.position()
        assert loaded.history == old_moves + match.history[len(old_moves) :]
        play(match, 10)
        loaded = reloaded(play(loaded, 10), path)
    fork = play(loaded.fork(5), 10)
    assert play_state(reloaded(fork, path)) == play_state(fork)


def test_another_revision_whose_log_still_replays_keeps_it(path):
    match = game()
    match.save(path)
    edit(path, engine_revision=0, undone=["an old move"])
    loaded = Match.load(path)
    assert (loaded.log.moves, loaded.log.undone, loaded.notes) == (match.history, [], [])


def test_an_impossible_position_is_refused_from_any_revision(path):
    game().save(path)
    edit(path, engine_revision=0, position=data_of(path)["position"] | {"pile": 99})
    with pytest.raises(SaveError, match="cannot occur"):
        Match.load(path)


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("[" * 30 + "]" * 30, "limit of 20 levels"),
        ("[" * 100_000, "nested too deeply"),
        ("[" + "[]," * 130_000 + "0]", "limit of 100,000 values"),
        ("[" + "{}," * 500_000 + "0]", "limit of 100,000 values"),
        ("[" + "[[[[]]]]," * 200_000 + "0]", "far more than the limit"),
        ("9" * 5000, "limit of 100 digits"),
        ("[" + '"roll 1",' * 200_100 + '"roll 1"]', "limit of 200,000 moves"),
        ("[" + '"done",' * 2_000_000 + '"done"]', "limit of 200,000 moves"),
    ],
    ids=lambda value: value[:24],
)
def test_limits_are_named(path, value, message):
    path.write_text(savefile.encode(game()).decode().replace('"undone": []', f'"undone": {value}'))
    with pytest.raises(SaveError, match=message):
        Match.load(path)


def test_an_oversize_file_is_refused(path):
    with path.open("wb") as file:
        file.truncate(savejson.MAX_BYTES + 1)
    with pytest.raises(SaveError, match="limit of 32,000,000 bytes"):
        Match.load(path)


def test_the_largest_save_that_can_be_written_is_within_every_limit():
    match = game(players=list("ABCD"))
    wide = "𝔸" * 1000
    match.title = wide
    figures = (Look("[" * 1000, "purple"),) * 1000
    match.players = tuple(replace(player, figures=figures) for player in match.players)
    for _ in range(2 * saveformat.MAX_NOTES):
        match.note("," * 1000)
    data = savefile.capture(match)
    longest_roll = "roll" + " 1000" * 21
    data["moves"] = [longest_roll] * saveformat.MAX_SAVED_MOVES
    contents = savefile.serialise(data)
    assert len(contents) + 3 * (contents.count(b",") + contents.count(b"[")) < savejson.MAX_BYTES
    assert len(savefile.glance(Match, contents).history) == saveformat.MAX_SAVED_MOVES
    data["moves"].append(longest_roll)
    with pytest.raises(ValueError, match="limit of 200,000 moves"):
        savefile.serialise(data)


def test_every_failure_is_a_save_error(tmp_path):
    for bad in (tmp_path, tmp_path / "no" / "folder.json", "", "a\0b", "x" * 5000):
        with pytest.raises(SaveError):
            Match.load(bad)
        with pytest.raises(SaveError):
            won().save(bad)
