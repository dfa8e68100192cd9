"""Warriors of Brick."""

from brick_tui.core.game import Game
from brick_tui.games.warriors import (
    advice,
    bots,
    checks,
    highlights,
    ideas,
    narration,
    plain_text,
    rulebook,
    warnings,
    wording,
)
from brick_tui.games.warriors.bots.guide import GUIDE
from brick_tui.games.warriors.bots.styles import STYLES
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.feats import FEATS, HEAD_STARTS
from brick_tui.games.warriors.measures import WarriorsMeasures
from brick_tui.games.warriors.pieces import pieces
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.games.warriors.vocabulary import WORDS

GAME = Game(
    key="warriors",
    title="Warriors of Brick",
    credit=(
        "Warriors of Brick is by Lobberuno (classic-castle.com forum), 2012, "
        "who allows it to be used and shared, but not sold."
    ),
    rules=WarriorsRules,
    problems=checks.problems,
    warnings=warnings.warnings,
    gallery=ideas.GALLERY,
    engine=WarriorsEngine,
    goal=narration.goal,
    score_name=narration.score_name,
    narrate=narration.narrate,
    describe=plain_text.describe,
    prompt=plain_text.prompt,
    bots=bots.LEVELS,
    hint=advice.hint,
    odds=advice.odds,
    rulebook=rulebook.rulebook,
    measures=WarriorsMeasures(),
    say_move=wording.say_move,
    guide=GUIDE,
    styles=STYLES,
    feats=FEATS,
    head_starts=HEAD_STARTS,
    pieces=pieces,
    highlights=highlights.highlights,
    ledger=plain_text.describe_ledger,
    fights_on=True,
    words=WORDS,
)
