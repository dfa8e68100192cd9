"""Twists: rules of one's own, as when, if and do. This package knows no game.

tables, syntax                 what a ruleset says, and how its text is read
words, common_words            how a game declares its words
meanings, lexicon              all that one ruleset can write, and what fits where
checks, misfits                mistakes and warnings
english, sentences             twists in words; `phrasebook` gathers all of the above
scripts, runner, moves         compiling and running, with `scene`, `memory` and `decks`
queries, story, position       what the rest of the program asks
"""

from brick_tui.twists.checks import MAX_WORK
from brick_tui.twists.memory import CHANCE, CHOOSE, TABLE, WON, Memory, Tally
from brick_tui.twists.moves import Banned
from brick_tui.twists.phrasebook import Menu, Phrasebook, Word, phrasebook_of
from brick_tui.twists.queries import Acts, Badge, Offer, Option, Question, Shown, Twists, twists_of
from brick_tui.twists.runner import PASS, USE
from brick_tui.twists.scene import NOTHING, TWIST, Acted, Changed, Drew, Passed, Scene, Tried
from brick_tui.twists.syntax import (
    CHANGES,
    COMPARISONS,
    SUMS,
    Amount,
    Change,
    Condition,
    Mistake,
    Order,
    Test,
    read_condition,
    read_effect,
)
from brick_tui.twists.tables import (
    MAX_CARDS,
    MAX_COUNTERS,
    MAX_LINES,
    MAX_TWISTS,
    Card,
    Counter,
    Twist,
    TwistRules,
    picture_of,
    title_of,
)
from brick_tui.twists.words import PLAYER, Hand, Kind, Moment, Name, Sort, Subject, Vocabulary

__all__ = [
    "CHANCE", "CHANGES", "CHOOSE", "COMPARISONS", "MAX_CARDS", "MAX_COUNTERS", "MAX_LINES",
    "MAX_TWISTS", "MAX_WORK", "NOTHING", "PASS", "PLAYER", "SUMS", "TABLE", "TWIST", "USE", "WON",
    "Acted", "Acts", "Amount", "Badge", "Banned", "Card", "Change", "Changed", "Condition",
    "Counter", "Drew", "Hand", "Kind", "Memory", "Menu", "Mistake", "Moment", "Name", "Offer",
    "Option", "Order", "Passed", "Phrasebook", "Question", "Scene", "Shown", "Sort", "Subject",
    "Tally",
    "Test", "Tried", "Twist", "TwistRules", "Twists", "Vocabulary", "Word", "phrasebook_of",
    "picture_of", "read_condition", "read_effect", "title_of", "twists_of",
]  # fmt: skip
