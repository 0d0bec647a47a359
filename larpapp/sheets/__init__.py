"""Character files: bytes in, characters and problems out, and back again.

    cast = read_cast(data, house_skills=settings.house_skills, existing=sheets_by_folded_name)
    cast.problems    # Findings (where, message). Save nothing if there is one.
    cast.remarks     # Findings to show in the preview: what was left out or assumed.
    cast.losses      # Those of the remarks that cost a character dots.
    cast.characters  # Whole Sheets. `existing.get(fold(sheet.name))` is the one each replaces.
    cast.to_json()   # What `larpapp import --json` prints.

`plan_import` reads a file against a game, and says who is new and who changes.
`write_cast` and `blank_template` give a CSV file's bytes.
Pasted text is read as `text.encode()`. Of an upload, `LARGEST_FILE + 1` bytes are enough to read.
"""

from larpapp.sheets.cast import LARGEST_FILE, MOST_CHARACTERS, Cast, Finding
from larpapp.sheets.decoding import ENCODINGS
from larpapp.sheets.plan import ImportPlan, Update, plan_import
from larpapp.sheets.reading import read_cast
from larpapp.sheets.writing import blank_template, write_cast

__all__ = [
    "ENCODINGS",
    "LARGEST_FILE",
    "MOST_CHARACTERS",
    "Cast",
    "Finding",
    "ImportPlan",
    "Update",
    "blank_template",
    "plan_import",
    "read_cast",
    "write_cast",
]
