"""One SSH connection: letting it in, and refusing everything but the game.

asyncssh refuses passwords, subsystems such as SFTP, and every kind of forwarding that is not
asked for here.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import asyncssh

from brick_tui.server.codes import is_guest_code, read_code
from brick_tui.server.context import ServerContext, Visit
from brick_tui.server.errors import Refused
from brick_tui.server.people import Person
from brick_tui.server.ssh.asyncssh_private import accept_any_name, transport_of
from brick_tui.server.ssh.key_list import OWN_KEY, KeyList
from brick_tui.server.ssh.session import SshSession
from brick_tui.server.visit.admission import origin
from brick_tui.server.visit.flow_control import FlowControl
from brick_tui.server.visit.session import INPUT_WINDOW, Session

MAX_SESSIONS = 4
MAX_BEING_REFUSED = 20
GUEST = "guest"
NOT_INVITED = "This server is by invitation. Ask its host for the whole ssh command, or a new one."

log = logging.getLogger(__name__)


class Connections:
    """All that are open, and what they need."""

    def __init__(
        self, context: ServerContext, keys: KeyList | None, begin: Callable[[Visit, Session], None]
    ) -> None:
        self.context = context
        self.keys = keys
        self.begin = begin
        self.admitted: set[Connection] = set()
        self.being_refused: set[Connection] = set()

    async def close(self, patience: float) -> None:
        """Clients are given a moment to read their last lines and hang up by themselves."""
        connections = [one.ssh for one in (*self.admitted, *self.being_refused)]
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                for session in [each for one in self.admitted for each in one.sessions]:
                    await session.channel.wait_closed()
        for ssh in connections:
            ssh.close()
        for ssh in connections:
            await ssh.wait_closed()


class Connection(asyncssh.SSHServer):
    ssh: asyncssh.SSHServerConnection

    def __init__(self, everyone: Connections) -> None:
        self._everyone = everyone
        self._context = everyone.context
        self._person: Person | None = None
        self._name = ""
        self._name_passed = False  # asyncssh does not call `begin_auth` for an empty one
        self._refusal = ""
        self.sessions: set[SshSession] = set()
        self._playing: set[Session] = set()
        self._sessions_begun = 0
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.ssh = conn
        accept_any_name(conn)
        self._use_key_list()
        self._flow_control = FlowControl(transport_of(conn))
        if not (peer := conn.get_extra_info("peername")):
            conn.abort()  # it has gone already
            return
        self._address = str(peer[0])
        self._origin = origin(self._address)
        try:
            self._context.admission.enter(self._origin)
        except Refused as refusal:
            # A reason can be given only after the key exchange, so few are kept waiting for one.
            if len(self._everyone.being_refused) >= MAX_BEING_REFUSED:
                conn.abort()
            self._refusal = str(refusal)
            self._everyone.being_refused.add(self)
        else:
            self._everyone.admitted.add(self)
        self._watch_the_clock()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
        self._everyone.being_refused.discard(self)
        if self in self._everyone.admitted:
            self._everyone.admitted.remove(self)
            self._context.admission.leave(self._origin)

    def _watch_the_clock(self) -> None:
        """A connection that is not playing has only so long, whether or not it has logged in."""
        if self._deadline is not None:
            self._deadline.cancel()
        if not self._playing and not self.ssh.is_closed():
            seconds = self._context.limits.login_seconds
            reason = f"No game began within {seconds} seconds."
            self._deadline = asyncio.get_running_loop().call_later(seconds, self._refuse, reason)

    def _refuse(self, reason: str) -> None:
        log.info("Refused %s: %s", self._address, reason)
        self._refusal = reason
        self.ssh.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def begin_auth(self, username: str) -> bool:
        """`guest`, `NAME+guest` and `NAME+CODE` come in as guests without trying a key."""
        try:
            if self._refusal:
                raise Refused(self._refusal)
            self._name, self._name_passed = self._without_secret(username), True
            name, _, wish = self._name.rpartition("+")
            if self._context.access.guests and wish.lower() == GUEST:
                self._person = Person.guest(name)
                return False
            if self._context.access.guests and is_guest_code(read_code(wish)):
                self._person = self._context.returning_guest(name, wish)
                return False
        except Refused as refusal:
            self._refuse(str(refusal))
        self._use_key_list()  # asyncssh forgets it with each name
        return True

    def _use_key_list(self) -> None:
        if self._everyone.keys is not None:
            self.ssh.set_authorized_keys(self._everyone.keys.current())

    def _without_secret(self, username: str) -> str:
        """Where it is not needed it is still taken out, or it would be shown as their name."""
        parts = username.split("+")
        others = [part for part in parts if not self._context.links.is_secret(part)]
        if self._context.access.invited and others == parts:
            raise Refused(NOT_INVITED)
        return "+".join(others)

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Asked of a key that is not on the list, even if it is only offered."""
        if self._everyone.keys is not None:
            log.info("Refused %s: the key %s is not listed.", self._address, key.get_fingerprint())
            return False
        # Each attempt replaces the person, and ends the attempt before it, so the person who gets
        # in is the one whose attempt passed.
        self._person = Person.with_key(key.public_data, self._name)
        return True

    def kbdint_auth_supported(self) -> bool:
        return self._context.access.guests

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Clients come to this once they have no key left to try. Nothing is asked."""
        self._person = Person.guest(self._name)
        return True

    def auth_completed(self) -> None:
        if listed := self.ssh.get_key_option(OWN_KEY):
            assert isinstance(listed, list)
            self._person = Person.with_key(bytes.fromhex(listed[0]), self._name)
        try:
            if self._refusal or self._person is None:
                raise Refused(self._refusal or "You have not logged in.")
            if self._context.access.invited and not self._name_passed:
                raise Refused(NOT_INVITED)
            self._context.check_room(self._person)
        except Refused as refusal:
            self._refuse(str(refusal))

    def session_requested(self) -> Any:
        if self._refusal or self._person is None or len(self.sessions) >= MAX_SESSIONS:
            return False
        session = SshSession(self._flow_control, self._context.limits, self._started, self._stopped)
        self.sessions.add(session)
        return self.ssh.create_server_channel(encoding=None, window=INPUT_WINDOW), session

    def _started(self, session: SshSession) -> None:
        assert self._person is not None
        self._sessions_begun += 1
        try:
            if self._sessions_begun > 1:
                self._context.admission.log_in(self._origin)
            self._everyone.begin(Visit(self._context, self._person, self._origin), session)
        except Refused as refusal:
            session.refuse(str(refusal))
        else:
            self._playing.add(session)
            self._watch_the_clock()

    def _stopped(self, session: SshSession) -> None:
        if session.lost:
            self.sessions.discard(session)
        if session in self._playing:
            self._playing.remove(session)
            self._watch_the_clock()
