"""Rewrite the tables in docs/reference/climb.md: `python -m scripts.climb_table`."""

from brick_tui.adventure import Adventures
from brick_tui.adventure.climb import measure
from brick_tui.adventure.library import BUNDLED
from brick_tui.core.players import BOT_LEVELS
from brick_tui.lab.pool import cores
from brick_tui.lab.progress import progress_bar
from brick_tui.storage.home import BUNDLED_RULESETS, Home
from scripts.doc_tables import SEED, rewrite_table

GAMES = 60

if __name__ == "__main__":
    for name in BUNDLED:
        adventure = Adventures(Home(BUNDLED_RULESETS.parent)).load(name)
        with progress_bar(adventure.name, ascii_only=True) as progress:
            climbs = measure(adventure.stages, GAMES, SEED, cores(), progress)
        rows = (
            [f"{stage.number}. {stage.name}", *map("{:.0%}".format, wins.values()), f"{time:.0f}"]
            for stage, wins, time in climbs
        )
        headings = ("Stage", *(f"`{level}`" for level in BOT_LEVELS), "Minutes")
        rewrite_table("reference/climb.md", name, headings, rows)
