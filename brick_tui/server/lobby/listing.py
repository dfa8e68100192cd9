"""What a table is listed as, so that nobody sits down to rules that they did not expect."""

from brick_tui.core.text import count
from brick_tui.match import Match
from brick_tui.rulesets import stock

MOST_DIFFERENCES, LONGEST_DIFFERENCE = 50, 400  # so that they fit the table's file


def stage_title(name: str) -> str:
    return f"Adventure: {name}"


def title_of(match: Match) -> str:
    return stage_title(match.title) if match.adventure else stock.title_of(match.rules)


def differences_of(match: Match) -> tuple[str, ...]:
    """None for a bundled ruleset, nor for a stage, whose people are all on one side."""
    if match.adventure or stock.is_stock(match.rules):
        return ()
    _, sentences = stock.what_differs(match.rules)
    shown = [
        one[:LONGEST_DIFFERENCE] + "… (see the rulebook)" * (len(one) > LONGEST_DIFFERENCE)
        for one in sentences[:MOST_DIFFERENCES]
    ]
    if more := len(sentences) - len(shown):
        shown.append(f"And {count(more, 'more rule')}: read the rulebook.")
    return tuple(shown)
