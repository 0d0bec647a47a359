"""Where other people's free text names a player who is to be erased.

Other sheets' traits, items and saved tests, and the game's settings, are never among them.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import or_, select

from larpapp.rules.seattle import erasing, events
from larpapp.rules.seattle.events.base import Event, Lines, Named, Typed
from larpapp.rules.seattle.events.characters import OnASheet
from larpapp.rules.seattle.props import with_prose
from larpapp.rules.text import fold
from larpapp.store.database import db
from larpapp.store.seats import seat_names
from larpapp.store.seattle.boons import boons_in, court_of, offers_where
from larpapp.store.seattle.characters import characters_of, faces_in, faces_of, settings_of
from larpapp.store.seattle.chronicle_tables import Offer
from larpapp.store.seattle.props import findings_on, props_of
from larpapp.store.seattle.tables import Challenge, Character, Need
from larpapp.store.tables import Entry, Game


class Change(NamedTuple):
    row: object
    column: str
    value: object


class Mentions:
    """It writes nothing. `texts` says what its `changes` would do, each text once."""

    def __init__(self, game: Game, character: Character) -> None:
        self._game, self._seat_id = game, character.seat_id
        self._others = [each for each in characters_of(game) if each is not character]
        self.names = _names_of(character)
        seats = [name for each, name in seat_names(game).items() if each != self._seat_id]
        spared = erasing.words_to_spare((e.sheet for e in self._others), settings_of(game))
        self._without_names = erasing.name_scrubber(self.names, (*seats, *spared))
        self.texts: dict[str, str] = {}
        found = (*self._in_the_game(), *self._in_the_chronicle(), *self._in_the_log())
        self.changes = [each for each in found if each.value != getattr(each.row, each.column)]

    def sheets_left_alone(self) -> Iterator[tuple[str, str]]:
        """Each trait or item that has one of the names in it, after its character’s name."""
        yield from erasing.things_named((each.sheet for each in self._others), self._without_names)
        names = (each.name for each in props_of(self._game))
        yield from (("Props", name) for name in names if self.is_in(name))

    def is_in(self, text: str) -> bool:
        return self._without_names(text) != text

    def unnamed(self, event: Event) -> Event:
        return event.with_each(Named, self._without_names)

    def _scrub(self, text: str) -> str:
        if (left := self._without_names(text)) != text:
            self.texts[text] = left
        return left

    def _in_the_game(self) -> Iterator[Change]:
        game, scrub = self._game, self._scrub
        yield Change(game, "state", erasing.scrubbed_state(game.state, self._seat_id, scrub))
        for face in faces_in(game):
            if face.is_disguise and face.seat_id != self._seat_id:
                yield Change(face, "name", scrub(face.name))
        needs = select(Need).where(Need.game_id == game.id, Need.seat_id != self._seat_id)
        for need in db.session.scalars(needs):
            yield Change(need, "text", scrub(need.text))
        for other in self._others:
            if (sheet := erasing.scrubbed_notes(other.stored_sheet, scrub)) != other.stored_sheet:
                yield Change(other, "stored_sheet", sheet)
                # An open editor would write the name back.
                yield Change(other, "sheet_revision", other.sheet_revision + 1)
            if other.proposed_sheet:
                proposal = erasing.scrubbed_notes(other.proposed_sheet, scrub)
                yield Change(other, "proposed_sheet", proposal)
            yield Change(
                other, "stored_conditions", erasing.renamed(other.stored_conditions, scrub)
            )

    def _in_the_chronicle(self) -> Iterator[Change]:
        game, scrub = self._game, self._scrub
        for prop in (props := props_of(game)):
            yield Change(prop, "cells", with_prose(prop.cells, scrub))
        for finding in findings_on([each.id for each in props]):
            looks = (
                look._replace(text=scrub(look.text), read=[[*map(scrub, e)] for e in look.read])
                for look in finding.looks
            )
            yield Change(finding, "stored_looks", [list(each) for each in looks])
        for boon in boons_in(game):
            yield Change(boon, "reason", scrub(boon.reason))
            yield Change(boon, "ruling", scrub(boon.ruling))
        for offer in offers_where(Offer.game_id == game.id):
            yield Change(offer, "reason", scrub(offer.reason))
        for face in court_of(game):
            yield Change(face, "office", scrub(face.office))
        for other in self._others:
            yield Change(other, "door_notes", [*map(scrub, other.door_notes)])

    def _in_the_log(self) -> Iterator[Change]:
        """The database finds the few entries that may hold a name, by their search words."""
        words = {max(re.findall(r"\w+", fold(name)) or [""], key=len) for name in self.names}
        may_name_them = or_(
            Entry.words == "", *(Entry.words.contains(each, autoescape=True) for each in words)
        )
        is_anothers = Entry.seat_id.is_distinct_from(self._seat_id)
        query = select(Entry).where(Entry.game_id == self._game.id, is_anothers, may_name_them)
        lines, test_ids = partial(erasing.scrubbed_lines, scrub=self._scrub), set()
        for entry in db.session.scalars(query):
            event = events.read(entry.kind, entry.facts)
            if (
                left := self.unnamed(event).with_each(Typed, self._scrub).with_each(Lines, lines)
            ) != event:
                yield Change(entry, "facts", {**entry.facts, **left.facts()})
                test_ids.add(entry.subject_id)
            yield Change(entry, "words", fold(self._without_names(entry.words)))
        yield from self._in_tests(test_ids, lines)

    def _in_tests(
        self, ids: set[str | None], lines: Callable[[Sequence[Any]], object]
    ) -> Iterator[Change]:
        is_labelled = Challenge.stored_recipe["other_label"].as_string() != ""
        query = select(Challenge).where(
            Challenge.game_id == self._game.id,
            Challenge.drawer_id != self._seat_id,
            Challenge.id.in_(ids) | Challenge.finished_at.is_(None) | is_labelled,
        )
        for test in db.session.scalars(query):
            label = self._scrub(test.recipe.other_label)
            yield Change(test, "purpose", self._scrub(test.purpose))
            yield Change(test, "stored_recipe", {**test.stored_recipe, "other_label": label})
            yield Change(test, "stored_lines", lines(test.stored_lines))


def _names_of(character: Character) -> list[str]:
    history = select(Entry.facts).filter_by(seat_id=character.seat_id, kind="sheet")
    changes = (events.read("sheet", facts) for facts in db.session.scalars(history))
    sheets = filter(None, (character.sheet, character.proposal))
    names = (
        *(name for sheet in sheets for name in (sheet.name, sheet.player)),
        *(face.name for face in faces_of(character.seat_id)),
        *(name for each in changes if isinstance(each, OnASheet) for name in each.former_names()),
    )
    return list(dict.fromkeys(filter(None, names)))
