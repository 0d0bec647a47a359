"""Equipment, and what a source says of a weapon or of armour."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from larpapp.rules.seattle.gear import GUNSHOT, WeaponKind
from larpapp.rules.seattle.rulebook.rows import Row, Shelf
from larpapp.sheets.headings import ARMOUR, ATTACKS, EQUIPMENT, WEAPONS, Heading
from larpapp.sheets.ratings import is_nothing

LARGEST_BARE_BONUS = 5  # above it, the number of “Glock 9” is part of the name
STATISTIC = re.compile(
    r"(?i)\b(?:damage|dmg|harm|range|clip|durability|structure|dice|(?<!blood )pool|[89].again)\b"
)
DAMAGE = re.compile(
    r"(?<![\w.])\+?(\d) ?\(?((?i:lethal|bashing|aggravated)|[LBA](?! [a-z])|(?<=\d)[lb])\b\)?"
)
_RATINGS = re.compile(r"(?<![\w/])(\d) ?/ ?(\d)(?![\d/])")
_BONUS = re.compile(
    r"(.+?)(?:[\s:]*(\+\d{1,9})|[\s:]+([−–-]?\d{1,9})|\s*[(\[]([+−–-]?\d{1,9})[)\]])( \(.*\))?"
)
_NAME_END = re.compile(rf"\t|  | [-–—] |: | ?[(\[]|{STATISTIC.pattern[4:]}|$", re.IGNORECASE)
NO_ITEM = re.compile(r"(?i)(?:size|str|strength|defen[cs]e|speed|cost|init\w*)\W*\d|[\W\d]*$")
_UNARMED = re.compile(r"(?i)\b(?:kick|punch|bite|claws?|brawl|unarmed|grapple|fists?|fangs)\b")
_WORN = re.compile(r"(?i)\b(?:armou?r|vest|jacket|kevlar|mail)\b")
_WOUNDS = {"b": "bashing", "l": "lethal", "a": "aggravated"}
_KINDS = {
    WeaponKind.THROWN: "thrown|throwing",
    WeaponKind.FIREARM: r"firearm|\w*gun|pistol|revolver|rifle|smg|glock|beretta|colt|derringer",
    WeaponKind.BRAWL: r"knuckles?|knuckle.?dusters?",
    WeaponKind.MELEE: r"melee|\w*knife|\w*sword|dagger|stiletto|axe|hatchet|machete|katana|rapier|"
    "sabre|saber|club|bat|baton|crowbar|hammer|mace|spear|stake",
}


class Gear(NamedTuple):
    name: str = ""  # none if the whole piece is unused
    bonus: int = 0
    unused: str = ""
    row: Row | None = None  # without its Name
    is_bare: bool = False  # the bonus has no sign, and may be a count


def read_gear(within: Heading, pieces: list[str]) -> Iterator[Gear]:
    for piece in pieces:
        if DAMAGE.search(piece) or STATISTIC.search(piece) or _RATINGS.search(piece):
            yield _described(within, piece)
        else:  # “Pistol +2 Knife +1”, or two columns
            parts = re.split(r"(?<=\+\d) +(?=[^\W\da-z])|(?:\t|   )\s*(?=[^\W\d])", piece)
            yield from (_plain(within, each.strip()) for each in parts if not is_nothing(each))


def shelf_of(name: str) -> Heading:
    """The column that an item would stand in, by its name."""
    return WEAPONS if _kind_of(name) else ARMOUR if _WORN.search(name) else EQUIPMENT


def likely_weapon(name: str) -> Row:
    """The cells that its name suggests."""
    if not (kind := _kind_of(name)) or kind is WeaponKind.BRAWL:
        return {}
    return {"Weapon": kind.value, "Wound": GUNSHOT if kind is WeaponKind.FIREARM else "lethal"}


def _kind_of(text: str) -> WeaponKind | None:
    return next((k for k, words in _KINDS.items() if re.search(rf"(?i)\b({words})\b", text)), None)


def _plain(within: Heading, piece: str) -> Gear:
    is_sentence = piece.count(" ") > 11 or piece.count("\t") > 1
    if within == ATTACKS or NO_ITEM.match(piece) or is_sentence:
        return Gear(unused=piece)
    if found := _BONUS.fullmatch(" ".join(piece.split())):
        written = re.sub("[–−]", "-", found[2] or found[3] or found[4])
        name, is_bare = found[1].rstrip(" -–—") + (found[5] or ""), written.isdigit()
        if within == ARMOUR:
            return Gear(name, unused=piece)
        if not is_bare or int(written) <= LARGEST_BARE_BONUS:
            return Gear(name, int(written), is_bare=is_bare)
    return Gear(piece)


def _described(within: Heading, piece: str) -> Gear:
    kind = _kind_of(piece)
    damage = DAMAGE.search(piece) if kind or within != EQUIPMENT else None
    ratings = _RATINGS.search(piece) if within == ARMOUR or _WORN.search(piece) else None
    if not (stated := ratings or damage):
        is_plain = within == EQUIPMENT and not re.search(r"[\t:]|  |\d$", piece)
        return _plain(within, piece) if is_plain else Gear(unused=piece)
    name = _NAME_END.split(piece[: stated.start()])[0].strip(" :-–—")
    rest = f"{piece[len(name) : stated.start()]} {piece[stated.end() :]}".strip(" \t:-–—()[],")
    if ratings:
        name, rest = (name, rest) if name else (rest or f"Armour {ratings[0]}", "")
        worn = {"Kind": Shelf.ARMOUR.value, "Armour": ratings[1], "Ballistic": ratings[2]}
        return Gear(name, 0, rest, worn | {"Defense": "0"})
    if not name or (not kind and _UNARMED.search(name)):
        return Gear(unused=piece)
    if not kind:  # a row must say which Skill wields it
        return Gear(name, int(stated[1]), piece)
    wound = _WOUNDS[stated[2][0].lower()]
    wound = GUNSHOT if kind is WeaponKind.FIREARM and wound == "lethal" else wound
    row = {"Kind": Shelf.WEAPON.value, "Weapon": kind.value, "Bonus": stated[1], "Wound": wound}
    again = re.search(r"(?i)\b([89]).again", rest)
    return Gear(name, int(stated[1]), rest, row | ({"Also": f"{again[1]}-again"} if again else {}))
