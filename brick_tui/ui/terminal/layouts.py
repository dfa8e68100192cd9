"""Letter keys that work whatever the keyboard's layout, and with Caps Lock on."""

from textual import events

_LATIN = "qwertyuiopasdfghjklzxcvbnm"
# What each layout types on those keys. Where that is ASCII too, it counts once the layout is known.
_LAYOUTS = (
    "йцукенгшщзфывапролдячсмить",
    "йцукенгшщзфівапролдячсмить",
    ";ςερτυθιοπασδφγηξκλζχψωβνμ",
    "/'קראטוןםפשדגכעיחלךזסבהנמצ",
)
_LIST_KEYS = {"j": "down", "k": "up"}


class Layout:
    def __init__(self) -> None:
        self._latest = _LATIN

    def meanings(self, event: events.Key) -> list[str]:
        """The keys that this one may stand for, the likeliest first."""
        modifier, _, name = event.key.rpartition("+")
        typed = (event.character if event.is_printable and event.character else name).lower()
        if len(typed) != 1:
            return [event.key]
        if typed.isalpha():
            known = (layout for layout in (self._latest, _LATIN, *_LAYOUTS) if typed in layout)
            self._latest = next(known, self._latest)
        if typed not in self._latest:
            return [event.key]
        letter = _LATIN[self._latest.index(typed)]
        if modifier:
            return [event.key, f"{modifier}+{letter}"]
        return [event.key, letter, _LIST_KEYS.get(letter, letter)]
