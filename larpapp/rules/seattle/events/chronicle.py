"""What lasts from night to night: the door, props, boons, Status and experience.

Other characters are named by the faces that they showed, so no entry unmasks anyone.
"""

from dataclasses import dataclass
from typing import ClassVar

from larpapp.rules.roles import Audience
from larpapp.rules.seattle.events.base import Event, Group, Named, Typed
from larpapp.rules.text import signed


@dataclass(frozen=True)
class CheckedIn(Event):
    kind, group, pattern = "check_in", Group.DOOR, "{who} is checked in{colon_text}"
    marks: ClassVar = {"present": True}
    text: str  # what the game's rule changed


class CheckInUndone(Event):
    kind, group, pattern = "check_in", Group.DOOR, "{who} is no longer checked in"
    marks: ClassVar = {"present": False}


@dataclass(frozen=True)
class NoteKept(Event):
    kind, group, audience = "door_note", Group.DOOR, Audience.STAFF
    pattern = "{by} left a note at the door for {who}: {text}"
    text: Typed


@dataclass(frozen=True)
class PropsChanged(Event):
    kind, group, audience = "props", Group.PROPS, Audience.STAFF
    pattern = "{by} changed the props: {text}"
    text: Typed


@dataclass(frozen=True)
class OfAnItem(Event):
    kind, group = "item", Group.PROPS
    item: Named


class ItemTaken(OfAnItem):
    marks: ClassVar = {"deed": "took"}
    pattern = "{who} took {e.item}"


class ItemPutDown(OfAnItem):
    marks: ClassVar = {"deed": "put down"}
    pattern = "{who} put down {e.item}"


class ItemHanded(OfAnItem):
    marks: ClassVar = {"deed": "was handed"}
    pattern = "{by} handed {e.item} to {who}"


class ItemTakenAway(OfAnItem):
    marks: ClassVar = {"deed": "lost"}
    pattern = "{by} took {e.item} from {who}"


@dataclass(frozen=True)
class ItemGiven(OfAnItem):
    marks: ClassVar = {"deed": "gave"}
    pattern, audience = "{e.giver} gave {e.item} to {e.taker}", Audience.BOTH
    giver: Named
    taker: Named


@dataclass(frozen=True)
class Examined(Event):
    kind, group, is_about_its_seat = "clue", Group.PROPS, True
    pattern = "{who} examined {e.clue}, and found {text}"
    clue: Named
    found: Typed  # what each text that they have earned needs, and never the text

    def details(self) -> str:
        return f"the text for {self.found}" if self.found else "nothing more"


@dataclass(frozen=True)
class OfferRefused(Event):
    kind, group, pattern = "offer", Group.MESSAGES, "{e.taker} refused {text}"
    taker: Named
    text: Typed


@dataclass(frozen=True)
class OfABoon(Event):
    kind, audience = "boon", Audience.BOTH
    group: ClassVar[Group | None] = Group.BOONS
    size: str
    debtor: Named
    holder: Named
    reason: Typed

    def details(self) -> str:
        return f"{self.size} boon" + (f" ({self.reason})" if self.reason else "")


class BoonOwed(OfABoon):
    marks: ClassVar = {"deed": "owed"}
    pattern = "{e.debtor} owes {e.holder} a {text}"


class BoonPaid(OfABoon):
    marks: ClassVar = {"deed": "paid"}
    pattern = "{e.debtor} has paid {e.holder} a {text}"


@dataclass(frozen=True)
class BoonPassed(OfABoon):
    marks: ClassVar = {"deed": "passed"}
    pattern = "{e.giver} passed {e.debtor}’s {text} on to {e.holder}"
    giver: Named


class DebtorTold(BoonPassed):
    """The same news, for the third of those whom it concerns."""

    kind, group, audience = "boon_notice", None, Audience.SEAT


@dataclass(frozen=True)
class BoonRuledOn(OfABoon):
    marks: ClassVar = {"deed": "ruled"}
    pattern = "{e.judge} ruled on what {e.debtor} owes {e.holder}: {text}"
    judge: Named
    standing: str
    ruling: Typed

    def details(self) -> str:
        return f"a {self.size} boon, {self.standing}. {self.ruling}"


@dataclass(frozen=True)
class HarpyNamed(Event):
    kind, group, pattern = "harpy", Group.BOONS, "{who} now keeps the Harpy’s ledger"
    marks: ClassVar = {"keeps": True}


class HarpyRelieved(HarpyNamed):
    pattern = "{who} no longer keeps the Harpy’s ledger"
    marks: ClassVar = {"keeps": False}


@dataclass(frozen=True)
class StatusSet(Event):
    kind, group, audience = "city_status", Group.BOONS, Audience.EVERYONE
    pattern = "{e.name}: {text}"
    name: Typed
    office: Typed
    status: int

    def details(self) -> str:
        return f"{self.office or 'no office'}, City Status {self.status}"


@dataclass(frozen=True)
class Experience(Event):
    """A line of a character's ledger, which is these entries and nothing else."""

    kind, group, pattern = "experience", Group.EXPERIENCE, "{who}: {text}"
    points: int
    balance: int
    reason: Typed
    is_opening: bool = False
    is_nightly: bool = False  # what everyone present was given, or its taking back

    def details(self) -> str:
        return f"{signed(self.points)} experience ({self.reason}), now {self.balance}"


@dataclass(frozen=True)
class NightAwarded(Event):
    kind, group, audience = "award", Group.EXPERIENCE, Audience.STAFF
    pattern = "{by} awarded the night’s experience: {text}"
    points: int  # 0 when it is taken back
    players: int

    def details(self) -> str:
        if not self.points:
            return f"taken back from {self.players}"
        return f"{self.points} each, to {self.players}"
