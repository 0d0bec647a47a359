"""Ratings as people write them (3, 3.0, ●●●○○)."""

import re
from functools import lru_cache

# The private-use ones are what Word's Symbol and Wingdings dots become when copied.
FILLED = "●•⬤⚫∙·⋅⦁⏺◉■▪◼◆♦★🔴*\uf0b7\uf06c"
EMPTY = "○◦◯⚪⚬∘\u3007□▫◻☐◇☆°\uf06d\uf0a1"
_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NOTHING = ("", "-", "–", "—", "−", "--", "none", "n/a", "na", "null", "nil", "---")

_DOT = f"[{FILLED}{EMPTY}]"
# Dots may be spaced or set in fives. After a space only the same dot goes on, not a bullet.
_SPACE = rf"(?: ?[./] ?| |(?<={_DOT}{{5}})  )"
_DOTS = rf"(?P<dot>{_DOT})(?:{_DOT}|{_SPACE}(?:(?P=dot)|[{EMPTY}]))*(?:[oO0]+\b)?"
_SIGN = r"[+−]|(?<![^\s:(=])-|(?<!\w)[xX×] ?"
_NUMBER = rf"(?:{_SIGN})?\d{{1,9}}(?:[.,–-]\d+)?(?: ?/ ?\d{{1,3}})*(?: dots?\b)?"
RATING = re.compile(
    rf"{_DOTS}|(?<![\d$])(?<!\d\.){_NUMBER}(?![\w%])|"
    r"(?<!\S)(?:[Xx]+[oO]*|o+|O{2,})(?=$|[,;|\t]|  )"
)


def is_nothing(text: str) -> bool:
    return text.lower() in _NOTHING


@lru_cache(maxsize=1024)
def rating(written: str) -> int | None:
    """The number that a rating stands for, or None if it is not a whole one."""
    text = re.sub("[\ufe0e\ufe0f\u200b-\u200d\u2060\xad]", "", " ".join(written.split()))
    text = text.replace("−", "-").strip("'")
    text = re.sub(r"^[xX×] ?(?=\d)", "", text)
    if found := re.fullmatch(
        r"(?i)([+-]?\d{1,9})(?:[.,]0{1,2}|\.0*)?(?: ?/ ?(?:5|10)| dots?)?", text
    ):
        return int(found[1])
    if found := re.fullmatch(r"(\d)(?:[.,]0+)?[Ee]\+?0+", text):  # a cell formatted as scientific
        return int(found[1])
    if re.fullmatch(rf"{_DOT}(?:{_DOT}|[ ./|oO0_-])*", text):
        return sum(char in FILLED for char in text)
    if re.fullmatch("[Xx]+[oO]*", text):
        return text.lower().count("x")
    if re.fullmatch("[oO]{1,4}", text):  # five could as well be five empty dots
        return len(text)
    return _WORDS.index(text.lower()) if text.lower() in _WORDS else None
