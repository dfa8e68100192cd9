"""What can go wrong for a host, and for a visitor."""

from brick_tui.core.errors import BrickError


class HostingError(BrickError):
    """The server cannot start as asked. Only the host sees this, so it may name a path."""


class Refused(BrickError):
    """A visitor has asked for something that they cannot have."""
