"""What a person has settled in a preview, and the columns and cells that they may settle."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any, Self


class Use(StrEnum):
    TRAIT = "trait"  # one of `ImportPlan.headings`
    MERIT = "merit"
    DISCIPLINE = "discipline"
    PUBLIC = "public"
    STAFF = "staff"
    NOTHING = "nothing"


@dataclass(frozen=True)
class Taken:
    """What a column is. Without a `name`, a Merit, Discipline or field is called by its label."""

    use: Use
    name: str = ""


@dataclass(frozen=True)
class Column:
    """A column, or a label in stat blocks, that is unknown, doubtful or was chosen for."""

    key: str  # in `Choices.columns`
    label: str
    where: str
    taken: Taken
    samples: tuple[str, ...] = ()
    likely: tuple[str, ...] = ()  # the headings that it may stand for


@dataclass(frozen=True)
class Cell:
    """One that could not be taken as it is, or that has been corrected."""

    key: str  # in `Choices.cells`
    heading: str
    read_as: str


@dataclass(frozen=True)
class Choices:
    """Those that fit nothing in a file are ignored, so a game can remember them all."""

    columns: Mapping[str, Taken] = field(default_factory=dict)  # by `Column.key`
    names: Mapping[str, str | None] = field(default_factory=dict)  # by `Entry.key`; None drops
    cells: Mapping[str, str] = field(default_factory=dict)  # by `Cell.key`

    def over(self, earlier: Self) -> Self:
        return type(self)(
            {**earlier.columns, **self.columns},
            {**earlier.names, **self.names},
            {**earlier.cells, **self.cells},
        )

    def to_json(self) -> dict[str, Any]:
        columns = {key: asdict(taken) for key, taken in self.columns.items()}
        return {"columns": columns, "names": dict(self.names), "cells": dict(self.cells)}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        columns = stored.get("columns", {})
        taken = {key: Taken(Use(each["use"]), each["name"]) for key, each in columns.items()}
        return cls(taken, dict(stored.get("names", {})), dict(stored.get("cells", {})))
