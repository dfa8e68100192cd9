"""Someone's own bot at the full-screen table, in a real terminal."""

import pytest

from tests.terminal import CTRL_C, Terminal


@pytest.mark.slow
def test_a_bot_that_calls_input_gets_no_keys_and_ctrl_c_still_quits(tmp_path, home):
    bot = tmp_path / "curious.py"
    bot.write_text("class Bot:\n    def choose(self, game):\n        return input('Move? ')\n")
    with Terminal("play", "warriors", "--player", f"bot:{bot}", "--player", "Ann") as terminal:
        terminal.until("curious.py failed")
        terminal.send(CTRL_C)
        assert terminal.exit_status() == 0
