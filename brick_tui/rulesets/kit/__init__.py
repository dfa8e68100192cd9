"""A ruleset as one page of HTML to print, for playing with real bricks."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from brick_tui.core.pictures import PICTURES
from brick_tui.core.pieces import Dice, Form
from brick_tui.core.rules import Rules
from brick_tui.games import GAMES, phrasebook
from brick_tui.rulesets.kit.ordinary_dice import readings
from brick_tui.rulesets.rulebook import rulebook_of
from brick_tui.twists import TwistRules, picture_of, title_of

STUD = 8  # mm
SQUARE = 2 * STUD
_ACROSS, _DOWN = 11, 13  # squares that fit both A4 and Letter, under a heading and a ruler


class Card(NamedTuple):
    title: str
    deck: str
    picture: str
    sentence: str


def page(rules: Rules) -> str:
    assert isinstance(rules, TwistRules)
    pieces = GAMES[rules.game].pieces(rules)
    board = pieces.board
    templates = Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return templates.get_template("page.html").render(
        book=rulebook_of(rules),
        bricks=[*pieces.bricks, *_markers(rules)],
        dice=[(die, readings(die.faces)) for die in (*pieces.dice, *_dice(rules)) if die.faces],
        picks_at_random=any(
            each.for_.startswith("random")
            for each in (*rules.twists.values(), *rules.cards.values())
        ),
        board=board,
        parts=[
            (rows, columns)
            for rows in _split(len(board), _DOWN)
            for columns in _split(len(board[0]), _ACROSS)
        ],
        key=dict.fromkeys(tile for row in board for tile in row if tile.name),
        cards=list(_cards(rules)),
        sheets=[*pieces.sheets, *_counter_sheets(rules)],
        pictures=PICTURES,
        stud=STUD,
        square=SQUARE,
    )


def _split(length: int, most: int) -> list[range]:
    """Into parts of nearly one size."""
    parts = ceil(length / most)
    return [range(length * n // parts, length * (n + 1) // parts) for n in range(parts)]


def _dice(rules: TwistRules) -> Iterator[Dice]:
    yield from (Dice(title_of(key, twist), 1, twist.die) for key, twist in rules.twists.items())
    yield from (Dice(title_of(key, card), 1, card.die) for key, card in rules.cards.items())


def _markers(rules: TwistRules) -> Iterator[str]:
    for key, counter in rules.counters.items():
        where = "the table" if counter.on == "table" else f"each {counter.on}"
        yield f"Studs of one colour, to count {title_of(key, counter).lower()} for {where}."


def _cards(rules: TwistRules) -> Iterator[Card]:
    book = phrasebook(rules)
    for key, card in rules.cards.items():
        picture, sentence = picture_of(key, card), book.card_text(key)
        yield from [Card(title_of(key, card), card.deck, picture, sentence)] * card.copies


def _counter_sheets(rules: TwistRules) -> Iterator[list[Form]]:
    seats = range(rules.seats[-1])
    places = {"table": ["The table"], "player": [f"Player {seat + 1}" for seat in seats]}
    forms = [
        Form(f"Counters of {'the' if on == 'table' else 'each'} {on}", ["Counter", *headings], rows)
        for on, headings in places.items()
        if (
            rows := [
                [title_of(key, counter), *[counter.start or ""] * len(headings)]
                for key, counter in rules.counters.items()
                if counter.on == on
            ]
        )
    ]
    if forms:
        yield forms
