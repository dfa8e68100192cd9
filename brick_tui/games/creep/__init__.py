"""Creep & Grief."""

from brick_tui.core.game import Game
from brick_tui.games.creep import (
    advice,
    bots,
    checks,
    ideas,
    narration,
    plain_text,
    rulebook,
    warnings,
)
from brick_tui.games.creep.bots.guide import GUIDE
from brick_tui.games.creep.bots.styles import STYLES
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.feats import FEATS, HEAD_STARTS
from brick_tui.games.creep.highlights import highlights
from brick_tui.games.creep.measures import CreepMeasures
from brick_tui.games.creep.pieces import pieces
from brick_tui.games.creep.settings import CreepRules
from brick_tui.games.creep.vocabulary import WORDS

GAME = Game(
    key="creep",
    title="Creep & Grief",
    credit="Creep & Grief is by Kevin (ArtsByKev, artsbykev.net), 2024.",
    rules=CreepRules,
    problems=checks.problems,
    warnings=warnings.warnings,
    gallery=ideas.GALLERY,
    engine=CreepEngine,
    goal=narration.goal,
    score_name=narration.score_name,
    narrate=narration.narrate,
    describe=plain_text.describe,
    describe_square=plain_text.describe_square,
    prompt=plain_text.prompt,
    bots=bots.LEVELS,
    hint=advice.hint,
    odds=advice.odds,
    rulebook=rulebook.rulebook,
    measures=CreepMeasures(),
    say_move=narration.say_move,
    guide=GUIDE,
    styles=STYLES,
    feats=FEATS,
    head_starts=HEAD_STARTS,
    pieces=pieces,
    highlights=highlights,
    words=WORDS,
)
