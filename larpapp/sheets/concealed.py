"""What a posted text has taken back, folded away, or marked as not for its player."""

import re

from larpapp.sheets.cast import Findings
from larpapp.sheets.ratings import EMPTY, FILLED

_STAFF = r"(?:(?-i:ST)|st(?!\.)|gm|storyteller|staff|narrator)(?:['’]?s)?"
FOR_STAFF = re.compile(
    rf"(?im)\b{_STAFF}(?:[ -]eyes)?[ -]only\b|(?:\(|^|(?<=[.;!?] )){_STAFF}:|"
    rf"^\W*for the {_STAFF}\b|"
    r"\b(?:not for|don.t tell|do not tell) (?:the )?players?\b"
)
# Notes that a player should read seldom have these words, and a wrong guess only hides them.
SOUNDS_SECRET = re.compile(
    rf"{FOR_STAFF.pattern}|\bsecret(?:ly)?\b|\b(?:don.t|do not) tell\b|"
    r"\b(?:doesn.t|does not|mustn.t|must not) know\b"
)
KEPT_FOR_STAFF = "What follows may be secret, and was kept as staff notes."
A_LABEL = re.compile(r"(?i)\w+(?: \w+){0,2}:(?!//)|\W*(?:secret|hidden|private)s?\W*$")
_STRUCK = re.compile(
    r"(?i)[\[<](s|del|strike)[\]>].{1,300}?[\[<]/\1[\]>]|"
    rf"~~\w[^~\n]{{0,300}}(?:[\d{FILLED}{EMPTY})]~~|~~(?=[ ,.]+\w))"
)
_OPENS = re.compile(r"(?i)\[(?:spoiler|hide)|<details|<!--|>!")
_CLOSES = re.compile(r"(?i)\[/(?:spoiler|hide)|</details|-->|!<")
_IN_A_LINE = re.compile(r"(?i)\|\|\S.*\|\||\[colou?r=transparent")


def without_struck(text: str, findings: Findings, prefix: str) -> str:
    for number, line in enumerate(text.split("\n") if _STRUCK.search(text) else (), 1):
        for found in _STRUCK.finditer(line):
            findings.leave_out(f"{prefix}line {number}", found[0], "is struck through")
    return _STRUCK.sub("", text)


def lines_in(text: str) -> set[int]:
    """The numbers of the lines that a forum or a chat would fold away."""
    numbers, depth = set(), 0
    for number, line in enumerate(text.split("\n"), 1):
        depth += len(_OPENS.findall(line))
        if depth or _IN_A_LINE.search(line[:500]):
            numbers.add(number)
        depth = max(depth - len(_CLOSES.findall(line)), 0)
    return numbers
