"""Every private name of asyncssh's that is used. Look here before allowing a newer release."""

import asyncio
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Any

import asyncssh
import asyncssh.connection

UNREADABLE = "That name is too long, or is not UTF-8. Connect with plain letters, like ann@host."


def transport_of(connection: asyncssh.connection.SSHConnection) -> asyncio.Transport:
    """asyncssh has no flow control for the socket, and no way to add any."""
    private: Any = connection
    transport: asyncio.Transport = private._transport
    return transport


def ask_for_reply(connection: asyncssh.SSHServerConnection, replied: Callable[[], None]) -> None:
    """Every client answers a keep-alive, but asyncssh sends them only on a timer."""
    private: Any = connection
    reply = asyncio.get_running_loop().create_future()
    reply.add_done_callback(lambda _: replied())
    private._global_request_waiters.append(reply)
    private._send_global_request(b"keepalive@openssh.com", want_reply=True)


def accept_any_name(connection: asyncssh.SSHServerConnection) -> None:
    """A name here is only shown, so the rules for a credential (SASLprep) serve no purpose.

    They refuse emoji, and Hebrew or Arabic beside "+guest".
    """
    library: Any = asyncssh.connection
    library.saslprep = partial(unicodedata.normalize, "NFKC")
    private: Any = connection
    send = private._send_disconnect

    def send_in_our_words(code: int, reason: str, lang: str) -> None:
        send(code, UNREADABLE if code == asyncssh.DISC_ILLEGAL_USER_NAME else reason, lang)

    private._send_disconnect = send_in_our_words
