"""How long some rules take and how fair they are, as the set-up screens say it."""

import asyncio

from textual.content import Content

from brick_tui.core.background import Runner
from brick_tui.core.errors import BrickError
from brick_tui.core.rules import Rules
from brick_tui.lab.glance import Glance, take_glance
from brick_tui.lab.work import finish_with
from brick_tui.ui.widgets.text import literal

WIDEST = 40
PAUSE = 0.4  # seconds, so that rules which are only stepped past are not played


def glance_text(glance: Glance | None) -> Content:
    if glance is None:
        return Content()
    fairness = literal(glance.fairness, "good" if glance.is_fair else "accent_text")
    length = glance.length.removeprefix("about ") if len(str(glance)) > WIDEST else glance.length
    return literal(f"{length}, ") + fairness


async def work_out(runner: Runner, rules: Rules, seats: int) -> Glance | None:
    """Nothing, if a server's lab is too busy."""
    await asyncio.sleep(PAUSE)
    try:
        return await finish_with(runner, take_glance(rules, seats))
    except BrickError:
        return None
