"""Ready-made house rules for Warriors of Brick."""

from collections.abc import Callable
from itertools import dropwhile

from brick_tui.core.ideas import Changes, Gallery, Idea
from brick_tui.games.warriors.checks import stranded
from brick_tui.games.warriors.settings import MAX_AMOUNT, MAX_GOLD, WarriorsRules

_DRAFTED = 3  # basic figures that the drafting gold would buy


def _health(rules: WarriorsRules, share: float) -> int:
    """So much of a basic figure's health, so that an idea suits long and short fights alike."""
    return max(1, min(round(rules.ranks["basic"].health * share), MAX_AMOUNT))


def _rank(title: str, blurb: str, name: str, values: Callable[[WarriorsRules], Changes]) -> Idea:
    return Idea(
        title,
        blurb,
        lambda rules: name in rules.ranks,
        lambda rules: {f"ranks.{name}": values(rules)},
    )


def _dragon(rules: WarriorsRules) -> Changes:
    return {
        "name": "Dragon",
        "health": _health(rules, 2.5),
        "attack_faces": [0, 3, 5, 6, 8, 10],
        "armour": 1,
        "can_boost": True,
        "boost_tokens": 2,
        "points": 4,
        "gold": min(150, rules.limits.gold),
        "tribute": min(2, rules.limits.tribute),
        "promoted_from": ["basic", "upgraded"],
    }


def _archer(rules: WarriorsRules) -> Changes:
    return {
        "name": "Archer",
        "health": _health(rules, 0.75),
        "strikes_first": True,
        "bonus_against": {"upgraded": 3},
        "gold": rules.ranks["basic"].gold,
        "recruitable": True,
    }


def _boss(rules: WarriorsRules) -> Changes:
    squad = len(rules.start(0).figures)
    rank = {"name": "Giant", "look": "giant", "enabled": False, "attack_dice": 2}
    rank |= {"health": _health(rules, squad / 2), "points": squad, "can_boost": True}
    return {"ranks.boss": rank | {"boost_tokens": 2}, "seat.2": {"figures": ["boss"]}}


def _captain_on(rules: WarriorsRules) -> Changes:
    others = rules.setup.figures or ("basic",) * (rules.setup.squad - 1)
    return {"setup.figures": ["upgraded", *others]}


def _captain_off(rules: WarriorsRules, parent: WarriorsRules) -> Changes:
    others = list(dropwhile("upgraded".__eq__, rules.setup.figures))
    return {"setup.figures": others if parent.setup.figures or {*others} - {"basic"} else []}


def _no_ties(rules: WarriorsRules) -> Changes:
    play = rules.rules
    return {
        "rules.tie_break": [
            each for each in ("battles", "knockouts", "gold") if each != play.victory
        ],
        "rules.stop_when_decided": play.end == play.victory == "battles" and play.battles > 2,
    }


def _fit(rules: WarriorsRules) -> Changes:
    changes: dict[str, object] = {f"ranks.{name}.recruitable": True for name in stranded(rules)}
    starts = rules.start(0), rules.start(1)
    needed = {
        "squad": max(len(start.figures) for start in starts),
        "gold": max(start.gold for start in starts),
    }
    return changes | {
        f"limits.{name}": amount
        for name, amount in needed.items()
        if amount > getattr(rules.limits, name)
    }


IDEAS = (
    Idea(
        "Critical hits",
        "Roll the top face of an attack die, and you roll one more die.",
        lambda rules: rules.dice.explode_on,
        lambda rules: {"dice.explode_on": [max(rules.dice.attack_faces)]},
    ),
    _rank(
        "Add a dragon",
        "Promote a figure to a dragon, with thick scales and a fiery die of its own.",
        "dragon",
        _dragon,
    ),
    _rank(
        "Archers",
        "Recruit archers. They are frail, but shoot first and pierce upgraded figures.",
        "archer",
        _archer,
    ),
    Idea(
        "Draft an army",
        "Start with gold, and spend it on recruits before the first battle. They stay.",
        lambda rules: rules.rules.opening_camp,
        lambda rules: {
            "rules.opening_camp": True,
            "rules.recruits_stay": True,
            "setup.gold": min(
                max(rules.setup.gold, _DRAFTED * rules.ranks["basic"].gold), MAX_GOLD
            ),
        },
    ),
    Idea(
        "Re-rolls",
        "A bad roll? Pay a token and throw your attack again.",
        lambda rules: rules.actions.reroll.tokens,
        lambda _: {"actions.reroll.tokens": 1},
    ),
    Idea(
        "Shields",
        "Pay a token to raise your shield against this turn's hit.",
        lambda rules: rules.actions.guard.tokens,
        lambda rules: {"actions.guard.tokens": 1, "actions.guard.amount": _health(rules, 0.3)},
    ),
    Idea(
        "Potions",
        "Pay a token to heal in a fight. Whoever survives a round heals a little too.",
        lambda rules: rules.actions.heal.tokens,
        lambda rules: {
            "actions.heal.tokens": 1,
            "actions.heal.amount": _health(rules, 0.4),
            "rewards.survivor_heal": _health(rules, 0.15),
        },
    ),
    Idea(
        "Tag team",
        "Pay a token to swap in another figure in the middle of a round.",
        lambda rules: rules.actions.swap.tokens,
        lambda _: {"actions.swap.tokens": 1},
    ),
    Idea(
        "Best blow",
        "Each turn only the higher hit lands. Equal hits both miss.",
        lambda rules: rules.rules.blows == "higher",
        lambda _: {"rules.blows": "higher"},
    ),
    Idea(
        "Second wind",
        "Losing a figure earns a token, and losing a battle a token and a tribute.",
        lambda rules: rules.rewards.faint_tokens,
        lambda _: {
            f"rewards.{name}": 1 for name in ("faint_tokens", "loser_tokens", "loser_tribute")
        },
    ),
    Idea(
        "A captain",
        "Each squad starts with an upgraded figure at its head.",
        lambda rules: rules.setup.figures[:1] == ("upgraded",),
        _captain_on,
        _captain_off,
    ),
    Idea(
        "Giant slayers",
        "Player 2 has no squad, only one mighty giant.",
        lambda rules: "boss" in rules.ranks,
        _boss,
    ),
    Idea(
        "No ties",
        "Other scores break a tie, and a set of battles stops once it is decided.",
        lambda rules: rules.rules.tie_break,
        _no_ties,
    ),
)
GALLERY = Gallery(IDEAS, _fit)
