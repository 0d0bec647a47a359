"""A run of names and ratings, and which trait each rating belongs to."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import zip_longest

from larpapp.sheets.headings import RATED, STATUS, Heading, Kind, Vocabulary
from larpapp.sheets.ratings import EMPTY, FILLED, RATING, is_nothing, rating

_TOKEN = re.compile(
    rf"[(\[](?P<aside>[^()\[\]]*)[)\]]|(?P<rating>{RATING.pattern})"
    r"|(?P<end>[,;\n])|(?P<gap>\t|\||   )"
)
_RATING_CELL = re.compile(rf" *(?:{RATING.pattern}) *(?:$|[,;|])")
_FAR = re.compile(r"(?: {20}|\t{4})$")  # a rating this far from a name is another column's
_LEADERS = " \t:=.…_-–—/"
_SIGNS = ("+", ">", "→", "➔")  # “Haven 1+1”, “Celerity 1 -> 2”
# What a paper sheet calls its rows of Attributes, and words that leave a rating what it is.
_ROW_WORD = re.compile(
    r"(?i)(?:pow(?:er)?|fin(?:esse)?|rst|resist(?:ance)?|mental|physical|social|permanent)\b\W*"
)


@dataclass
class Item:
    """Such as “Occult (Ghosts) 2”."""

    label: str = ""
    rating: str = ""  # as written
    asides: list[str] = field(default_factory=list)
    after: str = ","  # what parts it from the one before: a comma, a tab for any gap, or a space
    meanings: list[Heading] = field(default_factory=list)  # none unless the label is a trait's
    is_unsure: bool = False  # the rating may as well be something else's

    def __str__(self) -> str:
        return " ".join(filter(None, (self.named, self.rating)))

    @property
    def named(self) -> str:
        return " ".join([self.label, *(f"({aside})" for aside in self.asides)]).strip()


def items(text: str) -> list[Item]:
    """Splits a run of labels and ratings, with or without commas between them."""
    found, start, gap = [Item()], 0, False

    def add_words(written: str) -> None:
        if words := " ".join(written.strip(_LEADERS).split()):
            if found[-1].rating or (gap and found[-1].label):
                found.append(Item(after="\t" if gap or written.lstrip()[0] in "-–—:/" else " "))
            if len(found) > 1 and not found[-1].label:
                words = re.sub("^(?:and|&) ", "", words)
            found[-1].label = f"{found[-1].label} {words}".strip()

    for token in _TOKEN.finditer(text):
        between = text[start : token.start()]
        add_words(between)
        start, item = token.end(), found[-1]
        is_blank = gap and token["gap"] == "|" and between.strip() in "-–—"  # an empty cell
        gap = bool(token["gap"]) or (gap and not between.strip())
        aside = (token["aside"] or "").strip()
        written = token["rating"] or (aside if RATING.fullmatch(aside) else "")
        is_blank |= bool(
            token["rating"] and _FAR.search(text, max(token.start() - 20, 0), token.start())
        )
        if is_blank and not item.rating and token["rating"]:
            found.append(Item(rating=written))
        elif token["end"] or (is_blank and not written):
            # “Wits,3” is two cells of one item.
            rating_next = item.label and not item.rating and _RATING_CELL.match(text, start)
            found += [] if rating_next and not is_blank else [Item()]
        elif not written:
            item.asides += [aside] if aside else []
        elif written in FILLED + EMPTY and (item.rating or not item.label) and not aside:
            found.append(Item())  # a bullet
        elif not item.rating:
            item.rating = written
        elif rating(written) != rating(item.rating) or (written == item.rating and not aside):
            found.append(Item(rating=written, after=" "))
    add_words(text[start:])
    return [item for item in found if item.label or item.rating or item.asides]


@lru_cache(maxsize=2048)
def names_in(label: str, words: Vocabulary) -> tuple[list[Item], str]:
    """The traits that a label starts with, one after another, and the words left over."""
    found: list[Item] = []
    if row_word := _ROW_WORD.match(label):
        label = label[row_word.end() :] or label
    parts = [part for part in label.split(maxsplit=12) if not is_nothing(part)]
    while parts:
        for count in range(min(len(parts), 4), 0, -1):
            name = " ".join(parts[:count])
            meanings = [e for e in words.meanings(name) if e.kind in RATED or e == STATUS]
            if meanings and not re.search("[+&=<>→]", name):  # “Wits + Occult 5” is a pool
                break
        else:
            break
        if found and found[-1].meanings[0].kind is Kind.MERIT is not meanings[0].kind:
            break  # “Allies Politics 2” is one Merit
        found.append(Item(name.strip(_LEADERS), after="\t", meanings=meanings))
        parts = parts[count:]
    return found, " ".join(parts)


@lru_cache(maxsize=16_384)
def traits_in(text: str, words: Vocabulary) -> list[Item]:
    """A rating belongs to the name just before it, and a trait with no rating has none.

    The answer is shared, as each line is looked at several times; copy an item to change it.
    """
    listed, found = items(text), list[Item]()
    # In “●● Occult ●●● Brawl” each belongs to the name after it.
    is_backwards = bool(listed and RATING.match(text) and not listed[-1].rating)
    for item, following in zip_longest(listed, listed[1:], fillvalue=Item(after="")):
        names, rest = names_in(item.label, words)
        if names and not item.rating and rating(rest) is not None:  # “Wits three”
            item.rating, rest = rest, ""
        above = found[-1] if found and item.after != "," else Item()
        is_stray_next = following.after == " " and not following.label
        item.is_unsure = bool(item.rating) and (
            (is_backwards and following.after in (" ", "\t"))
            or (is_stray_next and bool(names[1:] or (above.label and not above.rating)))
            or (not above.rating and any(each.kind is Kind.MERIT for each in above.meanings))
            or (
                is_stray_next and following.rating == str((rating(item.rating) or 0) - 1)
            )  # a scale
            or _goes_on(following)
            or item.label in _SIGNS
            or (following.label in _SIGNS and following.after != ",")
        )
        if names and not rest:
            found += names[:-1]
            item.label, item.meanings = names[-1].label, names[-1].meanings
        found.append(item)
    # Beside two other Attributes, the word before a third only names their row.
    if sum(e.meanings[0].kind is Kind.ATTRIBUTE for e in found if e.meanings and e.rating) > 1:
        last = words.meanings(found[0].label.partition(" ")[2])[:1]
        if not found[0].meanings and last and last[0].kind is Kind.ATTRIBUTE:
            found[0].meanings = last
    return found


def _goes_on(following: Item) -> bool:
    """Whether a sentence goes on after the number, as in “Drive 3 hours to the coast”."""
    is_words = following.after == " " and following.label[:1].islower()
    return is_words and following.label.count(" ") > (2 if following.rating else 0)
