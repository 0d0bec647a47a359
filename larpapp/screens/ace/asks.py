"""Open requests: acclaim, and consent."""

from dataclasses import dataclass

from larpapp.rules.ace import tokens
from larpapp.rules.ace.narrative import Acclaim, Narrative, Progress
from larpapp.screens.ace.wording import listed


@dataclass(frozen=True)
class AcclaimAsk:
    id: int
    hero: str
    feat: str
    waiting_for: str
    wants_me: bool
    is_mine: bool
    i_have_agreed: bool
    paid_before: str


@dataclass(frozen=True)
class ConsentAsk:
    id: int
    by_id: str
    by: str
    of_id: str
    of: str
    text: str
    is_given: bool | None


@dataclass(frozen=True)
class AsksScreen:
    me: str
    is_director: bool
    acclaim: AcclaimAsk | None
    consents: tuple[ConsentAsk, ...]


def _paid_before(story: Narrative, proposal: Acclaim) -> str:
    if not (paid := tokens.paid_before(story, proposal)):
        return ""
    when = f"scene {paid.scene}" + (f", clip {paid.clip}" if paid.clip else "")
    feat = f", for “{paid.feat}”" if paid.feat else ""
    return f"{story.name(paid.hero)} was already acclaimed in {when}{feat}. A feat is paid once."


def asks_screen(story: Narrative, me: str) -> AsksScreen:
    if story.progress != Progress.PLAYING:
        return AsksScreen(me, False, None, ())
    acclaim = None
    if proposal := story.acclaim:
        waiting = tokens.yet_to_agree(story, proposal)
        names = listed(["you" if each == me else story.name(each) for each in waiting])
        hero = "you" if proposal.hero == me else story.name(proposal.hero)
        acclaim = AcclaimAsk(
            proposal.id,
            hero,
            proposal.feat,
            names,
            me in waiting,
            me == proposal.agreed[0],
            me in proposal.agreed and me in story.players_here,
            _paid_before(story, proposal),
        )
    consents = tuple(
        ConsentAsk(
            each.id,
            each.by,
            story.name(each.by),
            each.of,
            story.name(each.of),
            each.text,
            each.is_given,
        )
        for each in story.consents
    )
    return AsksScreen(me, me == story.director, acclaim, consents)
