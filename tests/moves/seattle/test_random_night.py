"""Everyone taps at random, often on a stale screen. Nothing may crash, stick or fail to verify."""

import json
from random import Random

import pytest

from larpapp.rules.seattle.verify import verify
from tests.support.phone import name_of

STAFF_PAGES = ("desk", "desk", "desk", "combat", "call-for-test", "scene")
# Favoured, or few tests would ever reach a card.
ONWARD = ("Card ", "Show hand", "Request draw", "Draw for")
KINDS = ("simple", "contested", "resisted", "extended", "teamwork")


def random_tap(chance, phone, codes, seat_ids):
    if "/play" not in phone.url or chance.random() < 0.1:
        tests = phone.look().page.css("a[href*='/tests/']:not([download])")[:4]
        if tests and chance.random() < 0.5:
            phone.open(chance.choice(tests).attributes["href"])
    names = {name_of(button) for button in phone.look().page.css("form[hx-post] button")}
    names -= {f"Card {place}" for place in range(4, 11)}
    typed = {
        "attribute": chance.choice(["Wits", "Strength"]),
        "kind": chance.choice(KINDS),
        "against": chance.choice(codes),
        "helper": chance.sample(codes, 2),
        "willpower": chance.choice(["", "", "on"]),
        "character": chance.sample(seat_ids, 2),
        "cards": "10 3",
        "reason": "Because",
        "successes": "2",
        "text": "Hark",
    }
    if not names:
        return None
    onward = sorted(name for name in names if name.startswith(ONWARD))
    tap = phone.fill(chance.choice(onward if onward and chance.random() < 0.6 else sorted(names)))
    if tap.url.endswith(("/tests", "/enter", "/call-for-test", "/void", "/overrule", "/correct")):
        tap.values |= typed
    if "needs_code" in tap.values or (tap.url.endswith("/pair") and not tap.values["code"][0]):
        tap.values["code"] = chance.choice(codes)
    return tap


@pytest.mark.parametrize("seed", range(2))
def test_a_random_night_never_crashes_or_sticks_and_its_log_verifies(night, seed):
    chance = Random(seed)
    night.site.clock.now = lambda: 1_800_000_000  # so that a slow machine plays the same night
    night.set_rules(ties_draw_again=chance.choice(["", "on"]))
    players = [night.mara, night.tomas, night.ilse]
    codes = [night.code(phone) for phone in players]
    seat_ids = [phone.seat_id for phone in players]
    delayed = []
    for _ in range(150):
        phone = chance.choice([*players, night.storyteller])
        phone.open("play" if phone in players else chance.choice(STAFF_PAGES))
        if tap := random_tap(chance, phone, codes, seat_ids):
            delayed.append((phone, tap))
        while delayed and chance.random() < 0.75:
            phone, tap = delayed.pop(chance.randrange(len(delayed)))
            assert phone.send(tap).status_code in (200, 404, 409)
        night.skip(chance.randrange(10))
    night.new_night()
    assert all(phone.open("play").sees("Your pairing code") for phone in players)
    assert night.storyteller.open("desk").sees("Needs you · 0")
    assert verify(json.loads(night.export())["entries"]).results > 3
