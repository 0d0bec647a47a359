"""Words between players and staff: calls, reports, announcements and notes."""

from larpapp.moves.seattle.colleagues import ask_if_just_done
from larpapp.moves.seattle.needs import close_need, raise_need
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle import events
from larpapp.rules.seattle.events.messages import (
    Announcement,
    Answer,
    Call,
    CallWithdrawn,
    NewsOfACall,
    Note,
    Report,
)
from larpapp.store.seattle.challenges import challenge_for
from larpapp.store.seattle.characters import character_in, character_of, characters_of
from larpapp.store.seattle.log import entries_by_id
from larpapp.store.seattle.needs import needs_from
from larpapp.store.seattle.tables import Need, NeedKind
from larpapp.store.tables import Status

MOST_WAITING_FROM_ONE_SEAT = 20
_NEWS_OF_A_CALL = events.kinds_where(lambda each: issubclass(each, NewsOfACall))


def mark_read(move: Move, *entry_ids: int) -> None:
    character = character_of(move.seat.id)
    character.unread = [each for each in character.unread if each not in entry_ids]


def call_narrator(move: Move, where: str, challenge_id: str) -> str:
    """A second call adds to the first, so that one player is one item on the desk."""
    challenge = challenge_for(move.seat, challenge_id) if challenge_id else None
    if calls := needs_from(move.seat.id, NeedKind.CALL):
        calls[0].text = where or calls[0].text
        calls[0].challenge = challenge or calls[0].challenge
    else:
        _clear_news_of_call(move, move.seat.id)
        raise_need(move, NeedKind.CALL, move.seat.id, challenge, where)
    move.log(Call(where), move.seat.id)
    return "A Narrator has been called."


def withdraw_call(move: Move) -> None:
    for call in needs_from(move.seat.id, NeedKind.CALL):
        _clear_news_of_call(move, call.seat_id)
        move.log(CallWithdrawn(), move.seat.id)
        close_need(move, call)


def tell_caller(move: Move, call: Need, news: NewsOfACall) -> None:
    _clear_news_of_call(move, call.seat_id)
    entry_id = move.log(news, call.seat_id)
    character_of(call.seat_id).put_on_screen(entry_id)


def _clear_news_of_call(move: Move, seat_id: str) -> None:
    """Only the latest is true, so a caller never sees two Narrators on the way."""
    caller = character_of(seat_id)
    unread = entries_by_id(move.game, caller.unread)
    caller.unread = [entry.id for entry in unread if entry.kind not in _NEWS_OF_A_CALL]


def report(move: Move, text: str) -> str:
    """Not even the reporter's own pages keep it, because Narrators can open those."""
    _write_to_staff(move, NeedKind.REPORT, text)
    move.log(Report(text), move.seat.id)
    return "Sent to the Storyteller alone."


def answer_note(move: Move, text: str, entry_id: int) -> str:
    _write_to_staff(move, NeedKind.ANSWER, text)
    move.log(Answer(text), move.seat.id)
    mark_read(move, entry_id)
    return "Sent to staff."


def _write_to_staff(move: Move, kind: NeedKind, text: str) -> None:
    if not text:
        raise Refusal("The message is empty.")
    if len(needs_from(move.seat.id, kind)) >= MOST_WAITING_FROM_ONE_SEAT:
        raise Refusal(
            f"{MOST_WAITING_FROM_ONE_SEAT} of your messages are still waiting to be read."
        )
    raise_need(move, kind, move.seat.id, text=text)


def announce(move: Move, text: str) -> str:
    ask_if_just_done(move, "announced", "made an announcement")
    entry_id = move.log(Announcement(text))
    for character in characters_of(move.game):
        if character.seat.status in (Status.ACTIVE, Status.SUSPENDED):
            character.put_on_screen(entry_id)
    return "Announced on every phone."


def send_note(move: Move, seat_id: str, text: str) -> str:
    character = character_in(move.game, seat_id)
    character.put_on_screen(move.log(Note(text), seat_id))
    for answer in needs_from(seat_id, NeedKind.ANSWER):
        close_need(move, answer)
    return f"Sent to {character.seat.name}."
