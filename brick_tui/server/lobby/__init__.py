"""The tables that several connections share, and their files."""
