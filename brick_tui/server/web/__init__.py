"""The way in for browsers."""
