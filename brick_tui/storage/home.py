"""Where saves, rulesets and settings live."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_IN_CHECKOUT = not (_PACKAGE / "bundled").is_dir()
_BUNDLED = _PACKAGE.parent if _IN_CHECKOUT else _PACKAGE / "bundled"

BUNDLED_RULESETS = _BUNDLED / "rulesets"
BUNDLED_SAMPLES = _BUNDLED / "saves" / "samples"
ADVENTURES = "adventures"  # within a folder of rulesets


@dataclass(frozen=True)
class Home:
    root: Path
    confined: bool = False
    """A visitor's home on a server: they may use names, but never give or see a path."""
    house_rulesets: Path | None = None
    """The host's own rulesets, which a visitor can play but not change."""

    @property
    def saves(self) -> Path:
        return self.root / "saves"

    @property
    def rulesets(self) -> Path:
        return self.root / "rulesets"

    @property
    def adventures(self) -> Path:
        return self.rulesets / ADVENTURES

    @property
    def settings(self) -> Path:
        return self.root / "settings.json"

    @property
    def players(self) -> Path:
        return self.root / "players.json"

    @property
    def record(self) -> Path:
        return self.root / "record.jsonl"

    @property
    def locks(self) -> Path:
        return self.saves / "locks"

    def show(self, path: Path) -> str:
        """How to name a file in a message."""
        return path.name if self.confined else str(path)


def find_home() -> Home:
    if chosen := os.environ.get("BRICK_TUI_HOME"):
        return Home(Path(os.path.expanduser(chosen)).absolute())  # noqa: PTH111 (never raises)
    if _IN_CHECKOUT:
        return Home(_PACKAGE.parent)
    from platformdirs import user_data_path

    root = user_data_path("brick-tui", appauthor=False)
    # Newer platformdirs follows XDG_DATA_HOME on macOS too, which must not hide a home in use.
    earlier = Path.home() / "Library/Application Support/brick-tui"
    has_moved = sys.platform == "darwin" and earlier.is_dir() and not root.is_dir()
    return Home(earlier if has_moved else root)
