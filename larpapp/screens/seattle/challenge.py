"""One test, as its drawer, its opponent, the holder of the hand or staff may see it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from larpapp.rules.seattle.actions import Also, is_attack
from larpapp.rules.seattle.allowed import Act, why_not
from larpapp.rules.seattle.challenge import Kind, Secrecy, Step
from larpapp.rules.seattle.chart import held
from larpapp.rules.seattle.draw import LOWEST_EXTRA_SUCCESS, Outcome
from larpapp.rules.seattle.effects import Part
from larpapp.rules.seattle.etiquette import REQUEST_WORDS, Request
from larpapp.rules.seattle.pool import Recipe, Source, as_its_drawer_sees, in_words
from larpapp.rules.seattle.seal import Draw
from larpapp.rules.seattle.state import (
    Advice,
    Hold,
    Origin,
    Verdict,
    Workflow,
    goes_on,
    progress,
)
from larpapp.screens.seattle.actions import ActionButton, Repertoire
from larpapp.screens.seattle.answer import Answer, answer_to
from larpapp.screens.seattle.builder import BuilderScreen, builder_of
from larpapp.screens.seattle.found import Known, found_by
from larpapp.screens.seattle.meaning import meaning
from larpapp.screens.seattle.tracks import Tracks, tracks
from larpapp.screens.viewer import Viewer
from larpapp.store.seats import seat_in
from larpapp.store.seattle import characters
from larpapp.store.seattle.cases import case_of
from larpapp.store.seattle.challenges import group_of
from larpapp.store.seattle.tables import Challenge, Character, Face

_TAGS_FOR_EVERYONE = (
    Origin.PAPER,
    Origin.OUT_OF_RANGE,
    Origin.UNCHECKED,
    Workflow.UNCONFIRMED,
    Origin.STAFF_DREW,
    Origin.CALLED,
    Origin.RELENTED,
    Advice.OTHER_TRAITS,
)
_TAGS_FOR_STAFF = (*_TAGS_FOR_EVERYONE, Advice.WAIT, Advice.QUICK_REPEAT, Advice.STALLING)
_TAG_WORDS = {Advice.WAIT: "should wait a scene", Origin.CALLED: "called by staff"}
_WITHOUT_A_POOL = (Kind.NO_DRAW, Kind.CONSENT, Kind.BARE_CARDS)
_UNTAGGED = (Kind.SIMPLE, Kind.INITIATIVE, Kind.NO_DRAW, Kind.CONSENT, Kind.SHARE)
_WHY_WAITING: dict[str, str] = {
    Hold.STAKES: "A member of staff must be part of this test.",
    Hold.APPROVAL: "Staff must approve the modifiers in this pool.",
    Hold.STAFF_CARDS: "Staff have been asked to supply the cards.",
    Hold.STAFF_DRAW: "Staff have been asked to make this draw.",
}


@dataclass(frozen=True)
class Summary:
    """What fits in a row."""

    id: str
    kind: str
    step: Step
    at: float
    is_mine: bool
    drawer: str
    opponent: str
    hand: str  # whose, in words
    purpose: str
    has_pool: bool
    pool: int | None
    read_at: int | None
    sum: str  # empty for anyone but the drawer and staff
    cards: tuple[int, ...]
    result: str
    outcome: str | None
    attempt: int
    progress: str  # of an extended test, as of this draw
    secrecy: str  # empty for an open test
    tags: tuple[str, ...]
    requests: tuple[str, ...]


@dataclass(frozen=True)
class ChallengeScreen:
    test: Summary
    may: Mapping[str, bool]  # for each Act. Screens offer these, and nothing else
    title: str
    holder: str  # a name, or empty for the Narrator's hand
    is_my_hand: bool
    is_a_side: bool
    is_with_staff: bool  # its target has declined
    is_declined: bool  # by the holder of the hand
    awaits_other_side: bool
    is_asked_of_me: bool  # by staff, or by a leader
    asks_again: str  # in words, if the last request was to see or shuffle the hand
    drawer_code: str  # for muting, to one whom the drawer is asking
    seal: str
    again: int
    goal: int
    draws: tuple[Draw, ...]
    how: str  # where the successes came from
    notes: tuple[str, ...]
    verdict: str  # of a contest or an extended test
    goes_on: bool  # an extended test short of its goal
    group: tuple[Summary, ...]  # the other side, or the helpers
    answer: Answer | None
    is_an_action: bool  # of the rulebook
    action: str  # its name, if they may know it
    cost: str  # of doing it again
    meaning: tuple[str, ...]
    found: Known | None  # on the clue that it examined
    my_health: Tracks | None  # if it has changed that
    healing: tuple[ActionButton, ...]
    additions: BuilderScreen | None  # what may still go into the pool
    recipe: Recipe | None
    other_hands: tuple[tuple[str, str], ...]  # the code and name of each


def face_name(face: Face | None, viewer: Viewer) -> str:
    if face and face.is_disguise and viewer.is_staff:
        return f"{seat_in(viewer.game, face.seat_id).name} (as {face.name})"
    return face.name if face else ""


def sees_pool(challenge: Challenge, viewer: Viewer) -> bool:
    return viewer.is_staff or challenge.drawer_id == viewer.seat.id


def purpose_of(challenge: Challenge, viewer: Viewer) -> str:
    is_target = challenge.traits.needs_a_target and challenge.opponent_id == viewer.seat.id
    is_told = sees_pool(challenge, viewer) or (is_target and not challenge.has(Also.QUIET))
    return challenge.purpose if is_told else ""


def summary(challenge: Challenge, viewer: Viewer) -> Summary:
    is_insider = sees_pool(challenge, viewer)
    # Asking for help must not be a way to read someone's sheet.
    has_pool = challenge.kind not in _WITHOUT_A_POOL
    has_total = has_pool and (is_insider or challenge.kind != Kind.HELP or bool(challenge.cards))
    lines = challenge.lines if viewer.is_staff else as_its_drawer_sees(challenge.lines)
    is_just_a_number = (
        characters.is_cards_only(viewer.game) and _is_plain(challenge) and not lines[1:]
    )
    holder = _holder(challenge, viewer)
    nobody = "an unknown player" if Origin.OUT_OF_RANGE in challenge.flags else "the Narrator"
    sides = {
        "drawer": face_name(challenge.drawer_face, viewer),
        "opponent": face_name(challenge.opponent_face, viewer),
    }
    return Summary(
        id=challenge.id,
        kind=challenge.kind,
        step=challenge.step,
        at=challenge.finished_at or challenge.created_at,
        is_mine=challenge.drawer_id == viewer.seat.id,
        drawer=sides["drawer"],
        opponent=sides["opponent"],
        hand="" if Origin.PAPER in challenge.flags else f"{holder or nobody}’s hand",
        purpose=purpose_of(challenge, viewer),
        has_pool=has_pool,
        pool=challenge.pool if has_total else None,
        read_at=held(challenge.pool) if has_total and challenge.kind != Kind.INITIATIVE else None,
        sum=in_words(lines) if is_insider and has_pool and not is_just_a_number else "",
        cards=tuple(challenge.cards),
        result="" if challenge.is_open else challenge.result_words,
        outcome=challenge.outcome,
        attempt=challenge.attempt,
        progress=_progress(challenge) if challenge.kind == Kind.EXTENDED else "",
        secrecy="" if challenge.secrecy == Secrecy.OPEN else challenge.secrecy,
        tags=_tags(challenge, viewer),
        requests=tuple(
            f"{sides[each['by']]} asked {REQUEST_WORDS[Request(each['for'])]}"
            for each in challenge.requests
        ),
    )


def _is_plain(challenge: Challenge) -> bool:
    return any(line.source == Source.PLAIN for line in challenge.lines)


def _progress(draw: Challenge) -> str:
    until = draw.entry_id or math.inf
    so_far = progress([each for each in group_of(draw) if (each.entry_id or 0) <= until])
    return f"{so_far} of {draw.goal} in all{': reached' if so_far >= draw.goal else ''}"


def _holder(challenge: Challenge, viewer: Viewer) -> str:
    if challenge.holder_face is None and challenge.holder_id:
        return seat_in(viewer.game, challenge.holder_id).name  # staff, who have no face
    return face_name(challenge.holder_face, viewer)


def _tags(challenge: Challenge, viewer: Viewer) -> tuple[str, ...]:
    shown = _TAGS_FOR_STAFF if viewer.is_staff else _TAGS_FOR_EVERYONE
    flags = set(challenge.flags) - ({Origin.CALLED} if challenge.kind == Kind.INITIATIVE else set())
    again, cards_only = challenge.stored_reading["again"], characters.is_cards_only(viewer.game)
    # Where every pool is a number, the same number later on is most likely another test.
    is_a_retry = not cards_only or challenge.kind == Kind.EXTENDED or Advice.QUICK_REPEAT in flags
    tags = (
        challenge.stakes,
        challenge.kind not in _UNTAGGED and Origin.RELENTED not in flags and challenge.kind,
        challenge.secrecy != Secrecy.OPEN and challenge.secrecy,
        _is_plain(challenge) and not cards_only and "plain number",
        again != 10 and f"{again}-again",
        challenge.attempt > 1
        and is_a_retry
        and not (challenge.is_from_the_rulebook and is_attack(challenge.plan))
        and f"{'draw' if challenge.kind == Kind.EXTENDED else 'try'} {challenge.attempt}",
        challenge.outcome == Outcome.EXCEPTIONAL and "exceptional",
        challenge.rulings and challenge.stands and "ruled on",
        *(_TAG_WORDS.get(flag, flag) for flag in shown if flag in flags),
    )
    return tuple(str(tag) for tag in tags if tag)


def challenge_screen(
    challenge: Challenge, viewer: Viewer, on_stage: Sequence[Challenge] | None = None
) -> ChallengeScreen:
    group = list(group_of(challenge))
    case = case_of(challenge, viewer.seat, viewer.device, on_stage)
    if challenge.kind != Kind.SEVERAL:
        case = replace(case, group=lambda: group, goes_on=lambda: goes_on(challenge, group))
    test, may = summary(challenge, viewer), {act.value: not why_not(act, case) for act in Act}
    hand = challenge.hand if challenge.step is Step.PICK else None
    last_request = challenge.requests[-1]["for"] if challenge.requests else None
    main = next((e for e in group if challenge.kind == Kind.DEFENCE != e.kind), challenge)
    action = challenge.as_action if may[Act.REPEAT] and challenge.is_from_the_rulebook else None
    is_unfinished, me = goes_on(challenge, group), _if_health_changed(main, viewer)
    body = me and characters.body_of(viewer.game, me)
    drawer = characters.character_of(challenge.drawer_id) if may[Act.ADD_TO_POOL] else None
    return ChallengeScreen(
        test=test,
        may=may,
        title=f"Test vs {test.opponent}" if test.is_mine and test.opponent else "",
        holder=_holder(challenge, viewer),
        is_my_hand=challenge.holder_id == viewer.seat.id,
        is_a_side=viewer.seat.id in challenge.sides,
        is_declined=Workflow.HOLDER_DECLINED in challenge.flags,
        awaits_other_side=challenge.awaits_other_side(group),
        is_asked_of_me=Origin.CALLED in challenge.flags or challenge.kind == Kind.HELP,
        asks_again=test.requests[-1] if last_request in (Request.SHUFFLE, Request.SHOW) else "",
        drawer_code=challenge.drawer_face.pairing_code if may[Act.LEND] or may[Act.ANSWER] else "",
        is_with_staff=Workflow.TARGET_DECLINED in challenge.flags,
        seal=hand.seal if hand else "",
        again=challenge.reading.again,
        goal=challenge.goal if sees_pool(challenge, viewer) else 0,
        draws=tuple(challenge.draws),
        how=_how(challenge),
        notes=_notes(challenge, viewer),
        verdict=_verdict(challenge, group, viewer),
        goes_on=is_unfinished,
        group=tuple(summary(each, viewer) for each in group if _is_beside(each, challenge, viewer)),
        answer=answer_to(challenge, viewer) if may[Act.ANSWER] else None,
        is_an_action=main.is_from_the_rulebook,
        action=purpose_of(main, viewer) if main.stored_action else "",
        cost=action.cost_words if action and not is_unfinished else "",
        meaning=meaning(main, viewer),
        found=found_by(challenge, viewer),
        my_health=tracks(me, body, viewer, with_undo=False) if me and body else None,
        healing=tuple(Repertoire(body).healing[:1]) if body else (),
        additions=builder_of(viewer.game, drawer) if drawer else None,
        recipe=challenge.recipe if drawer else None,
        other_hands=_other_hands(challenge, viewer) if may[Act.ASK] else (),
    )


def _if_health_changed(main: Challenge, viewer: Viewer) -> Character | None:
    bearers = {
        main.drawer_id if each.on_self else main.opponent_id
        for each in main.changes
        if each.part == Part.HEALTH
    }
    return characters.character_of(viewer.seat.id) if viewer.seat.id in bearers else None


def _how(challenge: Challenge) -> str:
    if challenge.kind == Kind.BARE_CARDS:
        return "An 8, 9 or 10 is +1, and a 1 is −1. It takes +1 in all."
    if not challenge.traits.is_read_on_the_chart or not challenge.stands:
        return ""
    if challenge.outcome == Outcome.BOTCH:
        if not challenge.result_of_its_cards.botch:
            return "Staff ruled it a botch, and say what goes wrong."
        return "Card 1 at a pool of 5 or less. Staff say what goes wrong."
    extra = sum(card >= LOWEST_EXTRA_SUCCESS for card in challenge.cards[1:])
    if extra and not challenge.rulings:
        again = challenge.reading.again
        return f"{challenge.successes - extra} from the chart, {extra} from {again} Again"
    return ""


def _notes(challenge: Challenge, viewer: Viewer) -> tuple[str, ...]:
    notes = [_WHY_WAITING[hold] for hold in challenge.holds if hold in _WHY_WAITING]
    if Advice.WAIT in challenge.flags and sees_pool(challenge, viewer):
        notes.append("This action failed against them earlier. It usually waits one scene.")
    if not challenge.is_open:
        return tuple(notes)
    if Workflow.TARGET_DECLINED in challenge.flags:
        notes.append("The target declined, so staff will decide.")
    faces = (challenge.drawer_face, challenge.opponent_face, challenge.holder_face)
    for face in dict.fromkeys(face for face in faces if face and face.seat_id != viewer.seat.id):
        if characters.character_of(face.seat_id).stored_sheet["card_tricks"]:
            notes.append(f"{face.name}’s player has said that they know card tricks.")
    return tuple(notes)


def _is_beside(other: Challenge, challenge: Challenge, viewer: Viewer) -> bool:
    is_related = challenge.traits.ends_its_group
    may_know = viewer.is_staff or viewer.seat.id in challenge.sides
    is_leader = challenge.kind != Kind.TEAMWORK or sees_pool(challenge, viewer)
    return other is not challenge and is_related and may_know and is_leader


def _verdict(challenge: Challenge, group: list[Challenge], viewer: Viewer) -> str:
    if challenge.kind == Kind.EXTENDED:
        so_far = _progress(max(group, key=lambda each: each.entry_id or math.inf))
        drawn = [each for each in group if each.stands]
        if not (challenge.is_open and drawn):
            return so_far
        # The next draw may be dealt at once, before its drawer has seen the last.
        last = max(drawn, key=lambda each: each.entry_id or 0)
        return f"Drew {' · '.join(map(str, last.cards))}: {last.result_words}. {so_far}"
    if Origin.RELENTED in challenge.flags and challenge.traits.is_contest and challenge.stands:
        return _wins(
            challenge.drawer_face if challenge.successes else challenge.opponent_face, viewer
        )
    if challenge.awaits_other_side(group):
        return f"Waiting for {face_name(challenge.opponent_face, viewer)} to draw"
    if Verdict.DRAWN_AGAIN in challenge.flags:
        return "A tie: both draw again"
    for loser in group:
        if Verdict.LOST in loser.flags:
            is_tie = len({each.successes for each in group}) == 1
            words = _wins(loser.opponent_face, viewer)
            return f"{words}: a tie goes to the defender" if is_tie else words
    return ""


def _wins(face: Face | None, viewer: Viewer) -> str:
    return (
        "You win" if face and face.seat_id == viewer.seat.id else f"{face_name(face, viewer)} wins"
    )


def _other_hands(challenge: Challenge, viewer: Viewer) -> tuple[tuple[str, str], ...]:
    taken = (challenge.drawer_face, challenge.holder_face if challenge.holder_id else None)
    faces = (pairing.face for pairing in characters.recent_pairings(viewer.seat.id, viewer.now))
    return tuple((face.pairing_code, face.name) for face in faces if face not in taken)
