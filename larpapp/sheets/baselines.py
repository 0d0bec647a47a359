"""What a file said last time, so that importing again applies only what has changed in it.

A game stores a baseline for each character. An export carries its own in each row, as a stamp, so
it is measured against the moment that it was made, whatever was exported or imported since.
Both hold digests in place of words, and so nothing that is secret or must be erased.
"""

import base64
import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Self

from larpapp.rules.names import bare
from larpapp.sheets.facts import Facts
from larpapp.sheets.headings import Heading

Baseline = Mapping[str, Any]
_MARK = 5  # letters of a digest that stand for a heading, or for a value


@lru_cache(maxsize=8192)
def digest(text: str) -> str:
    return base64.b64encode(hashlib.blake2b(text.encode(), digest_size=6).digest(), b"xy").decode()


@lru_cache(maxsize=1024)
def _label(heading: Heading) -> str:
    return digest(f"{heading.kind} {heading.name}")[:_MARK]


def _value(value: Any) -> str | None:
    return None if value is None else digest(repr(value))[:_MARK]


@dataclass(frozen=True)
class Earlier:
    said: Mapping[str, str] = field(default_factory=dict)
    unsaid: Mapping[str, str] = field(default_factory=dict)  # what the sheet held besides

    @classmethod
    def first(cls, held: Facts) -> Self:
        return cls({}, {_label(each): _value(value) or "" for each, value in held.items()})

    def is_old_news(self, heading: Heading, in_file: Any) -> bool:
        return self.said.get(_label(heading)) == _value(in_file)

    def is_untouched(self, heading: Heading, in_app: Any) -> bool:
        label = _label(heading)
        return self.said.get(label, self.unsaid.get(label)) == _value(in_app)

    def after(self, given: Facts) -> Self:
        """What this file does not speak of is still remembered from the files before it."""
        values = {_label(heading): _value(value) for heading, value in given.items()}
        said = {label: value for label, value in {**self.said, **values}.items() if value}
        return type(self)(said, {k: v for k, v in self.unsaid.items() if k not in values})


def stamp_of(identity: str, name: str, facts: Facts) -> str:
    marks = "".join(f"{_label(each)}{_value(value)}" for each, value in facts.items())
    return f"{digest(identity)}.{marks}.{digest(identity + bare(name) + marks)}"


def read_stamp(stamp: str, identity: str, name: str) -> Earlier | None:
    """None if it is damaged, or was copied to another character's row."""
    marks, _, check = stamp.partition(".")[2].partition(".")
    if check != digest(identity + bare(name) + marks):
        return None
    halves = [marks[at : at + _MARK] for at in range(0, len(marks), _MARK)]
    return Earlier(dict(zip(halves[::2], halves[1::2], strict=False)))


def earlier_in(baseline: Baseline, stamp: str, stamped: Earlier | None) -> Earlier | None:
    """An export is remembered apart, so that the troupe's own file is not measured against it."""
    if not stamped:
        return Earlier(**baseline["file"]) if "file" in baseline else None
    return Earlier(**baseline["export"]) if baseline.get("stamp") == digest(stamp) else stamped


def renewed(baseline: Baseline, name: str, stamp: str, now: Earlier) -> Baseline:
    """`stamp` is empty unless the file is an export of this character."""
    if stamp:
        return {**baseline, "stamp": digest(stamp), "export": vars(now)}
    return {**baseline, "name": name, "file": vars(now)}
