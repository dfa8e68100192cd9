"""Saves as they were released, which every later version must open to the same game.

Neither the samples nor these values may ever be changed to make a test pass.
"""

import json
from hashlib import sha256
from pathlib import Path

import jsonschema
import pytest

from brick_tui import Match, SaveError
from brick_tui.match import savefile, saveformat
from brick_tui.storage.home import BUNDLED_SAMPLES, Home
from brick_tui.storage.saves import SaveFolder
from brick_tui.storage.saves.manage import SaveManager
from brick_tui.storage.saves.results import Results
from tests.saves.games import data_of, edit, game, play, rules

DOCS = Path(__file__).parents[2] / "docs"

# The number of moves, the scores, the winners, and the rolls that follow the first legal moves.
RELEASED = {
    "creep-mid-game": (39, [6, 10], None, ["1", "3 4 3 4", "3", "1", "4 4 C 1"]),
    "warriors-mid-game": (119, [1, 1], None, ["2", "6 1", "2", "5", "6", "6", "3", "3"]),
    "creep-finished": (229, [0, 10, 1, 21], [3], []),
    "warriors-finished": (656, [7, 6], [0], []),
}


def test_the_menu_offers_every_sample(folder):
    assert [entry.path.stem for entry in folder.samples()] == list(RELEASED)


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_save_opens_to_the_same_game_and_dice(name):
    moves, scores, winners, rolls = RELEASED[name]
    path = BUNDLED_SAMPLES / f"{name}.json"
    match = Match.load(path)
    assert match.history == data_of(path)["moves"]
    assert match.position().items() >= data_of(path)["position"].items()
    assert (len(match.history), list(match.engine.scores(match.state))) == (moves, scores)
    if winners:
        assert match.outcome.winners == winners
        return
    assert not match.players[match.position()["seat"]].bot
    for _ in range(14):
        match.play(min(match.legal_moves()))
    assert [move[5:] for move in match.history[moves:] if move.startswith("roll")] == rolls


@pytest.mark.parametrize("confined", [False, True])
def test_a_sample_is_played_as_a_copy_and_never_changed(home, confined):
    folder = SaveFolder(Home(home.root, confined))
    before = {path: path.read_bytes() for path in BUNDLED_SAMPLES.iterdir()}
    for entry in folder.samples():
        for save in (entry.path, entry.path.stem):
            match, slot, _ = folder.open(save)
            slot.prepare(play(match, 1))()
        with pytest.raises(SaveError, match="A sample cannot be deleted"):
            SaveManager(folder).delete(entry.path)
    assert len({Match.load(entry.path).id for entry in folder.entries()}) == 2 * len(RELEASED)
    assert {path: path.read_bytes() for path in BUNDLED_SAMPLES.iterdir()} == before
    assert Results(home).all() == []


def test_the_schema_is_current():
    published = data_of(DOCS / "save.schema.json")
    assert published == saveformat.schema(), "Run python scripts/make_save_schema.py"


def test_real_saves_fit_the_schema(path):
    validator = jsonschema.Draft202012Validator(data_of(DOCS / "save.schema.json"))
    validator.check_schema(validator.schema)
    for sample in BUNDLED_SAMPLES.glob("*.json"):
        validator.validate(data_of(sample))
    game().save(path)
    edit(path, engine_revision=0, moves=["an old move"])
    corrected = json.loads(savefile.encode(play(Match.load(path), 5)))
    validator.validate(corrected)
    assert not validator.is_valid(corrected | {"seed": 7})


def test_the_manual_describes_every_key():
    manual = (DOCS / "reference" / "files.md").read_text("utf-8")
    assert [key for key in saveformat.Save.model_fields if f"`{key}`" not in manual] == []


def test_the_manuals_recipe_gives_the_dice():
    faces = ["C", "C", 1, 2, 3, 4]
    digests = [sha256(f"7:0:action:{number}".encode()).hexdigest()[:16] for number in range(4)]
    by_hand = " ".join(str(faces[int(digest, 16) % len(faces)]) for digest in digests)
    match = Match.new(rules("creep"), ["Red", "Blue"], seed=7)
    match.play("roll")
    assert match.history == [f"roll {by_hand}"]
    manual = (DOCS / "reference" / "files.md").read_text("utf-8")
    assert f"`{by_hand}`" in manual and digests[1] in manual
