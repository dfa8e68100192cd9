"""What a release wrote, and what was written against it, keeps working.

Each folder here was made by that release, and is never changed.
"""

import json
import subprocess
import sys
from collections.abc import Mapping
from operator import attrgetter
from time import time

from brick_tui import Match, load_ruleset
from brick_tui.adventure import Journey
from brick_tui.adventure.library import Adventures
from brick_tui.cli import main
from brick_tui.core.players import Look
from brick_tui.storage.players import Players
from brick_tui.storage.saves import SaveFolder
from brick_tui.storage.saves.careers import Tally, careers
from brick_tui.storage.saves.results import Results
from brick_tui.storage.settings import SettingsFile
from tests.released.releases import each_recorded, each_release, only, recorded
from tests.server.helpers import asynchronous, plain, serving

FIGURES = (Look("Sir Wobble", "green"), Look("Pip"))


def frozen(value):
    return tuple(map(frozen, value)) if isinstance(value, list) else value


def leaves(data, path=()):
    if isinstance(data, dict | list) and data:
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from leaves(value, (*path, key))
    else:
        yield path, data


@each_recorded("expected", "saves")
def test_a_save_opens_whole_and_rolls_the_same_dice(release, key, expected, home):
    match = Match.load(home.saves / key)
    assert len(match.history) == expected["moves"]
    assert [player.name for player in match.players] == expected["players"]
    assert dict(leaves(match.position())).items() >= dict(leaves(expected["position"])).items()
    if "next_roll" in expected:
        while match.legal_moves() != ["roll"]:
            match.play(min(match.legal_moves()))
        match.play("roll")
        assert match.history[-1] == expected["next_roll"]


@each_recorded("expected", "rules")
def test_a_bundled_ruleset_keeps_every_value_and_attribute(release, key, expected):
    def check(section, values):
        for name, value in values.items():
            found = section[name] if isinstance(section, Mapping) else getattr(section, name)
            if isinstance(value, dict):
                check(found, value)
            else:
                assert found == frozen(value), name

    check(load_ruleset(key), expected)


@each_release
def test_a_script_prints_the_same(release, tmp_path):
    printed = subprocess.check_output([sys.executable, release / "script.py"], cwd=tmp_path)
    assert printed.decode().splitlines() == recorded(release, "expected")["script"]


@only("1.0")
def test_a_custom_bot_plays_the_same(release, capsys):
    players = ["--player", f"bot:{release / 'bot.py'}", "--player", "bot:random"]
    flags = ["--games", "20", "--seed", "1", "--jobs", "1", "--json"]
    assert main(["simulate", "warriors-quick", *players, *flags]) == 0
    report = json.loads(capsys.readouterr().out)
    found = {"moves": report["moves"], "win_rate": report["players"][0]["win_rate"]}
    assert found == recorded(release, "expected")["bot"]


@only("1.0")
def test_the_settings_hold(release, home):
    stored = SettingsFile(home)
    assert not stored.problem
    chosen = attrgetter("theme", "speed", "colours", "name", "ruleset")(stored.settings)
    assert chosen == ("light", "fast", "16", "Zoë", "tough")


@only("1.0")
def test_figures_are_carried_over_from_the_settings(release, home):
    stored = SettingsFile(home)
    stored.settings.theme = "dark"
    stored.save()
    assert Players(home).get("Zoë").looks == FIGURES
    Players(home).remember("Ben", colour="red")
    home.settings.unlink()
    assert Players(home).get("Zoë").looks == FIGURES


@each_recorded("expected", "saves")
def test_a_save_loses_nothing_when_it_is_written_again(release, key, expected, home):
    old = json.loads((home.saves / key).read_text(encoding="utf-8"))
    results = Results(home).all()
    match, slot, notices = SaveFolder(home).open(key)
    slot.prepare(match)()
    slot.close()
    new = json.loads((home.saves / key).read_text(encoding="utf-8"))
    kept = list(leaves(new))
    changed = {path[0] for path, value in leaves(old) if (path, value) not in kept}
    assert (changed - {"checksum", "format", "played", "play_order"}, notices) == (set(), [])
    assert Match.load(slot.path).history == match.history
    assert Results(home).all() == results


@only("1.0")
def test_figures_in_a_save_hold(release, home):
    assert FIGURES in [Match.load(path).players[0].figures for path in home.saves.glob("*.json")]


@only("1.0")
def test_the_record_holds(release, home):
    results = Results(home).all()
    assert [result.game for result in results] == ["warriors", "creep"]
    assert all([seat.name for seat in result.seats] == ["Zoë", "Ben"] for result in results)
    assert careers(results)["zoë"].total == Tally(played=2, wins=1, losses=1)


@only("1.1")
def test_the_last_table_and_the_switches_hold(release, home):
    stored = SettingsFile(home)
    assert not stored.problem
    chosen = attrgetter("theme", "speed", "bell", "remarks", "name", "ruleset")(stored.settings)
    assert chosen == ("colour-blind", "slow", False, False, "Zoë", "hot-floor")
    table = stored.settings.table
    assert [(player.name, player.rival) for player in table.players] == [
        ("Zoë", ""),
        ("Nib", "nib"),
    ]
    assert (table.first, table.clockwise, table.manual_dice) == (1, False, True)
    assert dict(table.changes) == {"setup.blocks": 5}


@only("1.1")
def test_a_player_and_their_results_hold(release, home):
    zoe = Players(home).get("Zoë")
    assert (zoe.colour, zoe.house, zoe.looks[0].hat) == ("teal", "castle", "crown")
    assert len(Results(home).all()) == recorded(release, "expected")["results"]


@each_recorded("expected", "stars")
def test_stars_and_the_stage_in_progress_hold(release, key, expected, home):
    journey = Journey(home, Adventures(home).load(key), "Zoë")
    *won, begun = journey.adventure.stages[: len(expected)]
    assert [journey.progress(stage).stars for stage in (*won, begun)] == [*expected.values()]
    match, slot, _ = journey.begin(begun)
    slot.close()
    assert len(match.history) == recorded(release, "expected")["saves"][slot.path.name]["moves"]


@each_release
@asynchronous
async def test_a_guest_returns_to_their_table(release, home):
    table = recorded(release, "expected")["table"]
    (stored,) = home.root.glob("server/tables/*/table.json")
    old = json.loads(stored.read_bytes())
    if old.get("waiting_since"):  # time limits run by the calendar, so the wait begins today
        stored.write_text(json.dumps(old | dict.fromkeys(("played", "waiting_since"), time())))
    async with serving(home) as server:
        ann = await plain(server, "ann+guest")
        await ann.ask(f"guest {table['guest']}", table["code"])
        await ann.ask(f"join {table['code']}", 'Type "help"')
        await ann.ask("hint", "Hint: ")
        assert await ann.legal_moves()
    (save,) = home.root.glob("server/tables/*/saves/*.json")
    assert Match.load(save).history == [table["roll"]]
    assert json.loads(stored.read_bytes())["options"].items() >= old["options"].items()
