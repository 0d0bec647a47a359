"""The pool builder."""

from dataclasses import astuple, dataclass
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from larpapp.rules.names import key
from larpapp.rules.seattle.body import Body
from larpapp.rules.seattle.chart import POOLS
from larpapp.rules.seattle.draw import (
    AGAIN_CHOICES,
    EXCEPTIONAL,
    LOWEST_EXTRA_SUCCESS,
    MOST_CARDS,
    Reading,
    odds,
)
from larpapp.rules.seattle.gear import Weapon
from larpapp.rules.seattle.pool import MOST_TRAITS, SPECIALTY_BONUS, VITAE_BONUS, WILLPOWER_BONUS
from larpapp.rules.seattle.traits import ATTRIBUTES, ATTRIBUTES_BY_CATEGORY, UNSKILLED
from larpapp.screens.seattle.play import Opponent
from larpapp.store.seattle.characters import body_of
from larpapp.store.seattle.tables import Character
from larpapp.store.tables import Game


class Trait(NamedTuple):
    name: str
    dots: int
    category: str = ""
    unskilled: int = 0


class Extra(NamedTuple):
    name: str
    size: int
    suits: tuple[str, ...] = ()  # the traits or Categories of its pools; none for any pool


@dataclass(frozen=True)
class BuilderScreen:
    """Enough for the phone to show the sum as it is tapped. The server still works it out.

    Its parts are worked out only when shown, as most updates leave the builder as it is.
    """

    body: Body
    opponents: tuple[Opponent, ...]
    # Changes with the rest of the offline kit, which the phone then knows to fetch again.
    kit_mark: tuple[object, ...]

    @cached_property
    def attributes(self) -> tuple[Trait, ...]:
        across = chain(*zip(*ATTRIBUTES_BY_CATEGORY.values(), strict=True))
        dots = self.body.sheet.attributes
        return tuple(Trait(name, dots[name], ATTRIBUTES[name]) for name in across)

    @cached_property
    def skills(self) -> tuple[Trait, ...]:
        sheet, settings = self.body.sheet, self.body.settings
        dots, is_penalised = {**sheet.other_traits(), **sheet.skills}, settings.uses("unskilled")
        return tuple(
            Trait(name, dots.get(name, 0), kind, UNSKILLED[kind] * is_penalised)
            for name, kind in sorted(settings.skills().items())
        )

    @property
    def others(self) -> list[Trait]:
        return [Trait(*each) for each in self.body.sheet.other_traits().items()]

    @property
    def trait_names(self) -> list[str]:
        return [each.name for each in (*self.attributes, *self.skills, *self.others)]

    @property
    def specialties(self) -> list[Extra]:
        listed = self.body.sheet.specialties if self.body.settings.uses("specialty") else {}
        return [
            Extra(name, SPECIALTY_BONUS, (skill,))
            for skill, names in listed.items()
            for name in names
        ]

    @property
    def equipment(self) -> list[Extra]:
        """A weapon suits the Skills that attack with it, and armour no pool."""
        body = self.body
        book, skills, props = body.rulebook, body.settings.skills(), [e.name for e in body.items]

        def suits(item: str) -> tuple[str, ...]:
            kind = gear.kind if isinstance(gear := body.gear(item), Weapon) else None
            attacks = (e for e in book.actions.values() if e.owner.weapon == kind)
            return tuple(name for e in attacks for name in e.plan.recipe.traits if name in skills)

        return [
            Extra(name, bonus, suits(name))
            for name, bonus in body.sheet.equipment.items()
            if bonus or not (key(name) in book.armour or name in props)
        ]

    @property
    def modifiers(self) -> list[Extra]:
        settings = self.body.settings
        listed = () if settings.cards_only else settings.modifiers.items()
        return [Extra(name, size, tuple(settings.suits.get(name, ()))) for name, size in listed]

    @property
    def willpower(self) -> int:
        return self.body.willpower * self.body.settings.uses("willpower")

    @property
    def vitae(self) -> int:
        """The most that may go into one pool."""
        body = self.body
        return min(body.vitae, body.sheet.potency.vitae_a_turn) * body.settings.uses("vitae")

    @property
    def partner_code(self) -> str:
        return next((each.code for each in self.opponents if each.is_partner), "")

    @property
    def reading(self) -> Reading:
        return self.body.settings.reading()


def builder_of(game: Game, me: Character, opponents: tuple[Opponent, ...] = ()) -> BuilderScreen:
    return BuilderScreen(body_of(game, me), opponents, (me.face.pairing_code, me.stock_revision))


def pool_facts(builder: BuilderScreen, *, with_odds: bool = True) -> dict[str, object]:
    """What static/js/reading.js adds up."""
    every = (*builder.others, *builder.skills, *builder.attributes)
    return {
        "dots": {trait.name: trait.dots for trait in every},
        "attributes": {trait.name: trait.category for trait in builder.attributes},
        "skills": {trait.name: trait.category for trait in builder.skills},
        "unskilled": {trait.name: trait.unskilled for trait in builder.skills if not trait.dots},
        "equipment": dict(builder.body.sheet.equipment),
        "modifiers": dict(builder.body.settings.modifiers),
        "standing": [astuple(each) for each in builder.body.standing],
        "wounds": builder.body.wound_penalty,
        "odds": _odds_table(builder.reading) if with_odds else {},
        "worth": {"specialty": SPECIALTY_BONUS, "willpower": WILLPOWER_BONUS, "vitae": VITAE_BONUS},
        "most": {"traits": MOST_TRAITS, "cards": MOST_CARDS},
        "extra": LOWEST_EXTRA_SUCCESS,
        "exceptional": EXCEPTIONAL,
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
