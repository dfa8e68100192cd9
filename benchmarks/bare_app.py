"""The least that a Textual app can be: one line, which changes at every key."""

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
    BareApp().run()
