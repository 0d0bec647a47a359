"""The phone's sum and reading, held to the server's rules."""

from itertools import product
from random import Random
from urllib.parse import urlencode

from larpapp.moves.transaction import run
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.chart import CARDS, write_grid
from larpapp.rules.seattle.conditions import Condition, Modifier
from larpapp.rules.seattle.draw import AGAIN_CHOICES, Reading
from larpapp.screens.seattle.kit import first_cards
from larpapp.store.seattle.characters import body_of, character_of
from larpapp.web.seattle import pool_forms
from tests.support.chromium import button
from tests.support.field import ready
from tests.support.hands import expect_away

READING = "await import(document.querySelector('[src$=\"/reading.js\"]').src)"
FORM = "application/x-www-form-urlencoded"
GRID = write_grid(tuple(tuple(pool * card % 7 for card in CARDS) for pool in range(16)))
DRAWS = [
    *([card] for card in range(12)),
    *map(list, product(CARDS, CARDS)),
    *([10, second, third] for second in (7, 8, 10) for third in CARDS),
]


def servers_reading(reading, pool, cards):
    try:
        return reading.result(pool, cards).words
    except Refusal:
        return None


def test_every_pool_and_card_reads_as_on_the_server(device):
    page = device("Mara Voss")
    cases = list(product(range(-2, 19), DRAWS))
    typed = "\n".join(f"{pool}:{' '.join(map(str, cards))}" for pool, cards in cases)
    for chart, again, strict in product(("10/13/16", "8/11/14", GRID), AGAIN_CHOICES, (0, 1)):
        reading = Reading(chart, again, strict)
        read = page.evaluate(
            f"""async ([typed, again, first]) => {{
              const {{ readCards }} = {READING};
              const facts = JSON.parse(document.querySelector("[data-pool]").dataset.pool);
              return typed.split("\\n").map((line) => line.split(":"))
                .map(([pool, cards]) => readCards(cards, +pool, again, {{ ...facts, first }}))
                .map((each) => each.result).join();
            }}""",
            [typed, again, first_cards(reading)],
        )
        assert read.split(",") == [servers_reading(reading, *case) or "" for case in cases]


def wound_and_hinder(move):
    mara = character_of(move.seat.id)
    mara.wounds = "XXX///"
    conditions = (
        Condition("Blessed", modifiers=(Modifier("every pool", 1),)),
        Condition("Limping", modifiers=(Modifier("Physical pools", -2),)),
        Condition("Dazzled", modifiers=(Modifier("Wits pools", -1),)),
    )
    mara.stored_conditions = [each.to_json() for each in conditions]


def choices(chance, sheet, settings):
    """Every Attribute with every Skill, each with other things that the form offers."""
    for attribute, skill in product(["", *sheet.attributes], ["", *settings.skills()]):
        yield [
            ("attribute", attribute),
            ("skill", skill),
            ("trait", chance.choice(["", "", "Auspex", "Wits"])),
            ("plain", "" if attribute or skill else "7"),
            ("specialty", "Ghosts" if skill == "Occult" else ""),
            ("equipment", chance.choice(["", "Revolver"])),
            ("bonus", str(chance.randint(-2, 2))),
            ("other", str(chance.randint(-3, 3))),
            ("other_label", chance.choice(["", "Rain"])),
            ("willpower", chance.choice(["", "on"])),
            ("vitae", chance.choice("01") if attribute == "Strength" else "0"),
            *(("modifier", name) for name in chance.sample(list(settings.modifiers), 2)),
        ]


def test_the_builder_and_the_kit_add_up_as_the_server_does(demo, device):
    seat = demo.seat("Mara Voss")
    expected = {}
    with demo.app.app_context():
        run(wound_and_hinder, game_id=seat.game_id, seat_id=seat.id)
        mara = character_of(seat.id)
        body = body_of(mara.seat.game, mara)
    for form in map(urlencode, choices(Random(6), body.sheet, body.settings)):
        with demo.app.test_request_context(method="POST", data=form, content_type=FORM):
            recipe = pool_forms.recipe()
        if len(set(recipe.traits)) == len(recipe.traits) and not (recipe.plain and recipe.traits):
            expected[form] = [[line.label, line.value] for line in body.pool(recipe)]
    assert len(expected) > 200

    page = ready(device("Mara Voss"))
    page.context.set_offline(True)
    button(expect_away(page).locator("main > .away"), "New test").click()
    for place in ("#builder form", "#away-builder"):
        found = page.locator(place).evaluate(
            f"""async (form, filled) => {{
              const {{ poolLines }} = {READING};
              const facts = JSON.parse(form.dataset.pool);
              return filled.map((each) => poolLines(new URLSearchParams(each), facts));
            }}""",
            list(expected),
        )
        assert found == list(expected.values())
