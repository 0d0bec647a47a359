"""Sheets as wikis and forums lay them out: what is read, and what is only listed as unused."""

import pytest

from larpapp.rules.seattle.rulebook.checking import tidy_row
from larpapp.rules.seattle.sheet import Sheet
from larpapp.sheets import read_cast

NINE = "Int 2, Wits 3, Res 2\nStr 2, Dex 3, Sta 2\nPre 3, Man 2, Com 2\n"
DOTS = dict(zip(Sheet("").attributes, [2, 3, 2, 2, 3, 2, 3, 2, 2], strict=True))


def only(text):
    cast = read_cast(text.encode())
    assert cast.problems == []
    (sheet,) = cast.characters
    assert sheet.attributes == DOTS
    return sheet, " | ".join(piece.text for piece in cast.unused), cast


def rated(sheet):
    found = {**sheet.skills, **sheet.disciplines, **sheet.merits, **sheet.overrides}
    found |= {} if sheet.humanity == 7 else {"Humanity": sheet.humanity}
    return ", ".join(f"{name} {dots}" for name, dots in found.items())


# What follows the Attributes, what is read from it, and a piece that must be listed as unused.
BELOW = [
    ("Medicine      Herd •••", "Herd 3", ""),
    ("Crafts Larceny 2", "Larceny 2", ""),
    ("Brawl Gunslinger •••", "", "Gunslinger •••"),
    ("Science - Giant ••••", "", "Giant ••••"),
    ("Weaponry Dodge •", "", "Dodge •"),
    ("Survival Unseen sense 3", "", "sense 3"),
    ("medicine barfly 3, brawl 1", "Brawl 1", "barfly 3"),
    ("Politics: Allies (Police): 2", "Allies (Police) 2", ""),
    ("| Occult | 2 | Haven | 1 |\n| Brawl | | | 4 |", "Occult 2, Haven 1", "4"),
    ("Crafts ●●○○○   ●●●●●●●\nMedicine" + " " * 24 + "●●●", "Crafts 2", "Medicine"),
    ("●● Occult ●●● Brawl", "", "Occult ●●●"),
    ("● Occult ●●● Brawl", "", "Occult ●●●"),
    ("Occult Brawl Drive 2 3 1", "", "2"),
    ("Dex + Firearms 5", "", "Firearms 5"),
    ("Iron Stamina 2\nHaven Size 2", "Iron Stamina 2", "Haven Size 2"),
    ("Drive 3 hours to the coast", "", "Drive 3"),
    ("Her ghoul has Brawl 2, Drive 1", "", "Drive 1"),
    ("Her ghoul: Brawl 2, Drive 1", "", "Drive 1"),
    ("Lore: 3  Occult: 2", "Occult 2", "Lore 3"),
    ("Occult -3\nBrawl 2 (3)", "Brawl 2", "Occult -3"),
    ("Occult: - Brawl: 2\nHumanity: n/a\nBP: —\nDisciplines: none\nMerits: -", "Brawl 2", ""),
    ("Willpower: ?\nHumanity: high", "", "high"),
    ("Skills-Brawl 1\nDisciplines–Vigor 1\nMerits -Barfly 2", "Brawl 1, Vigor 1, Barfly 2", ""),
    ("Mental Skills (11) - Occult 2, Comp 1", "Occult 2, Computer 1", ""),
    ("Disciplines: Celerity x2, Aus 2, Res 1", "Celerity 2, Auspex 2, Resilience 1", ""),
    ("Disciplines: Domnate 2, Awe 1, Vigor", "", "Domnate 2 | Awe 1 | Vigor"),
    ("Disciplines\nMajesty ••\n• Awe\n•• Revelation\nCost: 1 Vitae", "Majesty 2", "Cost: 1"),
    ("Majesty ● Awe\nMajesty ●● Revelation", "Majesty 2", "Majesty 1"),
    ("Majesty 1 (Awe)\nDisciplines: Majesty 3", "Majesty 3", "Majesty 1"),
    ("Majesty 2\n\nPowers\nMajesty 3: Entrancement\nDominate 1", "Majesty 2", "Dominate 1"),
    ("Devotions\nQuicken Sight\nAuspex 1, Celerity 1\nHumanity 6", "Humanity 6", "Auspex 1"),
    ("Merits\nBoxing 1\nPrerequisites: Stamina 2, Brawl 2", "Boxing 1", "Brawl 2"),
    ("Merits: Allies: Police 2, Politics 1, Size 2", "Allies: Police 2", "Politics 1 | Size 2"),
    ("Merits: Barfly\nShe has lived there for 3 years now.", "", "Barfly"),
    ("Axe, Size 3\nSword Size 2 Durability 3\n\nGreat Axe\nSize 4", "", "Size 4"),
    ("Name: Glock\nSize: 1\nStrength: 3\n\nName: Awe\nHumanity: 6", "Humanity 6", "Strength: 3"),
    ("Attacks\nBite 0L, Size 1, pool 4\nBrawl 2\nHumanity 6", "Brawl 2, Humanity 6", "Bite"),
    (
        "Brawl 2\n\nWolf Form\nStr 4, Sta 4\nSkills: Survival 3\nSize 4\n\nMerits: Haven 2",
        "Brawl 2, Haven 2",
        "Survival 3",
    ),
    (f"Occult 2\n\nAs a bat\n{NINE}Skills: Brawl 1", "Occult 2", "Brawl 1"),
    ("Brawl 2\nRex\nStr 3 Dex 3 Sta 3\nDisciplines: Vigor 1", "Brawl 2", "Vigor 1"),
    ("Occult 2\n\nInes Calder\nBrawl 3\nDisciplines: Vigor 1", "Occult 2", "Vigor 1"),
    ("Occult 2\n\nExperience Log\nBrawl 2 (6 xp)\nStrength 3 (15 xp)", "Occult 2", "Brawl 2"),
    ("Disciplines (Auspex 2)\nNotes (secret): A spy", "Auspex 2", ""),
    ("Merits\nStatus: 2\nBarfly 1, Status: 2", "Status 2, Barfly 1", ""),
    ("Status (Clan): 2\nXP (spent): 30\nHumanity: 6  Spent XP: 30", "Humanity 6", "Spent XP 30"),
    ("Occult •• Merits: Barfly •", "Occult 2, Barfly 1", ""),
    ("Skills: Occult 1, [s]Brawl 2[/s], ~~Drive 3~~", "Occult 1", "Brawl 2[/s] | ~~Drive 3"),
    ("Disciplines: Celerity 1->2\nMerits: Haven 1+1, Herd 1", "Herd 1", "Celerity 1"),
    ("Disciplines: Vigor 2\nTheban Rituals: Scourge (1), Babel (2)", "Vigor 2", ""),
    ("Brawl* 2\nHumanity: 10 9 8 7", "Brawl 2", "Humanity"),
    ("Disciplines: Vigor 2\nVigor 2 adds 2\nMerits... Barfly 1", "Vigor 2, Barfly 1", "adds 2"),
    ("Occult 2\nStaff notes: A spy.\nDominate 3", "Occult 2", "Dominate 3"),
]


