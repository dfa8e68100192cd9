"""What twists did, as lines of the story."""

import re
from collections.abc import Callable, Mapping

from brick_tui.core.engine import Event, Rolled
from brick_tui.core.text import capital, listing
from brick_tui.twists.scene import MOST_TOLD, TWIST, Acted, Drew, Passed, Saying, Tried
from brick_tui.twists.words import PLAYER

Namer = Callable[[str, int], str]
"""From a sort and a thing, to its name."""

_AFTER_ME = re.compile(r"\{me\}(?:(['’]s)| (\w+s)\b)", re.IGNORECASE)
_IRREGULAR = {"is": "are", "has": "have", "was": "were", "always": "always"}
_NAME = re.compile(r"\{(me|them|it)\}", re.IGNORECASE)


def narrate(event: Event, name: Namer) -> str | None:
    """None if it is no twist's event."""
    match event:
        case Acted():
            return f"{event.title.rstrip('!')}! {told(event, name)}"
        case Drew(seat, deck, _, title, _, _):
            return f"{name(PLAYER, seat)} draws {title} from the {deck} deck."
        case Tried(seat, title, face, works):
            return f"{title}: {name(PLAYER, seat)} rolls {face}." + " No luck." * (not works)
        case Passed(seat, title):
            return f"{name(PLAYER, seat)} does not use {title}."
        case Rolled(_, dice, _) if dice[0].kind == TWIST:
            return ""
    return None


def told(event: Acted, name: Namer) -> str:
    """What it said and changed, without its title."""
    said = list(dict.fromkeys(_said(saying, name) for saying in event.said[:MOST_TOLD]))
    changes, last = [], ""
    for change in event.changes[:MOST_TOLD]:
        who = name(change.of, change.thing)
        text = change.text.removeprefix("{it} " * (who == last))
        changes.append(text.replace("{it}", who))
        last = who if change.text.startswith("{it} ") else ""
    changes += ["so on"] * (len(event.changes) > MOST_TOLD)
    parts = [*said, *[capital(listing(changes))] * bool(changes)]
    return " ".join(part if part.endswith((*".!?…", '"')) else f"{part}." for part in parts)


def _said(saying: Saying, name: Namer) -> str:
    things = {"me": (PLAYER, saying.me), "them": (PLAYER, saying.them), "it": saying[3:]}
    return named(saying.text, {word: name(*each) for word, each in things.items() if each[0]})


def nameless(saying: Saying) -> str:
    """Said to the player who is `me`, where names are not known."""
    names = {"me": "you", "them": "that player", "it": "that one"}
    return capital(named(saying.text, names, agreeing=True))


def named(text: str, names: Mapping[str, str], agreeing: bool = False) -> str:
    """With `agreeing`, "{me} has" is "you have", as far as a few rules can tell."""
    if agreeing:
        text = _AFTER_ME.sub(lambda found: _with_you(found[1], found[2]), text)
    return _NAME.sub(lambda found: names.get(found[1].lower(), found[0]), text)


def _with_you(owning: str | None, verb: str | None) -> str:
    if owning or not verb:
        return "your"
    regular = re.sub("(?<=ch|sh|ss)es$|(?<=[ox])es$|(?<!s)s$", "", re.sub("(?<=..)ies$", "y", verb))
    return f"you {_IRREGULAR.get(verb, regular)}"
