"""The Warriors of Brick table."""