@pytest.mark.parametrize(("below", "read", "unused"), BELOW)
def test_only_what_is_sure_is_read(below, read, unused):
    sheet, listed, cast = only(f"Name: Odile\n{NINE}{below}\n")
    assert (rated(sheet), sheet.specialties, sheet.notes) == (read, {}, "")
    assert (cast.experience, cast.status) == ({}, {})
    assert unused in listed


@pytest.mark.parametrize(
    "attributes",
    [
        "Power Intelligence 2 Str 2 Pre 3\nForce: Wits 3 Dex 3 Man 2\nR Res: 2 Sta: 2 Com: 2",
        "Mental (5): Int 2, Wts 3, Rslv 2\nPhysical - Str 2, Dxt 3, Stm 2\nPrs 3, Mnp 2, Cmps 2",
        "Int Wits Res\n2 3 2\n| Str | Dex | Sta |\n|-|-|-|\n| 2 | 3 | 2 |\nPre\tMan\tCom\n3\t2\t2",
        "Int\tWit\tRes\tStr\tDex\tSta\tPre\tMan\tCom\n2\t3\t2\t2\t3\t2\t3\t2\t2",
        "'''Int:''' 2 || '''Wits:''' 3 || Res 2\nStr 2 (4 with Vigor) Dex 3 Sta 2\nPre3 Man2 Com2",
    ],
)
def test_attributes_in_other_dress(attributes):
    assert only(f"Odile Marsh\n{attributes}\n")[0].name == "Odile Marsh"


@pytest.mark.parametrize(
    "above",
    [
        "Ysolde Kranz\n\nClan Ventrue\n\nShe keeps the ledgers.\n\nMask Survivor Dirge Rebel\n",
        "Ysolde Kranz\nFrom the Wiki\nContents\n1 Early life\nBackground\nShe came west.\nSheet",
        "Ysolde Kranz\n\nVirtue Hope\nVice Greed\nMental Physical Social",
        "Winter Nights\n\nYsolde Kranz\nThe Harbour Witch",
        "Magpie: Ysolde Kranz\n",
        'Ysolde Kranz: "Magpie"',
        "“The Magpie” - Ysolde Kranz\nClan: Daeva",
        "'''Ysolde Kranz'''\n''\"Everything Has A Price\"''\n* '''Clan:''' [[Daeva]]",
        "{{Infobox\n| name = Ysolde Kranz\n| clan = Daeva\n}}",
    ],
)
def test_the_name_is_found(above):
    assert only(f"{above}\n{NINE}")[0].name == "Ysolde Kranz"


def test_another_line_that_could_be_the_name_is_pointed_out():
    remarks = only(f"Gristle\n\nHe lives under the pier.\n\nHarbour Rat\n\n{NINE}")[2].remarks
    assert ("line 1", "“Gristle” was taken for the name, not “Harbour Rat”.") in remarks


