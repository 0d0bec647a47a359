"""Typed or copied text as clean lines, without decoration and with wrapped lines joined."""

import html
import re
from collections.abc import Iterator

from larpapp.sheets.headings import NAME, Kind, Vocabulary
from larpapp.sheets.items import items, names_in, traits_in
from larpapp.sheets.labels import LONGEST_TRAIT_LINE, ONE_VALUE, segments
from larpapp.sheets.lists import without_typesetting
from larpapp.sheets.ratings import EMPTY, FILLED, RATING

_TAGS = (
    "b|i|u|s|em|strong|size|colou?r|font|center|centre|left|right|indent|list|li|ul|ol|quote|"
    r"code|spoiler|url|table|tr|td|th|h[1-6r]|p|br|span|\*"
)
_TAG = re.compile(
    rf"(?i)\[/?(?:{_TAGS})(?:=[^\]\n]{{0,300}})?\]|</?(?:{_TAGS}) ?/?>|'''?|\[\[|\]\]"
)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=[^\W_]|[●•○\"“])(.{1,200}?)(?<=\S)\1(?!\w)")
# One dot before a name is a bullet. More are the level of a power, or a rating set first.
_BULLET = re.compile(rf"(?:[#>|]+\s*|(?:[-–—+‣►▸{FILLED}{EMPTY}]\s*|\d{{1,3}}[.)]\s+)(?=[^\W\d]))+")
# A sheet laid out as a form and saved as CSV.
_FORM_CELL = re.compile(r"(?i)(?:^|[,;]{1,9})(name|player|clan|covenant):?[,;](?! )")
_BARE_LABEL = re.compile(r"(?i)\b(name|clan|covenant|virtue|vice|concept|bloodline) (?=[^\W\d])")
_SPECIALTY = re.compile(
    rf"(?i)(?<=[\d{FILLED}{EMPTY}])[ ,–—-]+spec(?:iali?ty:?|[.:]) ?"
    r"([^\W\d][\w' -]{0,40}?)(?=[,;\t]|  |$)"
)
_FOOTNOTE = re.compile(r"(?<=[a-z])\*(?=:? *[\d●•○])")  # “Brawl* 2”
_ORNAMENT = "-=_~#–—─━═│|+ \t"


def clean_lines(text: str, words: Vocabulary) -> Iterator[tuple[int, str, bool, bool]]:
    """Each with its number, and whether a gap and a rule stand above it."""
    above = (0, "", True, True)
    gap = rule = True
    text = re.sub(r"\xad *\n", "-\n", text).replace("\f", " ")
    text = re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), text)
    for number, raw in enumerate(without_typesetting(text).split("\n"), 1):
        if not (line := _undecorated(raw)):
            gap, rule = True, rule or len(_TAG.sub("", raw).strip()) > 2
            continue
        if above[1] and (joined := _joined(above[1], line, gap, words)):
            above = (above[0], joined, *above[2:])
        else:
            yield from [above] if above[1] else []
            above = (number, line, gap, rule)
        gap = rule = False
    yield from [above] if above[1] else []


def _undecorated(raw: str) -> str:
    line = _TAG.sub("", re.sub(r"(?i)\[/t[dh]\]|\|\|", "\t", raw)).strip()
    if re.fullmatch(r"[-=_~#–—─━═│|+:.\s`]*|(?:\* ){2,}\*|\*{6,}", line) or line == "***":
        return ""
    if len(line) > LONGEST_TRAIT_LINE:
        return line
    line = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", line))
    bullet = _BULLET.match(line)
    if bullet and not re.fullmatch(rf"[{FILLED}] .* [{FILLED}]{{2,}} \D*\w", line):
        line = line[bullet.end() :]
    if _FORM_CELL.search(line):
        line = _FORM_CELL.sub(r"  \1: ", line).rstrip(",;")
    if _BARE_LABEL.match(line) and ":" not in line and len(_BARE_LABEL.findall(line)) > 1:
        line = _BARE_LABEL.sub(r"\1: ", line)  # “Virtue Hope Vice Greed”
    if framed := re.fullmatch(r"\[([^\[\]\d]+)\]|\*+ ([^*]+) \*+", line):
        line = framed[1] or framed[2]
    line = _SPECIALTY.sub(r" (\1)", _FOOTNOTE.sub("", line))
    # One hyphen at the end may be half a word's, and a dash after a colon means “none”.
    return line.lstrip(_ORNAMENT) if re.search(r"\w-$|: ?[-–—]$", line) else line.strip(_ORNAMENT)


def _joined(above: str, line: str, gap: bool, words: Vocabulary) -> str | None:
    if len(above) + len(line) > LONGEST_TRAIT_LINE:
        return None
    if first := RATING.match(line):
        listed, below = traits_in(segments(above, words)[-1].text, words), items(line)
        if len(listed) == len(below) > 1 and all(e.meanings and not e.rating for e in listed):
            pairs = (f"{name} {dots}" for name, dots in zip(listed, below, strict=True))
            return None if any(e.label for e in below) else ", ".join(pairs)  # a row of ratings
        is_own = line[first.end() :].lstrip()[:1] in ",;(" or (below and below[-1].rating)
        if listed and not listed[-1].rating and is_own:
            is_list = len(listed) > 1 or ":" in above or names_in(listed[0].label, words)[0]
            return f"{above} {line}" if is_list else None
    lone = words.full(above) if above[-1] not in "-–—" else None
    if lone and lone.kind in ONE_VALUE and (lone == NAME or not gap) and len(line) < 40:
        is_value = first if lone.kind is Kind.COUNT else not re.search(r"[:\d]", line)
        return f"{above.rstrip(':')}: {line}" if is_value and not words.section(line) else None
    if gap:
        return None
    tail, head = re.split(r"[\s,:]", above)[-1], re.split(r"[\s,:]", line)[0]
    if re.search(r"[^\W\d]-$", tail) and not words.full(tail):
        return (above[:-1] if line[0].islower() else above) + line
    is_open = above.count("(") > above.count(")") and ")" in line
    is_aside = line[0] in "(," and RATING.search(above + line) and not RATING.search(tail)
    is_halved = tail.isalpha() and head.isalpha() and words.full(tail + head)  # “Animal”, “Ken 2”
    return (
        f"{above} {line}" if is_open or is_aside or (is_halved and not words.full(head)) else None
    )
