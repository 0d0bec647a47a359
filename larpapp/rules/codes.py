"""Codes that people scan or type. Their length tells the kinds apart."""

import re
from random import Random

# No two of these look alike in print or in a dark hall.
ALPHABET = "34679ACDEFGHJKMNPQRTWXY"

PAIRING_LENGTH = 5
PROP_LENGTH = 6
JOIN_LENGTH = 8
SIGN_IN_LENGTH = 15  # 67 bits


def new_code(length: int, chance: Random) -> str:
    return "".join(chance.choice(ALPHABET) for _ in range(length))


def read_code(typed: str) -> str:
    """Ignore case, spaces and dashes, and take the code from the end of a pasted link."""
    return re.sub(r"[\W_]", "", typed.strip().rstrip("/").rpartition("/")[2]).upper()


def spaced(code: str) -> str:
    """Group a code for reading aloud or typing."""
    size = {PROP_LENGTH: 3, JOIN_LENGTH: 4}.get(len(code), 5)
    return "-".join(code[start : start + size] for start in range(0, len(code), size))
