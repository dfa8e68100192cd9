import pytest

from brick_tui.ui.screens.result import Unhurried


@pytest.fixture(autouse=True)
def results_take_keys_at_once(monkeypatch):
    monkeypatch.setattr(Unhurried, "pause", 0)
