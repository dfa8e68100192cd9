"""One line on whether a house rule can be played as it stands."""

from textual.widgets import Static

from brick_tui.core.text import count, listing
from brick_tui.rulesets.differences import differences
from brick_tui.rulesets.draft import Draft
from brick_tui.ui.widgets.text import literal


class Verdict(Static):
    DEFAULT_CSS = "Verdict { height: 1; padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }"

    def show(self, draft: Draft) -> None:
        if draft.rules is None:
            text, ink = f"! {draft.problems[0].message}", "bad"
        elif draft.warnings:
            text, ink = f"Playable. {draft.warnings[0].message}", "accent_text"
        else:
            changes = len(differences(draft.rules, draft.parent or draft.rules))
            text, ink = f"Ready for {listing(draft.rules.seats, 'or')} players", "good"
            text += f", with {count(changes, 'change')}." if changes else "."
        self.update(literal(text, ink, bold=ink == "bad"))
        self.tooltip = literal(text)
