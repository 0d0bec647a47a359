"""Sealed hands that a phone lends out of range: dealing them, and holding both phones to them."""

import secrets
from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import insert

from larpapp.moves.seattle.needs import close_need, raise_need
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.actions import resistance_words
from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.draw_code import HAND_NAMES, HANDS_IN_STOCK, Pick, read_draw_code
from larpapp.rules.seattle.etiquette import SECONDS_FOR_THE_OTHER_PHONE
from larpapp.rules.seattle.events.draws import LendingNoted
from larpapp.rules.seattle.pool import Source, total
from larpapp.rules.seattle.seal import Draw, shuffled
from larpapp.rules.seattle.state import Origin
from larpapp.store.database import Json, db, delete_rows, new_id
from larpapp.store.seats import seat_ids_of_device
from larpapp.store.seattle.challenges import find_challenge
from larpapp.store.seattle.characters import character_of, face_by_code
from larpapp.store.seattle.stock import find_hand, first_hand_of, hands_of
from larpapp.store.seattle.tables import Challenge, Face, Need, NeedKind, StockHand


def top_up(move: Move, seat_id: str, device: str, face_code: str, held: Collection[str]) -> None:
    """`held` names the hands that the phone has for that face. It has sent all its records."""
    face = character_of(seat_id).face
    held = held if face_code == face.pairing_code else ()
    hands = hands_of(face.id)
    own = [each for each in hands if each.device == device and not each.lent]
    for hand in own:
        if hand.claimed and hand.is_held and hand.name in held:
            _disagree(move, face, hand, f"Hand {hand.name} was claimed, and is still on its phone.")
        hand.is_held = hand.name in held and not hand.claimed
    if (wanted := HANDS_IN_STOCK - sum(each.is_held for each in own)) > 0:
        _deal(move, face, device, _free_names(face, hands, wanted, device))


def _free_names(face: Face, hands: Sequence[StockHand], wanted: int, device: str) -> list[str]:
    """At random, since a count that ran on from one face to the next would link them."""
    unused = sorted(set(HAND_NAMES) - {each.name for each in hands})
    names = secrets.SystemRandom().sample(unused, min(wanted, len(unused)))
    spare = (each for each in hands if not (each.is_held and each.device == device))
    if reused := [each.name for each in sorted(spare, key=_worth)[: wanted - len(names)]]:
        delete_rows(StockHand, StockHand.face_id == face.id, StockHand.name.in_(reused))
        character_of(face.seat_id).stock_revision += 1  # another phone of theirs may hold them
    return names + reused


def _worth(hand: StockHand) -> tuple[bool, ...]:
    """Least first: one that a phone has lost, a settled one, one with a record to come."""
    return hand.is_held, bool(hand.lent) != bool(hand.claimed), bool(hand.lent)


def _deal(move: Move, face: Face, device: str, names: Sequence[str]) -> None:
    # Not the move's chance: a phone tops up at any moment, and a test may have stacked that.
    chance = secrets.SystemRandom()
    shared = {"face_id": face.id, "device": device, "dealt_at": move.now, "is_held": True}
    rows = [{**shared, "name": name, "sealed_hand": shuffled(chance).to_json()} for name in names]
    db.session.execute(insert(StockHand), rows)


def note_lending(move: Move, face_code: str, code: str, guards: Mapping[str, int]) -> None:
    """The holder's record, with the resistances that their phone gave them to say.

    It comes again, longer, for each card of a run.
    """
    picks, face = read_draw_code(code, face_code), face_by_code(face_code)
    if face is None or face.seat_id != move.seat.id:
        return
    for index, pick in enumerate(picks):
        hand, said = find_hand(face.id, pick.hand), _as_stored(index, pick)
        # One that is unknown was dealt after a backup that has been restored.
        if hand is None or hand.device != move.device or hand.lent == said:
            continue
        earlier, hand.lent, hand.is_held = hand.lent, hand.lent or said, False
        hand.guards = guards if index == 0 else None
        if earlier:
            _disagree(move, face, hand, f"Hand {hand.name} was lent twice.")
        elif wrong := _not_as_dealt(hand, pick):
            _disagree(move, face, hand, f"Their phone showed {wrong}")
        elif hand.claimed and hand.claimed != said:
            _disagree(move, face, hand, _both_records(hand, hand.claimed))
        elif test := find_challenge(hand.challenge_id or ""):
            _settle(move, hand)
            if index == 0:
                compare_resistance(move, test)
        elif index == 0:
            words = f"No phone has claimed the {pick.card} that was picked from hand {hand.name}."
            _tell_staff(move, face, hand, NeedKind.UNMATCHED, words)


