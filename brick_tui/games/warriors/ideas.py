"""Making the gallery's ideas suit any Warriors of Brick ruleset."""

from brick_tui.core.ideas import Changes, Gallery
from brick_tui.games.warriors.checks import stranded
from brick_tui.games.warriors.settings import WarriorsRules


def _fit(before: WarriorsRules, rules: WarriorsRules) -> Changes:
    changes: dict[str, object] = {f"ranks.{name}.recruitable": True for name in stranded(rules)}
    play = rules.rules
    if play.victory in play.tie_break and not before.rules.tie_break:
        changes["rules.tie_break"] = [each for each in play.tie_break if each != play.victory]
    starts = rules.start(0), rules.start(1)
    new = [rank for name, rank in rules.ranks.items() if name not in before.ranks]
    needed = {
        "squad": max(len(start.figures) for start in starts),
        "gold": max(*(start.gold for start in starts), *(rank.gold for rank in new)),
        "tribute": max((rank.tribute for rank in new), default=0),
    }
    return changes | {
        f"limits.{name}": amount
        for name, amount in needed.items()
        if amount > getattr(rules.limits, name)
    }


GALLERY = Gallery(_fit)
