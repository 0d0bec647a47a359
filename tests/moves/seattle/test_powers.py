"""Powers: every stock action played through the screens' forms, and how contests of them end."""

import json

import pytest

from larpapp.rules.seattle.rulebook import read_rulebook
from larpapp.rules.seattle.traits import ATTRIBUTES, SKILLS
from larpapp.rules.seattle.verify import verify

MARA, TOMAS, ILSE, NOOR = "Mara Voss", "Tomas Reyl", "Sister Ilse", "Noor Achterberg"
STOCK = read_rulebook("", has_stock=True)
V, W = (1, 0), (0, 1)
# By level: its name, its traits, what opposes it, its cost, and who is left with its condition.
POWERS = {
    "Animalism": [
        ("Feral Whispers", "Manipulation + Animal Ken", "", None, ""),
        ("Obedience", "Presence + Animal Ken", "minus Composure", None, TOMAS),
        ("Call of the Wild", "Presence + Animal Ken", "", V, ""),
        ("Subsume the Lesser Spirit", "Manipulation + Animal Ken", "vs Composure", V, TOMAS),
        ("Leashing the Beast", "Manipulation + Empathy", "vs Composure + BP", V, TOMAS),
    ],
    "Auspex": [
        ("Heightened Senses", "", "", None, MARA),
        ("Aura Perception", "Intelligence + Empathy", "minus Composure", None, ""),
        ("The Spirit’s Touch", "Wits + Occult", "", None, ""),
        ("Telepathy", "Intelligence + Socialize", "minus Resolve", W, ""),
        ("Twilight Projection", "Intelligence + Occult", "", W, MARA),
        ("Pierce Obfuscate", "Wits + Investigation", "vs Resolve + Stealth + Obfuscate", None, ""),
    ],
    "Dominate": [
        ("Command", "Intelligence + Intimidation", "vs Resolve + BP", None, ""),
        ("Mesmerize", "Intelligence + Expression", "vs Resolve + BP", None, TOMAS),
        ("The Forgetful Mind", "Wits + Persuasion", "minus Resolve", None, ""),
        ("Conditioning", "Wits + Subterfuge", "vs Resolve + BP", W, ""),
        ("Possession", "Intelligence + Intimidation", "vs Resolve", W, TOMAS),
    ],
    "Majesty": [
        ("Awe", "Presence + Expression", "", None, MARA),
        ("Revelation", "Manipulation + Persuasion", "vs Composure + BP", V, ""),
        ("Entrancement", "Manipulation + Empathy", "vs Composure + BP", None, TOMAS),
        ("Summoning", "Manipulation + Persuasion", "vs Composure + BP", V, TOMAS),
        ("Sovereignty", "Presence + Intimidation", "vs Composure + BP", W, TOMAS),
    ],
    "Nightmare": [
        ("Monstrous Countenance", "Presence + Intimidation", "vs Composure + BP", None, TOMAS),
        ("Dread", "Manipulation + Empathy", "vs Composure + BP", V, TOMAS),
        ("Eye of the Beast", "Presence + Empathy", "vs Composure + BP", V, TOMAS),
        ("Shatter the Mind", "Manipulation + Empathy", "vs Composure + BP", W, TOMAS),
        ("Mortal Fear", "Presence + Intimidation", "minus Composure", W, ""),
    ],
    "Obfuscate": [
        ("Touch of Shadow", "Wits + Larceny", "", None, MARA),
        ("Mask of Tranquility", "", "", None, MARA),
        ("Cloak of Night", "Intelligence + Stealth", "", None, MARA),
        ("The Familiar Stranger", "Wits + Subterfuge", "vs Resolve + BP", None, TOMAS),
        ("Cloak the Gathering", "Intelligence + Stealth", "", None, MARA),
    ],
    "Protean": [
        ("Aspect of the Predator", "", "", None, MARA),
        ("Haven of Soil", "", "", V, MARA),
        ("Claws of the Wild", "", "", V, MARA),
        ("Shape of the Beast", "", "", V, MARA),
        ("Body of Spirit", "", "", V, MARA),
    ],
    **{name: [(name, "", "", V, MARA)] for name in ("Celerity", "Vigor", "Resilience")},
    "Crúac": [
        (f"Crúac ritual, level {n}", "Manipulation + Occult", "", V, "") for n in range(1, 6)
    ],
    "Theban Sorcery": [
        (f"Theban Sorcery ritual, level {n}", "Intelligence + Academics", "", W, "")
        for n in range(1, 6)
    ],
}


