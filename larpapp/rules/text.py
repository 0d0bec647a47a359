"""What people type: names, notes and numbers."""

import re
import unicodedata

from larpapp.rules.refusal import Refusal

LONGEST_NAME = 80
LONGEST_LINE = 300
LONGEST_PROSE = 10_000

# Control characters, lone surrogates, and marks that hide in text or reverse it.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
)
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


def prose(typed: str, what: str, longest: int = LONGEST_PROSE) -> str:
    """Tidy text that may run to several lines."""
    text = unicodedata.normalize("NFC", _UNPRINTABLE.sub("", "\n".join(typed.splitlines()))).strip()
    if len(text) > longest:
        raise Refusal(f"{what} is {len(text):,} characters long; the most is {longest:,}.")
    return text


def line(typed: str, what: str, longest: int = LONGEST_LINE, *, required: bool = False) -> str:
    text = prose(" ".join(_UNPRINTABLE.sub("", typed).split()), what, longest)
    if required and not text:
        raise Refusal(f"{what} is missing.")
    return text


def name(typed: str, what: str = "The name") -> str:
    return line(typed, what, LONGEST_NAME, required=True)


def fold(text: str) -> str:
    """The form in which two names count as the same."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").casefold().split())


def alphabetical(name: str) -> str:
    """A sort key under which Élodie comes beside Elodie."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def number(typed: str, what: str, lowest: int, highest: int) -> int:
    digits = typed.strip().replace("−", "-")
    if not digits:
        raise Refusal(f"{what} is missing.")
    if not _WHOLE_NUMBER.fullmatch(digits):
        raise Refusal(f"{what} must be a whole number, and “{typed.strip()[:40]}” is not one.")
    if not lowest <= int(digits) <= highest:
        raise Refusal(f"{what} must be from {lowest} to {highest}, not {int(digits)}.")
    return int(digits)


def signed(value: int) -> str:
    return f"−{-value}" if value < 0 else f"+{value}"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"
