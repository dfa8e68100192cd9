"""The list of the editor's pages, and the marks for what has changed or is wrong."""

from textual.widgets import OptionList

from brick_tui.rulesets.differences import differences
from brick_tui.rulesets.draft import Draft
from brick_tui.ui.screens.rules.pages import Page, page_for
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.text import Columns, literal

WRONG, CHANGED = "!", "*"


def marks_of(draft: Draft) -> dict[str, str]:
    """By key, with the wrong ones last."""
    wrong = dict.fromkeys((problem.key for problem in draft.problems), WRONG)
    changes = differences(draft.nearest, draft.parent or draft.nearest)
    return {change.key: CHANGED for change in changes if change.key not in wrong} | wrong


class PageTabs(Choices, can_focus=False):
    DEFAULT_CSS = """
    PageTabs { width: 15%; min-width: 15; max-width: 22; height: 100%; max-height: 100%;
               padding-top: 1; background: $panel; }
    PageTabs > .option-list--option-highlighted { color: $white; background: $bar;
                                                  text-style: bold; }
    """

    def __init__(self) -> None:
        super().__init__(one_click=False)

    def show_pages(self, pages: list[Page], current: Page, marks: dict[str, str]) -> None:
        by_page = {page_for(pages, key): mark for key, mark in marks.items()}

        def tab(page: Page) -> Columns:
            mark = by_page.get(page.key, "")
            ink = "" if page == current else "bad" if mark == WRONG else "good"
            return Columns(
                (literal(" " * page.is_entry + page.title), literal(mark, ink, "", True))
            )

        with self.prevent(OptionList.OptionHighlighted):
            self.show(map(tab, pages), pages.index(current))
