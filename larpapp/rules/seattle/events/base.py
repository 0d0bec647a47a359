"""What a kind of log entry declares. Its fields are its facts, and are stored by their names."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from larpapp.rules.roles import Audience
from larpapp.rules.seattle.pool import Line, Source, total

GONE = "(erased)"
# A field of one of these types is searched, and an erased player's name is taken out of it.
Typed = Annotated[str, "what a person typed"]
# The same, but it is not the words of the player whom its entry is about, and so outlasts them.
Named = Annotated[str, "the name of a prop, or of a character by the face worn"]
Lines = Annotated[Sequence[Sequence[Any]], "the lines of a pool"]


class Group(StrEnum):
    """A choice in the desk's filter."""

    TESTS = "Tests"
    CALLED_OFF = "Called off"
    RULINGS = "Rulings"
    CONTESTS = "Contests"
    ACTIONS = "Actions with no pool"
    CONDITIONS = "Conditions"
    INITIATIVE = "Initiative"
    MESSAGES = "Messages"
    SHEETS = "Sheets"
    TRACKS = "Health and points"
    DOOR = "The door"
    PROPS = "Props"
    BOONS = "Boons and Status"
    EXPERIENCE = "Experience"
    GAME = "Running the game"


class Scene(NamedTuple):
    """What a sentence needs besides its facts. The names depend on who is reading."""

    who: str
    other: str
    by: str
    night: int
    scene: int


class Phrase(NamedTuple):
    """The fixed words of a kind of entry, or of those of its entries with this fact."""

    kind: str
    words: str
    fact: str = ""
    value: object = ""


CLASSES: defaultdict[str, list[type["Event"]]] = defaultdict(list)  # by kind


@dataclass(frozen=True)
class Event:
    kind: ClassVar[str]
    group: ClassVar[Group | None]  # None keeps it off the desk
    # Formatted with a Scene's names, {text}, {colon_text}, and {e} for the event itself.
    pattern: ClassVar[str]
    audience: ClassVar[Audience] = Audience.SEAT
    marks: ClassVar[Mapping[str, object]] = {}  # the facts that tell it from others of its kind
    is_shown_as_its_test: ClassVar[bool] = False
    names_its_actor: ClassVar[bool] = False
    is_about_its_seat: ClassVar[bool] = False  # and not about the drawer of its test

    def __init_subclass__(cls) -> None:
        if hasattr(cls, "kind") and hasattr(cls, "pattern"):
            CLASSES[cls.kind].append(cls)

    def details(self) -> str:
        return str(getattr(self, "text", ""))

    def result(self) -> str:
        return ""

    def sentence(self, scene: Scene) -> str:
        text, result = self.details(), self.result().lower()
        colon_text = f": {text}" if text else ""
        return self.pattern.format(
            e=self, text=text, colon_text=colon_text, result=result, **scene._asdict()
        )

    def facts(self) -> dict[str, Any]:
        stored = {
            key: value
            for key, (name, is_required) in fields_of(type(self)).items()
            if (value := getattr(self, name)) is not None or is_required
        }
        return {**self.marks, **stored}

    def words(self) -> str:
        """For searches, besides its phrases."""
        typed = (getattr(self, each.name) for each in fields(self) if each.type in (Typed, Named))
        pools = (getattr(self, each.name) for each in fields(self) if each.type is Lines)
        labels = (line[0] for lines in pools for line in lines)
        return " ".join(dict.fromkeys(filter(None, (*typed, *labels, self.details()))))

    @classmethod
    def phrases(cls) -> Iterator[Phrase]:
        if not cls.is_shown_as_its_test:
            yield Phrase(cls.kind, cls.pattern, *next(iter(cls.marks.items()), ("", "")))

    def with_each(self, annotation: object, change: Callable[[Any], object]) -> Self:
        """With a change to every field that is Typed, or Named, or Lines."""
        values = {
            each.name: getattr(self, each.name) for each in fields(self) if each.type is annotation
        }
        return replace(self, **{name: change(value) for name, value in values.items() if value})

    def erased(self) -> "Event":
        """What is left of an entry about a player who is erased: words go, and numbers stay."""
        return self.with_each(Typed, lambda _: GONE).with_each(Lines, as_one_line)


def fields_of(event: type[Event]) -> dict[str, tuple[str, bool]]:
    """By stored name, each field's name and whether it is required."""
    return {each.name.rstrip("_"): (each.name, each.default is not None) for each in fields(event)}


def as_one_line(lines: Sequence[Sequence[Any]]) -> list[Line]:
    """The pool still adds up, which is what `larpapp verify` asks."""
    pool = [Line(*line) for line in lines]
    is_plain = any(line.source == Source.PLAIN for line in pool)
    return [Line(GONE, total(pool), Source.PLAIN if is_plain else Source.TRAIT)]
