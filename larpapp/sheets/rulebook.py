"""A rulebook as a spreadsheet: a row for each action, condition, weapon, price and so on."""

from collections.abc import Iterable

from larpapp.rules.seattle.rulebook.checking import tidy_row
from larpapp.rules.seattle.rulebook.rows import COLUMNS, Row, key_of
from larpapp.sheets.named_rows import Form, write_rows

RULEBOOK = Form(
    called="the rulebook",
    columns=COLUMNS,
    aliases={"armor": "Armour", "defence": "Defense"},
    beside_name=["Kind"],
    tidy=tidy_row,
    key_of=key_of,
    most_rows=1_000,
)


def write_rulebook(rows: Iterable[Row]) -> bytes:
    return write_rows(RULEBOOK, ({"On": "yes", **row} for row in rows))
