import pytest

from brick_tui.core.players import FIGURE_COLOURS, Look, Player
from brick_tui.storage.players import Players
from brick_tui.ui.art.palette import HOUSE_COLOURS
from brick_tui.ui.games.warriors.art.parts import PARTS
from brick_tui.ui.games.warriors.figure_builder import FigureBuilder
from tests.ui.helpers import drive, make_app


def built(script, figures=(), stars=0, colour="red"):
    """The looks that the builder answers with."""
    answers, builder = [], FigureBuilder(Player("Ann", None, figures), colour, 2, stars)
    drive(make_app(lambda app: app.push_screen(builder, answers.append)), script)
    return answers[0]


def test_parts_are_chosen_by_key_and_by_mouse_and_the_picture_follows():
    async def script(user):
        await user.press("down", "down", "right")
        before = [strip.crop(0, 38) for strip in user.strips[2:16]]
        await user.hover("Hair, hat")
        await user.click("Curls")
        assert before != [strip.crop(0, 38) for strip in user.strips[2:16]]
        await user.resize(150, 45)
        await user.click("Done")

    look = built(script, (Look("Pip", head="smile", hat="short"),))[0]
    assert look == Look("Pip", head="grin", hat="curls")


def test_a_locked_part_can_be_tried_on_but_is_kept_only_once_it_is_earned():
    async def script(user):
        await user.press("down", "down", "down", "right")
        shown.append("Earn 6 stars" in user.screen)
        await user.press("escape")

    shown = []
    assert built(script, (Look(hat="bald"),), stars=5) == (Look(hat="bald"),)
    assert built(script, (Look(hat="bald"),), stars=6) == (Look(hat="horns"),)
    assert shown == [True, False]


@pytest.mark.parametrize("colour", sorted({*HOUSE_COLOURS} - {*FIGURE_COLOURS}))
def test_a_figure_in_a_colour_that_only_houses_have_can_be_given_another(colour):
    async def script(user):
        await user.press(*["down"] * 7, "right", "escape")

    assert built(script, colour=colour) == (Look(colour=FIGURE_COLOURS[0]),)


def test_a_surprise_keeps_the_name_and_the_other_figures():
    async def script(user):
        await user.press("tab", "s", "escape")

    first, second, third = built(script, (Look("A"), Look("[/b]"), Look("C", "pink")))
    assert (first, second.name, third) == (Look("A"), "[/b]", Look("C", "pink"))
    assert all(getattr(second, field) in parts for field, parts in PARTS.items())


def test_ctrl_c_keeps_the_figures(home):
    async def script(user):
        await user.press("s", "ctrl+c")

    app = make_app(lambda app: app.push_screen(FigureBuilder(Player("Ann"), "red")))
    drive(app, script)
    assert app.return_code == 0 and Players(home).get("Ann").looks[0].head
