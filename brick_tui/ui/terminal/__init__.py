"""The terminal: what it can show, and its keys and clicks in order."""

from textual import constants

# With kitty's protocol Shift alone is a key and input methods are garbled, and smooth scrolling
# trusts a size in pixels that some terminals give as 0.
vars(constants).update(DISABLE_KITTY_KEY=True, SMOOTH_SCROLL=False)
