"""Two players of Dark Seattle. The same one always draws, from a hand lent automatically."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bench.rig.games import add_game
from bench.rig.phone import Phone
from bench.rig.seeding import SAVED_TEST, scratch_folder
from bench.rig.server import LARPAPP, Server


@dataclass
class Pair:
    drawer: Phone
    holder: Phone

    async def request(self) -> None:
        """After a 10, there is already a card to pick."""
        if not self.drawer.screen.form("pick", "play"):
            against = self.holder.person.pairing_code
            await self.drawer.tap("tests/saved", name=SAVED_TEST, against=against)

    async def pick(self) -> float:
        """Gives the time at which the holder's phone had it."""
        form = await self.drawer.offered("pick")
        await self.drawer.tap(form, position=1)
        if again := self.drawer.screen.form("pick", "play"):
            return await self.holder.first_shown(f'data-seal="{again.hidden["seal"]}"')
        return await self.holder.first_shown(f'"seal": "{form.hidden["seal"]}"')

    async def whole_test(self) -> None:
        await self.request()
        await self.pick_to_the_end()

    async def pick_to_the_end(self) -> None:
        await self.pick()
        while self.drawer.screen.form("pick", "play"):
            await self.pick()


@dataclass
class Hall:
    server: Server
    pairs: Sequence[Pair]
    desks: Sequence[Phone]

    @property
    def players(self) -> list[Phone]:
        return [phone for pair in self.pairs for phone in (pair.drawer, pair.holder)]

    @property
    def phones(self) -> list[Phone]:
        return [*self.players, *self.desks]


@asynccontextmanager
async def hall(
    players: int, entries: int = 0, launcher: Sequence[str] = LARPAPP
) -> AsyncIterator[Hall]:
    """A server with one game. Its phones are signed in, and asleep."""
    with scratch_folder() as folder:
        cast = add_game(folder, players, entries=entries, is_paired=True)
        async with Server.larpapp(folder, launcher) as server:
            phones = [Phone(server, person) for person in cast.players]
            pairs = [Pair(*two) for two in zip(phones[::2], phones[1::2], strict=True)]
            made = Hall(server, pairs, [Phone(server, person, "desk") for person in cast.staff])
            yield made
            for phone in made.phones:
                phone.pool.close()
