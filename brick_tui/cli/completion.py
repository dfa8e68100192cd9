"""`brick-tui completion`: Tab completion, by argcomplete."""

import argparse
from pathlib import Path

import argcomplete
from argcomplete.completers import BaseCompleter, FilesCompleter

from brick_tui.core.players import BOT_WORDS
from brick_tui.core.rivals import RIVAL_WORDS
from brick_tui.core.text import clean
from brick_tui.storage.home import ADVENTURES, BUNDLED_RULESETS, BUNDLED_SAMPLES, find_home

SHELLS = ("bash", "zsh", "fish", "powershell")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=SHELLS)
    parser.epilog = 'For bash, add this to ~/.bashrc: eval "$(brick-tui completion bash)"'


def run(options: argparse.Namespace) -> int:
    print(argcomplete.shellcode(["brick-tui"], shell=options.shell))
    return 0


def complete(parser: argparse.ArgumentParser) -> None:
    """Answer the shell, and end the process."""
    argcomplete.autocomplete(parser, always_complete_options=False, default_completer=_ByMetavar())


class _ByMetavar(BaseCompleter):
    """Offers names from the folders' listings alone, since reading the files would be slow."""

    def __call__(
        self, *, prefix: str, action: argparse.Action, parser: argparse.ArgumentParser, **_: object
    ) -> list[str]:
        home = find_home()
        match action.metavar:
            case "RULESET":
                names = _names(".toml", home.rulesets, BUNDLED_RULESETS)
            case "SAVE":
                names = _names(".json", home.saves, BUNDLED_SAMPLES)
            case "P":
                return BOT_WORDS + RIVAL_WORDS * parser.prog.endswith(" play")
            case "NAME" if " adventure " in parser.prog and action.dest == "name":
                names = _names(".toml", home.adventures, BUNDLED_RULESETS / ADVENTURES)
            case "FILE" | "FILE.py":
                names = []
            case _:
                return []
        return [name for name in names if name.startswith(prefix)] or FilesCompleter()(prefix)


def _names(suffix: str, *folders: Path) -> list[str]:
    found = (path.stem for folder in folders for path in folder.glob(f"[!.]*{suffix}"))
    return sorted(set(map(clean, found)))
