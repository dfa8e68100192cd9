"""The errors whose messages are written for players."""


class BrickError(Exception):
    """A problem that the user can fix. Its message names the cause and the fix."""


class IllegalMove(BrickError, ValueError):
    """The move is not allowed now. Nothing has changed."""


class RulesetError(BrickError, ValueError):
    """A ruleset cannot be found, read or played."""


class SaveError(BrickError):
    """A save cannot be found, read or written."""


class SetupError(BrickError, ValueError):
    """A game cannot start with these players or options."""


class BotError(BrickError):
    """Someone's own bot cannot be loaded, or has failed to choose a move."""
