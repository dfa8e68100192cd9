from collections import Counter

import pytest

from brick_tui.core.dice import DiceStream, Die, new_seed, read_faces, seed_hash
from brick_tui.core.errors import IllegalMove

SIX = Die("attack", (1, 2, 3, 4, 5, 6))
ACTION = Die("action", ("C", "C", 1, 2, 3, 4))


def test_the_stream_never_changes():
    # Worked out with sha256sum. Saved games depend on these.
    dice = DiceStream(7, [0, 1])
    assert dice.roll(0, [SIX] * 6) == [4, 4, 2, 2, 1, 4]
    assert dice.roll(1, [SIX] * 6) == [3, 3, 6, 5, 2, 1]
    assert dice.roll(0, [ACTION] * 4) == ["C", 3, 4, "C"]


def test_the_published_hash_is_of_the_seed_in_decimal():
    assert seed_hash(7) == "7902699be42c8a8e46fbbb4501726517e86b22c56a189f7625a6da49081b2451"


def test_one_seats_or_kinds_rolls_do_not_disturb_anothers():
    quiet, busy = DiceStream(3, [0, 1]), DiceStream(3, [0, 1])
    busy.roll(1, [SIX] * 5)
    busy.roll(0, [ACTION] * 3)
    assert busy.roll(0, [SIX] * 20) == quiet.roll(0, [SIX] * 20)


def test_faces_come_up_evenly():
    counts = Counter(DiceStream(1, [0]).roll(0, [SIX] * 12_000))
    chi_squared = sum((counts[face] - 2000) ** 2 / 2000 for face in SIX.faces)
    assert chi_squared < 20.5  # the 99.9th percentile


def test_a_seed_that_nobody_chose_has_128_bits():
    assert max(new_seed().bit_length() for _ in range(64)) == 128


def test_a_face_of_an_ordinary_die_gets_the_dies_advice():
    die = Die("action", (1, 2, "C"), "Try other rules.")
    with pytest.raises(IllegalMove, match=r"shows 1, 2 or C\. Try other rules\.$"):
        read_faces([die], ["5"])
    with pytest.raises(IllegalMove, match=r"shows 1, 2 or C\.$"):
        read_faces([die], ["x"])
