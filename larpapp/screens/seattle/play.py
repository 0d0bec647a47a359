"""The Play screen between tests, and the pool builder."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.chart import POOLS
from larpapp.rules.seattle.draw import AGAIN_CHOICES, Reading, odds
from larpapp.rules.seattle.pool import Standing, build_pool, recipe_of, total
from larpapp.rules.seattle.settings import Settings
from larpapp.rules.seattle.sheet import SavedTest, Sheet
from larpapp.rules.seattle.traits import ATTRIBUTES, ATTRIBUTES_BY_CATEGORY, UNSKILLED
from larpapp.rules.seattle.wounds import wound_penalty
from larpapp.rules.text import signed
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle import characters
from larpapp.store.seattle.tables import Character


@dataclass(frozen=True)
class Opponent:
    code: str
    name: str
    is_partner: bool
    is_muted: bool
    has_shown_hand: bool


@dataclass(frozen=True)
class Saved:
    name: str
    words: str
    pool: int | None  # None if a trait in it has left the sheet


@dataclass(frozen=True)
class Home:
    auto_lend: bool
    code: str
    disguise: str
    partner: Opponent | None
    recent: tuple[Opponent, ...]
    saved: tuple[Saved, ...]
    is_blank: bool


class Trait(NamedTuple):
    name: str
    dots: int
    category: str = ""
    unskilled: int = 0


@dataclass(frozen=True)
class BuilderScreen:
    """Enough for the phone to show the sum as it is tapped. The server still works it out."""

    dots: Mapping[str, int]  # of Attributes and Skills
    house_skills: Mapping[str, str]
    has_unskilled_penalty: bool
    others: tuple[Trait, ...]
    specialties: tuple[tuple[str, str], ...]  # each with its Skill
    equipment: tuple[tuple[str, int], ...]
    modifiers: tuple[tuple[str, int], ...]
    standing: tuple[Standing, ...]
    wounds: int
    willpower: int
    vitae: int  # the most that may go into one pool
    partner_code: str
    opponents: tuple[Opponent, ...]
    reading: Reading
    # Changes with the rest of the offline kit, which the phone then knows to fetch again.
    kit_mark: tuple[object, ...]

    # These two are worked out only when shown, as most updates leave the builder as it is.
    @cached_property
    def attributes(self) -> tuple[Trait, ...]:
        across = chain(*zip(*ATTRIBUTES_BY_CATEGORY.values(), strict=True))
        return tuple(Trait(name, self.dots[name], ATTRIBUTES[name]) for name in across)

    @cached_property
    def skills(self) -> tuple[Trait, ...]:
        return tuple(
            Trait(name, self.dots.get(name, 0), kind, UNSKILLED[kind] * self.has_unskilled_penalty)
            for name, kind in sorted(Settings(house_skills=self.house_skills).skills().items())
        )


def home_screen(viewer: Viewer, everyone: tuple[Opponent, ...]) -> Home:
    me = characters.character_of(viewer.seat.id)
    partner = next((each for each in everyone if each.is_partner), None)
    sheet = me.sheet
    return Home(
        auto_lend=me.auto_lend,
        code=me.face.pairing_code,
        disguise=me.face.name if me.face.is_disguise else "",
        partner=partner,
        recent=tuple(each for each in everyone if each is not partner and not each.is_muted),
        saved=saved_tests(me, viewer),
        is_blank=not sheet.skills and sheet.attributes == Sheet("").attributes,
    )


def opponents(viewer: Viewer) -> tuple[Opponent, ...]:
    """The recent ones, by name, so that their buttons stay where they were."""
    partner_id = characters.character_of(viewer.seat.id).partner_face_id
    recent = list(characters.recent_pairings(viewer.seat.id, viewer.now))
    # However many others have paired since, the target stays.
    if partner_id and all(each.face_id != partner_id for each in recent):
        recent += filter(None, [characters.pairing_between(viewer.seat.id, partner_id)])
    recent.sort(key=lambda each: each.face.name)
    return tuple(
        Opponent(e.face.pairing_code, e.face.name, e.face_id == partner_id, e.muted, e.hand_shown)
        for e in recent
    )


def _standing(character: Character, viewer: Viewer) -> tuple[Standing, ...]:
    return (*characters.standing_on_scene(viewer.game), *characters.standing_on(character))


def saved_tests(character: Character, viewer: Viewer) -> tuple[Saved, ...]:
    sheet, settings = character.sheet, characters.settings_of(viewer.game)
    standing = _standing(character, viewer)

    def pool(test: SavedTest) -> int | None:
        try:
            recipe = recipe_of(test, sheet)
            return total(build_pool(recipe, sheet, settings, character.wounds, standing))
        except Refusal:
            return None

    return tuple(Saved(test.name, recipe_words(test), pool(test)) for test in sheet.saved_tests)


def recipe_words(test: SavedTest) -> str:
    named = " + ".join(filter(None, (*test.traits, test.specialty, test.equipment)))
    return f"{named} {signed(test.bonus)}" if test.bonus else named


def builder_screen(viewer: Viewer, everyone: tuple[Opponent, ...]) -> BuilderScreen:
    me = characters.character_of(viewer.seat.id)
    sheet, settings = me.sheet, characters.settings_of(viewer.game)
    uses = settings.uses
    return BuilderScreen(
        dots={**sheet.skills, **sheet.attributes},
        house_skills=settings.house_skills,
        has_unskilled_penalty=uses("unskilled"),
        others=tuple(Trait(*each) for each in sheet.other_traits().items()),
        specialties=tuple(
            (name, skill)
            for skill, names in sheet.specialties.items()
            for name in names
            if uses("specialty")
        ),
        equipment=tuple(sheet.equipment.items()),
        modifiers=tuple(settings.modifiers.items()),
        standing=_standing(me, viewer),
        wounds=wound_penalty(me.wounds, sheet.derived("Health")) * uses("wounds"),
        willpower=me.points("Willpower") * uses("willpower"),
        vitae=min(me.points("Vitae"), sheet.potency.vitae_a_turn) * uses("vitae"),
        partner_code=next((each.code for each in everyone if each.is_partner), ""),
        opponents=everyone,
        reading=settings.reading(),
        kit_mark=(
            me.face_id,
            me.face.pairing_code,
            me.sheet_revision,
            me.wounds,
            me.vitae_spent,
            sheet.saved_tests,
        ),
    )


def pool_facts(builder: BuilderScreen) -> dict[str, object]:
    """What static/js/pool.js adds up."""
    every = (*builder.others, *builder.skills, *builder.attributes)
    return {
        "dots": {trait.name: trait.dots for trait in every},
        "attributes": {trait.name: trait.category for trait in builder.attributes},
        "skills": {trait.name: trait.category for trait in builder.skills},
        "unskilled": {trait.name: trait.unskilled for trait in builder.skills if not trait.dots},
        "equipment": dict(builder.equipment),
        "modifiers": dict(builder.modifiers),
        "standing": [astuple(each) for each in builder.standing],
        "wounds": builder.wounds,
        "odds": _odds_table(builder.reading),
    }


@lru_cache(maxsize=16)
def _odds_table(reading: Reading) -> dict[int, list[tuple[int, int]]]:
    """For each kind of Again and each pool, the percentages of success and of a botch."""
    table = {}
    for again in AGAIN_CHOICES:
        each = (
            odds(pool, Reading(reading.chart, again, reading.one_always_fails)) for pool in POOLS
        )
        table[again] = [(round(100 - 100 * o.successes[0]), round(100 * o.botch)) for o in each]
    return table
