"""A skin as a Textual theme, with each role of the palette as a variable such as `$red-text`."""

from functools import cache

from rich.color import Color
from textual.theme import Theme

from brick_tui.ui.art.palette import EMPHATIC, Skin, palette

# Textual's own variables, by the role that each takes.
_TAKEN_BY = {
    "panel": "scrollbar-background scrollbar-background-hover scrollbar-background-active"
    " scrollbar-corner-color",
    "raised": "block-cursor-blurred-background block-hover-background",
    "line": "border-blurred",
    "dim": "text-muted text-disabled foreground-muted foreground-disabled",
    "text": "block-cursor-blurred-foreground button-foreground",
    "accent": "block-cursor-background input-cursor-background",
    "accent_text": "border scrollbar scrollbar-hover scrollbar-active",
    "black": "block-cursor-foreground input-cursor-foreground",
    "bar": "input-selection-background screen-selection-background",
    "white": "input-selection-foreground screen-selection-foreground",
}


def variable(role: str) -> str:
    """A role, as a stylesheet or a `Content` spells it."""
    return f"${role.replace('_', '-')}"


def _colours(skin: Skin) -> dict[str, str]:
    numbers = palette(skin.theme, skin.colours, skin.console)
    if not skin.colours:  # the filter reverses whatever lies on white
        return {role: "#ffffff" if role in EMPHATIC else "#000000" for role in numbers}
    return {role: Color.from_ansi(number).get_truecolor().hex for role, number in numbers.items()}


@cache
def theme_of(skin: Skin) -> Theme:
    colours = _colours(skin)
    variables = {variable(role)[1:]: colour for role, colour in colours.items()}
    variables |= {
        name: colours[role] for role, names in _TAKEN_BY.items() for name in names.split()
    }
    variables |= {
        "block-cursor-text-style": "bold",
        "block-cursor-blurred-text-style": "bold",
        "input-cursor-text-style": "none",
        "button-focus-text-style": "bold",
    }
    return Theme(
        f"{skin.theme}-{skin.colours}",
        primary=colours["bar"],
        accent=colours["accent"],
        success=colours["good"],
        warning=colours["accent_text"],
        error=colours["bad"],
        foreground=colours["text"],
        background=colours["ground"],
        surface=colours["panel"],
        panel=colours["panel"],
        dark=skin.theme != "light",
        text_alpha=1.0,
        variables=variables,
    )
