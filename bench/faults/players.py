"""People who play by what their screens offer, and note each tap that is answered."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from http import HTTPStatus
from random import Random

from bench.faults import out_of_range
from bench.faults.record import Record
from bench.rig.phone import Phone
from bench.rig.seeding import SAVED_TEST, sheet
from larpapp.rules.ace.deck import Suit
from larpapp.rules.ace.tokens import PRICES, STARTING_TOKENS, Reason

POINTS = {track: sheet("Anyone").derived(track) for track in ("Willpower", "Vitae")}
FEWEST_GIFTS = 30


@dataclass
class Players:
    record: Record
    chance: Random
    draws_wanted: int

    @property
    def goes_on(self) -> bool:
        return self.record.draws < self.draws_wanted and not self.record.problems

    async def seattle(self, phones: Sequence[Phone], *, auto_lend: bool) -> None:
        while self.goes_on:
            drawer, holder = self.chance.sample(phones, 2)
            if self.chance.random() < 0.15:
                await self._contest(drawer, holder)
                continue
            if self.chance.random() < 0.1:
                await out_of_range.play(self.record, self.chance, drawer, holder)
                continue
            await self._request(drawer, holder)
            if not auto_lend:
                await holder.tap(await holder.offered("lend"))
            await self._draw(drawer)

    async def _request(self, drawer: Phone, holder: Phone) -> None:
        me, against = drawer.person.seat_id, holder.person.pairing_code
        track = self.chance.choice((*POINTS, "", ""))
        if not track:
            await drawer.tap("tests/saved", name=SAVED_TEST, against=against)
            return
        if self.record.gained[me, track] == -POINTS[track]:
            await drawer.tap(f"cast/{me}/points", track=track, by=2)
            self.record.gained[me, track] += 2
            self.record.entries[me, "track"] += 1
        spent = {track.lower(): "1"}
        await drawer.tap("tests", attribute="Dexterity", skill="Stealth", against=against, **spent)
        self.record.gained[me, track] -= 1
        self.record.entries[me, "track"] += 1

    async def _contest(self, attacker: Phone, target: Phone) -> None:
        against = target.person.pairing_code
        await attacker.tap("tests", attribute="Wits", kind="contested", against=against)
        await target.tap(await target.offered("accept"), trait=["Resolve", "Composure"])
        await self._draw(attacker)
        await self._draw(target)

    async def _draw(self, phone: Phone) -> None:
        await phone.offered("pick")
        while form := phone.screen.form("pick", "play"):
            await phone.tap(form, position=self.chance.randint(1, 10))
            self.record.draws += 1
        self.record.entries[phone.person.seat_id, "test"] += 1

    async def ace(self, director: Phone, players: Sequence[Phone]) -> None:
        while self.goes_on:
            await director.tap("ace/draw")
            await asyncio.gather(*(self._turn(phone) for phone in (director, *players)))
            await self._change_suit(self.chance.choice(players))
            # The Director accepts the suggestion on screen, so it must be the last one.
            while await director.poll() != HTTPStatus.OK:
                await asyncio.sleep(director.patience.retry)
            await director.tap(await director.offered("ace/close", "dock"))
            self.record.entries[director.person.seat_id, "draw"] += 1
            self.record.entries[director.person.seat_id, "outcome"] += 1

    async def _turn(self, phone: Phone) -> None:
        await phone.tap(await phone.offered("ace/turn", "dock"))
        self.record.draws += 1

    async def _change_suit(self, phone: Phone) -> None:
        me, form = phone.person.seat_id, phone.screen.form("ace/suit", "draw")
        if form and STARTING_TOKENS + self.record.gained[me, "tokens"] >= PRICES[Reason.SUIT]:
            drawn = self.record.shown[form.hidden["draw"], me]
            await phone.tap(form, suit=self.chance.choice([s for s in Suit if s not in drawn]))
            self.record.gained[me, "tokens"] -= PRICES[Reason.SUIT]
            self.record.entries[me, "suit"] += 1

    async def give_tokens(self, director: Phone, players: Sequence[Phone]) -> None:
        """No rule refuses a second gift, so only the one-time key keeps these single."""
        given = 0
        while given < FEWEST_GIFTS or self.goes_on:
            to = self.chance.choice(players).person.seat_id
            await director.tap("ace/adjust", to=to, change=1)
            self.record.gained[to, "tokens"] += 1
            given += 1
            await asyncio.sleep(0 if given < FEWEST_GIFTS else 1)
