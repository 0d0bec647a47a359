"""Names that are not the same, but were probably meant to be."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from larpapp.rules.text import fold

# Only the accents of Latin, Greek and Cyrillic: in other scripts a mark makes another name.
_ACCENTS = re.compile("[\u0300-\u036f`]")
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})
_SHORTEST_WITH_A_SLIP = 4


def bare(name: str) -> str:
    """A name without its case, accents, punctuation and spaces."""
    letters = _ACCENTS.sub("", unicodedata.normalize("NFKD", fold(name))).translate(_STROKED)
    kept = "".join(each for each in letters if unicodedata.category(each)[0] not in "PZ")
    return kept or fold(name)


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """What a trait, an item or a row of a rulebook is looked up by."""
    return bare(name)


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
