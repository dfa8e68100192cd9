import json
from dataclasses import replace

import pytest

from brick_tui import SaveError
from brick_tui.core.players import Look, Player
from brick_tui.storage.settings import LastTable, Settings, SettingsFile

FORMAT_1 = """{
  "format": 1, "theme": "colour-blind", "speed": "off", "characters": "ascii", "colours": "16",
  "name": "Zoë", "ruleset": "warriors-long", "squads": {"Zoë": [{"name": "Pip", "colour": "pink"}]}
}"""
MEANING = Settings(
    *("colour-blind", "off", "ascii", "16"),
    name="Zoë",
    ruleset="warriors-long",
    squads={"Zoë": (Look("Pip", "pink"),)},
)


def opened(home, data):
    home.root.mkdir(exist_ok=True)
    home.settings.write_bytes(data)
    return SettingsFile(home)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens_whole_however_it_was_saved(encoding, home):
    file = opened(home, FORMAT_1.replace("\n", "\r\n").encode(encoding))
    assert (file.settings, file.problem) == (MEANING, "")
    file.save()
    assert SettingsFile(home).settings == MEANING


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('{"theme": "pink"}', "theme must be dark, light or colour-blind"),
        ('{"theem": "light"}', 'no setting "theem"'),
        ('{"squads": {"Red": [3]}}', "squads must"),
        ('{\n"theme": "light",\n}', "comma near line"),
        ("[" * 100_000, "brackets without end"),
        ("[]", "not a list of settings"),
    ],
    ids=range(6),
)
def test_a_mistake_is_named_and_the_file_is_kept(text, problem, home):
    file = opened(home, text.encode())
    assert problem in file.problem
    assert file.settings.theme == "dark"
    file.save()
    assert (home.root / "settings.json.old").read_text() == text
    assert SettingsFile(home).problem == ""


def test_the_keys_of_a_later_format_are_kept(home):
    file = opened(home, b'{"format": 4, "theme": "light", "sound": true}')
    assert (file.settings.theme, file.problem) == ("light", "")
    file.save()
    assert json.loads(home.settings.read_text())["sound"] is True


def test_the_last_table_is_kept_without_any_code(home):
    file = SettingsFile(home)
    seats = (Player("bot:/x.py"), Player("Flint", "hard", rival="flint"), Player("Mine", "custom"))
    file.settings.table = LastTable(seats, 2, False, True, {"head_start.blocks": 3})
    file.settings.bell = False
    file.save()
    found = SettingsFile(home).settings
    kept = (Player("bot /x.py"), seats[1], Player("Mine", "normal"))
    assert (found.table, found.bell) == (replace(file.settings.table, players=kept), False)


@pytest.mark.parametrize(
    "stored",
    [
        {"name": "bot:/some/file.py"},
        {"name": " \u200bBOT:nope"},
        {"table": {"players": [{"name": "A", "bot": "/some/file.py"}]}},
        {"table": {"players": [{"name": "A"}], "first": 1}},
        {"table": {"players": "AB"}},
        {"table": {"changes": []}},
        {"table": 3},
        {"bell": "loud"},
    ],
)
def test_a_value_that_cannot_be_used_is_left_out(stored, home):
    file = opened(home, json.dumps(stored).encode())
    assert next(iter(stored)) in file.problem
    assert file.settings == Settings()


def test_two_windows_keep_each_others_changes(home):
    first, second = SettingsFile(home), SettingsFile(home)
    first.settings.theme, first.settings.name = "light", "Zoë"
    first.save()
    second.settings.ruleset = "creep"
    second.save()
    assert SettingsFile(home).settings == Settings("light", name="Zoë", ruleset="creep")


def test_a_change_that_could_not_be_saved_is_saved_with_the_next(home, full_disk):
    file = SettingsFile(home)
    file.settings.theme = "light"
    with full_disk(), pytest.raises(SaveError, match="could not be saved"):
        file.save()
    assert file.unsaved
    file.save()
    assert (file.unsaved, SettingsFile(home).settings.theme) == (False, "light")


def test_what_the_first_frame_needs_is_read_without_checking_the_rest(home, monkeypatch):
    home.root.mkdir(parents=True, exist_ok=True)
    home.settings.write_text('{"theme": "light", "speed": " FAST ", "bell": "perhaps"}')
    with monkeypatch.context() as patch:
        patch.delattr("brick_tui.storage.settings_format.checked")
        stored = SettingsFile(home)
        assert (stored.choice("theme"), stored.choice("colours")) == ("light", "auto")
    assert stored.choice("speed") == "fast" and "bell" in stored.problem
