"""The least that a Textual app can be: one line, which changes at every key."""

import sys

from textual.app import App
from textual.widgets import Static


class BareApp(App):
    presses = 0

    def compose(self):
        yield Static("ready? help")

    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"{self.presses} keys")


if __name__ == "__main__":
    if "--pydantic" in sys.argv:  # the least that checking a ruleset could cost
        import pydantic

        pydantic.create_model("Rules", blocks=int)
    BareApp().run()
