"""What a workbook's styles mean for reading it: which make a date, and which take a cell back."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

_WHITE, _BLACK = "FFFFFF", "000000"
_NAMED = {"theme": {"0": _WHITE, "1": _BLACK}, "indexed": {"9": _WHITE, "8": _BLACK}}


class Styles:
    """Each set holds the numbers that cells name their styles by."""

    def __init__(self, parts: Iterable[tuple[str, Element]], has_other_fills: bool) -> None:
        """A table's design may paint a cell that has no fill."""
        self.dates: set[str] = set()
        self.withheld: dict[str, str] = {}  # and what such a cell is
        formats: dict[str, str] = {str(each): "d" for each in range(14, 23)}  # built-in dates
        inks: list[tuple[str, bool]] = []
        fills: list[str] = []
        for tag, part in parts:
            if tag == "numFmts":
                formats |= {e.get("numFmtId", ""): e.get("formatCode", "") for e in part}
            elif tag == "fonts":
                inks = [(_colour(e.find("{*}color")) or _BLACK, _is_struck(e)) for e in part]
            elif tag == "fills":
                fills = [_fill(e) or ("" if has_other_fills else _WHITE) for e in part]
            else:
                for number, style in enumerate(part):
                    self._note(str(number), style, formats, inks, fills)

    def _note(
        self,
        number: str,
        style: Element,
        formats: dict[str, str],
        inks: list[tuple[str, bool]],
        fills: list[str],
    ) -> None:
        code = formats.get(style.get("numFmtId", ""), "")
        ink, is_struck = next(iter(inks[int(style.get("fontId", 0)) :][:1]), (_BLACK, False))
        if re.search("(?i)[dmy]", re.sub(r'"[^"]*"|\[[^]]*\]|\\.', "", code)):
            self.dates.add(number)
        if is_struck:
            self.withheld[number] = "A cell that is struck through"
        elif code == ";;;" or [ink] == fills[int(style.get("fillId", 0)) :][:1]:
            self.withheld[number] = "A cell whose text cannot be seen"


def is_partly_withheld(string: Element) -> bool:
    """Whether some of a cell's words are struck through, or some but not all are white."""
    fonts = [run.find("{*}rPr") for run in string.iterfind("{*}r")]
    white = {each is not None and _colour(each.find("{*}color")) == _WHITE for each in fonts}
    return len(white) > 1 or any(each is not None and _is_struck(each) for each in fonts)


def _is_struck(font: Element) -> bool:
    strike = font.find("{*}strike")
    return strike is not None and strike.get("val", "1") in ("1", "true")


def _fill(fill: Element) -> str:
    solid = fill.find("{*}patternFill[@patternType='solid']")
    if solid is None:
        return "a gradient" if fill.find("{*}gradientFill") is not None else ""
    return _colour(solid.find("{*}fgColor")) or _BLACK


def _colour(colour: Element | None) -> str:
    if colour is None:
        return ""
    named = (colours.get(colour.get(kind, ""), "") for kind, colours in _NAMED.items())
    plain = colour.get("rgb", "")[-6:].upper() or "".join(named)
    return plain if plain and not float(colour.get("tint", 0)) else str(colour.attrib)
