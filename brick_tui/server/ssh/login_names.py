"""Letting anyone's name in. asyncssh has no setting for this, so its private names are used."""

import unicodedata
from functools import partial
from typing import Any

import asyncssh
import asyncssh.connection

UNREADABLE = "That name is too long, or is not UTF-8. Connect with plain letters, like ann@host."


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
