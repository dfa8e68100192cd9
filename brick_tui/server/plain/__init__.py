"""The server for clients without a terminal: screen readers, pipes and scripts."""

import asyncio

from brick_tui.plain import AsciiConsole, Console
from brick_tui.server.context import Visit
from brick_tui.server.plain.console import SessionConsole
from brick_tui.server.plain.lobby import PlainLobby
from brick_tui.server.visit.session import Session


async def visit_plainly(visit: Visit, session: Session) -> None:
    console: Console = SessionConsole(session)
    if not session.takes_utf8:
        console = AsciiConsole(console)
    talking = asyncio.create_task(PlainLobby(visit, console).run())
    await session.outlast(talking)
    talking.cancel()
    await asyncio.wait([talking])
    if not talking.cancelled():
        talking.result()
