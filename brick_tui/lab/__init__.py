"""Simulated games: what a ruleset is like, what a rule changes, and how a game was won."""
