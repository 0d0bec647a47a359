"""What the target of a test is asked, and what they have to answer it with."""

from dataclasses import dataclass

from larpapp.rules.seattle.actions import Also, is_attack
from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.gear import ARMOUR, BALLISTIC
from larpapp.rules.seattle.pool import WILLPOWER_RESISTANCE, Recipe, in_words, total
from larpapp.screens.seattle.actions import ActionButton, Repertoire
from larpapp.screens.seattle.builder import BuilderScreen, builder_of
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.characters import body_of, character_of
from larpapp.store.seattle.landings import resistance_to
from larpapp.store.seattle.tables import Challenge

_MOST_FROM_A_MORTAL = 10


@dataclass(frozen=True)
class Answer:
    verb: str  # on the main button
    text: str  # what it does if it works
    against: tuple[str, ...]
    sum: str
    total: int
    has_willpower: bool
    builder: BuilderScreen | None  # in a contest
    guards: tuple[ActionButton, ...]
    may_give: int  # Vitae, to one who drinks
    strain: int = WILLPOWER_RESISTANCE


def answer_to(challenge: Challenge, viewer: Viewer) -> Answer:
    target, action = character_of(challenge.opponent_id or ""), challenge.as_action
    body, is_contest = body_of(viewer.game, target), challenge.traits.is_contest
    is_an_attack = is_attack(challenge.plan, action)
    against = tuple(map(body.spelt, challenge.against or ["Resolve"] * is_contest))
    if is_contest:
        lines = body.pool(Recipe(against), is_asked_for=True)
    else:
        theirs = resistance_to(challenge, body)
        lines = [
            e._replace(label=e.label.removeprefix("Target’s "), value=-e.value) for e in theirs
        ]
    can_strain = not body.stopped_by and set(against) - {ARMOUR, BALLISTIC}
    is_told = action and (viewer.is_staff or Also.QUIET not in action.also)
    may_give = body.vitae if body.is_vampire else _MOST_FROM_A_MORTAL
    wound = action.wound if action else ""
    guards = []
    if is_an_attack and viewer.seat.id == target.seat_id:
        guards = Repertoire(body).guards(wound, meets_defense="Defense" in against)
    return Answer(
        verb="Allow" if challenge.kind == Kind.CONSENT else "Defend" if is_an_attack else "Resist",
        text=action.text if action and is_told else "",
        against=against,
        sum=in_words(lines),
        total=total(lines),
        has_willpower=bool(can_strain and body.settings.uses("willpower") and body.willpower),
        builder=builder_of(viewer.game, target) if is_contest else None,
        guards=tuple(guards),
        may_give=min(may_give, _MOST_FROM_A_MORTAL) if action and action.drinks else 0,
    )
