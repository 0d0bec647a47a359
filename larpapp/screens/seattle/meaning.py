"""What a result has done, in words. Only its user and staff read what it did to its user."""

from collections.abc import Iterator

from larpapp.rules.seattle.actions import Also
from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.conditions import ENDS, FATES, named
from larpapp.rules.seattle.effects import Change, Part
from larpapp.rules.seattle.state import Hold, Origin, Workflow
from larpapp.screens.viewer import Viewer
from larpapp.store.seattle.challenges import shares_of
from larpapp.store.seattle.tables import Challenge


def meaning(test: Challenge, viewer: Viewer, *, with_text: bool = True) -> tuple[str, ...]:
    """Of a contest, `test` is the side whose action it is."""
    is_insider = viewer.is_staff or viewer.seat.id == test.drawer_id
    if not test.is_from_the_rulebook or not (is_insider or viewer.seat.id == test.opponent_id):
        return ()
    if test.kind == Kind.SEVERAL:
        return tuple(_of_a_share(each, viewer) for each in shares_of(test))
    if not test.landed:
        return ()
    if test.landed["was_dead"]:
        return (f"{_name(test, viewer, on_self=False)} was already dead, so nothing changes.",)
    if Workflow.WOUNDS_WAIT in test.flags:
        return ("These wounds could kill, so they wait for staff.",)
    words = [
        each
        for change in test.changes
        if is_insider or not change.on_self
        for each in _sentences(change, _name(test, viewer, on_self=change.on_self))
    ]
    if is_insider and test.kind == Kind.NO_DRAW and test.as_action and test.as_action.cost:
        words.append(f"It cost {test.as_action.cost_words}.")
    text = (test.stored_action or {}).get("text", "") if test.landed["result"][0] else ""
    is_told = with_text and (is_insider or not test.has(Also.QUIET))
    return (*words, text) if text and is_told else tuple(words)


def _of_a_share(share: Challenge, viewer: Viewer) -> str:
    name = _name(share, viewer, on_self=False)
    if share.is_open:
        return f"{name} has still to {'answer' if Hold.TARGET in share.holds else 'draw'}."
    if not share.landed:
        return f"{name} is left out."
    if not share.landed["result"][0]:
        return f"{name} {'is untouched' if Origin.RELENTED in share.flags else 'holds out'}."
    return " ".join(meaning(share, viewer, with_text=False)) or f"{name} gives way."


def _name(test: Challenge, viewer: Viewer, *, on_self: bool) -> str:
    face = test.drawer_face if on_self else test.opponent_face
    assert face
    return "You" if face.seat_id == viewer.seat.id else face.name


def _sentences(change: Change, who: str) -> Iterator[str]:
    s, size = "s" * (who != "You"), abs(change.by)
    if change.part == Part.HEALTH:
        yield f"{who} {'take' if change.by > 0 else 'heal'}{s} {size} {change.name}."
    elif change.part in (Part.POINTS, Part.HUMANITY):
        yield f"{who} {'gain' if change.by > 0 else 'lose'}{s} {size} {change.name}."
    elif (gained := change.condition_after) and named(FATES, gained.name):
        state = "in Torpor" if gained.name == "Torpor" else gained.name
        yield f"{who} {'is' if s else 'are'} {state}."
    elif gained:
        effects = f" ({gained.effects})" if gained.effects else ""
        yield f"{who} {'has' if s else 'have'} {gained.title}{effects} {ENDS[gained.lasts]}."
