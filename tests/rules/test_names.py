"""Which names only look different, and which really are."""

from itertools import permutations

import pytest

from larpapp.rules.names import bare, twin_of

BLANKS = "\u2060\u3164\u2800\u200d\u200e\u034f\u115f\uffa0\ufe0f\u180e\U000e0041\U0001d159"
ENGLAND, WALES = (
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(each)) for each in f"gb{part}\x7f")
    for part in ("eng", "wls")
)
REAL_NAMES = [
    *("Mara", "Марья", "Μάρω", "Зоя", "Zoya", "Нина", "Nina", "Иван", "Инна", "Ольга"),
    *("Νίκος", "Ελένη", "林 美玲", "林 美鈴", "ハル", "パル", "민수", "민서", "राम", "रमा"),
    *("گل\u200cرخ", "علی", "🧛", "🧛\u200d♀\ufe0f", "🦇", ENGLAND, WALES, "???", "..."),
    *("Ian", "Lan", "Neil", "Nell", "Ghoul 1", "Ghoul 11", "Ghoul 2"),
]


@pytest.mark.parametrize("blank", BLANKS, ids=ascii)
def test_a_character_that_cannot_be_seen_makes_no_name_and_no_difference(blank):
    assert bare(f"Ma{blank}ra Voss{blank}") == bare("Mara Voss")
    assert bare(f"???{blank}") == bare("???")
    assert bare(f"{blank} {blank}\u0301") == ""


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Zoë Marsh", "ZOE-MARSH"),
        ("Mara Voss", "M\u0430ra V\u03bfss"),
        ("Tomas", "\u0422\u043e\u039c\u0430\u0455"),
        ("\u0412\u0435\u0440\u0430", "Bepa"),
        ("Нина", "НИНА"),
        ("O'Brien", "O\u02bcBrien"),
        ("Mara", "\uff2d\U0001d5bara"),
        ("علی", "عل\u064a"),
    ],
)
def test_accents_and_letters_of_another_alphabet_make_no_difference(name, twin):
    assert bare(twin) == bare(name)


@pytest.mark.parametrize("twin", ["Old Petro\u03bd", "OId Petrov", "0ld Petrov", "O1d Petrov"])
def test_a_letter_that_passes_for_another_only_as_it_is_written_makes_a_twin(twin):
    assert twin_of(twin, ["Mara", "Old Petrov"]) == "Old Petrov"


def test_real_names_in_any_script_stay_apart():
    assert all(map(bare, REAL_NAMES))
    assert [pair for pair in permutations(REAL_NAMES, 2) if twin_of(pair[0], pair[1:])] == []
