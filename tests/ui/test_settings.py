import json

import pytest

from brick_tui.core.players import Look
from brick_tui.storage.settings import Settings, SettingsFile

FORMAT_1 = """{
  "format": 1, "theme": "colour-blind", "speed": "off", "characters": "ascii", "colours": "16",
  "name": "Zoë", "ruleset": "warriors-long", "squads": {"Zoë": [{"name": "Pip", "colour": "pink"}]}
}"""
MEANING = Settings(
    "colour-blind", "off", "ascii", "16", "Zoë", "warriors-long", {"Zoë": (Look("Pip", "pink"),)}
)


def opened(home, data):
    home.root.mkdir(exist_ok=True)
    home.settings.write_bytes(data)
    return SettingsFile(home)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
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
        ('{\n"theme": "light",\n}', "not JSON at line"),
        ("[" * 100_000, "not a list of settings"),
    ],
    ids=range(5),
)
def test_a_mistake_is_named_and_the_file_is_kept(text, problem, home):
    file = opened(home, text.encode())
    assert problem in file.problem
    assert file.settings.theme == "dark"
    file.save()
    assert (home.root / "settings.json.old").read_text() == text
    assert SettingsFile(home).problem == ""


def test_the_keys_of_a_later_format_are_kept(home):
    file = opened(home, b'{"format": 2, "theme": "light", "sound": true}')
    assert (file.settings.theme, file.problem) == ("light", "")
    file.save()
    assert json.loads(home.settings.read_text())["sound"] is True
