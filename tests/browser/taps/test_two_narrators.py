"""Two Narrators reach for the same item at once, with another like it waiting just below."""

import time

import pytest
from playwright.sync_api import expect

from larpapp.store.database import db
from larpapp.store.seattle.tables import Need, NeedKind
from tests.support.away import Away
from tests.support.chromium import PHONE, assert_accessible, button
from tests.support.field import until
from tests.support.touch import moves_of, named, notice, open_menu, spot, touch, visit

GAPS_MS = (0, 150, 300, 500)


def unopposed(night, player, **test):
    return night.request(player, attribute="Wits", against="", **test)


def blow(night, player):
    night.pair(player, night.petrov)
    return night.request(player, attribute="Wits", kind="resisted")


def declined(night, player):
    blow(night, player)
    night.petrov.tap("Decline")


def undrawn(night, player):
    blow(night, player)
    night.petrov.tap("Defend")


def stalling(night, player):
    unopposed(night, player)
    for _ in range(6):
        player.tap("Ask to shuffle")


def sheet_change(night, player):
    player.open("sheet").follow("Edit").tap("Save", clan="Nobody’s")


def answer(night, player):
    night.sheet_of(player).tap("Send the note", text="Well?")
    player.open("play").tap("Send", text="Yes")


def paper(night, player):
    player.open("play").tap("Log the paper result", attribute="Wits", cards="9", against="")


def fatal_blow(night, player):
    """Each at an NPC of their own, which only a run of 10 Again can kill."""
    name = f"Thug of {player.seat_id}"
    night.narrator.open("cast").tap("Add an NPC", name=name)
    night.change(name, blood_potency=0, overrides={"Health": 2, "Defense": 20})
    night.change(player.page.css_first("h1").text(), equipment={"Knife": 1})
    night.aim(player, name).tap("Knife")
    night.stack(10, 9, 2)
    night.narrator.open("desk").tap("Accept for")
    player.tap("Card 1").tap("Card 1").tap("Card 1")


def unclaimed_hand(night, player):
    holder = Away(night, player)
    holder.lend(4)
    holder.come_back()
    night.skip(601)


def overspent(night, player):
    Away(night, player).tap("Willpower", -20).come_back()


def asking(words):
    return lambda night, player: unopposed(night, player).tap(words)


# How each kind of item comes about, and what both Narrators tap.
ITEMS = {
    NeedKind.CALL: (lambda _, each: each.open("narrator").tap("Call a Narrator"), "Done"),
    NeedKind.STAKES: (lambda *both: unopposed(*both, stakes="lethal"), "Draw for them"),
    NeedKind.APPROVAL: (lambda *both: unopposed(*both, other="2"), "Approve"),
    NeedKind.STAFF_CARDS: (asking("Ask staff for cards"), "Lend my hand"),
    NeedKind.STAFF_DRAW: (asking("Ask staff to draw"), "Let it go ahead"),
    NeedKind.TARGET: (declined, "Accept for"),
    NeedKind.UNDRAWN: (undrawn, "Draw for them"),
    NeedKind.STALLING: (stalling, "Done"),
    NeedKind.BOTCH: (lambda night, each: night.draw(each, 1, attribute="Wits"), "Said aloud"),
    NeedKind.PAPER: (paper, "Confirm"),
    NeedKind.SHEET: (sheet_change, "Approve"),
    NeedKind.ANSWER: (answer, "Done"),
    NeedKind.WOUNDS: (fatal_blow, "Let the wounds land"),
    NeedKind.FALLEN: (lambda _, each: each.open("sheet").tap("Take lethal", by=9), "Done"),
    NeedKind.UNMATCHED: (unclaimed_hand, "Done"),
    NeedKind.DISAGREES: (overspent, "Done"),
    NeedKind.ODDITY: (lambda _, each: each.open("sheet").tap("Take b").tap("Heal bashing"), "Done"),
    NeedKind.REPORT: (lambda _, each: each.open("narrator").tap("Send to the", text="Hm"), "Done"),
}


def waiting(site, kind):
    with site.app.app_context():
        return {need.id for need in db.session.query(Need).filter_by(kind=kind)}


def one_after_the_other(first, second, places, gap_ms):
    began = time.monotonic()
    touch(first, places[0])
    second.wait_for_timeout(max(0, gap_ms - 1000 * (time.monotonic() - began)))
    touch(second, places[1])


def test_every_kind_of_item_is_tried():
    assert set(ITEMS) == set(NeedKind)


@pytest.mark.parametrize("kind", ITEMS)
def test_the_same_spot_tapped_twice_handles_one_item_once(demo, night, tablet, kind):
    cause, words = ITEMS[kind]
    night.set_rules(sheets_locked="on", approve_modifiers="on")
    for player in (night.mara, night.tomas, night.ilse, night.dario, night.noor):
        cause(night, player)
    night.skip(31)
    demo.chance.stack(5, 5, 5, 5)
    # Only the Storyteller reads reports, on two devices here.
    desks = [tablet("Odile"), tablet("Odile" if kind is NeedKind.REPORT else "Bram")]
    statuses = []
    for desk in desks:
        visit(desk, "desk")
        desk.on(
            "response", lambda r: "hx-request" in r.request.headers and statuses.append(r.status)
        )
    items = desks[0].locator(".need").evaluate_all("all => all.map(each => each.id.slice(5))")
    # From the last but one upwards, so that those already handled move nothing as they go.
    upwards = [each for each in items if each in waiting(demo, kind)][-2::-1]
    for gap, first in zip(GAPS_MS, upwards, strict=True):
        before = waiting(demo, kind)
        statuses.clear()
        for desk in desks if kind is NeedKind.REPORT else ():
            button(desk.locator(f"#need-{first}"), "Open").tap()
        places = [spot(named(desk.locator(f"#need-{first}"), words)) for desk in desks]
        one_after_the_other(*desks, places, gap)
        for desk in desks:
            expect(desk.locator(f"#need-{first}")).to_contain_text("Dealt with by")
            expect(desk.locator("[aria-busy]")).to_have_count(0)
        assert waiting(demo, kind) == before - {first}, f"{gap} ms apart"
        assert statuses.count(200) == 1, f"{gap} ms apart"


