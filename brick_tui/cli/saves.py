"""`brick-tui saves`: the saved games, the most recently played first."""

import argparse
import json
from typing import TYPE_CHECKING, Any

from brick_tui.core.text import count

if TYPE_CHECKING:
    from brick_tui.storage.saves import Summary


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the list as JSON")


def run(options: argparse.Namespace) -> int:
    from brick_tui.storage.home import find_home
    from brick_tui.storage.saves import SaveFolder

    folder = SaveFolder(find_home())
    entries = folder.entries()
    summaries = map(folder.summary, entries)
    if options.json:
        print(json.dumps([_as_data(summary) for summary in summaries], indent=2))
        return 0
    for summary in summaries:
        print(*_as_lines(summary), sep="\n  ", end="\n\n")
    if entries:
        print(f"{count(len(entries), 'save')} in {folder.home.saves}")
        print('Go on with one by "brick-tui resume NAME".')
    else:
        print(f"There are no saved games in {folder.home.saves} yet.")
        if samples := ", ".join(entry.path.stem for entry in folder.samples()):
            print(f'Try a sample by "brick-tui resume NAME": {samples}.')
    return 0


def _as_lines(summary: "Summary") -> list[str]:
    when = f"{summary.entry.played:%Y-%m-%d %H:%M}"
    if summary.match is None:
        return [f"{summary.name}  {when}", summary.problem]
    scores = ", ".join(f"{name} {score}" for name, score in summary.scores)
    last = f" Last move: {summary.last_move}" if summary.last_move else ""
    lines = [f"{summary.name}  {when}  {summary.title}", scores, f"{summary.status}{last}"]
    return [*lines, summary.problem] if summary.problem else lines


def _as_data(summary: "Summary") -> dict[str, Any]:
    match = summary.match
    outcome = match.outcome if match else None
    return {
        "name": summary.name,
        "path": str(summary.entry.path),
        "played": summary.entry.played.isoformat(timespec="seconds"),
        "title": summary.title,
        "game": match.game.key if match else None,
        "rules": match.rules.name if match else None,
        "players": [name for name, _ in summary.scores],
        "scores": [score for _, score in summary.scores],
        "moves": len(match.history) if match else None,
        "last_move": summary.last_move or None,
        "finished": outcome is not None,
        "winners": outcome.winners if outcome else [],
        "opens": match is not None,
        "problem": summary.problem or None,
    }
