"""What a sheet has besides its dots: props, clues, boons and experience, if the game uses them."""

from dataclasses import dataclass

from larpapp.rules.seattle.boons import Standing
from larpapp.rules.seattle.props import read_item
from larpapp.screens.seattle.found import ItemScreen, Known, known
from larpapp.screens.seattle.play import Opponent, opponents
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.boons import boons_of
from larpapp.store.seattle.characters import rulebook_of, settings_of
from larpapp.store.seattle.props import findings_of
from larpapp.store.seattle.tables import Character
from larpapp.store.seattle.uses import Part, uses


@dataclass(frozen=True)
class Belongings:
    seat_id: str
    name: str
    for_staff: bool
    items: tuple[ItemScreen, ...]
    takers: tuple[Opponent, ...]
    known: tuple[Known, ...]
    boons: tuple[int, int] | None  # how many they owe, and are owed
    is_harpy: bool
    standing: str  # their office and Status
    experience: int | None


def takers(viewer: Viewer) -> tuple[Opponent, ...]:
    """Whom they can offer something, their target first."""
    met = (each for each in opponents(viewer) if not each.is_muted)
    return tuple(sorted(met, key=lambda each: not each.is_partner))


def belongings(viewer: Viewer, character: Character) -> Belongings:
    game, seat_id, book = viewer.game, character.seat_id, rulebook_of(viewer.game)
    findings = findings_of(seat_id) if uses(game, Part.PROPS) else ()
    has_boons = settings_of(game).boons
    owed = [e for e in boons_of(seat_id) if e.standing == Standing.OWED] if has_boons else []
    debts = sum(each.debtor.seat_id == seat_id for each in owed)
    face = character.face
    return Belongings(
        seat_id,
        character.seat.name,
        viewer.is_staff,
        items=tuple(
            ItemScreen(e["code"], e["Name"], e.get("Text", ""), read_item(e, book).does, "mine")
            for e in character.items
        ),
        takers=takers(viewer) if character.items and not viewer.is_staff else (),
        known=tuple(known(viewer, prop, finding) for finding, prop in findings),
        boons=(debts, len(owed) - debts) if has_boons else None,
        is_harpy=character.is_harpy and not character.seat.why_inactive,
        standing=", ".join(
            filter(None, (face.office, f"Status {face.city_status}" * bool(face.city_status)))
        ),
        experience=character.experience if uses(game, Part.EXPERIENCE) else None,
    )
