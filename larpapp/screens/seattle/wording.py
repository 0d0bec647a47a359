"""Putting log entries into words."""

import re
from itertools import starmap

from larpapp.rules.seattle.challenge import Kind
from larpapp.rules.seattle.draw import Result
from larpapp.rules.seattle.settings import SWITCHES
from larpapp.rules.text import fold
from larpapp.store.seattle.search import Phrase
from larpapp.store.tables import Entry

# Each group is one choice in the desk's filter.
KINDS = {
    "Tests": ("test",),
    "Called off": ("called_off",),
    "Rulings": ("ruling", "staff", "confirmed"),
    "Contests": ("contest",),
    "Initiative": ("initiative", "tiebreak"),
    "Messages": (
        *("call", "coming", "not_coming", "call_closed", "call_withdrawn"),
        *("announcement", "note", "answer", "report"),
    ),
    "Sheets": ("joined", "sheet", "sheet_decision", "disguise", "status", "import"),
    "Health and points": ("track",),
    "Running the game": ("settings", "standing", "scene_ended", "night", "hands", "sanction"),
}

# {text} is what someone typed, or what a move noted.
_SENTENCES = {
    "call": "{who} called a Narrator{colon_text}",
    "coming": "{text} is on the way to {who}",
    "not_coming": "{text} is no longer on the way to {who}, whose call is still waiting",
    "call_closed": "{text} closed {who}’s call",
    "call_withdrawn": "{who} withdrew a call",
    "announcement": "Announcement: {text}",
    "note": "Note to {who}: {text}",
    "answer": "{who} answered: {text}",
    "report": "Private report from {who}: {text}",
    "secret_test": "Staff made a secret test for {who}{colon_text}",
    "joined": "{who} joined the game",
    "sheet": "{who}’s sheet: {text}",
    "status": "{who} was {text}",
    "import": "Characters were imported: {text}",
    "track": "{who}: {text}",
    "staff": "{by}, on {who}’s test: {text}",
    "confirmed": "{who}’s paper result was confirmed",
    "called_off": "{who}’s test was called off",
    "scene_ended": "{by} ended scene {scene}",
    "night": "Night {night} began{colon_text}",
    "hands": "The Storyteller {text}",
}
_RULINGS = {
    "void": "{by} voided {who}’s test: {text}",
    "correct": "{by} corrected {who}’s pool to {pool}, which reads {result}: {text}",
    "set": "{by} set {who}’s result to {result}: {text}",
    "botch": "{who}’s botch: {text}",
}
_SANCTIONS = {"warn": "warned", "suspend": "suspended", "reinstate": "reinstated"}

# The fixed words of each sentence, for searches.
PHRASES = tuple(
    phrase._replace(words=" ".join(re.findall(r"[\w']+", fold(re.sub("{.*?}", " ", phrase.words)))))
    for phrase in (
        *starmap(Phrase, _SENTENCES.items()),
        *(Phrase("ruling", words, "ruling", each) for each, words in _RULINGS.items()),
        *(Phrase("sanction", words, "what", each) for each, words in _SANCTIONS.items()),
        *(
            Phrase("settings", words[is_on], f"changed.{switch}", is_on)
            for switch, words in SWITCHES.items()
            for is_on in (False, True)
        ),
        Phrase("settings", "changed the settings"),
        Phrase("sheet_decision", "approved a change to sheet", "approved", True),
        Phrase("sheet_decision", "refused a change to sheet", "approved", False),
        Phrase("contest", "beat", "winner", Kind.CONTESTED),
        Phrase("contest", "held off", "winner", Kind.DEFENCE),
        Phrase("contest", "contest"),
        Phrase("tiebreak", "drew to break a tie in initiative"),
        Phrase("disguise", "disguised"),
        Phrase("standing", "modifier"),
    )
)


def sentence(entry: Entry, who: str, other: str, by: str) -> str:
    """The names are passed in, because what they are depends on who is reading."""
    facts = entry.facts
    text = facts.get("text", "")
    return _pattern(entry).format(
        who=who,
        other=other,
        by=by,
        text=text,
        colon_text=f": {text}" if text else "",
        pool=facts.get("pool"),
        result=result_words(entry).lower(),
        scene=entry.scene,
        night=entry.night,
    )


def result_words(entry: Entry) -> str:
    if "successes" in entry.facts:
        return Result(entry.facts["successes"], entry.facts["botch"]).words
    return f"Initiative {entry.facts['total']}" if "total" in entry.facts else ""


def _pattern(entry: Entry) -> str:
    """Never holds typed text, which would be read as part of the pattern."""
    facts = entry.facts
    match entry.kind:
        case "test" | "initiative":
            return "{who} drew " + " · ".join(map(str, facts["cards"])) + " at {pool}: {result}"
        case "tiebreak":
            return f"{{who}} drew {facts['cards'][0]} to break a tie in initiative"
        case "ruling":
            return _RULINGS[facts["ruling"]]
        case "contest":
            return _contest(facts["winner"], *facts["scores"])
        case "sanction":
            return f"The Storyteller {_SANCTIONS[facts['what']]} {{who}}{{colon_text}}"
        case "sheet_decision":
            verb = "approved" if facts["approved"] else "refused"
            return f"{{by}} {verb} a change to {{who}}’s sheet"
        case "disguise":
            return "{who} is disguised as {text}" if facts["text"] else "{who} took off a disguise"
        case "standing":
            return "Modifier on {who}: {text}" if entry.seat_id else "On the scene: {text}"
        case "settings":
            return "{by} changed the settings: " + ", ".join(
                starmap(_setting, facts["changed"].items())
            )
    return _SENTENCES[entry.kind]


def _setting(name: str, value: object) -> str:
    if name in SWITCHES:
        return SWITCHES[name][bool(value)]
    if name == "switched_off" and isinstance(value, list):
        return f"no adjustment for {' or '.join(value)}" if value else "every adjustment on"
    return f"scenes last {value} minutes" if name == "scene_minutes" else name.replace("_", " ")


def _contest(winner: str | None, attack: int, defence: int) -> str:
    if winner is None:
        return f"{{who}} and {{other}} tied at {attack}, and draw again"
    if winner == Kind.CONTESTED:
        return f"{{who}} beat {{other}}, {attack} to {defence}"
    return f"{{other}} held off {{who}}, {defence} to {attack}"