def test_every_stock_power_is_played_below():
    """The other stock actions are in test_fights.py and test_blood.py."""
    powers = {e.name for e in STOCK.actions.values() if e.owner.trait not in ("", "Vitae")}
    assert powers == {power[0] for listed in POWERS.values() for power in listed}


@pytest.mark.parametrize("discipline", POWERS)
def test_each_power_has_its_level_pool_opposition_cost_and_condition(night, discipline):
    mara, tomas = night.mara, night.tomas
    night.change(MARA, attributes=dict.fromkeys(ATTRIBUTES, 5), skills=dict.fromkeys(SKILLS, 5))
    night.change(MARA, disciplines={})
    night.pair(mara, tomas)
    for level, (name, traits, opposition, cost, bearer) in enumerate(POWERS[discipline], 1):
        assert level == 6 or f'value="{name}"' not in mara.look().html
        night.change(MARA, disciplines={discipline: min(level, 5)})
        before = night.state(MARA)
        night.stack(*[9] * 3)
        mara.tap(name)
        if opposition:
            tomas.open("play").tap("Resist")
        for phone in [mara] * bool(traits) + [tomas] * opposition.startswith("vs"):
            phone.tap("Card 1")
        entry = [e for e in night.entries("test" if traits else "action") if e["by"] == MARA][-1]
        own = [line["label"] for line in entry["lines"] if line["source"] == "trait"]
        assert (entry["action"], own) == (
            name,
            [*traits.split(" + "), discipline] if traits else [],
        )
        asked = opposition.partition(" ")[2].replace("BP", "Blood Potency")
        assert " + ".join(entry["rules"]["against"]) == asked
        cast = night.cast()
        paid = tuple(before[track] - cast[MARA][track] for track in ("vitae", "willpower"))
        assert paid == (cost or (0, 0))
        assert [each for each in cast if name in cast[each]["conditions"]] == [bearer] * bool(
            bearer
        )
        mara.tap("Done")
    assert verify(json.loads(night.export())["entries"])


def contest(night, action, theirs, hers, **answer):
    night.pair(night.ilse, night.tomas)
    night.ilse.tap(action)
    night.stack(theirs, hers)
    night.tomas.open("play").tap("Resist", **answer)
    night.ilse.tap("Card 1")
    night.tomas.tap("Card 1")


def test_the_target_is_told_what_is_tried_and_sees_their_own_pool(night):
    night.pair(night.ilse, night.tomas)
    night.ilse.tap("Command")
    page = night.tomas.open("play")
    assert page.sees("Sister Ilse uses Command on you")
    assert page.sees("Pool 5 · The target obeys one word.")
    assert page.sees("You answer with Resolve 3 + Blood Potency 1 4")
    assert {"Relent", "Call a Narrator", "Ask staff to draw"} <= set(page.buttons())


def test_the_result_names_the_winner_the_condition_and_its_end(night):
    contest(night, "Mesmerize", 5, 5)
    assert night.ilse.sees("You win Tomas Reyl has Mesmerize until it is lifted.")
    assert night.tomas.sees("Sister Ilse wins You have Mesmerize until it is lifted.")
    assert night.tomas.open("sheet").sees("from Sister Ilse")
    assert night.narrator.open("cast").sees("Tomas Reyl Mesmerize")


def test_a_target_who_wins_is_untouched(night):
    contest(night, "Mesmerize", 9, 2)
    assert (night.conditions(TOMAS), night.tomas.sees("You win")) == ([], True)


@pytest.mark.parametrize("card, conditions", [(2, []), (3, ["Mesmerize"])])
def test_against_one_who_relents_it_still_takes_one_success(night, card, conditions):
    night.change(ILSE, skills={"Expression": 1})
    night.blow(night.ilse, "Mesmerize", night.tomas, card, answer="Relent")
    assert (night.conditions(TOMAS), len(night.entries("test"))) == (conditions, 1)


def test_voiding_either_side_undoes_the_costs_and_effects_of_both(night):
    before = night.cast()
    contest(night, "Mesmerize", 2, 9, willpower="on")
    assert (night.state(TOMAS)["willpower"], night.conditions(TOMAS)) == (4, ["Mesmerize"])
    night.open_test(words="Mesmerize: Int").tap("Void it", reason="Wrong person")
    assert night.cast() == before


