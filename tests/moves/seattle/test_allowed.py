"""Every button on a test's page is accepted, and every move that is accepted is offered."""

from functools import partial
from random import Random

import pytest

from larpapp.moves.seattle import (
    adding,
    answering,
    contests,
    draws,
    effects,
    etiquette,
    holds,
    paper,
    rulings,
    starting,
    teamwork,
)
from larpapp.moves.transaction import run
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.draw import Result
from larpapp.rules.seattle.etiquette import Request, Stakes
from larpapp.rules.seattle.pool import Recipe
from larpapp.rules.seattle.state import STAFF_HOLDS
from larpapp.store.database import db
from larpapp.store.seattle.challenges import find_challenge
from larpapp.store.seattle.tables import Challenge
from tests.support.seattle import PISTOL

STEPS = 7


def on(action, *values):
    """Each value is a constant, or a function of the test."""

    def make(move, test_id):
        test = find_challenge(test_id)
        return action(move, test_id, *(each(test) if callable(each) else each for each in values))

    return make


def revision(test):
    return test.revision


def lines(test):
    return test.lines


def unused_modifiers(test):
    return [] if "Darkness" in test.recipe.modifiers else ["Darkness"]


# By the end of a form's address, and the hidden choice that goes with it.
FOR_BOTH = {
    "stop": on(draws.stop),
    "call-off": on(draws.call_off),
    "go-on": on(teamwork.go_on),
    "confirm-paper": on(paper.confirm_paper),
    "accept": on(answering.accept, answering.Answer()),
    **{f"stakes {each}": on(holds.mark_stakes, each) for each in Stakes},
}
FOR_PLAYERS = FOR_BOTH | {
    "pick": on(draws.pick, lambda test: test.hand.seal if test.hand else "", 1),
    "lend": on(etiquette.lend),
    "decline-to-lend": on(etiquette.decline_to_lend),
    "decline": on(contests.decline),
    "withdraw-request": on(etiquette.withdraw_request),
    "spend-willpower": on(adding.spend_willpower),
    "add": on(adding.add_to_pool, lambda test: Recipe(modifiers=unused_modifiers(test))),
    "repeat": on(starting.repeat),
    **{f"ask {each}": on(etiquette.ask, each, "") for each in Request},
}
FOR_STAFF = FOR_BOTH | {
    "lend-staff-hand": on(holds.lend_staff_hand),
    "draw-for-them": on(draws.draw_for_them),
    "pool": on(holds.change_pool, revision, lines),
    "land-wounds": on(effects.land_wounds),
    "void": on(rulings.void, revision, "Why"),
    "correct": on(rulings.correct_pool, revision, "Why", lines),
    "overrule": on(rulings.overrule, revision, "Why", Result(0, botch=True)),
    "botch": on(rulings.describe_botch, revision, "How"),
    **{f"go-ahead {each}": on(answering.let_go_ahead, each, None) for each in STAFF_HOLDS},
}


class Accepted(Exception):
    """It undoes the move that was only being tried."""


def accepted(night, phone, test_id, moves):
    def attempt(move, make):
        make(move, test_id)
        raise Accepted

    found = set()
    with night.site.app.app_context():
        for name, make in moves.items():
            with pytest.raises((Accepted, Refusal)) as raised:
                run(partial(attempt, make=make), seat_id=phone.seat_id)
            found |= {name} if raised.type is Accepted else set()
    return found


def offered(phone, test_id):
    found = set()
    for form in phone.open(f"tests/{test_id}").page.css(f"form[action*='/tests/{test_id}/']"):
        choices = form.css("[name=for], [name=stakes], [name=hold]")
        ending = form.attributes["action"].rpartition("/")[2]
        found |= {f"{ending} {each.attributes['value']}" for each in choices} or {ending}
    return found


