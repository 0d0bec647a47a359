"""A cast as CSV, which opens in a spreadsheet and imports back unchanged."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from larpapp.rules.cells import safe_cell
from larpapp.rules.seattle.sheet import SavedTest, Sheet
from larpapp.rules.seattle.traits import ATTRIBUTES
from larpapp.sheets.baselines import stamp_of
from larpapp.sheets.facts import facts_of
from larpapp.sheets.gear import NO_ITEM, STATISTIC
from larpapp.sheets.headings import (
    DOUBTFUL,
    EXPERIENCE,
    OFFICE,
    STAMP,
    STATUS,
    Heading,
    Kind,
    Vocabulary,
    key,
)
from larpapp.sheets.layout import column_meanings
from larpapp.sheets.lists import without_typesetting
from larpapp.sheets.ratings import RATING, is_nothing
from larpapp.sheets.saved_tests import SEPARATOR, write_terms


def write_cast(
    sheets: Iterable[Sheet],
    *,
    house_skills: Iterable[str] = (),
    staff_notes: bool = True,
    experience: Mapping[str, int] | None = None,
    status: Mapping[str, int] | None = None,
    offices: Mapping[str, str] | None = None,
    ids: Mapping[str, str] | None = None,
) -> bytes:
    """A character in each row, with the staff's notes and fields unless `staff_notes` is false.

    Each mapping is by the sheet's name, and adds a column. `ids` tells the characters apart for
    good, and adds the stamps by which an import knows what has been changed in the file.
    """
    sheets = [e if staff_notes else replace(e, staff_notes="", staff_fields={}) for e in sheets]
    words = Vocabulary([*house_skills, *skills_of(sheets)])
    # A house Skill called “Notes” cannot head a column, so such Skills share one.
    columns = [
        s
        for s in words.skills
        if column_meanings(s, words) == [Heading(Kind.SKILL, s)]
        and key(s) not in (*DOUBTFUL, "status")
    ]
    standing = {EXPERIENCE: experience, STATUS: status, OFFICE: offices}
    beside = {heading: each for heading, each in standing.items() if each is not None}
    rows = [_cells(sheet, columns, words) for sheet in sheets]
    labels = [*_cells(Sheet(""), columns, words), *(each.name for each in beside)]
    labels = list(dict.fromkeys([*labels, *(label for row in rows for label in row)]))
    labels += [] if ids is None else [STAMP.name]
    if not staff_notes:
        labels.remove("Staff notes")
    if columns == words.skills:
        labels.remove("Skills")
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(map(safe_cell, labels))
    for sheet, cells in zip(sheets, rows, strict=True):
        own = {heading: each[sheet.name] for heading, each in beside.items() if sheet.name in each}
        cells |= {heading.name: value for heading, value in own.items()}
        if ids and sheet.name in ids:
            cells[STAMP.name] = stamp_of(ids[sheet.name], sheet.name, facts_of(sheet, own))
        writer.writerow(safe_cell(cells.get(label, "")) for label in labels)
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def blank_template(*, house_skills: Iterable[str] = ()) -> bytes:
    return write_cast([], house_skills=house_skills)


def skills_of(sheets: Iterable[Sheet]) -> list[str]:
    """A sheet keeps a house Skill that its game has since dropped."""
    return [skill for sheet in sheets for skill in (*sheet.skills, *sheet.specialties)]


def _cells(sheet: Sheet, columns: list[str], words: Vocabulary) -> dict[str, str | int]:
    others = {skill: dots for skill, dots in sheet.skills.items() if skill not in columns}
    return {
        "Name": sheet.name,
        "Player": sheet.player,
        "Clan": sheet.clan,
        "Covenant": sheet.covenant,
        **{attribute: sheet.attributes[attribute] for attribute in ATTRIBUTES},
        **{skill: sheet.skills.get(skill, "") for skill in columns},
        "Skills": _rated(others, words),
        "Specialties": _specialties(sheet.specialties, words),
        "Disciplines": _rated(sheet.disciplines, words, Kind.DISCIPLINE),
        "Merits": _rated(sheet.merits, words),
        "Blood Potency": sheet.blood_potency,
        "Humanity": sheet.humanity,
        "Overrides": _rated(sheet.overrides, words),
        "Equipment": _rated(sheet.equipment, words, Kind.EQUIPMENT),
        "Saved tests": "; ".join(write_saved_test(test, words) for test in sheet.saved_tests),
        "Card tricks": "yes" if sheet.card_tricks else "no",
        "Notes": sheet.notes,
        "Staff notes": sheet.staff_notes,
        **{f"{name} (public field)": value for name, value in sheet.fields.items()},
        **{f"{name} (staff field)": value for name, value in sheet.staff_fields.items()},
    }


def _rated(rated: Mapping[str, int], words: Vocabulary, kind: Kind | None = None) -> str:
    sign = "+" if kind is Kind.EQUIPMENT else ""
    return ", ".join(f"{_written(name, words, kind)} {dots:{sign}}" for name, dots in rated.items())


def _specialties(specialties: Mapping[str, tuple[str, ...]], words: Vocabulary) -> str:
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


def _written(name: str, words: Vocabulary, kind: Kind | None = None) -> str:
    """A name that could be misread is put in double quotes, with its own quotes doubled."""
    bare = (
        re.fullmatch(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*", name)
        and name == without_typesetting(name)
        and not (is_nothing(name) or RATING.search(name))
        and (kind is not Kind.DISCIPLINE or words.full(name))
        and (
            kind is not Kind.EQUIPMENT or not (STATISTIC.search(name) or NO_ITEM.match(f"{name} 0"))
        )
        and name.count(" ") < 5
        and all(each.name == name for each in words.meanings(name))
    )
    return name if bare else '"' + name.replace('"', '""') + '"'
