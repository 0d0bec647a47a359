"""Out of range, the phone's pools, wounds and codes are the server's."""

from dataclasses import replace
from itertools import product
from random import Random

from larpapp.rules.seattle.chart import CARDS
from larpapp.rules.seattle.draw_code import HAND_NAMES, Pick, write_draw_code
from larpapp.rules.seattle.pool import total
from larpapp.rules.seattle.repertoire import action_named, out_of_range
from larpapp.rules.seattle.wounds import AGGRAVATED, MARKS, wounded
from larpapp.store.seattle.characters import body_of, character_of
from tests.support.away import Away

MARA = "Mara Voss"
DISCIPLINES = (
    *("Animalism", "Auspex", "Celerity", "Crúac", "Dominate", "Majesty", "Nightmare"),
    *("Obfuscate", "Protean", "Resilience", "Theban Sorcery", "Vigor"),
)
SCRIPTS = "document.querySelector('[src$=\"/kit.js\"]').src"


def in_the_phone(page, script, names, expression, **given):
    return page.evaluate(
        f"""async ({{ {", ".join(given)} }}) => {{
          const {{ {names} }} = await import(new URL("away/{script}.js", {SCRIPTS}));
          return {expression};
        }}""",
        given,
    )


def body_now(night):
    with night.site.app.app_context():
        mara = character_of(night.mara.seat_id)
        return body_of(mara.seat.game, mara)


def test_every_stock_action_has_the_servers_pool_as_wounds_hunger_and_powers_change(night, device):
    stock = body_now(night).rulebook
    gear = {each.name: 0 for each in (stock.weapons | stock.armour).values()}
    night.change(MARA, disciplines=dict.fromkeys(DISCIPLINES, 5), equipment=gear, blood_potency=8)
    facts, page, changes = Away(night, night.mara).facts, device(MARA), []
    playable = [each["name"] for each in facts["actions"] if "values" in each]
    assert len(playable) > 50

    def compare():
        body = body_now(night)
        found = in_the_phone(
            page,
            "character",
            "guardsOf, linesOf, standing, valuesOf",
            """((me) => [me.wounds, me.health, me.points.Vitae,
                guardsOf(facts, me).map((e) => e.total),
                facts.actions.filter((each) => each.values).map((each) =>
                  linesOf(facts, me, valuesOf(each)).reduce((sum, [, by]) => sum + by, 0))]
            )(standing(facts, changes))""",
            facts=facts,
            changes=changes,
        )
        pools = [total(body.action_pool(out_of_range(action_named(body, e)))) for e in playable]
        has_cards = [action_named(body, each).plan.kind_traits.has_cards for each in playable]
        guards = [
            -total(body.resistance(each["words"].split(" + "), is_attack=each["isAttack"]))
            for each in facts["guards"]
        ]
        assert found[:4] == [body.wounds, body.health, body.vitae, guards], changes
        wrong = zip(playable, found[4], pools, has_cards, strict=True)
        assert [each for each in wrong if each[1] != each[2] and each[3]] == [], changes

    compare()
    for condition in facts["conditions"]:
        name = condition["name"]
        if (
            name in playable
            and ["kind", "no draw"]
            in facts["actions"][[each["name"] for each in facts["actions"]].index(name)]["values"]
        ):
            before = body_now(night).vitae
            Away(night, night.mara).use(name).come_back()
            changes += [["condition", name, 1], ["points", "Vitae", body_now(night).vitae - before]]
            compare()
    assert len(changes) >= 10
    for left in (4, 1):
        changes.append(["points", "Vitae", left - body_now(night).vitae])
        night.set_points(MARA, "Vitae", left)
        compare()
    for _ in range(body_now(night).health):
        night.wound(MARA, "bashing", 1)
        changes.append(["wounds", "bashing", 1])
        compare()


def test_wounds_fill_and_worsen_a_track_as_on_the_server(night, device):
    facts, chance, body = Away(night, night.mara).facts, Random(2), body_now(night)
    runs = [[chance.choice(list(MARKS)) for _ in range(chance.randint(1, 16))] for _ in range(300)]
    expected = []
    for run in runs:
        marks = ""
        for kind in run:
            if marks.count(AGGRAVATED) < body.health:
                marks = wounded(marks, body.health, MARKS[kind])
        lines = replace(body, wounds=marks).action_pool(action_named(body, "Pistol"))
        expected.append([marks, total(lines) - 5])
    found = in_the_phone(
        device(MARA),
        "character",
        "standing",
        """runs.map((run) => standing(facts, run.map((kind) => ["wounds", kind, 1])))
            .map((me) => [me.wounds, me.penalty])""",
        facts=facts,
        runs=runs,
    )
    assert found == expected


def test_every_hand_place_and_card_is_written_and_read_as_on_the_server(night, device):
    facts, chance = Away(night, night.mara).facts, Random(4)
    picks = [Pick(chance.choice(HAND_NAMES), *each) for each in product(CARDS, CARDS)]
    picks += [Pick(name, chance.choice(CARDS), chance.choice(CARDS)) for name in HAND_NAMES]
    runs = [[each] for each in picks] + [chance.sample(picks, n % 4 + 2) for n in range(200)]
    runs, face = [[each._asdict() for each in run] for run in runs], facts["code"]
    codes = [write_draw_code([Pick(**each) for each in run], face) for run in runs]
    slips = [
        code[:n] + other + code[n + 1 :]
        for code, n, other in product(codes[:40], range(5), facts["coding"]["alphabet"] + "O1")
        if other != code[n]
    ]
    written, read, taken = in_the_phone(
        device(MARA),
        "code",
        "readCode, writeCode",
        """[runs.map((run) => writeCode(run, face, coding)),
            codes.map((code) => readCode(code, face, coding).picks),
            slips.filter((slip) => readCode(slip, face, coding).picks)]""",
        runs=runs,
        codes=codes,
        slips=slips,
        face=face,
        coding=facts["coding"],
    )
    assert (written, read, taken) == (codes, runs, [])
