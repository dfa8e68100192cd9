"""Showing a turn's blows: who lunges or shoots when, and what the words beside them say."""

from collections.abc import Iterator, Sequence

from brick_tui.games.warriors.state import Clashed
from brick_tui.ui.art.sprites import phase
from brick_tui.ui.games.warriors.art.props import SHOTS
from brick_tui.ui.games.warriors.art.stage import Corner, Tag

NO_HARM = "no harm"
_LANDS = 0.4  # of the way through one blow


def _on_attacker(clash: Clashed, seat: int) -> Iterator[Tag]:
    blow = clash.blows[seat]
    if clash.first == seat:
        yield Tag("strikes first", "white")
    if blow.too_late:
        yield Tag("too late", "white")
    elif blow.bonus:
        yield Tag(f"bonus +{blow.bonus}", "yellow")


def _on_target(clash: Clashed, attacker: int) -> Iterator[Tag]:
    blow, dealt = clash.blows[attacker], clash.dealt[attacker]
    if dealt:
        yield Tag(f"-{dealt}", "red_dark")
    elif not blow.too_late:
        yield Tag("parries" if blow.parried else NO_HARM if blow.rolled else "miss", "green")
    if blow.armour:
        yield Tag(f"armour {blow.armour}", "white")
    if blow.guard:
        yield Tag(f"guard {blow.guard}", "teal")


def show_clash(corners: Sequence[Corner], clash: Clashed, progress: float) -> None:
    if clash.first is None:
        swings = [progress, progress]
    else:
        swings = [phase(progress, 0, 0.5), phase(progress, 0.5, 1)][:: -1 if clash.first else 1]
    for seat, corner in enumerate(corners):
        figure = corner.fighter
        assert figure
        own, enemy = 0 if clash.blows[seat].too_late else swings[seat], swings[1 - seat]
        blow, damage, landed = clash.blows[1 - seat], clash.dealt[1 - seat], phase(enemy, _LANDS, 1)
        corner.pose, corner.aura = "stand", None
        if 0 < own < _LANDS + 0.2:
            corner.pose = "strike"
        elif damage and 0 < landed < 1:
            corner.pose = "hit"
        if figure.rank_look in SHOTS:
            corner.shot = own / _LANDS if own < _LANDS else 0
        else:
            corner.forward = phase(own, 0, _LANDS) - phase(own, _LANDS, 0.9)
        if corner.pose == "hit":
            corner.forward -= 0.12
        corner.set_health(round(figure.health + (clash.health[seat] - figure.health) * landed))
        corner.blast = (damage, landed if damage else 0)
        corner.clang = 0 < landed < 1 and bool(blow.parried or blow.armour or blow.guard)
        corner.guarded &= progress < 1
        corner.tags = (*(_on_target(clash, 1 - seat) if landed else ()), *_on_attacker(clash, seat))
