"""What an action's effects come to, as changes that can each be undone."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from larpapp.rules.seattle.actions import Action, Effect, What
from larpapp.rules.seattle.body import Body
from larpapp.rules.seattle.conditions import TORPOR, Condition, Lasts, To, fate, named
from larpapp.rules.seattle.gear import GUNSHOT
from larpapp.rules.seattle.wounds import MARKS, with_wounds

Stored = Mapping[str, Any] | str | None


class Part(StrEnum):
    HEALTH = "health"
    POINTS = "points"
    HUMANITY = "humanity"
    CONDITION = "condition"
    SOFTENED = "softened"


class Change(NamedTuple):
    part: str
    on_self: bool
    name: str  # of the wound, the track or the condition
    by: int = 0
    before: Stored = None  # the wounds, or the condition that it replaced
    after: Stored = None
    is_made: bool = False  # by the target's own tap

    @property
    def condition_before(self) -> Condition | None:
        return Condition.from_json(self.before) if isinstance(self.before, Mapping) else None

    @property
    def condition_after(self) -> Condition | None:
        return Condition.from_json(self.after) if isinstance(self.after, Mapping) else None


class Occasion(NamedTuple):
    """What a condition remembers of how it came."""

    test_id: str = ""
    night: int = 0
    users_face: str = ""
    targets_face: str = ""


@dataclass
class Landing:
    """Effects are worked out in order, each on the bodies as the last has left them."""

    action: Action
    user: Body
    target: Body | None
    occasion: Occasion = Occasion()  # noqa: RUF009
    changes: list[Change] = field(default_factory=list)
    is_fatal: bool = False  # it leaves someone dying or dead
    tapped: Sequence[str] = ()  # the kind of each wound that the target has already taken for it
    was_tapped_wrongly: bool = False

    def of_a_success(self, successes: int) -> "Landing":
        for effect in self.action.success:
            self._land(effect, successes, is_wanted=True)
        return self

    def of_a_failure(self) -> "Landing":
        for effect in self.action.failure:
            self._land(effect, 1, is_wanted=False)
        return self

    def end_the_targets_turn(self) -> None:
        for each in self._body(False).conditions:
            if each.lasts is Lasts.TURN and each.cause_id != self.occasion.test_id:
                self.changes.append(Change(Part.CONDITION, False, each.name, 0, each.to_json()))

    def _land(self, effect: Effect, successes: int, *, is_wanted: bool) -> None:
        what, name, size, on_self = effect
        match what:
            case What.WOUNDS:
                self._wound(on_self, name, size or successes)
            case What.HEAL:
                self._heal(on_self, name, size)
            case What.TRACK:
                self._change_track(on_self, name, size or successes)
            case What.DRINK:
                self._drink(size)
            case What.CONDITION if condition := named(self.action.gives, name):
                self._give(on_self, condition, is_wanted=is_wanted)

    def _body(self, on_self: bool) -> Body:
        body = self.user if on_self else self.target
        assert body
        return body

    def _note(self, change: Change, **fields: Any) -> None:
        self.changes.append(change)
        body = replace(self._body(change.on_self), **fields)
        self.user, self.target = (body, self.target) if change.on_self else (self.user, body)

    def _wound(self, on_self: bool, kind: str, count: int) -> None:
        if kind == GUNSHOT:
            kind = "bashing" if self._body(on_self).is_vampire else "lethal"
        count -= 0 if on_self else self._adopt_tapped(kind, count)
        softened = self._soften(on_self, count) if kind == "aggravated" else 0
        for each, taken in (("lethal", softened), (kind, count - softened)):
            if taken:
                body = self._body(on_self)
                after = with_wounds(body.wounds, body.health, MARKS[each], taken)
                self._note(
                    Change(Part.HEALTH, on_self, each, taken, body.wounds, after), wounds=after
                )
        body = self._body(on_self)
        if found := fate(body.wounds, body.health, is_vampire=body.is_vampire):
            self.is_fatal |= found is not TORPOR
            if "last_box" in body.settings.automatic and not named(body.conditions, found.name):
                self._put_on(on_self, found)

    def _adopt_tapped(self, kind: str, count: int) -> int:
        """They become its own, so that a ruling takes them back with the rest."""
        adopted, self.tapped = self.tapped[:count], self.tapped[count:]
        for each, taken in Counter(adopted).items():
            marks = MARKS[each] * taken
            self.changes.append(Change(Part.HEALTH, False, each, taken, "", marks, is_made=True))
            self.was_tapped_wrongly |= each != kind
        return len(adopted)

    def _soften(self, on_self: bool, count: int) -> int:
        body = self._body(on_self)
        for each in body.conditions:
            if used := min(count, max(0, each.by(To.SOFTENED))):
                left = with_softening(body.conditions, each.name, -used)
                self._note(Change(Part.SOFTENED, on_self, each.name, -used), conditions=left)
                return used
        return 0

    def _heal(self, on_self: bool, kind: str, most: int) -> None:
        wounds, mark = self._body(on_self).wounds, MARKS[kind]
        if count := min(most, wounds.count(mark)):
            after = wounds.replace(mark, "", count)
            self._note(Change(Part.HEALTH, on_self, kind, -count, wounds, after), wounds=after)

    def _change_track(self, on_self: bool, track: str, by: int) -> None:
        body = self._body(on_self)
        if track == "Humanity":
            now = body.sheet.humanity
            if by := min(10, max(0, now + by)) - now:
                sheet = replace(body.sheet, humanity=now + by)
                self._note(Change(Part.HUMANITY, on_self, track, by), sheet=sheet)
            return
        now = body.vitae if track == "Vitae" else body.willpower
        if by := min(body.sheet.derived(track), max(0, now + by)) - now:
            self._note(Change(Part.POINTS, on_self, track, by), **{track.lower(): now + by})

    def _drink(self, points: int) -> None:
        giver = self._body(False)
        points = min(points, self.user.sheet.derived("Vitae") - self.user.vitae)
        if giver.is_vampire:
            points = min(points, giver.vitae)
            self._change_track(False, "Vitae", -points)
        elif points:
            self._wound(False, "lethal", points)
        self._change_track(True, "Vitae", points)

    def _give(self, on_self: bool, condition: Condition, *, is_wanted: bool) -> None:
        """What comes of a drink comes from the giver, and only from a vampire's blood."""
        is_drunk = bool(self.action.drinks) and on_self
        if is_drunk and not self._body(False).is_vampire:
            return
        is_own = on_self and is_wanted and not is_drunk
        source_id = self.occasion.targets_face if is_drunk else self.occasion.users_face
        is_voluntary = is_own and condition.lasts is not Lasts.TURN
        self._put_on(on_self, replace(condition, source_id=source_id, is_voluntary=is_voluntary))

    def _put_on(self, on_self: bool, new: Condition) -> None:
        conditions, night = self._body(on_self).conditions, self.occasion.night
        old = next(filter(new.takes_the_place_of, conditions), None)
        if new.stages:
            if old and (old.night == night or old.stage >= new.stages):
                return
            new = replace(new, stage=old.stage + 1 if old else 1, night=night)
        new = replace(new, cause_id=self.occasion.test_id)
        before = old.to_json() if old else None
        change = Change(Part.CONDITION, on_self, new.name, 0, before, new.to_json())
        self._note(change, conditions=(*(each for each in conditions if each is not old), new))


def with_softening(conditions: Iterable[Condition], name: str, by: int) -> Sequence[Condition]:
    return tuple(e.with_more(To.SOFTENED, by) if e.name == name else e for e in conditions)
