"""Characters that cannot be seen, and letters that pass for others."""

import re
import unicodedata

# Those that Unicode does not class as formatting: fillers, selectors and blank symbols.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufffc\U00016fe4\U0001d159\U000e0000-\U000e0fff]"
)
# The flags of England, Scotland and Wales differ only in tags that are otherwise unseen.
_FLAG_OR_CHARACTER = re.compile("\U0001f3f4[\U000e0061-\U000e007a]{5}\U000e007f|.", re.DOTALL)


def _table(**passing_for: str) -> dict[int, str]:
    """Each letter is given with the names of the small letters that pass for it."""
    return {
        ord(unicodedata.lookup(f"{script} SMALL LETTER {name}")): letter
        for script, pairs in passing_for.items()
        for letter, name in (pair.strip().split("=") for pair in pairs.split(","))
    }


# Small letters that pass for these, or whose capitals do.
IN_EITHER_CASE = _table(
    CYRILLIC="a=A, b=VE, c=ES, e=IE, h=EN, h=SHHA, i=BYELORUSSIAN-UKRAINIAN I, j=JE, k=KA, m=EM, "
    "o=O, p=ER, q=QA, s=DZE, t=TE, v=IZHITSA, w=WE, x=HA, y=U, y=STRAIGHT U, d=KOMI DE, l=PALOCHKA",
    GREEK="a=ALPHA, b=BETA, e=EPSILON, h=ETA, i=IOTA, k=KAPPA, m=MU, n=NU, o=OMICRON, p=RHO, "
    "t=TAU, x=CHI, y=UPSILON, z=ZETA, \u0433=GAMMA, \u043f=PI, \u0444=PHI",
    ARMENIAN="h=HO, n=VO, o=OH, u=SEH",
    LATIN="a=ALPHA, g=SCRIPT G, i=IOTA, j=DOTLESS J, d=ETH",
) | str.maketrans({"\u03f3": "j", "\u064a": "\u06cc", "\u0649": "\u06cc", "\u0643": "\u06a9"})

# What the eye takes each for, in the case in which it is written.
AS_WRITTEN = (
    IN_EITHER_CASE
    | {ord(chr(small).upper()): letter.upper() for small, letter in IN_EITHER_CASE.items()}
    | _table(GREEK="v=NU, n=ETA, u=UPSILON, u=MU, y=GAMMA, w=OMEGA", CYRILLIC="r=GHE, n=PE")
    | str.maketrans({"\u03f2": "c", "\u03f9": "C", "\u042c": "b", "0": "O"})
    | dict.fromkeys(map(ord, "I1|\u0406\u04c0\u0399\u01c0"), "l")
)


def visible(text: str) -> str:
    """Only for comparing: Persian and emoji need their joiners to be shown rightly."""
    if text.isascii():
        return text
    return "".join(each for each in _FLAG_OR_CHARACTER.findall(text) if not _is_unseen(each[0]))


def _is_unseen(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or bool(_BLANKS.match(character))