@pytest.mark.parametrize("kind", [NeedKind.CALL, NeedKind.STAKES])
def test_two_claims_at_once_leave_one_narrator_on_it(demo, night, tablet, kind):
    for player in (night.mara, night.tomas, night.ilse, night.dario):
        ITEMS[kind][0](night, player)
    desks = [visit(tablet(name), "desk") for name in ("Odile", "Bram")]
    sent = [moves_of(desk) for desk in desks]
    for place, gap in enumerate(GAPS_MS):
        items = [desk.locator(".need").nth(place) for desk in desks]
        one_after_the_other(*desks, [spot(button(each, "Claim")) for each in items], gap)
        for item in items:
            expect(item).to_contain_text("on it")
        assert sorted("You are on it" in each.inner_text() for each in items) == [False, True]
    assert {path.rpartition("/")[2] for each in sent for path, _ in each} == {"claim"}


def test_a_handled_item_keeps_its_place_then_goes(night, tablet):
    for player in (night.mara, night.tomas):
        player.open("narrator").tap("Call a Narrator")
    bram = visit(tablet("Bram"), "desk")
    below = bram.locator(".need", has_text="Tomas Reyl")
    place = below.bounding_box()
    night.storyteller.open("desk").tap("Done", near="Mara Voss")
    expect(bram.locator(".handled")).to_contain_text("Mara VossDealt with by Odile")
    assert below.bounding_box() == place
    assert_accessible(bram)
    expect(bram.locator(".handled")).to_have_count(0)
    assert below.bounding_box()["y"] < place["y"]


def test_a_narrator_is_asked_before_taking_anothers_item(demo, night, tablet):
    unopposed(night, night.mara, stakes="lethal")
    night.narrator.open("desk").tap("Claim")
    odile, answers, asked = tablet("Odile", answers=False), [False, True], []

    def reply(dialog):
        asked.append(dialog.message)
        (dialog.accept if answers.pop(0) else dialog.dismiss)()

    odile.on("dialog", reply)
    button(odile, "Draw for them").tap()
    expect(notice(odile)).to_have_text("Nothing was done.")
    assert waiting(demo, NeedKind.STAKES)
    button(odile, "Draw for them").tap()
    until(odile, lambda: not waiting(demo, NeedKind.STAKES))
    assert asked == ["Bram is on it. Go ahead anyway?"] * 2


def test_two_narrators_a_second_apart_end_one_scene(demo, night, tablet):
    desks = [visit(tablet(name), "scene") for name in ("Odile", "Bram")]
    asked = []
    desks[0].on("dialog", lambda dialog: asked.append(dialog.message))
    one_after_the_other(*desks, [spot(button(desk, "End the scene")) for desk in desks], 1000)
    for desk in desks:
        expect(desk.locator("[aria-busy]")).to_have_count(0)
        expect(desk.get_by_role("heading", name="Scene 2", exact=True)).to_be_visible()
    assert asked == ["End scene 1 for everyone?"]
    assert len(night.entries("scene_ended")) == 1


def test_a_reply_that_is_typed_goes_with_done(night, tablet):
    night.mara.open("narrator").tap("Call a Narrator", where="W" * 30)
    bram = visit(tablet("Bram"), "desk")
    title = bram.get_by_text("Call for a Narrator").bounding_box()
    assert title["height"] < 30 < title["width"], "a long place leaves the title on one line"
    done = button(bram, "Done").bounding_box()
    open_menu(bram, "Reply")
    assert button(bram, "Done").bounding_box() == done
    bram.get_by_label("Your reply to Mara Voss").fill("Yes, it is locked")
    assert_accessible(bram)
    button(bram, "Done").tap()
    expect(bram.locator(".handled")).to_be_visible()
    assert night.mara.sees("Yes, it is locked")
    assert night.mara.sees("Bram closed your call")
    expect(bram.locator("#strays")).to_be_empty()


def test_combat_on_a_phone_shows_that_someone_is_waiting(night, tablet):
    fighters = [each.seat_id for each in (night.mara, night.tomas, night.ilse, night.noor)]
    night.narrator.open("combat").tap("Draw initiative", character=[*fighters, night.doorman_id])
    bram = visit(tablet("Bram", size=PHONE), "combat")
    night.dario.open("narrator").tap("Call a Narrator")
    link = bram.get_by_role("link", name="Needs you · 1")
    expect(link).to_be_in_viewport(ratio=1)
    link.tap()
    expect(button(bram, "Claim")).to_be_in_viewport()
