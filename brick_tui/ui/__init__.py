"""The full-screen app."""

import os

# Textual reads these as it loads. With kitty's protocol Shift alone is a key and input methods are
# garbled, and smooth scrolling trusts a size in pixels that some terminals give as 0.
os.environ.update(TEXTUAL_DISABLE_KITTY_KEY="1", TEXTUAL_SMOOTH_SCROLL="0")
