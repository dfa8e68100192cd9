"""Widgets that no game owns. Each is given what to show, and posts what the player chose."""
