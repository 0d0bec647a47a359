"""Finding the entries whose row in the log shows a word."""

from collections.abc import Iterable

from sqlalchemy import ColumnElement, String, and_, cast, func, or_, select

from larpapp.rules.seattle import events
from larpapp.rules.seattle.challenge import Kind, Secrecy
from larpapp.rules.seattle.draw import Outcome
from larpapp.rules.seattle.etiquette import REQUEST_WORDS, Stakes
from larpapp.rules.seattle.events.base import Phrase
from larpapp.rules.seattle.state import Advice, Origin, Workflow
from larpapp.rules.text import fold
from larpapp.store.database import db
from larpapp.store.seattle.tables import Challenge, Face
from larpapp.store.tables import Entry, Game, Seat

RESULT_KINDS = events.kinds_where(lambda each: each.is_shown_as_its_test)


def _holds(column: object, word: str) -> ColumnElement[bool]:
    return cast(column, String).contains(f'"{word}"')


_IS_A_TEST = Challenge.kind != Kind.INITIATIVE
_SAID_OF_A_TEST: dict[str, ColumnElement[bool]] = {
    "botch botched": Challenge.outcome == Outcome.BOTCH,
    "failure failed": Challenge.outcome == Outcome.FAILURE,
    "successes": _IS_A_TEST & Challenge.outcome.in_((Outcome.SUCCESS, Outcome.EXCEPTIONAL)),
    "exceptional": Challenge.outcome == Outcome.EXCEPTIONAL,
    "voided": Challenge.outcome == Outcome.VOID,
    "called off": Challenge.outcome.is_(None),
    "ruled on": (Challenge.outcome != Outcome.VOID) & (cast(Challenge.rulings, String) != "[]"),
    "try": (Challenge.attempt > 1) & (Challenge.kind != Kind.EXTENDED),
    "9-again": Challenge.stored_reading["again"].as_integer() == 9,
    "8-again": Challenge.stored_reading["again"].as_integer() == 8,
    "narrator's hand": Challenge.holder_id.is_(None)
    & ~_holds(Challenge.flags, Origin.PAPER)
    & ~_holds(Challenge.flags, Origin.OUT_OF_RANGE),
    "called by staff": _IS_A_TEST & _holds(Challenge.flags, Origin.CALLED),
    "should wait a scene": _holds(Challenge.flags, Advice.WAIT),
    **{kind: Challenge.kind == kind for kind in Kind if kind is not Kind.SIMPLE},
    **{each: Challenge.stakes == each for each in Stakes},
    **{each: Challenge.secrecy == each for each in (Secrecy.SECRET, Secrecy.SILENT)},
    **{
        flag: _holds(Challenge.flags, flag)
        for flag in (
            Origin.PAPER,
            Origin.OUT_OF_RANGE,
            Origin.UNCHECKED,
            Workflow.UNCONFIRMED,
            Origin.STAFF_DREW,
            Origin.RELENTED,
            Advice.OTHER_TRAITS,
            Advice.QUICK_REPEAT,
            Advice.STALLING,
        )
    },
    **{f"asked {words}": _holds(Challenge.requests, each) for each, words in REQUEST_WORDS.items()},
}


def showing(game: Game, words: Iterable[str]) -> list[ColumnElement[bool]]:
    """A condition for each folded word."""
    seats = select(Seat.id, Seat.name).where(Seat.game_id == game.id)
    faces = select(Face.seat_id, Face.name).join(Seat).where(Seat.game_id == game.id)
    names = [(seat_id, fold(name)) for seat_id, name in db.session.execute(seats.union(faces))]
    phrases = events.phrases()
    return [
        _shows(word, {seat_id for seat_id, name in names if word in name}, phrases)
        for word in words
    ]


def _shows(word: str, named: set[str], phrases: Iterable[Phrase]) -> ColumnElement[bool]:
    is_a_result = Entry.kind.in_(RESULT_KINDS)
    ways = [
        Entry.words.contains(word, autoescape=True),
        ~is_a_result & func.lower(Entry.facts["text"].as_string()).contains(word, autoescape=True),
        *(_is_worded_by(each) for each in phrases if _begins_a_word(word, each.words)),
    ]
    of_its_test = [fits for words, fits in _SAID_OF_A_TEST.items() if _begins_a_word(word, words)]
    if named:
        ways += [each.in_(named) for each in (Entry.seat_id, Entry.other_id, Entry.actor_id)]
        of_its_test.append(Challenge.holder_id.in_(named))
    if of_its_test:
        its_test = select(Challenge.id).where(Challenge.id == Entry.subject_id, or_(*of_its_test))
        ways.append(is_a_result & its_test.exists())
    return or_(*ways)


def _is_worded_by(phrase: Phrase) -> ColumnElement[bool]:
    is_of_kind = Entry.kind == phrase.kind
    if not phrase.fact:
        return is_of_kind
    fact = Entry.facts[tuple(phrase.fact.split("."))]
    stored = fact.as_boolean() if isinstance(phrase.value, bool) else fact.as_string()
    return and_(is_of_kind, stored == phrase.value)


def _begins_a_word(typed: str, words: str) -> bool:
    return any(word.startswith(typed) for word in words.split())
