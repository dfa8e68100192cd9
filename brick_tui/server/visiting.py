"""A visit from its first screen to its last line."""

import asyncio
import logging
import time

from brick_tui.server.context import Visit
from brick_tui.server.lobby import wording
from brick_tui.server.plain import visit_plainly
from brick_tui.server.screens import visit_on_screen
from brick_tui.server.visit.session import Session

SORRY = "Sorry, something went wrong on the server. Connect again to play on."
SAVED = "Your games are saved."
NOT_SAVED = "Warning: not everything is saved."
RETRYING = "The server keeps trying for as long as it runs."

log = logging.getLogger(__name__)


async def attend(visit: Visit, session: Session) -> None:
    person = visit.person
    log.info("%s (%s) arrives from %s.", person.name, person.id, visit.origin)
    watching = asyncio.create_task(_end_when_idle(session, visit.context.limits.idle_seconds))
    status = 0
    try:
        await visit.lobby.hand_out_to(person)
        await (visit_plainly if session.is_plain else visit_on_screen)(visit, session)
    except Exception:
        log.exception("The visit of %s failed.", person.name)
        session.farewell, status = SORRY, 1
    finally:
        watching.cancel()
        waiting = await visit.context.flush(visit.person)
        last_words = []
        if problems := dict.fromkeys(filter(None, [*visit.lost, waiting, waiting and RETRYING])):
            last_words.append(" ".join([session.farewell, NOT_SAVED, *problems]).lstrip())
            status = 1
        elif session.farewell:
            last_words.append(f"{session.farewell} {SAVED}")
        if visit.person.guest_code and visit.context.knows(visit.person):
            last_words.append(wording.guest_reminder(visit.person))
        session.close("\n".join(last_words), status)
        log.info("%s leaves.", person.name)


async def _end_when_idle(session: Session, seconds: int) -> None:
    while (left := session.last_input + seconds - time.monotonic()) > 0:
        await asyncio.sleep(left)
    session.end("You were idle for too long. Connect again to play on.")
