"""Rewrite the table in docs/reference/climb.md: `python -m scripts.climb_table`."""

from brick_tui.adventure import Adventures
from brick_tui.adventure.climb import LEVELS, measure
from brick_tui.lab.pool import cores
from brick_tui.lab.progress import progress_bar
from brick_tui.storage.home import BUNDLED_RULESETS, Home
from scripts.doc_tables import SEED, rewrite_table

GAMES = 400

if __name__ == "__main__":
    adventure = Adventures(Home(BUNDLED_RULESETS.parent)).load()
    with progress_bar(adventure.name, ascii_only=True) as progress:
        climbs = measure(adventure, GAMES, SEED, cores(), progress)
    rows = (
        [f"{number}. {stage.name}", *(f"{wins[level]:.0%}" for level in LEVELS), f"{minutes:.0f}"]
        for number, (stage, wins, minutes) in enumerate(climbs, 1)
    )
    headings = ("Stage", *(f"`{level}`" for level in LEVELS), "Minutes")
    rewrite_table("reference/climb.md", "climb", headings, rows)
