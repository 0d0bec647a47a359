"""Names that are not the same, but were probably meant to be."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from larpapp.rules.lookalikes import AS_WRITTEN, IN_EITHER_CASE, visible
from larpapp.rules.refusal import Refusal
from larpapp.rules.text import fold

# Only the accents of Latin, Greek and Cyrillic: in other scripts a mark makes another name.
_ACCENTS = re.compile("[\u0300-\u036f`]")
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})
# Rarer accents, and apostrophes and the Arabic stretching line, which Unicode counts as letters.
_TRIMMINGS = re.compile(
    "[\u02b9-\u02bf\u0483-\u0489\u0640\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]"
)
_SHORTEST_WITH_A_SLIP = 4


@lru_cache(maxsize=8192)
def bare(name: str) -> str:
    """A name without its case, accents, punctuation, spaces, unseen characters and look-alikes.

    It is empty if there is nothing to see.
    """
    seen = fold(_TRIMMINGS.sub("", unicodedata.normalize("NFKD", visible(name))))
    return _letters(seen).translate(IN_EITHER_CASE) or "".join(_ACCENTS.sub("", seen).split())


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """What a trait, an item or a row of a rulebook is looked up by."""
    return _letters(fold(name)) or fold(name)


def _letters(name: str) -> str:
    letters = _ACCENTS.sub("", unicodedata.normalize("NFKD", name)).translate(_STROKED)
    return "".join(each for each in letters if unicodedata.category(each)[0] not in "PZ")


def require_visible(name: str) -> None:
    if not bare(name):
        raise Refusal("That name has nothing in it that can be seen; type another.")


def twin_of(name: str, others: Iterable[str]) -> str | None:
    """The first of the others that a reader could take for this name."""
    own = looks(name)
    return next((other for other in others if not own.isdisjoint(looks(other))), None)


@lru_cache(maxsize=8192)
def looks(name: str) -> frozenset[tuple[str, str]]:
    """Twins share one. Case is kept in the second, because Ian looks like lan and not like Lan."""
    seen = _TRIMMINGS.sub("", visible(name))
    shape = _letters(unicodedata.normalize("NFD", seen).translate(AS_WRITTEN))
    return frozenset({("bare", bare(name)), ("shape", shape or bare(name))})


def near_misses(names: Iterable[str], known: Iterable[str]) -> dict[str, str]:
    """The known name that each is one slip away from, or has the words of in another order.

    Two names are a slip apart if dropping at most one letter from each makes them equal. That can
    be looked up, where comparing every pair would take minutes for a large cast.
    """
    index = {form: name for name in known for form in _forms(name)}
    if not index:
        return {}
    found = {name: [index[form] for form in _forms(name) if form in index] for name in names}
    return {name: matches[0] for name, matches in found.items() if matches}


def _forms(name: str) -> list[str]:
    whole = bare(name)
    forms = [whole, "".join(sorted(map(bare, name.split())))]
    if len(whole) >= _SHORTEST_WITH_A_SLIP:
        # A digit is never dropped, because Ghoul 2 is no slip for Ghoul 1.
        forms += [whole[:at] + whole[at + 1 :] for at, each in enumerate(whole) if each.isalpha()]
    return forms
