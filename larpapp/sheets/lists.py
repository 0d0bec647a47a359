"""The lists that share one cell or line: how each is written, and how it is read back.

A name that would be misread bare is written in double quotes, with its own quotes doubled.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.pool import MOST_TRAITS
from larpapp.rules.seattle.sheet import SavedTest
from larpapp.rules.text import name as tidy_name
from larpapp.sheets.cast import quoted
from larpapp.sheets.headings import RATED, Vocabulary
from larpapp.sheets.ratings import FILLED, RATING, is_nothing, rating
from larpapp.sheets.saved_tests import SEPARATOR, with_terms, write_terms

_QUOTED = re.compile(r'(?<![^\s,;:(\[+])"((?:[^"]|"")+)"(?![^\s,;:)\]])')
_MASK = re.compile("\x01(.)")
_FIRST_MASK = 0x4E00  # a letter, so that a mask reads as a word
_PIECE = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|[^,;|\n])+")
_BONUS = re.compile(
    r"(.+?)(?:[\s:]{1,3}([+−–-]\d{1,9}|\d)|\s*[(\[]([+−–-]?\d{1,9})[)\]])( \(.*\))?"
)


def without_typesetting(text: str) -> str:
    """Undoes ligatures, odd spaces and invisible marks, as text copied from a page has them."""
    text = re.sub("\xad\n?|[\u200b\u200e\u200f\u2060\ufe0e\ufe0f]", "", text)
    odd = "[\xa0\u2000-\u200a\u202f\u3000\ufb00-\ufb06\uff01-\uff5e]"
    text = re.sub(odd, lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return re.sub("[\u2010\u2011]", "-", text)


class Masked:
    """A list's text, with each quoted name hidden so that its punctuation splits nothing."""

    def __init__(self, text: str) -> None:
        self._names: list[str] = []
        self.text = without_typesetting(_QUOTED.sub(self._hide, text) if '"' in text else text)

    def _hide(self, found: re.Match[str]) -> str:
        self._names.append(found[1].replace('""', '"'))
        return f"\x01{chr(_FIRST_MASK + len(self._names) - 1)}"

    def shown(self, part: str) -> str:
        """Quotes around a whole name go; those inside one stay."""
        part = part.strip()
        mark = "" if _MASK.fullmatch(part) else '"'
        return _MASK.sub(lambda mask: mark + self._names[ord(mask[1]) - _FIRST_MASK] + mark, part)

    def name(self, part: str) -> str:
        return tidy_name(self.shown(part), f"The name {quoted(self.shown(part))}")


def pieces(text: str) -> list[str]:
    """The entries of a list. A comma in brackets splits nothing."""
    found = (piece.strip().lstrip(f"{FILLED}- ") for piece in _PIECE.findall(text))
    return [piece for piece in found if not is_nothing(piece)]


def read_equipment(listed: Masked) -> Iterator[tuple[str, int]]:
    """The 17 of “Glock 17” is part of its name: a bonus has a sign, brackets or one digit."""
    for piece in pieces(listed.text):
        if found := _BONUS.fullmatch(" ".join(piece.split())):
            bonus = (found[2] or found[3]).replace("–", "-").replace("−", "-")
            yield listed.name(found[1] + (found[4] or "")), int(bonus)
        else:
            yield listed.name(piece), 0


def read_specialties(listed: Masked, words: Vocabulary) -> Iterator[tuple[str | None, str]]:
    """Each Skill and specialty; or None and the text, where no Skill is named."""
    running = None  # the Skill of “Occult: Ghosts, Demons”
    for piece in pieces(re.sub(r"\)\.? +(?=\w)", "), ", listed.text).rstrip(".")):
        parts = re.split(r"\s*[(:\[]\s*|\s[-–—]\s|/", piece, maxsplit=1)
        if len(parts) == 1 and not running:
            parts = piece.split(maxsplit=1)
        first, rest = parts[0], parts[1].rstrip(")] ") if len(parts) > 1 else ""
        if rest and (skill := words.skill(listed.shown(first))):
            running = None if piece.endswith(")") else skill
            yield from ((skill, listed.name(each)) for each in pieces(rest))
        elif skill := words.skill(listed.shown(rest)):
            yield skill, listed.name(first)
        else:
            yield None if rest else running, listed.name(piece)


def read_saved_tests(listed: Masked, words: Vocabulary) -> Iterator[SavedTest]:
    for piece in pieces(listed.text):
        name, *pool = re.split("[:=]", piece, maxsplit=1)
        if not pool:
            example = "Pistol: Dexterity + Firearms + 2"
            raise Refusal(f"Write the saved test {quoted(listed.shown(piece))} like “{example}”.")
        pool[0], *parts = f"{pool[0]} ".split(SEPARATOR)
        specialty, equipment = (
            listed.name(found[1]) if (found := re.search(brackets, pool[0])) else ""
            for brackets in (r"\(([^()]+)\)", r"\[([^\[\]]+)\]")
        )
        traits, bonus = [], 0
        terms = re.sub(r"\([^()]+\)|\[[^\[\]]+\]", "", pool[0])
        for term in re.sub(r"[-−–]\s*(?=\d)", "+-", terms).split("+"):
            if re.fullmatch(r"-?\d{1,9}", term := term.strip()):
                bonus += rating(term) or 0
            elif term:
                known = [] if "\x01" in term else words.meanings(term)
                traits.append(
                    known[0].name if known and known[0].kind in RATED else listed.name(term)
                )
        if len(set(traits)) < len(traits) or len(traits) > MOST_TRAITS:
            raise Refusal(f"{quoted(listed.shown(name))} may hold three traits, each of them once.")
        test = SavedTest(listed.name(name), tuple(traits), bonus, equipment, specialty)
        yield with_terms(test, parts, listed.name)


def write_rated(rated: Mapping[str, int], words: Vocabulary, sign: str = "") -> str:
    return ", ".join(f"{_written(name, words)} {value:{sign}}" for name, value in rated.items())


def write_specialties(specialties: Mapping[str, tuple[str, ...]], words: Vocabulary) -> str:
    return ", ".join(
        f"{_written(skill, words)} ({', '.join(_written(name, words) for name in names)})"
        for skill, names in specialties.items()
        if names
    )


def write_saved_test(test: SavedTest, words: Vocabulary) -> str:
    parts = (
        f"{_written(test.name, words)}:",
        " + ".join(_written(trait, words) for trait in test.traits),
        f"({_written(test.specialty, words)})" if test.specialty else "",
        f"{'-' if test.bonus < 0 else '+'} {abs(test.bonus)}" if test.bonus else "",
        f"[{_written(test.equipment, words)}]" if test.equipment else "",
    )
    terms = write_terms(test, lambda name: _written(name, words))
    return SEPARATOR.join((" ".join(filter(None, parts)), *terms))


def _written(name: str, words: Vocabulary) -> str:
    bare = (
        re.fullmatch(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*", name)
        and name == without_typesetting(name)
        and not (is_nothing(name) or RATING.search(name))
        and all(each.name == name for each in words.meanings(name))
    )
    return name if bare else '"' + name.replace('"', '""') + '"'
