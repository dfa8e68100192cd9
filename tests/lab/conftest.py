import pytest

from brick_tui.cli import main


@pytest.fixture
def run(capsys):
    def run(line, *more):
        assert main([*line.split(), *map(str, more)]) == 0
        out, err = capsys.readouterr()
        assert not err
        return out

    return run