def claim(move: Move, test: Challenge, code: str, cards: Sequence[int]) -> list[Draw]:
    """The draws behind a drawer's record. A refusal changes nothing, and says what is wrong."""
    face = test.holder_face
    if face is None:
        raise Refusal("Nobody in this game has the pairing code of the hand that it names.")
    picks = read_draw_code(code, face.pairing_code)
    if [each.card for each in picks[: len(cards)]] != list(cards):
        raise Refusal("Its cards are not those in its Draw code.")
    if face.seat_id == test.drawer_id:
        raise Refusal("It was drawn from the drawer’s own hand.")
    if len({each.hand for each in picks}) < len(picks):
        raise Refusal("Its Draw code uses one hand twice.")
    hands = [_claimable(move, face, index, pick) for index, pick in enumerate(picks)]
    for index, (hand, pick) in enumerate(zip(hands, picks, strict=True)):
        hand.claimed, hand.challenge_id = _as_stored(index, pick), test.id
        _settle(move, hand)
        if hand.is_held:
            character_of(face.seat_id).stock_revision += 1  # so that its phone is asked
            move.wake(face.seat_id)
    return [hands[index].hand.pick(picks[index].place) for index in range(len(cards))]


def compare_resistance(move: Move, test: Challenge) -> None:
    """Once both records are in. A lower number that changed nothing is not worth staff's time."""
    face = test.holder_face
    if test.kind != Kind.RESISTED or not test.stands or not face or face is not test.opponent_face:
        return
    hand, words = first_hand_of(test), resistance_words(test.against)
    due = next((n for e, n in ((hand and hand.guards) or {}).items() if e.startswith(words)), 0)
    said = -total(each for each in test.lines if each.source == Source.RESISTANCE)
    result = test.reading.result(test.pool + said - due, test.cards)
    if hand and result.successes < test.successes:
        drawers = "that they relented" if Origin.RELENTED in test.flags else str(said)
        both = f"The target’s phone gave their {words} as {due}, and the drawer’s has {drawers}."
        _disagree(move, face, hand, f"{both} At {due}, it would be: {result.words.lower()}.")


def _claimable(move: Move, face: Face, index: int, pick: Pick) -> StockHand:
    hand = find_hand(face.id, pick.hand)
    if hand is None:
        raise Refusal(
            f"The server has no hand {pick.hand} for its holder. A restored backup has that effect."
        )
    if wrong := _not_as_dealt(hand, pick):
        raise Refusal(f"Its Draw code gives {wrong}")
    if hand.claimed:
        raise Refusal(f"Hand {hand.name} has been claimed for another test.")
    if hand.device == move.device:
        raise Refusal("The hand was lent by the drawer’s own phone.")
    if hand.lent and hand.lent != _as_stored(index, pick):
        raise Refusal(_both_records(hand, _as_stored(index, pick)))
    if not hand.lent and face.seat_id not in seat_ids_of_device(hand.device):
        raise Refusal("The phone that lent the hand has been signed out.")
    return hand


def _as_stored(index: int, pick: Pick) -> dict[str, int]:
    return {"index": index, "place": pick.place, "card": pick.card}


def _not_as_dealt(hand: StockHand, pick: Pick) -> str:
    if (dealt := hand.hand.order[pick.place - 1]) == pick.card:
        return ""
    return (
        f"the {pick.card} at place {pick.place} of hand {hand.name}, where the {dealt} was dealt."
    )


def _both_records(hand: StockHand, claimed: Json) -> str:
    def words(pick: Json) -> str:
        return f"place {pick['place']} (the {pick['card']}, card {pick['index'] + 1} of its draw)"

    assert hand.lent
    return (
        f"For hand {hand.name}, the holder’s phone has {words(hand.lent)}, "
        f"and the drawer’s has {words(claimed)}."
    )


def _disagree(move: Move, face: Face, hand: StockHand, words: str) -> None:
    _tell_staff(move, face, hand, NeedKind.DISAGREES, words)
    move.log(LendingNoted(words), face.seat_id)


def _tell_staff(move: Move, face: Face, hand: StockHand, kind: NeedKind, words: str) -> None:
    _settle(move, hand)
    test = find_challenge(hand.challenge_id) if hand.challenge_id else None
    wait = SECONDS_FOR_THE_OTHER_PHONE if kind is NeedKind.UNMATCHED else 0
    need = raise_need(move, kind, face.seat_id, test, words, after_seconds=wait)
    hand.need_id = need.id = new_id()


def _settle(move: Move, hand: StockHand) -> None:
    if need := hand.need_id and db.session.get(Need, hand.need_id):
        close_need(move, need)
    hand.need_id = None
