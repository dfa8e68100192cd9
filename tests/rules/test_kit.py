from collections import Counter
from fractions import Fraction
from html.parser import HTMLParser

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from brick_tui import load_ruleset
from brick_tui.cli import main
from brick_tui.rulesets import kit, with_settings
from brick_tui.rulesets.kit.ordinary_dice import readings
from brick_tui.rulesets.lookup import SHIPPED
from brick_tui.rulesets.rulebook import rulebook_of

NASTY = '<script src="//x">&"'


class Page(HTMLParser):
    def __init__(self, rules):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(kit.page(rules))

    def handle_starttag(self, tag, attributes):
        self.tags.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self.text += data

    def of_class(self, name):
        return [tag for tag in self.tags if tag.get("class") == name]


@given(st.lists(st.sampled_from(["C", *range(12)]), min_size=1, max_size=100))
@example(list(range(100)))
def test_ordinary_dice_give_exactly_the_same_odds(faces):
    got = Counter(face for face in readings(faces).rolls.values() if face is not None)
    assert {face: Fraction(times, got.total()) for face, times in got.items()} == {
        face: Fraction(times, len(faces)) for face, times in Counter(faces).items()
    }


def test_a_number_stands_for_itself_where_it_can():
    action = readings(["C", "C", 1, 2, 3, 4])
    assert action.spans == [("1", 1), ("2", 2), ("3", 3), ("4", 4), ("5–6", "C")]
    assert readings([6, 5, 4, 3, 2, 1]).is_ordinary and not action.is_ordinary


@pytest.mark.parametrize("name", ["creep-wild", "creep-nights", "warriors-arena"])
def test_a_kit_has_every_rule_and_card_and_asks_for_nothing_else(name):
    page = Page(rules := load_ruleset(name))
    for chapter in rulebook_of(rules).chapters:
        assert all(rule.text in page.text for rule in chapter.rules)
    assert len(page.of_class("card")) == sum(card.copies for card in rules.cards.values())
    assert {tag.get("href", tag.get("src", "#studs")) for tag in page.tags} == {"#studs"}


@pytest.mark.slow
@pytest.mark.parametrize("name", SHIPPED)
def test_every_bundled_ruleset_prints(name, capsys):
    assert main(["rules", "print", name]) == 0
    assert capsys.readouterr().out.endswith("</html>\n")


def test_the_largest_board_is_whole_and_to_scale_on_pages_that_fit():
    rows = ["A" + "." * 24 + "B", *["." * 26] * 24, "S" * 2 + "." * 24]
    page = Page(with_settings(load_ruleset("creep"), {"board.map": "\n".join(rows)}))
    squares = 0
    for part in page.of_class("board"):
        width, height = map(int, part["viewbox"].split()[2:])
        assert (part["width"], part["height"]) == (f"{width}mm", f"{height}mm")
        assert width <= 186 and height <= 225
        squares += (width // 16) * (height // 16)
    assert squares == 26 * 26
    assert {square["width"] for square in page.of_class("square")} == {"16"}


def test_what_people_wrote_stays_text(tmp_path):
    (path := tmp_path / "mine.toml").write_text(
        f"""
        extends = "creep"
        name = '{NASTY}'
        description = '{NASTY}'
        squares.pit = {{ symbol = "<", effect = "sink" }}
        board.map = "A<S.B"
        counters.ore = {{ name = '{NASTY}' }}
        twists.draw = {{ when = "round", draw = "luck", name = '{NASTY}', die = [1, 2] }}
        cards.one = {{ deck = "luck", name = '{NASTY}', say = '{NASTY}' }}
        """
    )
    page = Page(load_ruleset(path))
    assert "script" not in {tag["tag"] for tag in page.tags} and page.text.count(NASTY) > 6
