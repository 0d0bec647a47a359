"""The sample files, as they are and as people save them."""

import csv
import io
import json
import re
from pathlib import Path

import pytest

from larpapp.sheets import read_cast

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
POSTED = json.loads((SAMPLES / "posted" / "expected.json").read_text("utf-8"))
ROSTER = (SAMPLES / "roster.csv").read_text("utf-8-sig")
ROWS = list(csv.reader(io.StringIO(ROSTER)))
MARA, DOTS = ((SAMPLES / name).read_text("utf-8") for name in ("stat-block.txt", "dots.txt"))


def read(data, encoding=""):
    cast = read_cast(data.encode() if isinstance(data, str) else data, encoding=encoding)
    assert cast.problems == []
    characters = json.loads(json.dumps(cast.to_json()))["characters"]
    return [{field: character[field] for field in EXPECTED[0]} for character in characters]


def table(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("roster.csv", EXPECTED),
        ("roster-excel-europe.csv", EXPECTED),
        ("roster.xlsx", EXPECTED),
        ("stat-block.txt", EXPECTED[:1]),
        ("dots.txt", EXPECTED[2:]),
    ],
)
def test_each_sample_gives_its_characters(name, wanted):
    assert read((SAMPLES / name).read_bytes()) == wanted


@pytest.mark.parametrize("name", POSTED)
def test_each_posted_sheet_gives_its_character_alone_and_beside_the_others(name):
    posted = (SAMPLES / "posted" / name).read_text("utf-8")
    assert read(posted) == POSTED[name]
    assert read(f"{MARA}\n{posted}\n{DOTS}") == [EXPECTED[0], *POSTED[name], EXPECTED[2]]


def test_the_workbook_with_merged_and_hidden_cells():
    cast = read_cast((SAMPLES / "merged-and-hidden.xlsx").read_bytes())
    assert [(each.clan, each.equipment, each.staff_fields) for each in cast.characters] == [
        ("Daeva", {"Pistol": 2}, {"Virtue": "Hope"}),
        ("Daeva", {"$2,000 cash": 0}, {"Virtue": "Faith"}),
        ("Mekhet", {"Glock 9": 0}, {"Virtue": "Justice"}),
        ("Mekhet", {}, {"Virtue": "Charity"}),
    ]
    assert list(cast.experience.values()) == [12, 4, 0, 7]
    assert ("row 6", "A hidden row was left out.") in cast.remarks
    assert ("column N", "A hidden column was left out.") in cast.remarks
    assert "SECRET" not in repr(cast)


def test_both_mistakes_are_found_with_their_places():
    problems = read_cast((SAMPLES / "roster-two-mistakes.csv").read_bytes()).problems
    assert [problem.where for problem in problems] == ["row 2, Wits", "row 3, Strength"]
    assert "three and a bit" in problems[0].message
    assert "Blood Potency 2" in problems[1].message


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"],
)
def test_encodings_and_line_ends(encoding, end):
    assert read(ROSTER.replace("\n", end).encode(encoding)) == EXPECTED


@pytest.mark.parametrize("name", ["D’Arcy Ångström", "José Núñez", "Zoë"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_western_names_need_no_encoding_named(name, encoding):
    assert read(f"Name,Wits\n{name},•••\n".encode(encoding))[0]["name"] == name


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *(("Łukasz Wąs", "cp1250"), ("Старый Петров", "cp1251"), ("山田太郎", "cp932")),
        *(("Élodie Müller", "mac_roman"), ("Élodie Müller", "cp850")),
    ],
)
def test_another_encoding_reads_once_it_is_named_and_is_doubted_until_then(name, encoding):
    data = f"Name,Wits\n{name},3\n".encode(encoding)
    assert read(data, encoding)[0]["name"] == name
    unnamed = read_cast(data)
    assert any("name its encoding" in each.message for each in unnamed.remarks + unnamed.problems)


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
def test_the_roster_in_a_named_encoding(encoding):
    assert read(ROSTER.encode(encoding), encoding) == EXPECTED


