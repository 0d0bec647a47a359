"""An edit to a sheet changes only what its person changed, whoever else has been at it."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from larpapp.rules.edits import clashes, merged
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.sheet import Sheet
from larpapp.rules.seattle.sheet_changes import changes

_STAFF_ONLY = ("overrides", "staff_notes", "fields", "staff_fields")


def as_edited(sheet: Sheet, *, by_staff: bool = True) -> dict[str, Any]:
    """The parts that the editor shows, as plain JSON."""
    left_out = ("saved_tests", *(() if by_staff else _STAFF_ONLY))
    parts = json.loads(json.dumps(sheet.to_json()))
    return {name: value for name, value in parts.items() if name not in left_out}


def with_edits(now: Sheet, was: Mapping[str, Any], typed: Sheet, *, by_staff: bool) -> Sheet:
    """Refuses if the person may not have seen someone else's change to the same thing."""
    mine, theirs = (as_edited(each, by_staff=by_staff) for each in (typed, now))
    if names := list(clashes(was, mine, theirs)):
        raise Refusal(
            f"Someone else changed {', '.join(names).replace('_', ' ')} while you were editing; "
            "save again to replace their change."
        )
    return _with_parts(now, merged(was, mine, theirs))


def carried_over(proposal: Sheet, before: Sheet, after: Sheet) -> Sheet:
    """A waiting edit, asked of the sheet as it has since become."""
    return _with_parts(after, merged(*map(as_edited, (before, proposal, after))))


def fingerprint(sheet: Sheet, proposal: Sheet) -> str:
    """Of all that an approval shows."""
    notes = (sheet.notes, proposal.notes) if sheet.notes != proposal.notes else ()
    shown = json.dumps([changes(sheet, proposal), notes])
    return hashlib.blake2b(shown.encode(), digest_size=6).hexdigest()


def _with_parts(sheet: Sheet, parts: dict[str, Any]) -> Sheet:
    specialties = {skill: names for skill, names in parts["specialties"].items() if names}
    return Sheet.from_json(sheet.to_json() | parts | {"specialties": specialties})
