"""A visit from its first screen to its last line."""

import asyncio
import logging
import time

from brick_tui.server import wording
from brick_tui.server.link import Link
from brick_tui.server.plain import visit_plainly
from brick_tui.server.screens import visit_on_screen
from brick_tui.server.venue import Visit

SORRY = "Sorry, something went wrong on the server. Your games are saved: connect again."

log = logging.getLogger(__name__)


async def attend(visit: Visit, link: Link) -> None:
    person = visit.person
    log.info("%s (%s) arrives from %s.", person.name, person.id, visit.origin)
    watching = asyncio.create_task(_end_when_idle(link, visit.venue.limits.idle_seconds))
    status = 0
    try:
        await (visit_plainly if link.is_plain else visit_on_screen)(visit, link)
    except Exception:
        log.exception("The visit of %s failed.", person.name)
        link.farewell, status = SORRY, 1
    finally:
        watching.cancel()
        if link.farewell:
            link.write_line(link.farewell)
        if visit.person.guest_code and visit.venue.knows(visit.person):
            link.write_line(wording.guest_reminder(visit.person))
        link.close(status)
        log.info("%s leaves.", person.name)


async def _end_when_idle(link: Link, seconds: int) -> None:
    while (left := link.last_input + seconds - time.monotonic()) > 0:
        await asyncio.sleep(left)
    link.end("You were idle for too long. Your games are saved: connect again to play on.")
