"""A Narrative as a file: the whole log as JSON or CSV, or the story as Markdown."""

import re
from collections.abc import Iterator
from typing import Any

from larpapp.rules.ace.narrative import Narrative
from larpapp.screens.ace.recap import recap_screen
from larpapp.screens.ace.stage import narrative_of
from larpapp.screens.ace.wording import event_of, sentence
from larpapp.screens.export import as_csv, as_json, entry_head, markdown_text
from larpapp.store.log import oldest_first
from larpapp.store.tables import Entry, Game

_HEADINGS = ("id", "at", "scene", "kind", "by", "to", "suit", "change", "balance", "words")


def export(game: Game, file_format: str, *, with_reports: bool) -> Iterator[str]:
    story = narrative_of(game)
    if file_format == "md":
        return (f"{block}\n\n" for block in _markdown(story, game))
    found = (_exported(story, entry) for entry in oldest_first(game, with_reports=with_reports))
    if file_format == "csv":
        return as_csv(_HEADINGS, ([each.get(name, "") for name in _HEADINGS] for each in found))
    return as_json(game, found)


def _exported(story: Narrative, entry: Entry) -> dict[str, Any]:
    people = {"by": entry.seat_id, "to": entry.other_id}
    if entry.actor_id != entry.seat_id:
        people["tapped_by"] = entry.actor_id
    names = {part: story.name(seat_id) for part, seat_id in people.items() if seat_id}
    facts = {
        name: value for name, value in entry.facts.items() if (entry.kind, name) != ("undo", "step")
    }
    if "sides" in facts:
        facts["sides"] = [[story.name(each) for each in side] for side in facts["sides"]]
    words = sentence(story, event_of(entry))
    return entry_head(entry) | {"scene": entry.scene} | names | facts | {"words": words}


def _plain(text: str) -> str:
    """At the start of a line, a dash or a number would begin a list."""
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", markdown_text(text))


def _bullet(text: str) -> str:
    """Indented, its later paragraphs stay in the same item."""
    return "- " + "\n\n  ".join(_plain(each.strip()) for each in text.splitlines() if each.strip())


def _bullets(lines: list[str]) -> Iterator[str]:
    if lines:
        yield "\n".join(map(_bullet, lines))


def _markdown(story: Narrative, game: Game) -> Iterator[str]:
    recap = recap_screen(story, game)
    yield f"# {_plain(recap.title)}"
    yield _plain(recap.credits)
    yield from (f"> {_plain(line.strip())}" for line in recap.opening.splitlines() if line.strip())
    for scene in recap.scenes:
        yield f"## Scene {scene.number}"
        if scene.setting:
            yield _plain(scene.setting)
        for clip in scene.clips:
            if clip.number:
                yield f"### Clip {clip.number}"
            aims = {"Goal": clip.goal, "Obstacle": clip.obstacle}
            yield from (f"**{aim}:** {_plain(text)}" for aim, text in aims.items() if text)
            yield from _bullets(clip.lines)
    if recap.has_ended:
        yield "The end."
    for heading, is_npc in (("Established facts", False), ("NPCs", True)):
        if notes := [
            each.text for each in story.notes if each.is_npc == is_npc and not each.is_struck
        ]:
            yield f"## {heading}"
            yield from _bullets(notes)
    yield "Ace of Spades is a game by marsden\\_online."
