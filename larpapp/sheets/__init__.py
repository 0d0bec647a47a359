"""Character files: bytes in, characters and problems out, and back again.

    plan = plan_import(data, house_skills, sheets, choices=choices, baselines=baselines)
    plan.cast.problems   # Findings (where, message). Save nothing if there is one.
    plan.cast.remarks    # Findings to show: what was left out or assumed.
    plan.cast.columns    # The unknown and doubtful Columns, which `Choices` can settle.
    plan.entries         # Each character whole, with unused pieces, clashes and faulty Cells.
    plan.new, plan.changed, plan.baselines   # What to save.
    plan.cast.to_json()  # What `larpapp import --json` prints.

`read_cast` gives the cast alone. `write_cast` and `blank_template` give a CSV file's bytes.
Pasted text is read as `text.encode()`. Of an upload, `LARGEST_FILE + 1` bytes are enough to read.
"""

from larpapp.sheets.baselines import Baseline
from larpapp.sheets.cast import LARGEST_FILE, MOST_CHARACTERS, Cast, Finding, Unused
from larpapp.sheets.choices import Cell, Choices, Column, Taken, Use
from larpapp.sheets.decoding import ENCODINGS
from larpapp.sheets.entries import Entry
from larpapp.sheets.merging import Clash
from larpapp.sheets.plan import ImportPlan, Update, plan_import, read_cast
from larpapp.sheets.writing import blank_template, write_cast

__all__ = [
    "ENCODINGS",
    "LARGEST_FILE",
    "MOST_CHARACTERS",
    "Baseline",
    "Cast",
    "Cell",
    "Choices",
    "Clash",
    "Column",
    "Entry",
    "Finding",
    "ImportPlan",
    "Taken",
    "Unused",
    "Update",
    "Use",
    "blank_template",
    "plan_import",
    "read_cast",
    "write_cast",
]
