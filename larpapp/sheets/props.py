"""Props as a spreadsheet: a row for each item or clue."""

from larpapp.rules import text
from larpapp.rules.names import key
from larpapp.rules.seattle.props import COLUMNS, MOST_PROPS, STAFF_NOTES
from larpapp.sheets.named_rows import Form

_ALIASES = {
    "Kind": ("type",),
    "Name": ("title", "prop"),
    "Text": ("description",),
    "Armour": ("armor",),
    "Defense": ("defence",),
    "Action": ("pool",),
    "Needs 1": ("needs",),
    "Reveals 1": ("reveals",),
    STAFF_NOTES: ("notes", "stnotes"),
}
PROPS = Form(
    called="the props",
    columns=COLUMNS,
    aliases={alias: column for column, aliases in _ALIASES.items() for alias in aliases},
    beside_name=["Kind", "Text"],
    tidy=lambda cells: {**cells, "Name": text.name(cells["Name"])},  # the rest needs the game
    key_of=lambda row: key(row["Name"]),
    most_rows=MOST_PROPS,
)
