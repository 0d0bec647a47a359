"""Balances, prices, and the gains that the table awards."""

from enum import StrEnum

from larpapp.rules.ace.narrative import DIRECTOR, Acclaim, Narrative
from larpapp.rules.refusal import Refusal
from larpapp.rules.text import counted, fold

STARTING_TOKENS = 2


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
    has_narrated = person_id in (*story.narrated, story.last_clips_narrator)
    return has_narrated and person_id not in story.rewarded and holds_tokens(story, person_id)


def award_complication(story: Narrative, person_id: str) -> None:
    story.require_playing()
    name = story.name(person_id)
    if person_id not in (*story.narrated, story.last_clips_narrator):
        raise Refusal(f"{name} has not narrated in this clip.")
    if person_id in story.rewarded:
        raise Refusal(f"{name} already has a token for a complication in that narration.")
    pay(story, person_id, 1, Reason.COMPLICATION)
    story.rewarded.append(person_id)
    if story.last_clips_narrator == person_id:
        story.last_clips_narrator = ""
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


def confirm_acclaim(story: Narrative, acclaim_id: int, said_aloud: bool = False) -> None:
    acclaim = _proposal(story, acclaim_id)
    if (waiting := yet_to_agree(story, acclaim)) and not said_aloud:
        raise Refusal(f"{story.name(waiting[0])} has not agreed yet.")
    story.news = story.record("acclaim", acclaim.hero, text=acclaim.feat, said_aloud=said_aloud)
    pay(story, acclaim.hero, 1, Reason.ACCLAIM, acclaim.feat)
    story.acclaimed[acclaim.hero] = [story.scene, acclaim.feat]
    story.acclaim = None


def earlier_feat(story: Narrative, acclaim: Acclaim) -> str | None:
    """What the hero was last paid for, if this may be the same: only the table can tell."""
    scene, feat = story.acclaimed.get(acclaim.hero, (0, ""))
    is_alike = scene == story.scene or (feat and fold(feat) == fold(acclaim.feat))
    return str(feat) if is_alike else None
