"""The pictures of Warriors of Brick, which decide nothing."""
