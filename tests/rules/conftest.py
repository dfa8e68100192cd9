from textwrap import dedent

import pytest

from brick_tui import RulesetError, load_ruleset
from brick_tui.cli import main


@pytest.fixture
def write(home):
    """Put a ruleset in the home, and give its path."""

    def write(text, name="mine.toml"):
        path = home.rulesets / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
        return path

    return write


@pytest.fixture
def refusal(write):
    """The message with which a ruleset is refused."""

    def refusal(text):
        with pytest.raises(RulesetError) as caught:
            load_ruleset(write(text))
        return str(caught.value)

    return refusal


@pytest.fixture
def command(capsys):
    """Run `brick-tui rules ...`, and give its exit code, output and errors."""

    def command(*arguments):
        status = main(["rules", *map(str, arguments)])
        return status, *capsys.readouterr()

    return command
