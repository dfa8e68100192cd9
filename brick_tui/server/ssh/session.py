"""A session on an SSH channel."""

from collections.abc import Callable, Mapping
from functools import partial

import asyncssh

from brick_tui.server.limits import Limits
from brick_tui.server.ssh.asyncssh_private import ask_for_reply
from brick_tui.server.visit.flow_control import FlowControl
from brick_tui.server.visit.session import Session

INTERRUPT = b"\x03"
NO_COMMANDS = "This server runs no commands and copies no files. Connect without one, to play."


class SshSession(Session, asyncssh.SSHServerSession[bytes]):
    def __init__(
        self,
        flow_control: FlowControl,
        limits: Limits,
        started: Callable[["SshSession"], None],
        stopped: Callable[["SshSession"], None],
    ) -> None:
        super().__init__(flow_control, limits)
        self.channel: asyncssh.SSHServerChannel[bytes]
        self.lost = False
        self._started = started
        self._stopped = stopped
        self._window_full = False
        self._wants_command = False

    @property
    def stalled(self) -> bool:
        return self._window_full or super().stalled

    def _transmit(self, data: bytes) -> None:
        if not self.channel.is_closing():
            self.channel.write(data)

    def _ask_receipt(self, sent: int) -> None:
        if not self.channel.is_closing():
            ask_for_reply(self.channel.get_extra_info("connection"), partial(self._confirm, sent))

    def _hold_input(self, held: bool) -> None:
        if held:
            self.channel.pause_reading()
        else:
            self.channel.resume_reading()

    def close(self, last_words: str = "", status: int = 0) -> None:
        self.end()
        for line in last_words.splitlines():
            self.write_line(line)
        self.flush()
        self.channel.exit(status)
        self._stopped(self)

    def refuse(self, reason: str) -> None:
        if not self.channel.is_closing():
            ending = "\r\n" if self.has_terminal else "\n"
            self.channel.write_stderr((reason + ending).encode())
        self.close(status=1)

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self.channel = chan
        self._flow_control.on_flowing.add(self._flow)

    def connection_lost(self, exc: Exception | None) -> None:
        self._flow_control.on_flowing.discard(self._flow)
        self.lost = True
        self.end()
        self._stopped(self)

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self.variables["TERM"], self.has_terminal = term_type, True
        self.wants_echo = bool(term_modes.get(asyncssh.PTY_ECHO, True))
        self.terminal_size_changed(*term_size)
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.resize(width, height)

    def shell_requested(self) -> bool:
        return True  # the game is all the shell there is

    def exec_requested(self, command: str) -> bool:
        self._wants_command = True  # accepted only so that the refusal can give its reason
        return True

    def session_started(self) -> None:
        for name, value in self.channel.get_environment_bytes().items():
            self.variables.setdefault(name.decode("latin-1"), value.decode("latin-1"))
        if self._wants_command:
            self.refuse(NO_COMMANDS)
        else:
            self._started(self)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if self.has_terminal and self.is_plain and INTERRUPT in data:
            self.end()
        self._receive(data)

    def eof_received(self) -> bool:
        self._at_end = True
        self._changed.set()
        return True  # there may be more to write

    def pause_writing(self) -> None:
        self._window_full = True

    def resume_writing(self) -> None:
        self._window_full = False
        self._flow()
