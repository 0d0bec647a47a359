"""The cells of a character's row that a person corrects in the preview, sparing the file."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from hashlib import blake2b

from larpapp.sheets.choices import Cell
from larpapp.sheets.workbook import UNCALCULATED


@dataclass
class RowCells:
    owner: str = ""  # what tells the row from others, in this file and the next
    corrections: Mapping[str, str] = field(default_factory=dict)  # as `Choices.cells`
    _behind: dict[str, tuple[str, str]] = field(default_factory=dict)  # each trait: heading, words
    _wanted: list[tuple[str, str]] = field(default_factory=list)

    def read(self, heading: str, in_file: str) -> str:
        self._behind[heading] = heading, in_file
        corrected = (
            self.corrections.get(self._key(heading, in_file), in_file)
            if self.corrections
            else in_file
        )
        if corrected != in_file:
            self.offer(heading)
        return corrected

    def note_listed(self, heading: str, traits: Iterable[str]) -> None:
        self._behind |= dict.fromkeys(traits, self._behind[heading])

    def offer(self, heading: str) -> None:
        self._wanted.append(self._behind[heading])

    def to_correct(self, faulty_traits: Iterable[str]) -> list[Cell]:
        faulty = (self._behind[each] for each in faulty_traits if each in self._behind)
        return [self._cell(*each) for each in dict.fromkeys((*faulty, *self._wanted))]

    def _cell(self, heading: str, in_file: str) -> Cell:
        key = self._key(heading, in_file)
        return Cell(key, heading, self.corrections.get(key, in_file.replace(UNCALCULATED, "")))

    def _key(self, heading: str, in_file: str) -> str:
        """The words are part of the key, so a correction lapses once the file says otherwise."""
        return blake2b(repr((self.owner, heading, in_file)).encode(), digest_size=8).hexdigest()
