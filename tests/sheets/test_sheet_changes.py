from dataclasses import replace

from larpapp.rules.seattle.sheet import SavedTest, Sheet
from larpapp.rules.seattle.sheet_changes import changes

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
