"""Listening for SSH clients."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import asyncssh

from brick_tui.server.ssh.connection import Connection, Connections
from brick_tui.server.visit.session import GOODBYE_SECONDS

KEEPALIVE_SECONDS = 30
# Dropbear sends a guess for this one, and gets in only if the server leads with it too.
KEY_EXCHANGES = "^curve25519-sha256"


@asynccontextmanager
async def listen_for_ssh(
    connections: Connections, key: asyncssh.SSHKey, host: str, port: int
) -> AsyncIterator[int]:
    listener = await asyncssh.listen(
        host,
        port,
        server_factory=partial(Connection, connections),
        server_host_keys=[key],
        server_version="BrickTUI",
        login_timeout=0,  # each connection keeps its own, which lasts until a game begins
        keepalive_interval=KEEPALIVE_SECONDS,
        kex_algs=KEY_EXCHANGES,
        compression_algs=["none"],  # or a few bytes could unpack to a great many
        line_editor=False,
        agent_forwarding=False,
        x11_forwarding=False,
        x509_trusted_certs=None,
        gss_host=None,
    )
    try:
        yield listener.get_addresses()[0][1]
    finally:
        listener.close()
        await connections.close(GOODBYE_SECONDS)
