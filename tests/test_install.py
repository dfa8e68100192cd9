"""A wheel and a git URL, each installed in a fresh environment away from the checkout."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.terminal import CTRL_C, ENTER, Terminal

ROOT = Path(__file__).resolve().parent.parent

pytestmark = pytest.mark.install


def run(*command, **options):
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE, **options).stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_package_plays_both_games(source, tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    pip, command = tmp_path / "venv/bin/pip", tmp_path / "venv/bin/brick-tui"
    if source == "wheel":
        run(pip, "wheel", "--quiet", "--no-deps", "--wheel-dir", tmp_path, ROOT)
        (package,) = tmp_path.glob("*.whl")
    else:
        package = f"git+{ROOT.as_uri()}"
    run(pip, "install", "--quiet", "--constraint", ROOT / "constraints.txt", package)

    for ruleset in ("creep", "warriors-quick"):
        bots = ("--player", "bot:normal", "--player", "bot:easy")
        told = run(
            command, "play", ruleset, *bots, "--seed", "1", "--plain", input="", cwd=tmp_path
        )
        assert "bot wins:" in told or "share the win" in told
    assert str(ROOT) not in run(command, "paths", cwd=tmp_path)

    with Terminal(command=command, cwd=tmp_path) as terminal:
        terminal.click("Load")
        terminal.until("Samples")
        terminal.send("\x1b")
        terminal.click("New game")
        terminal.send(ENTER * 2)
        terminal.until("Red rolls")
        terminal.send(CTRL_C)
        assert terminal.exit_status() == 0
