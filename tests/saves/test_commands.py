import json
import os

from brick_tui.cli import main
from tests.saves.games import game, store, won


def test_an_empty_folder_lists_nothing_and_is_not_made(capsys, home):
    assert main(["saves", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == []
    assert main(["saves"]) == 0
    assert "no saved games" in capsys.readouterr().out
    assert not home.root.exists()


def test_saves_lists_games_and_damage(capsys, folder, home):
    running = game()
    paths = [
        *reversed([store(folder, won(1)), store(folder, running)]),
        home.saves / "junk\u202e.json",
    ]
    paths[2].write_text("junk")
    os.utime(paths[2], (10**9, 10**9))
    assert main(["saves", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert [item["path"] for item in listed] == [str(path) for path in paths]
    assert listed[0]["players"] == ["Red", "Blue"]
    assert listed[0]["scores"] == running.position()["blocks"]
    assert (listed[0]["moves"], listed[0]["last_move"]) == (20, running.history[-1])
    assert (listed[1]["finished"], listed[1]["winners"]) == (True, [1])
    assert (listed[2]["opens"], "damaged" in listed[2]["problem"]) == (False, True)
    assert main(["saves"]) == 0
    text = capsys.readouterr().out
    for part in (paths[0].stem, running.history[-1], "Blue wins", "junk.json is damaged"):
        assert part in text
    assert "\u202e" not in text


def test_paths_names_the_home(capsys, home):
    assert main(["paths"]) == 0
    text = capsys.readouterr().out
    assert all(f"{path}\n" in text for path in (home.root, home.saves, home.rulesets))
