"""Ratings as people write them (3, 3.0, ●●●○○), and the labels that they follow."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

# The private-use ones are what Word's Symbol and Wingdings dots become when copied.
FILLED = "●•⬤⚫∙·⋅⦁⏺◉■▪◼◆♦★🔴*\uf0b7\uf06c"
EMPTY = "○◦◯⚪⚬∘\u3007□▫◻☐◇☆°\uf06d\uf0a1"
_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NOTHING = ("", "-", "–", "—", "−", "--", "none", "n/a", "na", "null", "nil")

_DOT = f"[{FILLED}{EMPTY}]"
# Dots may be spaced or set in fives. After a space only the same dot goes on, not a bullet.
_DOTS = rf"(?P<dot>{_DOT})(?:{_DOT}|[ ./]{{1,3}}(?:(?P=dot)|[{EMPTY}]))*(?:[oO0]+\b)?"
_NUMBER = r"(?:[+−]|(?<![^\s:(=])-)?\d{1,9}(?:[.,–-]\d+)?(?: ?/ ?\d{1,3})?(?: dots?\b)?"
RATING = re.compile(
    rf"{_DOTS}|(?<![\d.]){_NUMBER}(?!\w)|(?<!\S)(?:[Xx]+[oO]*|o+|O{{2,}})(?=$|[,;])"
)
_TOKEN = re.compile(
    rf"[(\[](?P<aside>[^()\[\]]*)[)\]]|(?P<rating>{RATING.pattern})|(?P<end>[,;|\n])"
)
_RATING_CELL = re.compile(rf" *(?:{RATING.pattern}) *(?:$|[,;|])")
_LEADERS = " \t:=.…_-–—/"


def is_nothing(text: str) -> bool:
    return text.lower() in _NOTHING


@lru_cache(maxsize=1024)
def rating(written: str) -> int | None:
    """The number that a rating stands for, or None if it is not a whole one."""
    text = re.sub("[\ufe0e\ufe0f\u200b-\u200d\u2060\xad]", "", " ".join(written.split()))
    text = text.replace("−", "-").strip("'")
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


@dataclass
class Item:
    """Such as “Occult (Ghosts) 2”."""

    label: str = ""
    rating: str = ""  # as written
    asides: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return " ".join(filter(None, (self.named, self.rating)))

    @property
    def named(self) -> str:
        return " ".join([self.label, *(f"({aside})" for aside in self.asides)]).strip()


def items(text: str) -> list[Item]:
    """Splits a run of labels and ratings, with or without commas between them."""
    found = [Item()]

    def add_words(words: str) -> None:
        if words := " ".join(words.strip(_LEADERS).split()):
            if found[-1].rating:
                found.append(Item())
            if len(found) > 1 and not found[-1].label:
                words = re.sub("^(?:and|&) ", "", words)
            found[-1].label = f"{found[-1].label} {words}".strip()

    start = 0
    for token in _TOKEN.finditer(text):
        add_words(text[start : token.start()])
        start, item = token.end(), found[-1]
        aside = (token["aside"] or "").strip()
        written = token["rating"] or (aside if RATING.fullmatch(aside) else "")
        if token["end"]:
            # “Wits | 3” and “Wits,3” are two cells of one item.
            rating_next = item.label and not item.rating and _RATING_CELL.match(text, start)
            found += [] if rating_next else [Item()]
        elif not written:
            item.asides += [aside] if aside else []
        elif len(written) == 1 and written in FILLED + EMPTY and (item.rating or not item.label):
            found.append(Item())  # a bullet
        elif not item.rating:
            item.rating = written
        elif rating(written) != rating(item.rating):
            found.append(Item(rating=written))
    add_words(text[start:])
    return [item for item in found if item.label or item.rating or item.asides]
