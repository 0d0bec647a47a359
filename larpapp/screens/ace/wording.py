"""Cards, outcomes and log entries in words."""

from collections.abc import Sequence

from larpapp.rules.ace.deck import Suit
from larpapp.rules.ace.narrative import Event, Narrative, Presence, Progress, Step
from larpapp.rules.ace.outcome import NEUTRAL, SIDES
from larpapp.rules.ace.tokens import Reason
from larpapp.rules.text import counted
from larpapp.store.tables import Entry

OUTCOMES: dict[str, str] = {
    Suit.SPADES: "a bad failure",
    Suit.CLUBS: "a narrow failure",
    Suit.DIAMONDS: "a narrow success",
    Suit.HEARTS: "a clear success",
    NEUTRAL: "a neutral outcome",
}
REASONS: dict[str, str] = {
    Reason.START: "to start with",
    Reason.COMPLICATION: "for a complication",
    Reason.ACCLAIM: "by acclaim",
    Reason.JOKER: "for a Joker",
    Reason.TAKE: "to take the story",
    Reason.PASS: "to pass the story",
    Reason.SUIT: "to change a suit",
    Reason.END_SCENE: "to end the scene",
    Reason.NEW_SETTING: "for a new setting",
    Reason.ADJUSTMENT: "by the Director’s adjustment",
    Reason.UNDO: "by an undo",
}
STEPS: dict[str, str] = {
    Step.OPENING: "The opening",
    Step.QUESTIONS: "Questions",
    Step.CHARACTERS: "Main characters",
    Step.PICK: "Narration",
    Step.WRAP_UP: "A swift end",
    Step.SETTING: "A new setting",
}
# {by} and {to} are names, and the rest are the entry's facts.
_SENTENCES = {
    "join": "{by} joined",
    "rename": "{was} is now called {by}",
    "director": "{by} made {to} the Director",
    "opening": "The opening",
    "called_on": "{by} called on {to}",
    "question": "A question for {to}",
    "answer": "{by} answered",
    "seed": "A seed question",
    "setting": "{by} described the setting",
    "wrap_up": "{by} wrapped up the scene",
    "clip": "Clip {clip} began",
    "aims": "{by} set the goal and obstacle",
    "draw": "{by} called a draw",
    "draw_called_off": "{by} called off the draw",
    "shuffle": "{by} shuffled an empty deck",
    "acclaim_proposed": "{by} proposed acclaim for {to}",
    "acclaim_agreed": "{by} agreed to acclaim for {to}",
    "acclaim_dropped": "No acclaim for {to} this time",
    "acclaim_withdrawn": "{by} withdrew the acclaim for {to}",
    "acclaim": "{by} gained a token by acclaim",
    "fact": "{by} established a fact",
    "npc": "{by} brought in an NPC",
    "struck": "{by} struck from the list",
    "line": "{by}",
    "consent_asked": "{by} asked for {to}’s consent",
    "consent_withdrawn": "{by} no longer needs {to}’s consent",
}
# For those above that only introduce what was typed.
_ACTS = {
    "opening": "{by} showed an opening",
    "question": "{by} put a question to {to}",
    "seed": "{by} asked a seed question",
    "struck": "{by} struck something from the list",
    "line": "{by} added a line to the story",
}
# For these, one fact chooses the sentence.
_CHOICES: dict[str, tuple[str, dict[object, str]]] = {
    "presence": (
        "presence",
        {
            Presence.HERE: "{by} came back",
            Presence.AWAY: "{by} stepped away",
            Presence.REMOVED: "{by} left the Narrative",
        },
    ),
    "progress": (
        "progress",
        {
            Progress.PLAYING: "{by} resumed the Narrative",
            Progress.PUT_DOWN: "{by} put the Narrative down",
            Progress.ENDED: "{by} ended the Narrative",
        },
    ),
    "scene": (
        "bought",
        {
            "": "Scene {scene} began",
            Reason.END_SCENE: "{by} brought the scene to a swift end",
            Reason.NEW_SETTING: "{by} swept the story to a new setting",
        },
    ),
    "narration": (
        "how",
        {
            "given": "{by} was given the story",
            "left": "{by} picked up the story",
            Reason.TAKE: "{by} took the story",
            Reason.PASS: "{to} passed the story to {by}",
        },
    ),
    "consent": ("is_given", {True: "{by} said yes to {to}", False: "{by} said no to {to}"}),
    "director_tokens": (
        "has_tokens",
        {True: "The Director now holds tokens", False: "The Director now holds no tokens"},
    ),
}


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def is_unnamed(name: str) -> bool:
    """A Director who gave no name is called by the role."""
    return name == "Director"


