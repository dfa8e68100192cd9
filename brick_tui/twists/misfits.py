"""What to tell the author of a word that is unknown, or does not fit where it is used."""

from collections.abc import Collection, Iterable, Mapping

from brick_tui.core.spelling import closest, did_you_mean
from brick_tui.core.text import listing, quote
from brick_tui.twists.meanings import Call, Meaning, Place, Term, fitting
from brick_tui.twists.syntax import ADVICE, Order
from brick_tui.twists.words import PLAYER, SPENT, Vocabulary


def suggest(guess: str) -> str:
    return did_you_mean(guess and quote(guess))


def out_of_place(words: Vocabulary, text: str, needs: set[str], place: Place) -> str:
    kinds = [kind for kind in words.kinds if kind.tag in needs]
    if kinds and kinds[0].tag not in place.tags:
        if place.moments and place.moments[0].ban:
            return f'{quote(text)} means nothing in this ban, which has no such "it".'
        problem = f"is not for a {place.kind.name}" if place.kind else 'has no "it" to speak of'
        picks = listing((f'"each {kind.name}"' for kind in kinds), "or")
        return f"{quote(text)} {problem}. Write for = {picks}."
    here, elsewhere = where(words, needs, place)
    picked = ' The one that for picks is "it".' * bool(place.kind)
    return f"{quote(text)} means nothing {here}. It does {elsewhere}.{picked}"


def where(words: Vocabulary, needs: set[str], place: Place) -> tuple[str, str]:
    """The moment that lacks these tags, and those that have them."""
    wanted = needs - {kind.tag for kind in words.kinds}
    lacking = (each for each in place.moments if not wanted <= {*each.has})
    here = next((f'{"in a ban on" if m.ban else "at"} "{m.name}"' for m in lacking), "here")
    moments = [each for each in words.moments if wanted <= {*each.has}]
    events = listing(quote(each.name) for each in moments if not each.ban)
    bans = listing((quote(each.name) for each in moments if each.ban), "or")
    places = [f"at {events}"] * bool(events) + [f"in a ban on {bans}"] * bool(bans)
    places += ["in an action that has spend"] * (wanted == {SPENT})
    return here, ", and ".join(places) or "nowhere"


def no_reading(words: Vocabulary, terms: Mapping[str, list[Term]], text: str, place: Place) -> str:
    usable, message = fitting(terms, place), f"There is no reading {quote(text)}."
    stem, _, last = text.rpartition(".")
    before, _, after = text.rpartition("-")
    if before in terms and (after.isdecimal() or after in terms):
        return f'A minus needs a space before it. Did you mean "{before} - {after}"?'
    if text in ADVICE:
        return f"{message} {ADVICE[text]}"
    if stem and last in terms:
        return f"{quote(last)} belongs to nobody. Write it without {quote(f'{stem}.')} in front."
    owned = [each for each in usable if each.endswith(f".{last}")]
    guesses = ["" if stem else next(iter(owned), ""), closest(text, usable), *owned]
    if guess := next(filter(None, guesses), "") or closest(text, _offered(terms)):
        return message + suggest(guess)
    if own := _next_words(text, usable):
        return f'{quote(text)} needs more after it, such as "{text}.{own[0]}".'
    if siblings := listing(_next_words(stem, usable), "or"):
        start = f"After {quote(stem)} can come" if stem else "A reading here begins with"
        message += f" {start} {siblings}."
    counter = f" A number of your own needs a [counters.{last}]."
    for each, term in usable.items():
        family = each.rpartition(".")[0]
        if term.name and family == stem:
            return message + _how_to_make(words, term.reading.name, last)
        is_of_a_thing = stem and family.rpartition(".")[0] == stem and term.reading.of != PLAYER
        if is_of_a_thing and (made := _how_to_make(words, term.reading.name, last)):
            return message + suggest(f"{family}.{last}") + made + counter
    return message + counter


def no_verb(
    words: Vocabulary,
    calls: Mapping[str, list[Call]],
    readings: Collection[str],
    order: Order,
    place: Place,
) -> str:
    usable, text = fitting(calls, place), str(order)
    if order.verb in readings:
        return f'{quote(text)} changes nothing. Write something like "{order.verb} += 1".'
    guess = closest(text, usable) or closest(text, _offered(calls))
    if forms := [each for each in calls if each.split()[0] == order.verb]:
        forms = [each for each in forms if each in usable] or forms
        advice = f" Write something like {listing(map(quote, forms[:6]), 'or')}."
        if len(order.words) == forms[0].count(" "):
            advice += _how_to_make(words, calls[forms[0]][0].verb.name, text.split()[-1])
        return f"{quote(text)} cannot be done.{suggest(guess) or advice}"
    verbs = dict.fromkeys(each.split()[0] for each in calls)
    return (
        f"There is no verb {quote(order.verb)}.{suggest(guess or closest(order.verb, verbs))} "
        f"Use {listing(verbs, 'or')}, or change a number with =, += or -=."
    )


def _how_to_make(words: Vocabulary, word: str, name: str) -> str:
    tables = {"CARD": "cards", **words.made_by}
    table = next((table for slot, table in tables.items() if word.endswith(slot)), "")
    return f" For a new one, add a [{table}.{name}]." if table else ""


def _offered(meanings: Mapping[str, list[Meaning]]) -> list[str]:
    return [text for text, each in meanings.items() if each[0].offered]


def _next_words(stem: str, texts: Iterable[str]) -> list[str]:
    start = f"{stem}." * bool(stem)
    rests = (text.removeprefix(start) for text in texts if text.startswith(start))
    return list(dict.fromkeys(rest.partition(".")[0] for rest in rests))
