"""Keeping text from being run as a formula by a spreadsheet."""

import re

# Apostrophes already in front count too, so that taking one off always gives the text back.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20])")


def safe_cell(value: str | int) -> str:
    """Text that a spreadsheet would run gets an apostrophe in front. Numbers stay numbers."""
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else str(value)


def original_cell(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
