"""Both games as lines of text, for screen readers, pipes and visitors without a terminal."""

from brick_tui.plain.console import AsciiConsole, Console, ask
from brick_tui.plain.game_loop import play, play_alone
from brick_tui.plain.main_menu import menu

__all__ = ["AsciiConsole", "Console", "ask", "menu", "play", "play_alone"]