def start(night, kind):
    mara = night.mara
    night.pair(mara, night.ilse)
    night.pair(mara, night.tomas)
    if kind == "paper":
        mara.open("play").tap("Log the paper result", cards="1", **PISTOL)
    elif kind == "called":
        night.narrator.open("call-for-test").tap("Call for the", character=mara.seat_id)
    elif kind == "initiative":
        night.narrator.open("combat").tap("Draw initiative", character=mara.seat_id)
    elif kind == "approved":
        night.set_rules(approve_modifiers="on")
        night.request(mara, other="1", stakes="key plot", **PISTOL)
    elif kind == "Degeneration":
        night.call_for("Degeneration, a sin of 3 to 1", mara)
    elif kind in ACTIONS:
        night.change("Mara Voss", disciplines={"Nightmare": 2, "Dominate": 1, "Celerity": 1})
        night.wound("Mara Voss", "aggravated", 1)
        night.set_points("Mara Voss", "Vitae", 9)
        mara.open("play").tap(kind)
    else:
        night.request(mara, kind=kind, helper=night.code(night.ilse), goal="9", **PISTOL)


KINDS = ("simple", "contested", "resisted", "extended", "teamwork", "paper", "called", "initiative")


ACTIONS = ("Command", "Unarmed", "Dread", "Drink", "Heal aggravated", "Resist frenzy")


@pytest.mark.parametrize("kind", [*KINDS, "approved", *ACTIONS, "Degeneration"])
@pytest.mark.parametrize("seed", [1, 2])
def test_what_is_offered_is_what_is_accepted(night, kind, seed):
    chance = Random(f"{kind} {seed}")
    people = {
        **dict.fromkeys((night.mara, night.tomas, night.ilse), FOR_PLAYERS),
        night.narrator: FOR_STAFF,
    }
    start(night, kind)
    night.stack(*(chance.choice((1, 8, 10, 10)) for _ in range(40)))
    story = []
    for _ in range(STEPS):
        with night.site.app.app_context():
            tests = db.session.query(Challenge).order_by(Challenge.created_at, Challenge.kind).all()
            test = chance.choice(tests[-2:])
            test_id, concerned = test.id, test.concerned
        possible = []
        for phone, moves in people.items():
            if phone is night.narrator or phone.seat_id in concerned:
                names = accepted(night, phone, test_id, moves)
                assert offered(phone, test_id) == names, (phone.url, story)
                possible += [(phone, name) for name in sorted(names)]
        if possible:
            weights = [_WEIGHTS.get(name, 1) for _, name in possible]
            [(phone, name)] = chance.choices(possible, weights)
            story.append(name)
            with night.site.app.app_context():
                run(partial(people[phone][name], test_id=test_id), seat_id=phone.seat_id)
    assert story


# So that a walk gets past its first step, and is seldom cut short.
_WEIGHTS = {"pick": 12, "lend": 8, "accept": 8, "call-off": 0.2, "void": 0.3, "draw-for-them": 0.5}


def test_a_key_plot_test_can_be_raised_to_lethal_and_not_lowered_again(night):
    night.pair(night.mara, night.tomas)
    night.request(night.mara, stakes="key plot", **PISTOL)
    assert "Mark key plot" not in night.tomas.open("play").buttons()
    night.tomas.tap("Mark lethal")
    assert not [each for each in night.tomas.buttons() if each.startswith("Mark")]
    assert night.narrator.open("desk").sees("Lethal test")


@pytest.fixture
def tied(night):
    night.set_rules(ties_draw_again="on")
    night.pair(night.mara, night.tomas)
    night.request(night.mara, kind="contested", **PISTOL)
    night.stack(8, 8)
    night.tomas.open("play").tap("Show hand and shuffle", trait=["Resolve", "Composure"])
    night.mara.tap("Card 1")
    night.tomas.tap("Card 1")
    assert len(night.sealed_hands()) == 2
    return night.narrator.open("desk?kind=Tests").page.css_first(".log a").attributes["href"]


def test_a_ruling_that_breaks_a_tie_calls_off_its_replay_and_names_the_winner(night, tied):
    night.narrator.open(tied).tap("Set it", successes="4", reason="Misread")
    assert night.sealed_hands() == []
    assert [each["winner"] for each in night.entries("contest")] == [None, "defence"]


def test_a_replay_in_which_a_card_is_picked_outlasts_a_ruling_on_the_tie(night, tied):
    night.mara.open("play").tap("Card 1")
    night.narrator.open(tied).tap("Set it", successes="4", reason="Misread")
    assert night.tomas.open("play").sees("Pick a card")
    assert night.entries("called_off") == []
