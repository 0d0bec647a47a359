"""Finding a person's names in what other people wrote."""

import re
from collections.abc import Callable, Iterable, Iterator

from larpapp.rules.text import fold

GONE = "(erased)"
Scrub = Callable[[str], str]

# Alone, these words of a name point at nobody.
_ORDINARY = frozenset(
    re.findall(
        r"\w+",
        "the and for von van der den del old young little big mad black white red grey sir lady "
        "lord dame miss mrs madam doctor father mother sister brother saint prince captain man "
        "woman new one will may",
    )
)
_SHORTEST_PART = 3
_UNSPACED = "\u0e00-\u0e7f\u2e80-\u9fff\uac00-\ud7af"  # scripts whose words run together
_LETTER = f"[^\\W_{_UNSPACED}]"


def name_scrubber(names: Iterable[str], kept: Iterable[str]) -> Scrub:
    """Replaces each name, and each telling word of one, in any case.

    What is `kept` belongs to someone else, so it stays, and so do the words that it shares.
    """
    names, kept = set(filter(None, names)), set(filter(None, kept))
    shared = _ORDINARY | {fold(word) for name in kept for word in _words(name)}
    parts = {word for name in names for word in _words(name) if fold(word) not in shared}
    theirs = {*names, *(word for word in parts if len(word) >= _SHORTEST_PART)}
    any_of_theirs = _any_of(theirs)
    spared = {fold(name) for name in kept}
    either = _any_of({*theirs, *filter(any_of_theirs.search, kept)})
    return lambda text: either.sub(lambda hit: hit[0] if fold(hit[0]) in spared else GONE, text)


def former_names(sheet_changes: Iterable[str]) -> Iterator[str]:
    """From log entries such as “name Ann → Anna, player none → Sam, Wits 2 → 3”."""
    for text in sheet_changes:
        for old in re.findall(r"(?:^name|(?:^|, )player) (.+?) → ", text):
            if old != "none":
                yield old


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", name)


def _any_of(names: set[str]) -> re.Pattern[str]:
    """Folded forms are among them, because the log's search words are folded."""
    longest_first = sorted({*names, *map(fold, names)}, key=len, reverse=True)
    return re.compile("|".join(map(_as_whole_words, longest_first)), re.IGNORECASE)


def _as_whole_words(name: str) -> str:
    pattern = r"\s+".join(re.sub("['’]", "['’]", re.escape(word)) for word in name.split())
    before = f"(?<!{_LETTER})" if re.match(_LETTER, name) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, name[-1]) else ""
    return before + pattern + after
