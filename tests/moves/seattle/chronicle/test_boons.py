"""Boons, the Harpy, and City Status."""

import pytest


def make_harpy(night, phone):
    night.storyteller.open("harpy").tap("Give them the ledger", character=phone.seat_id)
    return phone.open("sheet").follow("The Harpy’s ledger")


def face(phone, name):
    options = phone.look().page.css("option")
    return next(each.attributes["value"] for each in options if each.text() == name)


def everything_shown(phone):
    for path in ("play", "sheet", "log", "boons", "court", "harpy", "kit"):
        phone.open(path)
    return "".join(phone.received)


@pytest.fixture
def owed(night):
    night.boon(night.dario, night.ilse, "major", "For your silence")
    return night


def test_a_boon_is_owed_once_it_is_accepted_and_only_its_two_sides_know(night):
    night.pair(night.dario, night.ilse)
    night.dario.follow("Offer a boon").tap("Offer the boon", size="major", reason="Your silence")
    assert night.ilse.open("boons").sees("Dario Quill offers you a major boon")
    assert night.ilse.sees("Owed to you · 0")
    twice = night.ilse.fill("Accept")
    night.ilse.tap("Accept").send(twice)
    assert "no longer open" in night.ilse.notice and night.ilse.sees("Owed to you · 1")
    assert night.dario.sees("A major boon to Sister Ilse")
    assert "silence" not in everything_shown(night.mara)


def test_the_same_boon_is_offered_twice_only_after_a_question(night):
    night.pair(night.dario, night.ilse)
    night.dario.follow("Offer a boon").tap("Offer the boon", size="major")
    assert "still waiting. Offer a second?" in night.dario.refused("Offer the boon", size="major")
    night.dario.tap("Offer the boon", size="minor")
    assert night.ilse.open("boons").page.css_first("main").text().count("a major boon") == 1


def test_its_holder_passes_it_on_and_the_next_calls_it_paid(owed):
    night = owed
    night.pair(night.ilse, night.mara)
    stale = night.ilse.open("boons").fill("Call it paid")
    night.ilse.tap("Pass it to Mara Voss")
    assert night.mara.open("boons").sees("offers you a major boon that Dario Quill owes")
    night.mara.tap("Accept")
    assert night.dario.open("play").sees("passed Dario Quill’s major boon")
    night.ilse.send(stale)
    assert "no longer, owed to you" in night.ilse.notice and night.ilse.sees("Owed to you · 0")
    assert "Call it paid" not in night.dario.open("boons").buttons()
    night.mara.tap("Call it paid")
    assert night.dario.sees("You owe · 0")
    assert [each["deed"] for each in night.entries("boon")] == ["owed", "passed", "paid"]


def test_a_boon_with_someone_who_has_left_is_kept_and_goes_no_further(owed):
    night = owed
    night.pair(night.ilse, night.mara)
    night.ilse.open("boons").tap("Pass it to Mara Voss")
    night.sheet_of(night.dario).tap("Retire")
    assert night.mara.open("play").refused("Accept") == "Dario Quill has left the game."
    assert night.ilse.sees("Dario Quill (retired) owes you a major boon")
    night.sheet_of(night.dario).follow("Erase").tap("Erase", understood="on")
    assert night.ilse.sees("Erased player 1 owes you a major boon")
    assert night.ilse.refused("Pass it to Mara Voss") == "Erased player 1 has left the game."
    assert not any(
        each in night.site.everything_stored().lower() for each in (b"dario", b"silence")
    )
    night.ilse.tap("Call it paid")


def test_the_harpy_reads_and_rules_on_every_boon_but_their_own(owed):
    night = owed
    assert night.noor.open("harpy").status == 404
    night.boon(night.noor, night.mara, "trivial")
    harpy = make_harpy(night, night.noor)
    assert harpy.sees("Dario Quill owes Sister Ilse a major boon")
    assert harpy.buttons().count("Rule on it") == 1
    own = night.narrator.open("harpy").fill("Rule on it", ruling="Mine", standing="void")
    own.url = own.url.replace(night.narrator.seat_id, harpy.seat_id)
    harpy.send(own)
    assert "never rules on a boon of their own" in harpy.notice
    harpy.tap("Rule on it", size="minor", ruling="It was less than that")
    assert night.ilse.open("boons").sees("Dario Quill owes you a minor boon")
    harpy.tap("Record it", debtor=face(harpy, "Tomas Reyl"), holder=face(harpy, "Old Petrov"))
    assert night.petrov.open("boons").sees("Tomas Reyl owes you a minor boon")
    for path in ("desk", "door", "props", "experience", f"cast/{night.mara.seat_id}"):
        assert harpy.open(path).status in (403, 404)
    night.storyteller.open("harpy").tap("Take it back")
    assert harpy.open("harpy").status == 404


def test_neither_the_ledger_nor_a_boon_unmasks_a_disguise_or_names_an_unmet_npc(night):
    night.sheet_of(night.dario).tap("Put it on", name="The Stranger")
    night.boon(night.dario, night.ilse)
    night.boon(night.mara, night.dario)
    harpy = make_harpy(night, night.noor)
    assert harpy.sees("The Stranger owes Sister Ilse") and not harpy.sees("Doorman")
    assert night.dario.seat_id not in everything_shown(harpy)
    assert "Dario" not in everything_shown(night.ilse)
    assert night.narrator.open("harpy").sees("Dario Quill (as The Stranger) owes")
    night.sheet_of(night.dario).tap("Take off")
    assert "would unmask you" in night.dario.open("boons").refused("Pass it to Sister Ilse")
    assert night.narrator.open("desk").sees(
        "The Stranger owes Sister Ilse a minor boon [Dario Quill]"
    )
    night.sheet_of(night.dario).tap("Retire")
    night.pair(night.ilse, night.mara)
    assert not night.ilse.open("boons").tap("Pass it to Mara Voss").sees("retired")


def test_the_harpy_and_the_prince_keep_a_list_that_everyone_reads_but_never_their_own_line(night):
    harpy = make_harpy(night, night.noor).follow("Offices and Status")
    harpy.tap("Add them", face=face(harpy, "Old Petrov"), office="Prince", status="5")
    assert night.mara.open("court").sees("Old Petrov Prince ●●●●● 5 dots")
    assert not {"Add them", "Change it"} & set(night.mara.buttons())
    assert night.narrator.open("cast?search=prince").sees("Old Petrov")
    prince = night.petrov.open("court")
    prince.tap("Add them", face=face(prince, "Noor Achterberg"), status="2", office="Sheriff")
    assert night.mara.sees("Noor Achterberg ●●○○○") and prince.open("harpy").status == 404
    own = prince.open("court").fill("Change it", status="5")
    for phone, words in ((harpy, "their own"), (night.mara, "Only the Harpy")):
        own.url = f"/s/{phone.seat_id}/court"
        phone.send(own)
        assert words in phone.notice


def test_a_troupe_that_keeps_no_boons_sees_none(owed):
    owed.storyteller.open("harpy").tap("Turn boons and Status off")
    assert not any("Boons" in owed.dario.open(each).text for each in ("sheet", "play"))
    assert owed.dario.open("boons").status == 404
    owed.storyteller.tap("Turn boons and Status on")
    assert owed.dario.sees("A major boon to Sister Ilse")