def side_names(story: Narrative, letter: str, sides: Sequence[Sequence[str]]) -> str:
    return listed([story.name(each) for each in sides[SIDES.index(letter)]])


def outcome_words(story: Narrative, outcome: str, sides: Sequence[Sequence[str]]) -> str:
    if outcome in OUTCOMES:
        return OUTCOMES[outcome]
    return f"a win for {side_names(story, outcome, sides)}"


def event_of(entry: Entry) -> Event:
    return Event(entry.kind, entry.seat_id, entry.other_id, dict(entry.facts))


def _tokens(event: Event, by: str) -> str:
    change, reason = event.facts["change"], event.facts["reason"]
    verb = (
        "gained"
        if change > 0
        else "lost"
        if reason in (Reason.ADJUSTMENT, Reason.UNDO)
        else "spent"
    )
    return f"{by} {verb} {counted(abs(change), 'token')} {REASONS[reason]}"


def _worded(story: Narrative, event: Event, by: str) -> str:
    facts = event.facts
    match event.kind:
        case "tokens":
            return _tokens(event, by)
        case "step":
            return f"{by} moved on to {STEPS[facts['step']].lower()}"
        case "card":
            purpose = " as a tiebreaker" if facts["tiebreak"] else ""
            return f"{by} turned {facts['suit'].title()}{purpose}"
        case "suit":
            return f"{by} changed {facts['was'].title()} to {facts['now'].title()}"
        case "outcome":
            return f"The draw ended in {outcome_words(story, facts['outcome'], facts['sides'])}"
        case "character":
            return f"{by} plays {facts['name']}" if facts["name"] else f"{by} described a character"
        case "voice":
            unnamed = "an NPC" if facts["as_npc"] else "their character"
            return f"{by} spoke as {facts['name'] or unnamed}"
        case "written_out":
            how_long = "for good" if facts["for_good"] else "for a while"
            return f"{by} wrote {facts['name'] or 'their character'} out {how_long}"
        case "written_in" if facts["was_npc"]:
            return f"{by} took over {facts['name']}"
        case "written_in":
            return f"{by} wrote {facts['name'] or 'a character'} in"
    return f"Undone: {act(story, Event(**facts['step']))}"


def headline(story: Narrative, event: Event) -> str:
    """What happened, without what anyone typed about it."""
    by, to = (story.name(each) if each else "" for each in (event.by, event.to))
    if event.kind in _CHOICES:
        fact, sentences = _CHOICES[event.kind]
        return sentences[event.facts[fact]].format(by=by, to=to, **event.facts)
    if event.kind in _SENTENCES:
        return _SENTENCES[event.kind].format(by=by, to=to, **event.facts)
    return _worded(story, event, by)


def act(story: Narrative, event: Event) -> str:
    """A headline that stands alone, as on Undo."""
    if event.kind not in _ACTS:
        return headline(story, event)
    by, to = (story.name(each) if each else "" for each in (event.by, event.to))
    return _ACTS[event.kind].format(by=by, to=to)


def sentence(story: Narrative, event: Event) -> str:
    typed = event.facts.get("text") or event.facts.get("note")
    return headline(story, event) + (f": {typed}" if typed else ".")
