"""Tables in the docs that are written from simulations."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from brick_tui.lab.pool import cores, run_trials
from brick_tui.lab.progress import progress_bar
from brick_tui.lab.report import Report, summarise
from brick_tui.lab.trial import Trial, plan_trials
from brick_tui.rulesets import load_ruleset
from brick_tui.storage.home import BUNDLED_RULESETS

DOCS = Path(__file__).resolve().parent.parent / "docs"
SEED = 1


def simulate(ruleset: str, levels: Sequence[str], games: int) -> Report:
    """As `brick-tui simulate --seed 1`, for a bundled ruleset."""
    rules = load_ruleset(BUNDLED_RULESETS / f"{ruleset}.toml")
    players = [f"bot:{level}" for level in levels]
    (trial,) = plan_trials([(ruleset, rules)], players, games, SEED)
    return played(trial)


def played(trial: Trial) -> Report:
    with progress_bar(trial.label, ascii_only=True) as progress:
        return summarise(trial, *run_trials([trial], cores(), progress))


def _marked(mark: str) -> re.Pattern[str]:
    return re.compile(rf"(?<=<!-- {mark} -->\n).*(?=<!-- /{mark} -->)", re.DOTALL)


def table_rows(page: str, mark: str) -> list[list[str]]:
    """The cells of a table that `rewrite_table` wrote, without its headings."""
    (table,) = _marked(mark).findall((DOCS / page).read_text(encoding="utf-8"))
    return [line[2:-2].split(" | ") for line in table.splitlines()[2:]]


def as_table(lines: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def with_table(text: str, mark: str, table: str) -> str:
    """With `table` between `<!-- mark -->` and `<!-- /mark -->`."""
    before, after = _marked(mark).split(text)
    return before + table + after


def rewrite_table(
    page: str, mark: str, headings: Sequence[str], rows: Iterable[Sequence[str]]
) -> None:
    """Replace a marked table of figures, and print it."""
    table = as_table([headings, ["---", *["--:"] * (len(headings) - 1)], *rows])
    path = DOCS / page
    path.write_text(with_table(path.read_text(encoding="utf-8"), mark, table), encoding="utf-8")
    print(table, end="")
