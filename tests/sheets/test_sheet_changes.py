from dataclasses import replace

import pytest

from larpapp.rules.seattle.events.characters import SheetChanged, StaffNotesChanged
from larpapp.rules.seattle.sheet import SavedTest, Sheet, faults
from larpapp.rules.seattle.sheet_changes import changes
from larpapp.rules.seattle.sheet_edits import as_edited, with_edits

MARA = Sheet("Mara", merits={"Haven": 1}, overrides={"Speed": 12}, notes="Old secret")


def test_the_same_sheet_has_no_changes():
    assert changes(MARA, MARA) == []


def test_every_change_is_named_and_no_note_is_quoted():
    after = replace(
        MARA,
        clan="Daeva",
        attributes={**MARA.attributes, "Wits": 3},
        skills={"Occult": 2},
        specialties={"Occult": ("Ghosts",)},
        disciplines={"Auspex": 1},
        merits={},
        humanity=6,
        overrides={"Health": 9},
        equipment={"Pistol": 2},
        saved_tests=(SavedTest("Shoot", ("Dexterity",)),),
        card_tricks=True,
        notes="New secret",
        staff_notes="A spy",
    )
    assert changes(MARA, after) == [
        *("clan none → Daeva", "Wits 1 → 3", "Occult 0 → 2", "specialty Occult (Ghosts) added"),
        *("Auspex 1 added", "Haven 1 removed", "Humanity 7 → 6", "Health set to 9"),
        *("Speed no longer set to 12", "Pistol +2 added", "saved test “Shoot” added"),
        *("card tricks on", "notes changed", "staff notes changed"),
    ]


def test_a_public_field_is_named_and_a_staff_field_never_is():
    before = replace(MARA, fields={"Virtue": "Hope", "Vice": "Greed"}, staff_fields={"Spy": "Ann"})
    after = replace(MARA, fields={"Virtue": "Faith", "Vice": "Greed"}, staff_fields={"Spy": "Bo"})
    assert changes(before, after) == ["Virtue changed", "staff fields changed"]
    for_all, for_staff = (kind.between(before, after) for kind in (SheetChanged, StaffNotesChanged))
    assert for_all.details() == "Virtue changed"
    assert "staff" not in repr(for_all)
    assert for_staff.details() == "Virtue changed, staff fields changed"
    assert "Spy" not in repr(for_staff)


def test_a_sheet_stored_without_fields_loads_and_a_players_edit_keeps_them():
    stored = {name: value for name, value in MARA.to_json().items() if "fields" not in name}
    assert Sheet.from_json(stored) == MARA
    now = replace(MARA, fields={"Virtue": "Hope"}, staff_fields={"Spy": "Ann"})
    was = as_edited(now, by_staff=False)
    edited = with_edits(now, was, replace(MARA, clan="Daeva"), by_staff=False)
    assert edited == replace(now, clan="Daeva")


@pytest.mark.parametrize("part", ["fields", "staff_fields"])
@pytest.mark.parametrize(
    "fields", [{"": "x"}, {"x" * 81: "x"}, {"x": "x" * 10_001}, {f"{n}": "x" for n in range(61)}]
)
def test_fields_have_limits(part, fields):
    assert len(list(faults(replace(MARA, **{part: fields})))) == 1