@pytest.mark.parametrize(
    "written",
    [
        "Drive 2 (Speciality: Vans), Animal Ken 1 [spec. Dogs]",
        "Drive (Vans specialty) 2, Animal Ken (Specialty in Dogs +1) 1",
        "Drive 2 Specialty: Vans, Animal Ken 1, specialty Dogs",
        "Drive 2\nSpecialty: Vans\nAnimal Ken 1 (2 at night)\nSpecialty: Dogs",
        "Specialties\nDrive: Vans Animal Ken: Dogs",
        "Specialties\nDrive - Vans    Animal Ken - Dogs\t\tHaven ••",
        "Specialties\nDrive\tVans\tAnimal Ken\tDogs\n\nShe is fond of them.",
        "Specialties: Vans (Drive) | Animal Ken Dogs",
    ],
)
def test_brackets_or_a_label_make_a_specialty(written):
    sheet = only(f"Odile\n{NINE}{written}")[0]
    assert sheet.specialties == {"Drive": ("Vans",), "Animal Ken": ("Dogs",)}


def test_weapons_and_armour_are_equipment_and_rows_for_the_rulebook():
    sheet, unused, cast = only(
        f"Odile\n{NINE}Weapons\nType\tDamage\tSize\nKnife\t1L\t1\n"
        "Glock 17 - 2(L), range 20/40/80, Strength 3\nBoat hook 2B\nArmor: 1/2 (Kevlar vest)\n"
    )
    assert sheet.equipment == {"Knife": 1, "Glock 17": 2, "Boat hook": 2, "Kevlar vest": 0}
    assert [" ".join(tidy_row(row).values()) for row in cast.gear] == [
        "weapon Knife melee 1 lethal",
        "weapon Glock 17 firearm 2 gunshot",
        "armour Kevlar vest 1 2 0",
    ]
    assert "Boat hook 2B" in unused


@pytest.mark.parametrize(
    ("written", "equipment", "is_remarked_on"),
    [
        ("Pistol+2 Knife +1", {"Pistol": 2, "Knife": 1}, False),
        ("Glock 9, AK-47, Bottle 2L", {"Glock 9": 0, "AK-47": 0, "Bottle 2L": 0}, False),
        ("$2,000 cash, 3 flares", {"$2,000 cash": 0, "3 flares": 0}, False),
        ("Stakes 3", {"Stakes": 3}, True),
    ],
)
@pytest.mark.parametrize("layout", ["Odile\nWits 2\nGear: {}", "Name;Gear\nOdile;{}"])
def test_a_number_after_an_item(layout, written, equipment, is_remarked_on):
    cast = read_cast(layout.format(written).encode())
    assert cast.characters[0].equipment == equipment
    assert ("as its bonus" in repr(cast.remarks)) == is_remarked_on


def test_unknown_labels_are_staff_only_even_below_the_notes():
    sheet, _, cast = only(
        f"Odile\nClan: Daeva Mask: Rebel\n{NINE}XP: 12\nStatus: 2\nOffice: Harpy\n"
        "Notes: Owes a boon.\nSecret: A spy\nBackground\nShe came west.\n"
    )
    assert (sheet.clan, sheet.notes, sheet.fields) == ("Daeva", "Owes a boon.", {})
    assert sheet.staff_fields == {
        "Mask": "Rebel",
        "Secret": "A spy",
        "Background": "She came west.",
    }
    beside = (cast.experience, cast.status, cast.offices)
    assert beside == ({"Odile": 12}, {"Odile": 2}, {"Odile": "Harpy"})


@pytest.mark.parametrize(
    "secret",
    [
        "[spoiler=ST]A hunter.[/spoiler]",
        "[spoiler]\nA hunter.\n[/spoiler]",
        "(ST eyes only - a hunter)",
        "Storyteller only\nA hunter.",
        "True sire: a hunter",
        "||A hunter.||",
        "<!-- A hunter. -->",
        "Don't tell the player, but a hunter.",
        "\nST only\nCovenant: hunters\nDisciplines: Dominate 3",
    ],
)
def test_notes_end_where_a_secret_may_begin(secret):
    sheet, _, cast = only(f"Name: Odile\n{NINE}Notes: A singer,\nand a good one.\n{secret}\n")
    assert sheet.notes == "A singer,\nand a good one."
    assert "hunter" in sheet.staff_notes
    assert (sheet.covenant, sheet.disciplines) == ("", {})
    assert any("may be secret" in message for _, message in cast.remarks)


def test_a_sum_or_a_change_in_a_cell_is_no_rating():
    cast = read_cast(b'Name,Disciplines,Merits\nAl,Celerity 1->2,"Haven 1+1, Barfly 1"\n')
    assert rated(cast.characters[0]) == "Barfly 1"
    assert "Haven 1" in [piece.text for piece in cast.unused]


def test_a_link_and_a_street_are_no_secrets():
    notes = "A singer.\nSee https://example.org/a\nOn 5th St. only in winter."
    assert only(f"Name: Odile\n{NINE}Notes: {notes}\n")[0].notes == notes
