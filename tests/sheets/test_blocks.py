"""Stat blocks."""

import pytest

from larpapp.rules.seattle.sheet import Sheet
from larpapp.sheets import read_cast

ATTRIBUTES = "Int 2, Wits 3, Res 2, Str 2, Dex 3, Sta 2, Pre 2, Man 3, Com 3\n"
FORUM_POST = """\
[center][size=150][b]Ines Calder[/b][/size][/center]
[i]"Everything has a price."[/i]

Player: Sam Reed     Clan: Daeva     Covenant: Ordo Dracul
Virtue: Hope | Vice: Greed

== ATTRIBUTES ==
Mental            Physical         Social
Intelligence ●●   Strength ●       Presence ●●●●
Wits ●●●          Dexterity ●●     Manipulation ●●●
Resolve ●●        Stamina ●●       Composure ●●

SKILLS
Mental (-3 unskilled)
- Occult 2 (Ghosts, Old books)
- Animal Ken: 1
- Int 2
- Lore 3

Disciplines:
Majesty 2
Cruac 1
Nightsong 1

Merits: Occult Library 2, Fighting Style: Boxing 1, Danger
Sense 2
Equipment:
Glock 17 +2
Rope

Humanity 6 / Blood Potency 2
Health: 8   Willpower: 4   Vitae: 11/1   Initiative: +4
Notes: Owes the Prince a boon.
Wits are what she lives by.

She sleeps under the pier.
Staff notes: A spy.
"""


def only(text, **game):
    cast = read_cast(text.encode(), **game)
    assert cast.problems == []
    (sheet,) = cast.characters
    return sheet


def test_a_forum_post():
    assert only(FORUM_POST) == Sheet(
        *("Ines Calder", "Sam Reed", "Daeva", "Ordo Dracul"),
        attributes=dict(zip(Sheet("").attributes, [2, 3, 2, 1, 2, 2, 4, 3, 2], strict=True)),
        skills={"Occult": 2, "Animal Ken": 1, "Intimidation": 2},
        specialties={"Occult": ("Ghosts", "Old books")},
        disciplines={"Majesty": 2, "Crúac": 1, "Nightsong": 1},
        merits={"Occult Library": 2, "Fighting Style: Boxing": 1, "Danger Sense": 2},
        blood_potency=2,
        humanity=6,
        overrides={"Health": 8},
        equipment={"Glock 17": 2, "Rope": 0},
        notes="Owes the Prince a boon.\nWits are what she lives by.\n\nShe sleeps under the pier.",
        staff_notes="A spy.",
        staff_fields={"Virtue": "Hope", "Vice": "Greed"},
    )
    remarks = str(read_cast(FORUM_POST.encode()).remarks)
    for words in ("has a price", "Virtue", "Vice", "Lore 3", "Intimidation", "Health is 8"):
        assert words in remarks


@pytest.mark.parametrize("between", ["", "\n"])
@pytest.mark.parametrize(
    "name", ["Agent 47", "Dex", "Vigor Mortis", "Dr. J. Hale Jr.", "影", "Wits End", "Power"]
)
def test_the_next_name_is_found(name, between):
    text = f"Mara\n{ATTRIBUTES}Merits\nHaven 2\n{between}{name}\nClan: Mekhet\nBP 2\n{ATTRIBUTES}"
    mara, other = read_cast(text.encode()).characters
    assert (mara.merits, mara.clan, mara.blood_potency) == ({"Haven": 2}, "", 1)
    assert (other.name, other.clan, other.blood_potency) == (name, "Mekhet", 2)


@pytest.mark.parametrize("label_end", [": ", "\t", " = ", " - ", ":\n"])
def test_the_player_may_stand_above_the_name(label_end):
    text = "Player: Sam\nName: Mara\nWits: 3\nClan: Daeva\nPlayer: Jo\nName: Ines\nWits: 2\n"
    cast = read_cast(text.replace(": ", label_end).encode())
    assert [(each.name, each.player, each.clan) for each in cast.characters] == [
        ("Mara", "Sam", "Daeva"),
        ("Ines", "Jo", ""),
    ]


def test_a_whole_block_replaces_the_lists_it_gives_and_a_part_adds_to_them():
    existing = {"mara": Sheet("Mara", skills={"Brawl": 2}, merits={"Haven": 1}, notes="Kept")}
    whole = only(f"Mara\n{ATTRIBUTES}Occult 1", existing=existing)
    assert (whole.skills, whole.merits, whole.notes) == ({"Occult": 1}, {"Haven": 1}, "Kept")
    assert only("Mara\nOccult 1", existing=existing).skills == {"Brawl": 2, "Occult": 1}


def test_a_derived_trait_is_an_override_only_if_it_differs():
    existing = {"mara": Sheet("Mara", overrides={"Defense": 5})}
    text = f"Mara\n{ATTRIBUTES}Health 8, Size 6, Defense 3, Willpower ●●●●●○○○○○"
    assert only(text, existing=existing).overrides == {"Size": 6}


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ("Mara\nWits: lots\nResolve 2", "line 2, Wits"),
        ("Mara\nResolve 2\nWits three and a bit", "line 3, Wits"),
        ("Mara\nResolve 2, Wits 2.5", "line 2, Wits"),
        ("Mara\nResolve 2, Wits 2,5", "line 2, Wits"),
        ("Mara\nResolve 2, Wits 2-3", "line 2, Wits"),
        ("Mara\nResolve 2\nWits ???", "line 3, Wits"),
        ("Mara\nResolve 2, Wits", "line 2, Wits"),
        ("Mara\nWits 2\n\nWits 3", "line 4, Wits"),
        ("Mara\nWits 6", "line 2, Wits"),
        ("Wits 3", "line 1, Name"),
        ("Mara\nWits 3\nMara\nWits 3", "line 3, Name"),
    ],
)
def test_problems_name_their_line(text, where):
    assert [problem.where for problem in read_cast(text.encode()).problems] == [where]


def test_a_rule_parts_characters_who_share_no_trait():
    cast = read_cast(b"Mara\nWits 3\n---\nInes\nStrength 3")
    assert [sheet.name for sheet in cast.characters] == ["Mara", "Ines"]


def test_a_trait_named_in_a_sentence_is_not_a_rating():
    sentence = "She was born in 1920. Strength was not her thing."
    assert only(f"Mara\nWits 3\nNotes:\n{sentence}").notes == sentence


def test_and_is_no_part_of_a_name():
    sheet = only("Mara\nWits 3\nDisciplines: Auspex 2 and vigour 1")
    assert sheet.disciplines == {"Auspex": 2, "Vigor": 1}
