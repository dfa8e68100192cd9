"""Twists, counters and cards drawn at random from the editor's menus, for either game."""

from brick_tui.games import phrasebook
from brick_tui.twists import CHANGES, COMPARISONS, SUMS, Card, Twist

DECKS = ("luck", "fate")


def with_tables(rules, tables):
    return type(rules).model_validate(rules.model_dump(mode="json") | tables)


def with_random_twists(random, rules, most=8):
    return with_tables(rules, random_twists(random, rules, most))


def random_twists(random, rules, most=8):
    """The three tables, as a ruleset would have them."""
    words = phrasebook(rules).words
    counters = {name: _counter(random, words) for name in ("luck", "heat", "marks")}
    decks = DECKS[: random.randint(0, 2)]
    cards = {f"{deck}-{n}": {"deck": deck} for deck in decks for n in range(random.randint(1, 3))}
    tables = {"counters": counters, "twists": {}, "cards": cards}
    book = phrasebook(with_tables(rules, tables))
    for number in range(random.randint(1, most)):
        tables["twists"][f"t{random.randrange(100)}-{number}"] = _twist(random, book, decks)
    book = phrasebook(with_tables(rules, tables))
    for card in cards.values():
        card["copies"] = random.randint(1, 2)
        _fill(random, book, Card, card)
    return tables


def _counter(random, words):
    most = random.choice([3, 9999])
    lasts = random.choice([*words.periods, "game", "game"])
    on = random.choice(words.counter_places)
    return {"on": on, "start": random.randint(0, 2), "most": most, "lasts": lasts}


def _twist(random, book, decks):
    words = book.words
    moment = random.choice(words.moments)
    if moment.ban:
        menu = book.menu(Twist(forbid=moment.name))
        return {"forbid": moment.name, "if": [_condition(random, menu) for _ in range(2)]}
    twist = {"when": moment.name}
    if moment.action and words.hand and random.random() < 0.5:
        twist["spend"] = random.sample(["C", 1, 2, 3, 4], 2)
    if random.random() < 0.25 or (moment.action and not moment.free and "spend" not in twist):
        twist["once"] = random.choice([*words.periods, "game"])
    if decks and random.random() < 0.3:
        twist["draw"] = random.choice(decks)
    return _fill(random, book, Twist, twist, moment.action)


def _fill(random, book, model, entry, is_action=False):
    """Add what twists and cards have in common."""
    menu = book.menu(model.model_validate(entry))
    if random.random() < 0.45:
        entry["for"] = random.choice(menu.picks).text
        menu = book.menu(model.model_validate(entry))
    if not is_action:
        entry["ask"] = random.random() < 0.2
        has_them = any(word.text == "them.die" for word in menu.readings)
        entry["by"] = "them" if has_them and random.random() < 0.3 else "me"
    if random.random() < 0.2:
        entry["cost"] = {random.choice(menu.costs).text: random.randint(1, 2)}
    if random.random() < 0.25 and entry.get("for") != "each square":
        entry["die"] = random.choices(range(7), k=3)
        entry |= {"needs": entry["die"][:2]} if random.random() < 0.6 else {}
    if random.random() < 0.3:
        entry["say"] = "{me} shouts" + " at {it}" * ("for" in entry)
    if entry.get("for") == "each square":
        entry.pop("draw", None)
    entry["if"] = [_condition(random, menu) for _ in range(random.choice([0, 0, 1, 1, 2]))]
    entry["do"] = [_effect(random, menu) for _ in range(random.randint(0, 3))]
    return entry


def _pick(random, words):
    """Each word as often as any other, however many names or subjects go with it."""
    families = {}
    for word in words:
        parts = word.text.replace(" ", ".").split(".")
        family = next(part for part in [*parts, ""] if part not in ("me", "them", "it", "here"))
        families.setdefault(family, []).append(word.text)
    return random.choice(random.choice([*families.values()]))


def _amount(random, menu, readings=0.5):
    def part():
        return _pick(random, menu.readings) if random.random() < readings else random.randint(0, 4)

    return f"{part()} {random.choice([*SUMS])} {part()}" if random.random() < 0.25 else f"{part()}"


def _condition(random, menu):
    def test():
        left, reading = _amount(random, menu, 0.9), _pick(random, menu.readings)
        compared = f"{left} {random.choice([*COMPARISONS])} {_amount(random, menu, 0.2)}"
        return random.choice([compared, compared, left, f"not {reading}"])

    return " or ".join(test() for _ in range(random.choice([1, 1, 1, 2])))


def _effect(random, menu):
    verbs = [word for word in menu.verbs if not word.text.startswith("win")]
    if random.random() < 0.02:
        verbs = [word for word in menu.verbs if word not in verbs]
    elif not verbs or random.random() < 0.55:
        sign = random.choice([*CHANGES, "+=", "-="])
        return f"{_pick(random, menu.targets)} {sign} {_amount(random, menu, 0.3)}"
    return _pick(random, verbs)
