"""Both games as lines of text, for screen readers, pipes and visitors without a terminal."""

from brick_tui.plain.console import AsciiConsole, Console, ask
from brick_tui.plain.main_menu import menu
from brick_tui.plain.sitting import play, play_alone

__all__ = ["AsciiConsole", "Console", "ask", "menu", "play", "play_alone"]
