"""Balances, prices, and the gains that the table awards."""

from enum import StrEnum

from larpapp.rules.ace.narrative import DIRECTOR, Acclaim, Narrative, PaidFeat
from larpapp.rules.refusal import Refusal
from larpapp.rules.text import counted, fold

STARTING_TOKENS = 2
FEATS_REMEMBERED = 30


class Reason(StrEnum):
    START = "start"
    COMPLICATION = "complication"
    ACCLAIM = "acclaim"
    JOKER = "joker"
    TAKE = "take"
    PASS = "pass"
    SUIT = "suit"
    END_SCENE = "end_scene"
    NEW_SETTING = "new_setting"
    ADJUSTMENT = "adjustment"
    UNDO = "undo"


PRICES = {
    Reason.TAKE: 1,
    Reason.PASS: 1,
    Reason.SUIT: 1,
    Reason.END_SCENE: 5,
    Reason.NEW_SETTING: 10,
}


def holds_tokens(story: Narrative, person_id: str) -> bool:
    return person_id != story.director or story.director_has_tokens


def balance(story: Narrative, person_id: str) -> int:
    return story.balances.get(story.holder(person_id), 0)


def _require_purse(story: Narrative, person_id: str) -> None:
    story.member(person_id)
    if not holds_tokens(story, person_id):
        raise Refusal("The Director holds no tokens in this Narrative.")


def pay(story: Narrative, person_id: str, change: int, reason: Reason, note: str = "") -> None:
    """The only way that a balance changes, so the ledger explains every one."""
    _require_purse(story, person_id)
    holder, held = story.holder(person_id), balance(story, person_id)
    if held + change < 0:
        raise Refusal(
            f"That takes {counted(-change, 'token')}, and {story.name(person_id)} has {held}."
        )
    story.balances[holder] = held + change
    story.record(
        "tokens",
        person_id,
        change=change,
        balance=held + change,
        reason=reason,
        note=note,
        as_director=holder == DIRECTOR,
    )


def spend(story: Narrative, person_id: str, reason: Reason) -> None:
    pay(story, person_id, -PRICES[reason], reason)


def pay_for_joker(story: Narrative) -> None:
    for each in story.members:
        if holds_tokens(story, each.id):
            pay(story, each.id, 1, Reason.JOKER)


def adjust(story: Narrative, person_id: str, change: int, note: str = "") -> None:
    if not change:
        raise Refusal("A change of 0 would leave the balance as it is.")
    pay(story, person_id, change, Reason.ADJUSTMENT, note)
    story.news = story.events[-1]


def set_director_tokens(story: Narrative, has_tokens: bool) -> None:
    if has_tokens == story.director_has_tokens:
        raise Refusal("That setting had already been changed.")
    story.record("director_tokens", story.director, has_tokens=has_tokens)
    if held := balance(story, story.director):
        pay(story, story.director, -held, Reason.ADJUSTMENT)
    story.director_has_tokens = has_tokens
    if has_tokens:
        pay(story, story.director, STARTING_TOKENS, Reason.START)


def may_earn_complication(story: Narrative, person_id: str) -> bool:
    """Also once the story has passed on, since a complication is often how a narration ends."""
    is_unpaid = person_id in story.narrated and person_id not in story.rewarded
    return is_unpaid and holds_tokens(story, person_id)


def may_earn_for_last_clip(story: Narrative, person_id: str) -> bool:
    return person_id == story.last_narrator and holds_tokens(story, person_id)


def award_complication(story: Narrative, person_id: str, for_last_clip: bool = False) -> None:
    story.require_playing()
    name = story.name(person_id)
    if person_id == story.last_narrator and (for_last_clip or person_id not in story.narrated):
        story.last_narrator = ""
    elif for_last_clip:
        raise Refusal(f"{name} can no longer gain a token for that narration.")
    elif person_id not in story.narrated:
        raise Refusal(f"{name} has not narrated in this clip.")
    elif person_id in story.rewarded:
        raise Refusal(f"{name} already has a token for a complication in that narration.")
    else:
        story.rewarded.append(person_id)
    pay(story, person_id, 1, Reason.COMPLICATION)
    story.news = story.events[-1]


def propose_acclaim(story: Narrative, person_id: str, hero: str, feat: str = "") -> None:
    story.require_playing()
    story.present(person_id)
    _require_purse(story, hero)
    if story.acclaim:
        raise Refusal(
            f"The table is still deciding on acclaim for {story.name(story.acclaim.hero)}."
        )
    story.acclaim = Acclaim(story.new_id(), hero, feat, agreed=[person_id])
    story.record("acclaim_proposed", person_id, hero, text=feat)


def yet_to_agree(story: Narrative, acclaim: Acclaim) -> list[str]:
    return [each for each in story.players_here if each not in (acclaim.hero, *acclaim.agreed)]


def _proposal(story: Narrative, acclaim_id: int) -> Acclaim:
    story.require_playing()
    if story.acclaim is None or story.acclaim.id != acclaim_id:
        raise Refusal("That acclaim has already been settled.")
    return story.acclaim


def agree_to_acclaim(story: Narrative, person_id: str, acclaim_id: int) -> None:
    acclaim = _proposal(story, acclaim_id)
    if person_id not in yet_to_agree(story, acclaim):
        raise Refusal(f"This acclaim is not waiting for {story.name(person_id)}.")
    acclaim.agreed.append(person_id)
    story.record("acclaim_agreed", person_id, acclaim.hero)


def drop_acclaim(story: Narrative, person_id: str, acclaim_id: int) -> None:
    """It takes everyone, so one no is enough."""
    story.present(person_id)
    story.news = story.record("acclaim_dropped", person_id, _proposal(story, acclaim_id).hero)
    story.acclaim = None


def withdraw_acclaim(story: Narrative, person_id: str, acclaim_id: int) -> None:
    acclaim = _proposal(story, acclaim_id)
    if person_id != acclaim.agreed[0]:
        raise Refusal(f"That proposal is {story.name(acclaim.agreed[0])}’s.")
    story.news = story.record("acclaim_withdrawn", person_id, acclaim.hero)
    story.acclaim = None


def paid_before(story: Narrative, acclaim: Acclaim) -> PaidFeat | None:
    """The feat that this may be over again: one in the same words, or else a recent one.

    Only the table can tell, so it is a hint and not a refusal.
    """
    theirs = [each for each in story.paid_feats if each.hero == acclaim.hero]
    alike = [each for each in theirs if each.feat and fold(each.feat) == fold(acclaim.feat)]
    recent = [each for each in theirs if each.scene >= story.scene - 1]
    return next(reversed(alike or recent), None)


def confirm_acclaim(story: Narrative, acclaim_id: int, said_aloud: bool = False) -> None:
    acclaim = _proposal(story, acclaim_id)
    if (waiting := yet_to_agree(story, acclaim)) and not said_aloud:
        raise Refusal(f"{story.name(waiting[0])} has not agreed yet.")
    story.news = story.record("acclaim", acclaim.hero, text=acclaim.feat, said_aloud=said_aloud)
    pay(story, acclaim.hero, 1, Reason.ACCLAIM, acclaim.feat)
    paid = PaidFeat(acclaim.hero, acclaim.feat, story.scene, story.clip)
    story.paid_feats = [*story.paid_feats, paid][-FEATS_REMEMBERED:]
    story.acclaim = None
