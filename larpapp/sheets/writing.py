"""A cast as CSV, which opens in a spreadsheet and imports back unchanged."""

import csv
import io
from collections.abc import Iterable, Mapping

from larpapp.rules.cells import safe_cell
from larpapp.rules.seattle.sheet import Sheet
from larpapp.rules.seattle.traits import ATTRIBUTES
from larpapp.sheets.headings import Heading, Kind, Vocabulary
from larpapp.sheets.lists import write_rated, write_saved_test, write_specialties


def write_cast(
    sheets: Iterable[Sheet],
    *,
    house_skills: Iterable[str] = (),
    staff_notes: bool = True,
    experience: Mapping[str, int] | None = None,
) -> bytes:
    """A character in each row. It holds the staff's notes unless `staff_notes` is false."""
    sheets = list(sheets)
    words = Vocabulary([*house_skills, *skills_of(sheets)])
    # A house Skill called “Notes” cannot head a column, so such Skills share one.
    columns = [skill for skill in words.skills if words.full(skill) == Heading(Kind.SKILL, skill)]
    labels = list(_cells(Sheet(""), columns, words))
    if not staff_notes:
        labels.remove("Staff notes")
    if columns == words.skills:
        labels.remove("Skills")
    if experience is not None:
        labels.insert(labels.index("Overrides"), "Experience")
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(map(safe_cell, labels))
    for sheet in sheets:
        cells = _cells(sheet, columns, words)
        cells["Experience"] = (experience or {}).get(sheet.name, "")
        writer.writerow(safe_cell(cells[label]) for label in labels)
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
        "Skills": write_rated(others, words),
        "Specialties": write_specialties(sheet.specialties, words),
        "Disciplines": write_rated(sheet.disciplines, words),
        "Merits": write_rated(sheet.merits, words),
        "Blood Potency": sheet.blood_potency,
        "Humanity": sheet.humanity,
        "Overrides": write_rated(sheet.overrides, words),
        "Equipment": write_rated(sheet.equipment, words, "+"),
        "Saved tests": "; ".join(write_saved_test(test, words) for test in sheet.saved_tests),
        "Card tricks": "yes" if sheet.card_tricks else "no",
        "Notes": sheet.notes,
        "Staff notes": sheet.staff_notes,
    }
