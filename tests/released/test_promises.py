"""What a release wrote, and what was written against it, keeps working.

Each folder here was made by that release, and is never changed.
"""

import json
import shutil
import subprocess
import sys
from operator import attrgetter
from pathlib import Path

import pytest

from brick_tui import Match, load_ruleset
from brick_tui.cli import main
from brick_tui.core.players import Look
from brick_tui.storage.players import Players
from brick_tui.storage.saves import SaveFolder
from brick_tui.storage.saves.careers import Tally, careers
from brick_tui.storage.saves.results import Results
from brick_tui.storage.settings import SettingsFile
from tests.server.helpers import asynchronous, plain, serving

RELEASE = Path(__file__).parent / "1.0"
EXPECTED = json.loads((RELEASE / "expected.json").read_text(encoding="utf-8"))
FIGURES = (Look("Sir Wobble", "green"), Look("Pip"))


@pytest.fixture(autouse=True)
def released_home(home):
    shutil.copytree(RELEASE / "home", home.root)


def leaves(data, path=()):
    if isinstance(data, dict | list) and data:
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from leaves(value, (*path, key))
    else:
        yield path, data


@pytest.mark.parametrize("name", EXPECTED["saves"])
def test_a_save_opens_whole_and_rolls_the_same_dice(home, name):
    expected, match = EXPECTED["saves"][name], Match.load(home.saves / name)
    assert len(match.history) == expected["moves"]
    assert [player.name for player in match.players] == expected["players"]
    assert dict(leaves(match.position())).items() >= dict(leaves(expected["position"])).items()
    if "next_roll" in expected:
        while match.legal_moves() != ["roll"]:
            match.play(min(match.legal_moves()))
        match.play("roll")
        assert match.history[-1] == expected["next_roll"]


@pytest.mark.parametrize("name", EXPECTED["rules"])
def test_a_bundled_ruleset_keeps_every_value_and_attribute(name):
    def check(section, values):
        for key, value in values.items():
            found = getattr(section, key)
            if isinstance(value, dict):
                check(found, value)
            else:
                assert found == (tuple(value) if isinstance(value, list) else value), key

    check(load_ruleset(name), EXPECTED["rules"][name])


def test_a_script_prints_the_same(tmp_path):
    printed = subprocess.check_output([sys.executable, RELEASE / "script.py"], cwd=tmp_path)
    assert printed.decode().splitlines() == EXPECTED["script"]


def test_a_custom_bot_plays_the_same(capsys):
    players = ["--player", f"bot:{RELEASE / 'bot.py'}", "--player", "bot:random"]
    flags = ["--games", "20", "--seed", "1", "--jobs", "1", "--json"]
    assert main(["simulate", "warriors-quick", *players, *flags]) == 0
    report = json.loads(capsys.readouterr().out)
    found = {"moves": report["moves"], "win_rate": report["players"][0]["win_rate"]}
    assert found == EXPECTED["bot"]


def test_the_settings_hold(home):
    stored = SettingsFile(home)
    assert not stored.problem
    chosen = attrgetter("theme", "speed", "colours", "name", "ruleset")(stored.settings)
    assert chosen == ("light", "fast", "16", "Zoë", "tough")


def test_figures_are_carried_over_from_the_settings(home):
    stored = SettingsFile(home)
    stored.settings.theme = "dark"
    stored.save()
    assert Players(home).get("Zoë").looks == FIGURES
    Players(home).remember("Ben", colour="red")
    home.settings.unlink()
    assert Players(home).get("Zoë").looks == FIGURES


@pytest.mark.parametrize("name", EXPECTED["saves"])
def test_a_save_loses_nothing_when_it_is_written_again(home, name):
    old = json.loads((home.saves / name).read_text(encoding="utf-8"))
    match, slot, notices = SaveFolder(home).open(name)
    slot.prepare(match)()
    slot.close()
    new = json.loads((home.saves / name).read_text(encoding="utf-8"))
    kept = list(leaves(new))
    changed = {path[0] for path, value in leaves(old) if (path, value) not in kept}
    assert (changed - {"checksum"}, notices) == ({"format"}, [])
    assert Match.load(slot.path).history == match.history
    assert len(Results(home).all()) == 2


def test_figures_in_a_save_hold(home):
    assert FIGURES in [Match.load(path).players[0].figures for path in home.saves.glob("*.json")]


def test_the_record_holds(home):
    results = Results(home).all()
    assert [result.game for result in results] == ["warriors", "creep"]
    assert all([seat.name for seat in result.seats] == ["Zoë", "Ben"] for result in results)
    assert careers(results)["zoë"].total == Tally(played=2, wins=1, losses=1)


@asynchronous
async def test_a_guest_returns_to_their_table(home):
    table = EXPECTED["table"]
    async with serving(home) as server:
        ann = await plain(server, "ann+guest")
        await ann.ask(f"guest {table['guest']}", table["code"])
        await ann.ask(f"join {table['code']}", 'Type "help"')
        await ann.ask("hint", "Hint: ")
        assert await ann.legal_moves()
    (save,) = home.root.glob("server/tables/*/saves/*.json")
    assert Match.load(save).history == [table["roll"]]
