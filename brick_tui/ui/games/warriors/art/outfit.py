"""Choosing a figure's parts: those that its player left open, and all of them at random."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from random import Random
from zlib import crc32

from brick_tui.core.players import FIGURE_COLOURS, Look, Player
from brick_tui.ui.games.warriors.art.parts import PARTS, Part

_USUAL_TRIMS = ("white", "yellow", "orange", "green")  # none that looks like the other side


def earned(parts: Mapping[str, Part], stars: int) -> list[str]:
    return [slug for slug, part in parts.items() if part.stars <= stars]


@lru_cache(maxsize=512)
def completed(look: Look, colour: str, owner: str = "", number: int = 1) -> Look:
    """With every part chosen. An open or unknown one follows from the owner's name and the number,
    so that a figure is the same in every game, and unlike its neighbours."""
    chosen = {"colour": look.colour or colour}
    choices = {field: earned(parts, 0) for field, parts in PARTS.items()}
    choices["trim"] = [trim for trim in _USUAL_TRIMS if trim != chosen["colour"]]
    for field, free in choices.items():
        slug = getattr(look, field)
        if slug not in PARTS.get(field, FIGURE_COLOURS):
            order = sorted(free, key=lambda slug: crc32(ascii((slug, owner)).encode()) * 31 % 1009)
            slug = order[(number - 1) % len(order)]
        chosen[field] = slug
    return replace(look, **chosen)


def look_of(player: Player, number: int, colour: str) -> Look:
    """A player's figure, ready to draw. `colour` is their seat's."""
    return completed(player.look(number), colour, player.name, number)


def surprise(look: Look, stars: int, chance: Random) -> Look:
    """The same name, and everything else by chance, from the parts that these stars have earned."""
    colour, trim = chance.sample(FIGURE_COLOURS, 2)
    chosen = {field: chance.choice(earned(parts, stars)) for field, parts in PARTS.items()}
    return replace(look, colour=colour, trim=trim, **chosen)
