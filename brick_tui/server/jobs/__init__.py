"""Bots, hints and lab work, run in other processes."""
