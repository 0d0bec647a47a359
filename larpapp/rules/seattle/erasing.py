"""Finding a person's names in what other people wrote."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from larpapp.rules.seattle.events.base import GONE
from larpapp.rules.seattle.pool import Source
from larpapp.rules.seattle.settings import Settings
from larpapp.rules.seattle.sheet import DERIVED, Sheet
from larpapp.rules.seattle.traits import ATTRIBUTES
from larpapp.rules.text import fold

Scrub = Callable[[str], str]

_UNSPACED = "\u0e00-\u0e7f\u2e80-\u9fff\uac00-\ud7af"  # scripts whose words run together
_LETTER = f"[^\\W_{_UNSPACED}]"


def name_scrubber(names: Iterable[str], kept: Iterable[str]) -> Scrub:
    """Replaces each whole name, in any case. What is `kept` is someone else's, so it stays."""
    theirs, kept = set(filter(None, names)), set(filter(None, kept))
    spared = {fold(name) for name in kept}
    either = _any_of({*theirs, *filter(_any_of(theirs).search, kept)})
    return lambda text: either.sub(lambda hit: hit[0] if fold(hit[0]) in spared else GONE, text)


def words_to_spare(others: Iterable[Sheet], settings: Settings) -> list[str]:
    theirs = (name for sheet in others for name in (sheet.player, *sheet.disciplines))
    return [*theirs, *ATTRIBUTES, *DERIVED, *settings.skills(), *settings.modifiers]


def things_named(sheets: Iterable[Sheet], scrub: Scrub) -> Iterator[tuple[str, str]]:
    for sheet in sheets:
        things = (
            *(sheet.clan, sheet.covenant, *sheet.merits, *sheet.equipment),
            *(name for names in sheet.specialties.values() for name in names),
            *(test.name for test in sheet.saved_tests),
        )
        yield from ((sheet.name, each) for each in things if scrub(each) != each)


def scrubbed_state(stored: Mapping[str, Any], seat_id: str, scrub: Scrub) -> dict[str, Any]:
    state = dict(stored)
    if "conditions" in state:
        state["conditions"] = renamed(state["conditions"], scrub)
    if combat := state.get("combat"):  # where someone may be fighting under their name
        fighters = [
            each if each["seat_id"] == seat_id else {**each, "name": scrub(each["name"])}
            for each in combat["fighters"]
        ]
        state["combat"] = {**combat, "fighters": fighters}
    return state


def renamed(conditions: Sequence[Mapping[str, Any]], scrub: Scrub) -> list[Any]:
    return [{**each, "name": scrub(each["name"])} for each in conditions]


def scrubbed_notes(sheet: Mapping[str, Any], scrub: Scrub) -> dict[str, Any]:
    notes = {name: scrub(sheet[name]) for name in ("notes", "staff_notes") if name in sheet}
    fields = {
        part: {name: scrub(value) for name, value in sheet[part].items()}
        for part in ("fields", "staff_fields")
        if part in sheet
    }
    return {**sheet, **notes, **fields}


def scrubbed_lines(lines: Sequence[Any], scrub: Scrub) -> list[Any]:
    """Only these labels are free text. The rest come from a sheet."""
    return [
        [scrub(label) if source in (Source.CHOSEN, Source.STAFF) else label, value, source]
        for label, value, source in lines
    ]


def without_resistance(lines: Sequence[Any]) -> list[Any]:
    return [
        [GONE if source == Source.RESISTANCE else label, value, source]
        for label, value, source in lines
    ]


def _any_of(names: set[str]) -> re.Pattern[str]:
    """Folded forms are among them, because the log's search words are folded."""
    longest_first = sorted({*names, *map(fold, names)}, key=len, reverse=True)
    return re.compile("|".join(map(_as_whole_words, longest_first)), re.IGNORECASE)


def _as_whole_words(name: str) -> str:
    pattern = r"\s+".join(re.sub("['’]", "['’]", re.escape(word)) for word in name.split())
    before = f"(?<!{_LETTER})" if re.match(_LETTER, name) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, name[-1]) else ""
    return before + pattern + after