@pytest.mark.parametrize(
    ("encoding", "cause"), [("klingon", "No encoding is called"), ("utf_8", "is not in UTF-8")]
)
def test_an_encoding_that_cannot_be_right_is_refused(encoding, cause):
    [problem] = read_cast("Name,Wits\nZoë,3\n".encode("cp1252"), encoding=encoding).problems
    assert cause in problem.message


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("above", ["", "sep={}\n", "The cast, winter; 2026\n\n"])
@pytest.mark.parametrize("turned", [False, True])
def test_separators_titles_and_characters_in_columns(separator, above, turned):
    rows = zip(*ROWS, strict=True) if turned else ROWS
    assert read(above.format(separator) + table(rows, delimiter=separator)) == EXPECTED


@pytest.mark.parametrize("corner", ["", "Trait"])
def test_columns_need_no_name_heading(corner):
    assert read(table(zip([corner, *ROWS[0][1:]], *ROWS[1:], strict=True))) == EXPECTED


@pytest.mark.parametrize(
    "write", ["{}.0".format, "{},0".format, " {}\xa0".format, lambda n: ("●" * n).ljust(5, "○")]
)
def test_ways_to_write_a_rating(write):
    rows = [[write(int(cell)) if cell.isdigit() else cell for cell in row] for row in ROWS]
    assert read(table(rows)) == EXPECTED


@pytest.mark.parametrize(
    "between", ["", "\n", "\n-----\n", "[hr]\n", "\n* * *\n", "\f", "\nPosted by sam\n\n"]
)
def test_several_stat_blocks(between):
    assert read(MARA + between + DOTS) == [EXPECTED[0], EXPECTED[2]]
    assert read(DOTS + between + MARA) == [EXPECTED[2], EXPECTED[0]]


RETYPED = {
    "bbcode": lambda text: re.sub(r"(?m)^([^:\n]+:?)", r"[b][color=red]\1[/color][/b]", text),
    "markdown": lambda text: "## " + re.sub(r"(?m)^([^:\n]+:)", r"**\1**", text),
    "bullets": lambda text: re.sub(r"\n(?=.)", "\n• ", text),
    "stars": lambda text: re.sub(r"\n(?=.)", "\n* ", text),
    "quoted": lambda text: re.sub(r"(?m)^", "> ", text),
    "label": lambda text: f"Name: {text}",
    "title": lambda text: f"Winter Court cast\n\n{text}",
    "colons": lambda text: re.sub(r"(?<=[a-z)]) (?=[\d●○•])", ": ", text),
    "tabs": lambda text: re.sub(r"(?<=[a-z):]) (?=[\d●○•])", "\t", text),
    "leaders": lambda text: re.sub(r"(?<=[a-z)]) (?=[\d●○•])", " ..... ", text),
    "brackets": lambda text: re.sub(r"(\d)", r"(\1)", text),
    "no commas": lambda text: re.sub(r"(\d),", r"\1", text),
    "middle dots": lambda text: re.sub(r"(\d),", r"\1 ·", text),
    "ratings below": lambda text: re.sub(r"(?<=[a-z)]) (?=[\d●○•])", "\n", text),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "soft hyphens": lambda text: text.replace("ul", "u\xadl").replace("st", "\ufb06"),
    "hyphenated": lambda text: text.replace("Manip", "Manip-\n").replace("Poli", "Poli-\n"),
    "other dots": lambda text: text.replace("●", "⚫\ufe0f").replace("○", "⚪"),
    "letters for dots": lambda text: text.replace("●", "•").replace("○○○○○", "0").replace("○", "o"),
}


@pytest.mark.parametrize("way", RETYPED)
def test_stat_blocks_as_people_type_them(way):
    retype = RETYPED[way]
    assert read(retype(MARA)) == EXPECTED[:1]
    assert read(retype(DOTS)) == EXPECTED[2:]
    assert read(retype(MARA) + "\n" + retype(DOTS)) == [EXPECTED[0], EXPECTED[2]]


def test_lines_wrapped_at_any_space():
    for space in re.finditer(" ", MARA[10:]):
        at = space.start() + 10
        assert read(f"{MARA[:at]}\n{MARA[at + 1 :]}") == EXPECTED[:1], MARA[at - 15 : at + 15]
