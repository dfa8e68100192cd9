"""Each bot against the one below it: `python -m benchmarks.ladder` rewrites docs/bots.md."""

from collections.abc import Iterator

from scripts.doc_tables import rewrite_table, simulate

# The ruleset, the two bots, the games, and the share of them that the first bot should win.
RUNGS = (
    ("creep", "normal", "random", 2000, 0.90),
    ("creep", "normal", "easy", 2000, 0.60),
    ("creep", "hard", "normal", 20_000, 0.60),
    ("creep-rounds", "hard", "normal", 1000, 0.50),
    ("creep-unfair", "hard", "normal", 1000, 0.50),
    ("warriors", "normal", "random", 2000, 0.75),
    ("warriors", "normal", "easy", 2000, 0.60),
    ("warriors", "hard", "normal", 2000, 0.55),
    ("warriors-long", "hard", "normal", 1000, 0.50),
    ("warriors-champions", "hard", "normal", 1000, 0.50),
)
HEADINGS = ("Ruleset", "A", "B", "Games", "A wins", "95% interval", "Target", "Verdict")


def rows() -> Iterator[list[str]]:
    for ruleset, one, two, games, target in RUNGS:
        share, low, high, *_ = simulate(ruleset, [one, two], games).players[0].estimate
        verdict = "met" if low >= target else "missed" if high < target else "undecided"
        figures = [f"{games:,}", f"{share:.1%}", f"{low:.1%} to {high:.1%}", f"{target:.0%}"]
        yield [f"`{ruleset}`", one, two, *figures, verdict]


if __name__ == "__main__":
    rewrite_table("bots.md", "ladder", HEADINGS, rows())
