"""A seeded night of actions, voids and corrections, held to its log after every few taps."""

import json
from random import Random

import pytest

from larpapp.rules.seattle.verify import verify
from larpapp.rules.seattle.wounds import MARKS, with_wounds
from tests.support.phone import name_of

NAMES = ("Dario Quill", "Mara Voss", "Tomas Reyl", "The Doorman")
ONWARD = ("Card 1", "Defend", "Resist", "Relent", "Allow", "Done", "OK", "Show hand")
STAFFS = (
    "Let ",
    "Accept for",
    "Draw for",
    "Next turn",
    "Back to",
    "Card 1",
    "Lift",
    "Unarmed",
    "Mara",
    "Tomas",
)
ACTIONS = (
    *("Stiletto", "Revolver", "Unarmed", "Celerity", "Dodge", "Heal", "Drink", "Claws"),
    *("Resilience", "Mesmerize", "Dread", "Resist frenzy", "All-out"),
)
TRACKS = ("wounds", "vitae", "willpower", "conditions")


def tracks(cast):
    return {
        name: {**{track: each[track] for track in TRACKS}, "conditions": sorted(each["conditions"])}
        for name, each in cast.items()
    }


def added_up(cast, entries):
    """From how they began, by the log alone."""
    found, marks = tracks(cast), dict.fromkeys(cast, "")
    for entry in entries:
        name = entry["by"]
        if entry["kind"] == "track" and "track" in entry:
            found[name][entry["track"].lower()] += entry["after"] - entry["before"]
        elif entry["kind"] == "track":
            mark, taken = MARKS[entry["wound"]], entry["taken"]
            if not entry["is_undoing"]:
                healed = marks[name].replace(mark, "", -taken)
                hurt = with_wounds(marks[name], cast[name]["health"], mark, taken)
                assert entry["left"] == (hurt if taken > 0 else healed)
            marks[name] = entry["left"]
            found[name]["wounds"] = {kind: marks[name].count(MARKS[kind]) for kind in MARKS}
        elif entry["kind"] == "condition" and entry["change"] == "gained":
            found[name]["conditions"] = sorted([*found[name]["conditions"], entry["name"]])
        elif entry["kind"] == "condition":
            found[name]["conditions"].remove(entry["name"])
    return found


def choose(chance, phone, wanted):
    names = sorted({name_of(each) for each in phone.page.css("form[hx-post] button")})
    fitting = [name for name in names if name.startswith(wanted)]
    return phone.fill(chance.choice(fitting)) if fitting else None


def players_tap(chance, phone, codes):
    phone.open("play")
    tap = choose(chance, phone, ONWARD[:5] if chance.random() < 0.3 else ONWARD)
    if tap and "Resist frenzy" not in tap.values.get("name", ()):
        tap.values["willpower"] = chance.choice(["", "", "on"])
    elif tap := choose(chance, phone, ACTIONS):
        tap.values["against"] = chance.sample(
            codes, 2 if tap.values.get("name") == ["Dread"] else 1
        )
    return tap


def ruling(chance, staff):
    links = staff.open("desk").page.css(".log a[href*='/tests/']")[:4]
    if not links:
        return None
    staff.open(chance.choice(links).attributes["href"])
    tap = choose(chance, staff, ("Void it", "Set it", "Read the card again"))
    if tap:
        tap.values |= {"reason": "Why", "successes": chance.randrange(6)}
        if "value" in tap.values:
            tap.values["value"][0] = chance.randrange(9)
    return tap


@pytest.fixture
def armed(night):
    night.site.clock.now = lambda: 1_800_000_000  # so that a slow machine plays the same night
    night.change("Mara Voss", disciplines={"Dominate": 2, "Nightmare": 2})
    night.change("Tomas Reyl", disciplines={"Protean": 3, "Resilience": 2})
    return [night.dario, night.mara, night.tomas]


@pytest.mark.parametrize("seed", range(3))
def test_tracks_are_what_the_log_adds_up_to_and_nobody_dies_without_staff(night, armed, seed):
    chance, staff, began = Random(seed), night.narrator, night.cast()
    codes = [night.code(each) for each in armed]
    night.wound("Mara Voss", "aggravated", 4)
    if seed:
        night.fight(*NAMES)
    delayed = []
    for step in range(110):
        phone = chance.choice([*armed, *armed, staff])
        if phone is not staff:
            tap = players_tap(chance, phone, [e for e in codes if e != codes[armed.index(phone)]])
        elif chance.random() < 0.5:
            tap = choose(chance, staff.open("combat"), STAFFS)
        else:
            tap = ruling(chance, staff)
        delayed += [(phone, tap)] * bool(tap)
        while delayed and chance.random() < 0.85:
            phone, tap = delayed.pop(chance.randrange(len(delayed)))
            assert phone.send(tap).status_code in (200, 404, 409)
        night.skip(3)
        if step % 10 == 9:
            entries = json.loads(night.export())["entries"]
            assert tracks(night.cast()) == added_up(began, entries)
    for place, entry in enumerate(entries):
        if entry["kind"] == "condition" and entry["name"] in ("Dying", "Dead"):
            cause = next(e for e in reversed(entries[:place]) if e["kind"] == "test")
            assert entry["entered_by"] == "Bram" or cause["stakes"] == "lethal"
    assert verify(entries).results > 5
    assert sum(each["kind"] == "ruling" for each in entries) > 1


@pytest.mark.parametrize("seed", range(2))
def test_voiding_a_result_restores_the_state_before_it(night, armed, seed):
    chance, staff, voided = Random(seed), night.narrator, 0
    codes = {phone: night.code(phone) for phone in armed}
    night.set_points("Mara Voss", "Vitae", 5)
    night.wound("Dario Quill", "lethal", 5)
    for _ in range(12):
        user, target = chance.sample(armed, 2)
        while tap := choose(chance, user.open("play"), ("Done", "OK")):
            user.send(tap)
        before, known = night.cast(), staff.open("desk").html
        if not (tap := choose(chance, user, ACTIONS[:-2])):
            continue
        tap.values["against"] = codes[target]
        if user.send(tap).status_code != 200:
            continue
        for phone in (target, staff, user, target) * 2:
            phone.open("desk" if phone is staff else "play")
            while tap := choose(
                chance, phone, ("Card 1", "Defend", "Resist Show", "Allow", "Let ")
            ):
                tap.values["willpower"] = "on" * (
                    before[NAMES[armed.index(target)]]["willpower"] > 0
                )
                assert phone.send(tap).status_code == 200, phone.notice
                phone.look()
        if chance.random() < 0.6:
            rows = list(staff.open("desk").page.css(".log a:has(.who)"))
            links = [e.attributes["href"] for e in rows if e.attributes["href"] not in known]
            several = [e.attributes["href"] for e in rows[:2] if "on several" in e.text()]
            staff.open(next(e for e in (*several, *links) if e in links)).tap(
                "Void it", reason="No"
            )
            assert night.cast() == before
            voided += 1
    assert voided > 2
