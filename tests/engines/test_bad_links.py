"""Slow pages, Back, and reloads, which each engine handles in a way of its own."""

from tests.support.ace import balances, stored
from tests.support.field import KEEPS_TAPS

MARA = "Mara Voss"
NOTE_ALARMS = "document.addEventListener('larp:lost', () => { sessionStorage.alarm = 'lost'; })"


def alarms(phone):
    said = phone.is_live().run("return [sessionStorage.alarm, notice.textContent]")
    return [each for each in said if each]


def test_a_slow_link_opens_with_no_alarm_and_back_returns(demo, phone):
    mara = phone.sign_in(demo, MARA).is_ready_for_an_outage()
    mara.run(NOTE_ALARMS)
    with mara.proxy.holding("log"):
        mara.tap("Log")
        mara.until("asked whether the server is there", lambda: "/ping" in mara.proxy.requests)
    assert alarms(mara.is_at("log")) == []
    mara.driver.back()
    assert alarms(mara.is_at("play")) == []
    mara.tap("Pistol").sees("Pick a card")


def test_a_link_tapped_in_an_outage_opens_afterwards_and_back_does_not_repeat_it(demo, phone):
    mara = phone.sign_in(demo, MARA).tap("Narrator").is_at("narrator").is_live()
    mara.proxy.cut()
    mara.sees("Reconnecting").tap("Log").sees("That page will open").looks_right("outage")
    mara.proxy.restore()
    mara.is_at("log").is_live().driver.back()
    assert alarms(mara.is_at("narrator")) == []


def test_a_waiting_tap_outlasts_its_page(demo, phone):
    theo = phone.sign_in(demo, "Theo")
    table = theo.run("return location.pathname")
    theo.waits_for(KEEPS_TAPS)
    theo.proxy.cut()
    theo.tap("Take the story").sees("Waiting for the network").leave()
    theo.proxy.restore()
    theo.open(table).sees("You are narrating")
    theo.waits_for("stored(':tap:').length === 0")
    assert balances(stored(demo))["Theo"] == 1