def test_a_correction_applies_the_effects_again(night):
    night.blow(night.dario, "Stiletto", night.tomas, 8)
    night.open_test(words="Stiletto:").tap("Set it", successes="4", reason="Misread")
    assert night.wounds(TOMAS) == {"lethal": 4}
    night.narrator.tap("Read the card again", value=["3", "3", "", "-4", ""], reason="Cover")
    assert night.wounds(TOMAS) == {"lethal": 1}


def test_voiding_a_blow_keeps_the_wounds_that_came_after_it(night):
    night.blow(night.dario, "Stiletto", night.tomas, 8)
    night.wound(TOMAS, "bashing", 3)
    night.open_test(words="Stiletto:").tap("Void it", reason="Out of reach")
    assert night.wounds(TOMAS) == {"bashing": 3}


def test_one_draw_is_answered_by_each_of_several_targets(night):
    night.change(NOOR, disciplines={"Nightmare": 2}, skills={"Empathy": 3})
    targets = (night.mara, night.tomas, night.ilse)
    for each in targets:
        night.pair(night.noor, each)
    before = night.cast()
    night.stack(6, 9, 2)
    night.noor.tap("Use Dread on those ticked", against=[night.code(each) for each in targets])
    assert night.noor.tap("Card 1").sees("Mara Voss has still to answer.")
    assert "2 successes" not in night.mara.open("play").text
    night.mara.tap("Resist").tap("Card 1")
    night.tomas.open("play").tap("Resist").tap("Card 1")
    night.ilse.open("play").tap("Relent")
    assert [night.conditions(name) for name in (MARA, TOMAS, ILSE)] == [[], ["Dread"], ["Dread"]]
    assert night.noor.sees("Mara Voss holds out.") and night.state(NOOR)["vitae"] == 9
    assert night.ilse.sees("You have Dread (every pool −2) until the scene ends.")
    assert night.pool_of(night.tomas, "Unarmed") == 4
    assert verify(json.loads(night.export())["entries"]).results == 3
    night.open_test(words="Dread: Man").tap("Void it", reason="Out of sight")
    assert night.cast() == before


def test_a_ritual_is_paid_for_once_however_many_draws_it_takes(night):
    night.change(MARA, disciplines={"Cruac": 3})
    night.stack(3, 5)
    night.mara.open("play").tap("Crúac ritual, level 3").tap("Card 1").tap("Draw on").tap("Card 1")
    assert night.mara.sees("3 of 3 in all: reached") and night.state(MARA)["vitae"] == 9


def test_a_specialty_vitae_or_range_can_be_added_to_an_action_before_the_pick(night):
    night.pair(night.tomas, night.mara)
    night.tomas.tap("Unarmed")
    assert "Long range −4" not in night.tomas.buttons()
    night.tomas.tap("Claws +1").tap("Vitae +2").tap("Darkness").tap("Spend Willpower")
    night.mara.open("play").tap("Defend")
    assert night.tomas.sees("Pool 7")
    night.tomas.tap("Card 1")
    assert (night.state(TOMAS)["vitae"], night.state(TOMAS)["willpower"]) == (9, 4)


def test_a_player_ends_their_own_power_and_no_other(night):
    night.mara.open("play").tap("Heightened Senses")
    night.sheet_of(night.mara).tap("Put on the condition", condition="Dread")
    tap = night.mara.open("sheet").fill("End Heightened Senses")
    night.mara.send(tap)
    tap.values |= {"name": "Dread", "key": "another key"}
    night.mara.send(tap)
    assert (night.mara.notice, night.conditions(MARA)) == ("Only staff can lift Dread.", ["Dread"])


def test_conditions_end_with_their_scene_or_night(night):
    for name in ("Entrancement", "Summoning", "Mesmerize"):
        night.sheet_of(night.mara).tap("Put on the condition", condition=name)
    night.narrator.open("scene").tap("End the scene")
    assert night.conditions(MARA) == ["Summoning", "Mesmerize"]
    night.new_night()
    assert night.conditions(MARA) == ["Mesmerize"]


def test_an_action_with_no_target_or_one_who_has_left_is_refused_by_name(night):
    assert night.ilse.open("play").refused("Command").startswith("Command needs a target")
    night.pair(night.ilse, night.tomas)
    tap = night.ilse.look().fill("Command")
    night.sheet_of(night.tomas).tap("Retire")
    night.ilse.send(tap)
    assert night.ilse.notice == "Tomas Reyl has left the game."
