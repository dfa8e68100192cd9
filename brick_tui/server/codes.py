"""Codes that people read aloud and type: a table's, and a guest's."""

import secrets

# No vowels, so that a code spells no word, and nothing that looks like something else.
ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
TABLE_CODE_LENGTH = 5
GUEST_CODE_LENGTH = 16


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def read_code(typed: str) -> str:
    """A code without regard to case, spaces and dashes."""
    return "".join(letter for letter in typed[:100].upper() if letter.isalnum())


def is_guest_code(code: str) -> bool:
    return len(code) == GUEST_CODE_LENGTH and set(code) <= set(ALPHABET)


def in_groups(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))
