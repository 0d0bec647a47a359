"""What a troupe may decide for its own game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from larpapp.rules.seattle.chart import DEFAULT_CHART
from larpapp.rules.seattle.door import StartingVitae, StartingWillpower
from larpapp.rules.seattle.draw import Reading
from larpapp.rules.seattle.traits import SKILLS, Category

# The automatic adjustments, each of which a game can switch off.
ADJUSTMENTS = {
    "unskilled": "Unskilled: −3 Mental, −1 Physical or Social",
    "specialty": "Specialty: +1",
    "wounds": "Wounds: −1, −2, −3 in the last three boxes",
    "willpower": "Willpower: +3, or +2 to a resistance",
    "vitae": "Vitae: +2 to a Physical pool",
}

# Rules that could change a pool or a track by themselves. A stored game has none until it asks.
AUTOMATIC = {
    "merits": "Merits and Resilience count by themselves",
    "armour": "Armour lowers Defense, and counts in any test against Defense",
    "defense": "In a combat, Defense falls with each attack",
    "last_box": "The last Health box brings Torpor, Dying or Dead",
    "npcs": "In a combat, NPCs answer by themselves",
    "vitae_limit": "In a combat, Vitae is limited each turn",
}
_AT_RANGE = ("Firearms", "Athletics")

# How the log words each switch: when it is off, and when it is on.
SWITCHES = {
    "one_always_fails": ("a first 1 reads the chart", "a first 1 always fails"),
    "ties_draw_again": ("ties go to the defender", "ties draw again"),
    "approve_modifiers": ("modifiers need no approval", "modifiers need approval"),
    "sheets_locked": ("sheets unlocked", "sheets locked"),
}


@dataclass(frozen=True)
class Settings:
    chart: str = DEFAULT_CHART
    one_always_fails: bool = False
    scene_minutes: int = 60
    ties_draw_again: bool = False
    approve_modifiers: bool = False
    sheets_locked: bool = False
    switched_off: list[str] = field(default_factory=list)  # of ADJUSTMENTS
    house_skills: Mapping[str, str] = field(default_factory=dict)  # the Category of each
    modifiers: Mapping[str, int] = field(
        default_factory=lambda: {"Medium range": -2, "Long range": -4, "Darkness": -2, "Aiming": 1}
    )
    # The traits or Categories of the pools that a modifier suits, if it does not suit them all.
    suits: Mapping[str, Sequence[str]] = field(
        default_factory=lambda: dict.fromkeys(("Medium range", "Long range", "Aiming"), _AT_RANGE)
    )
    stock: bool | None = None  # of the rulebook; None in a stored game that has not been asked
    automatic: Sequence[str] = ()  # of AUTOMATIC
    self_check_in: bool = False
    starting_vitae: str = StartingVitae.AS_LEFT.value
    starting_willpower: str = StartingWillpower.AS_LEFT.value
    feeding_base: int = 5
    feeding_action: str = "Wits + Streetwise"  # a pool, or the name of an action
    boons: bool = False  # and Status
    cards_only: bool = False  # sheets stay on paper, and every pool is a number that is tapped

    def rules(self) -> dict[str, object]:
        """Those that one form edits together."""
        return {name: getattr(self, name) for name in ("scene_minutes", "switched_off", *SWITCHES)}

    def at_the_door(self) -> dict[str, object]:
        """Another form's."""
        names = ("starting_vitae", "starting_willpower", "feeding_base", "feeding_action")
        return {name: getattr(self, name) for name in ("self_check_in", *names)}

    def uses(self, adjustment: str) -> bool:
        return not self.cards_only and adjustment not in self.switched_off

    def skills(self) -> dict[str, Category]:
        return SKILLS | {name: Category(kind) for name, kind in self.house_skills.items()}

    def reading(self, again: int = 10) -> Reading:
        return Reading(self.chart, again, self.one_always_fails)
