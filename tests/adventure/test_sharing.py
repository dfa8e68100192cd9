import io
from dataclasses import replace

import pytest

from brick_tui import RulesetError
from brick_tui.adventure import Adventures, sharing
from brick_tui.adventure.library import BUNDLED
from brick_tui.cli import main
from brick_tui.rulesets import own_files
from brick_tui.storage.home import Home
from tests.adventure.helpers import QUEST, write

ON_MINE = QUEST.replace('extends = "creep"', 'extends = "mine"')


@pytest.fixture
def friend(tmp_path):
    """Someone whose own files have the same names, and other contents."""
    home = Home(tmp_path / "friend")
    write(home, QUEST.replace("Quest", "Theirs"))
    for name in ("mine", "warriors-quick"):
        (home.rulesets / f"{name}.toml").write_text('extends = "warriors-long"')
    return home


def stages(home, name):
    return [replace(stage, adventure="") for stage in Adventures(home).load(str(name)).stages]


def test_an_export_plays_the_same_beside_files_of_the_same_names(home, friend, tmp_path):
    write(home, ON_MINE)
    (home.rulesets / "mine.toml").write_text('extends = "creep"\nrules.diagonals = true')
    sent = tmp_path / "quest.toml"
    assert main(["adventure", "export", "quest", "-o", str(sent)]) == 0
    kept = sharing.import_text(friend, sent.read_text(), path=sent)
    assert kept.name == "quest-2.toml" and Adventures(friend).load("quest").name == "Theirs"
    assert stages(friend, kept) == stages(home, "quest")
    assert sharing.import_text(friend, f"```\n{sent.read_text()}```") == kept


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_adventure_survives_the_trip(home, name):
    kept = sharing.import_text(home, sharing.export_text(home, name), "again")
    assert stages(home, kept) == stages(home, name)


@pytest.mark.parametrize(
    ("text", "name", "words"),
    [
        (ON_MINE, "", "did not come with them"),
        (QUEST, "Quest", "already exists"),
        (QUEST, "baseplate-road", "already exists"),
        (QUEST, "../out", "cannot name"),
        ('extends = "creep"', "", "a ruleset, not an adventure"),
        (QUEST + "#" * 300_000, "", "limit"),
    ],
    ids=lambda value: value[-20:],
)
def test_what_cannot_be_imported_says_why_and_leaves_nothing(friend, text, name, words):
    with pytest.raises(RulesetError, match=words):
        sharing.import_text(friend, text, name)
    assert [path.name for path in friend.adventures.iterdir()] == ["quest.toml"]


def test_import_reads_standard_input(home, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(QUEST.encode("utf-16"))))
    assert main(["adventure", "import", "-", "--as", "From Gran"]) == 0
    assert 'adventure play "From Gran"' in capsys.readouterr().out
    assert Adventures(home).load("from gran").name == "Quest"


def test_a_visitor_has_room_for_a_few_and_can_make_more(tmp_path):
    visitor = Home(tmp_path / "visitor", confined=True)
    for number in range(sharing.MAX_VISITOR_ADVENTURES):
        kept = sharing.import_text(visitor, QUEST, f"quest-{number}")
    with pytest.raises(RulesetError, match="Delete one"):
        sharing.import_text(visitor, QUEST, "more")
    own_files.put_away(visitor, kept)
    assert sharing.import_text(visitor, QUEST, "more").exists()
