"""Each of these fails if asyncssh changes a private name that the server uses."""

import asyncio

import asyncssh
import pytest

from brick_tui.server.ssh.asyncssh_private import UNREADABLE, ask_for_reply, transport_of
from tests.server.helpers import asynchronous, connect, plain, serving


@asynchronous
async def test_the_socket_can_be_reached_and_a_client_asked_for_a_reply(home):
    async with serving(home) as server:
        await plain(server)
        (session,) = server.visits
        connection, replied = session.channel.get_connection(), asyncio.Event()
        assert transport_of(connection).get_extra_info("sockname")[1] == server.port
        ask_for_reply(connection, replied.set)
        await replied.wait()


@asynchronous
async def test_any_name_is_taken_or_refused_in_our_words(home):
    async with serving(home) as server:
        await plain(server, "kim🙂+guest")
        assert server.visitors[0].name.endswith("🙂")
        with pytest.raises(asyncssh.IllegalUserName, match=UNREADABLE):
            await connect(server, "x" * 1024)
