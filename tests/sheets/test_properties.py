"""Seeded: any cast survives export and import, and no file gives a traceback."""

import csv
import io
import random
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from larpapp.rules import text
from larpapp.rules.cells import safe_cell
from larpapp.rules.names import bare
from larpapp.rules.seattle.sheet import DERIVED, SavedTest, Sheet
from larpapp.rules.seattle.sheet_changes import changes
from larpapp.rules.seattle.traits import ATTRIBUTES, POTENCY, SKILLS
from larpapp.sheets import blank_template, plan_import, read_cast, write_cast

SAMPLES = sorted((Path(__file__).parent / "samples").rglob("*.*"))
SCRAPS = [
    *"\"'()[],;:|=+-@*●○/\\.#_ ",
    *(
        "Wits",
        "int",
        "auspex",
        "Occult",
        "Name",
        "Notes",
        "Skills",
        "Health",
        "none",
        "Total",
        "Size",
    ),
    *("Zoë", "影", "ﬁ", "🦇", "3", "47", " 2", "ooo", "x", "sep=", "=1+1", '="a"', "Lore", " of "),
]


def awkward(chance):
    while not (name := text.line("".join(chance.choices(SCRAPS, k=chance.randint(1, 4))), "")):
        pass
    return name


def some_sheet(chance, name, skills):
    def rated(names, lowest, highest):
        return {name: chance.randint(lowest, highest) for name in names}

    def names():
        return list(dict.fromkeys(awkward(chance) for _ in range(chance.randint(0, 3))))

    def maybe():
        return chance.choice(["", awkward(chance)])

    def notes():
        return text.prose("\n".join(maybe() for _ in range(chance.randint(0, 5))), "")

    potency = chance.randint(0, 10)
    highest = POTENCY[potency].highest_trait
    disciplines = rated(names(), 0, highest)
    traits = sorted({*ATTRIBUTES, *skills, *disciplines, "Humanity"})
    return Sheet(
        *(name, maybe(), maybe(), maybe()),
        attributes=rated(ATTRIBUTES, 1, highest),
        skills=rated(chance.sample(skills, 8), 1, highest),
        specialties={skill: tuple(each) for skill in chance.sample(skills, 3) if (each := names())},
        disciplines=disciplines,
        merits=rated(names(), 0, 10),
        blood_potency=potency,
        humanity=chance.randint(0, 10),
        overrides=rated(chance.sample(DERIVED, 2), 1, 12),
        equipment=rated(names(), -20, 20),
        saved_tests=tuple(
            SavedTest(
                *(test, tuple(chance.sample(traits, chance.randint(0, 3)))),
                *(chance.randint(-3, 3), maybe(), maybe()),
            )
            for test in names()
        ),
        card_tricks=chance.random() < 0.5,
        notes=notes(),
        staff_notes=notes(),
        fields={name: notes() or "x" for name in names()},
        staff_fields={name: notes() or "x" for name in names()},
    )


@pytest.mark.parametrize("seed", range(100))
def test_an_exported_cast_imports_back_unchanged(seed):
    chance = random.Random(seed)
    house = [awkward(chance) for _ in range(3)]
    names = {bare(name): name for name in (awkward(chance) for _ in range(6))}
    cast = [some_sheet(chance, name, sorted({*SKILLS, *house})) for name in names.values()]
    data = write_cast(cast, house_skills=house)
    # An import leaves alone the saved tests and the fields that its file does not have.
    stale = {
        text.fold(each.name): replace(
            some_sheet(chance, each.name, [*SKILLS]), saved_tests=(), fields={}, staff_fields={}
        )
        for each in cast
    }
    for existing in ({}, stale):
        read = read_cast(data, house_skills=house, existing=existing)
        assert read.problems == []
        assert [changes(*pair) for pair in zip(cast, read.characters, strict=True)] == [[]] * len(
            cast
        )
        assert existing or read.characters == cast
    ids = {each.name: f"seat {number}" for number, each in enumerate(cast)}
    since = [some_sheet(chance, each.name, [*SKILLS]) for each in cast]
    plan = plan_import(write_cast(cast, house_skills=house, ids=ids), house, since, ids=ids)
    assert (plan.unchanged, [each.clashes for each in plan.entries]) == (since, [[]] * len(cast))
    cells = [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


def test_a_safe_cell_is_text_and_a_number_stays_a_number():
    cells = ["=1+1", " @x", "\tx", "Mara", -2]
    assert [safe_cell(cell) for cell in cells] == ["'=1+1", "' @x", "'\tx", "Mara", "-2"]


def test_the_template_can_be_filled_in():
    template = blank_template(house_skills=["Lore"])
    assert template.startswith(b"\xef\xbb\xbfName,")
    assert b",Lore," in template
    cast = read_cast(template + b"Mara,Sam,,,2\r\n", house_skills=["Lore"])
    assert [(each.player, each.attributes["Intelligence"]) for each in cast.characters] == [
        ("Sam", 2)
    ]


def test_an_export_without_staff_notes_neither_shows_nor_wipes_them():
    mara = Sheet("Mara", staff_notes="A spy", staff_fields={"spy for": "A spy"})
    data = write_cast([replace(mara, clan="Daeva")], staff_notes=False)
    assert b"spy" not in data
    assert read_cast(data, existing={"mara": mara}).characters == [replace(mara, clan="Daeva")]


def damaged(chance, data):
    data = bytearray(data)
    for _ in range(chance.randint(1, 12)):
        at = chance.randrange(len(data) + 1)
        scrap = chance.choice([*SCRAPS, "\n", "\n", "\t", "²", "9" * 30]).encode()
        data[at : at + chance.randint(0, 6)] = chance.choice([scrap, scrap, chance.randbytes(1)])
    return bytes(data[: chance.choice([None, chance.randrange(len(data) + 1)])])


def damaged_inside(chance, workbook):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook)) as old, zipfile.ZipFile(file, "w") as new:
        target = chance.choice(old.namelist())
        for name in old.namelist():
            new.writestr(
                name, damaged(chance, old.read(name)) if name == target else old.read(name)
            )
    return file.getvalue()


@pytest.mark.parametrize("seed", range(20))
def test_any_bytes_give_characters_or_a_problem(seed):
    chance = random.Random(seed)
    samples = [path.read_bytes() for path in SAMPLES]
    samples.append(write_cast([some_sheet(chance, "Mara", [*SKILLS])]))
    files = [damaged_inside(chance, each) for each in samples if each.startswith(b"PK")]
    for _ in range(5):
        files.append(chance.randbytes(chance.randrange(300)))
        files.append("".join(chance.choices([*SCRAPS, *"\n\n\n\n  "], k=200)).encode())
        files += [damaged(chance, sample) for sample in chance.sample(samples, 12)]
    for data in files:
        cast = read_cast(data)
        assert cast.characters or cast.problems, data
