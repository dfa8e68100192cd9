"""How soon a key is answered over a slow link: `python -m benchmarks.slow_link`.

A relay on loopback takes all that the server sends, as the buffers of a real link do, and passes it
on at the link's rate. The key asks for help in the middle of a Warriors fight.
"""

import argparse
import asyncio
import statistics
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from benchmarks.server_clients import ENTER, MENU, Host, hosting
from brick_tui.server.access import LOOPBACK

PACKET = 512
KEY_SECONDS = 0.4
KEYS_A_FIGHT = 4
HELP = rb"(?s)keys and rules.*?\x1b\[0m\x1b\[\d+;\d+H"  # to the end of its frame


@asynccontextmanager
async def relay(port: int, bytes_a_second: float, delay: float) -> AsyncIterator[int]:
    async def carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        loop, free = asyncio.get_running_loop(), 0.0
        with suppress(ConnectionError):
            while data := await source.read(PACKET):
                free = max(free, loop.time()) + len(data) / bytes_a_second
                loop.call_at(free + delay, lambda data: sink.is_closing() or sink.write(data), data)
        loop.call_at(free + 2 * delay, sink.close)

    async def join(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection(LOOPBACK, port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    listener = await asyncio.start_server(join, LOOPBACK, 0)
    try:
        yield listener.sockets[0].getsockname()[1]
    finally:
        listener.close()


async def answers_in_a_fight(host: Host, way: str) -> list[float]:
    """A few, so that the match is not decided meanwhile."""
    terminal = await host.reach_menu(await host.new_player(way))
    await terminal.send(b"n", b"Start Creep")
    await terminal.send(b"\x1b[C", b"Warriors")
    await terminal.send(ENTER, rb"[Bb]attle \d")
    waits = []
    for number in range(KEYS_A_FIGHT):
        for _ in range(4):
            terminal.write(ENTER)
            await asyncio.sleep(KEY_SECONDS)
        await asyncio.sleep(number * KEY_SECONDS)  # to meet each part of an animation
        pressed = time.perf_counter()
        await terminal.send(b"?", HELP)
        waits.append(time.perf_counter() - pressed)
        terminal.write(b"\x1b")
        await asyncio.sleep(KEY_SECONDS)
    terminal.hang_up()
    return waits


async def set_up_bytes(host: Host, size: tuple[int, int]) -> int:
    terminal = await host.connect(await host.new_player(), size)
    await terminal.send(b"", MENU)
    await terminal.send(b"n", b"minutes")
    await terminal.still_for(2)
    terminal.hang_up()
    return len(terminal.output)


async def measure(kilobits: int, delay: float, fights: int) -> None:
    async with hosting("normal") as host:
        for size in ((80, 24), (120, 40)):
            print(f"The set-up screen at {size}: {await set_up_bytes(host, size) / 1000:.1f} kB")
        link = (kilobits * 1000 / 8, delay)
        assert host.link.port
        async with relay(host.port, *link) as ssh_port, relay(host.link.port, *link) as web_port:
            for name in ("loopback", f"{kilobits} kbit/s"):
                for way in ("ssh", "browser"):
                    waits = [w for _ in range(fights) for w in await answers_in_a_fight(host, way)]
                    median, worst = statistics.median(waits), max(waits)
                    print(f"{name}, {way}: median {median:.2f} s, worst {worst:.2f} s")
                host.port, host.link = ssh_port, host.link.with_port(web_port)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kilobits", type=int, default=128)
    parser.add_argument("--delay", type=float, default=0.05, help="seconds each way")
    parser.add_argument("--fights", type=int, default=4)
    options = parser.parse_args()
    asyncio.run(measure(options.kilobits, options.delay, options.fights))


if __name__ == "__main__":
    main()
