"""A sample game to try."""

from larpapp.moves.seats import add_game
from larpapp.moves.seattle.characters import add_character
from larpapp.moves.seattle.games import invite_narrator, set_up
from larpapp.moves.seattle.props import save_prop
from larpapp.moves.transaction import Move
from larpapp.rules.roles import Role
from larpapp.rules.seattle.rulebook import Rulebook
from larpapp.rules.seattle.sheet import SavedTest, Sheet
from larpapp.rules.seattle.traits import ATTRIBUTES

_NOTICE = SavedTest("Notice", ("Wits", "Composure"))


def _dots(digits: str) -> dict[str, int]:
    return dict(zip(ATTRIBUTES, map(int, digits.replace(" ", "")), strict=True))


_PLAYERS = (
    Sheet(
        "Mara Voss",
        clan="Mekhet",
        covenant="Ordo Dracul",
        attributes=_dots("232 232 233"),
        skills={
            "Occult": 2,
            "Firearms": 2,
            "Stealth": 3,
            "Subterfuge": 3,
            "Empathy": 1,
            "Politics": 1,
        },
        specialties={"Occult": ("Ghosts",)},
        disciplines={"Auspex": 2, "Obfuscate": 1},
        merits={"Haven": 2},
        equipment={"Revolver": 2},
        saved_tests=(_NOTICE,),
    ),
    Sheet(
        "Tomas Reyl",
        clan="Gangrel",
        covenant="Carthian Movement",
        attributes=_dots("223 323 212"),
        skills={"Athletics": 2, "Brawl": 3, "Drive": 2, "Survival": 3, "Intimidation": 2},
        specialties={"Brawl": ("Claws",)},
        disciplines={"Protean": 2, "Resilience": 1},
        saved_tests=(_NOTICE,),
    ),
    Sheet(
        "Sister Ilse",
        clan="Ventrue",
        covenant="Lancea Sanctum",
        attributes=_dots("323 122 343"),
        skills={"Academics": 3, "Empathy": 2, "Expression": 3, "Persuasion": 2},
        disciplines={"Dominate": 3},
        blood_potency=2,
        saved_tests=(SavedTest("Sway", ("Manipulation", "Persuasion")), _NOTICE),
    ),
    Sheet(
        "Dario Quill",
        clan="Daeva",
        covenant="Invictus",
        attributes=_dots("222 332 322"),
        skills={"Larceny": 3, "Weaponry": 3, "Socialize": 2, "Streetwise": 2},
        disciplines={"Celerity": 2, "Majesty": 1},
        equipment={"Stiletto": 1},
        saved_tests=(_NOTICE,),
    ),
    Sheet(
        "Noor Achterberg",
        clan="Nosferatu",
        covenant="Circle of the Crone",
        attributes=_dots("432 222 124"),
        skills={"Computer": 3, "Investigation": 4, "Medicine": 1, "Stealth": 2},
        disciplines={"Nightmare": 1, "Obfuscate": 2},
        saved_tests=(SavedTest("Search", ("Wits", "Investigation")), _NOTICE),
    ),
    Sheet(
        "Old Petrov",
        clan="Ventrue",
        covenant="Invictus",
        attributes=_dots("425 634 322"),
        skills={"Brawl": 6, "Occult": 4, "Politics": 2},
        disciplines={"Vigor": 4},
        blood_potency=6,
        humanity=4,
        saved_tests=(_NOTICE,),
    ),
)
_DOORMAN = Sheet(
    "The Doorman",
    attributes=_dots("122 323 212"),
    skills={"Brawl": 2, "Intimidation": 3},
    blood_potency=0,
)
_WEAPONS = (
    {"Kind": "weapon", "Name": "Stiletto", "Weapon": "melee", "Bonus": "1", "Wound": "lethal"},
    {"Kind": "weapon", "Name": "Revolver", "Weapon": "firearm", "Bonus": "2", "Wound": "gunshot"},
)
_PROPS = (
    {
        "Kind": "clue",
        "Name": "The Prince's desk",
        "Text": "Walnut, and far too tidy. One drawer sits a little proud of the rest.",
        "Action": "Wits + Investigation",
        "Needs 1": "1 success",
        "Reveals 1": "The lock of that drawer is bright with fresh scratches.",
        "Needs 2": "2 successes",
        "Reveals 2": (
            "The drawer has a false back. Behind it is a ferry ticket, dated the night that the "
            "Sheriff vanished."
        ),
        "Needs 3": "Auspex 1",
        "Reveals 3": "Under the polish there is a trace of salt water and ash.",
    },
    {"Kind": "item", "Name": "Silver key", "Text": "Small and cold, with a ferry stamped on it."},
)


def add_demo(move: Move) -> None:
    add_game(move, "seattle", "Winter Court", is_demo=True)
    set_up(move, "Odile")
    invite_narrator(move, "Bram")
    move.game.rulebook = Rulebook(_WEAPONS, has_stock=True).written
    for sheet in _PLAYERS:
        add_character(move, sheet)
    add_character(move, _DOORMAN, Role.NPC)
    for row in _PROPS:
        save_prop(move, "", row, None)
    move.game.settings = {**move.game.settings, "boons": True}
