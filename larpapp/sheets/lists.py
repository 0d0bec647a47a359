"""The lists that share one cell or line: how each is read.

A name that would be misread bare is written in double quotes, with its own quotes doubled.
"""

import re
import unicodedata
from collections.abc import Iterator

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.pool import MOST_TRAITS
from larpapp.rules.seattle.sheet import SavedTest
from larpapp.rules.text import name as tidy_name
from larpapp.sheets.cast import quoted
from larpapp.sheets.headings import RATED, Vocabulary
from larpapp.sheets.ratings import FILLED, RATING, is_nothing, rating
from larpapp.sheets.saved_tests import SEPARATOR, with_terms

_QUOTED = re.compile(r'(?<![^\s,;:(\[+])"((?:[^"]|"")+)"(?![^\s,;:)\]])')
_MASK = re.compile("\x01(.)")
_FIRST_MASK = 0x4E00  # a letter, so that a mask reads as a word
_PIECE = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|(?<=\d),(?=\d{3}\b)|[^,;|\n])+")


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


def read_specialties(
    listed: Masked, words: Vocabulary, running: str | None = None
) -> Iterator[tuple[str | None, str]]:
    """Each Skill and specialty; or None and the text, where no Skill is named.

    `running` is the Skill that a bare name belongs to, as in “Occult: Ghosts, Demons”.
    """

    def parted(found: re.Match[str]) -> str:
        return f",{found[0]}" if words.skill(found[1]) else found[0]

    text = re.sub(r"\)\.? +(?=\w)|(?<![:\s])(?:\t|   )\s*(?![\s(])", r"\g<0>,", listed.text)
    text = re.sub(r"(?i)(?<=\w) +(animal ken|\w+)(?=:| [-–—] )", parted, text)
    for piece in pieces(text.rstrip(".")):
        first, *others = re.split(r"\s*[(:\[]\s*|\s[-–—]\s|/", piece, maxsplit=1)
        rest = others[0].rstrip(")] ") if others else ""
        if not others and not running:  # “Animal Ken Dogs”
            count = 2 if words.skill(" ".join(piece.split()[:2])) else 1
            first, rest = " ".join(piece.split()[:count]), " ".join(piece.split()[count:])
        skill = words.skill(listed.shown(first))
        if skill and (rest or others or not running or "\t" in text):
            running = None if piece.endswith(")") else skill
            yield from ((skill, listed.name(each)) for each in pieces(rest))
        elif skill := words.skill(listed.shown(rest) if others else ""):
            yield skill, listed.name(first)
        elif running and not others and not RATING.search(piece):
            yield running, listed.name(piece)
        else:
            running = None
            yield None, listed.shown(piece)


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
