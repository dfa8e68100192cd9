"""The server for clients without a terminal: screen readers, pipes and scripts."""

import asyncio

from brick_tui.plain import AsciiConsole, Console
from brick_tui.server.link import Link
from brick_tui.server.plain.console import LinkConsole
from brick_tui.server.plain.lobby import PlainLobby
from brick_tui.server.venue import Visit


async def visit_plainly(visit: Visit, link: Link) -> None:
    console: Console = LinkConsole(link)
    if not link.takes_utf8:
        console = AsciiConsole(console)
    talking = asyncio.create_task(PlainLobby(visit, console).run())
    await link.outlast(talking)
    talking.cancel()
    await asyncio.wait([talking])
    if not talking.cancelled():
        talking.result()
