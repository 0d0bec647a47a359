"""What the whole table is looking at: who has the floor, the cards, and open requests."""

from dataclasses import dataclass

from larpapp.rules.ace import outcome, tokens
from larpapp.rules.ace.narrative import Narrative, Progress, Step
from larpapp.screens.ace.verdicts import tiebreak_rule, verdict
from larpapp.screens.ace.wording import OUTCOMES, STEPS, listed, sentence, told_apart
from larpapp.store.tables import Game

# What the speaker does, and what they are told about it.
_TASKS = {
    Step.QUESTIONS: ("answer a question", "Answer aloud. What you invent becomes true."),
    Step.CHARACTERS: ("describe a main character", "Say who you play, in a sentence or two."),
    Step.WRAP_UP: ("wrap up the scene", "Tell how it ends. The next scene’s questions follow."),
    Step.SETTING: ("describe the new setting", "Tell where and when the story goes now."),
}
_DIRECTORS_HINTS = {
    Step.OPENING: "Once everyone is in, read or tell a short opening.",
    Step.QUESTIONS: "Ask each player one question aloud. The answers build the scene.",
    Step.CHARACTERS: "Each player says who they will play, in a sentence or two.",
    Step.WRAP_UP: "The buyer tells how it ends. Then you open the next scene with questions.",
    Step.SETTING: "The buyer tells where the story goes. Then you ask questions about it.",
    Step.PICK: "A clip is one situation. Everyone should get to narrate in it.",
    Step.CLIP: "When an outcome is in doubt, call a draw.",
}


@dataclass(frozen=True)
class NowScreen:
    where: str
    headline: str
    voice: str = ""
    since: float | None = None
    summons: str = ""  # for someone who is on another page


@dataclass(frozen=True)
class StageScreen:
    progress: str
    step: str
    opening: str
    setting: str
    question: str
    goal: str
    obstacle: str
    seed: str | None
    news: str
    hint: str


@dataclass(frozen=True)
class Card:
    person_id: str
    name: str
    label: str
    is_mine: bool
    suit: str  # empty while face down
    drawn: str


@dataclass(frozen=True)
class Side:
    letter: str
    cards: tuple[Card, ...]
    result: str


@dataclass(frozen=True)
class DrawScreen:
    id: int
    question: str
    sides: tuple[Side, ...]
    jokers: int
    tiebreak: str
    tiebreak_rule: str
    verdict: str
    is_open: bool
    waiting_for: str
    my_suit: str  # a player's headline; the Director's and the table screen's is the verdict
    may_turn_rest: bool
    may_turn_others: bool
    changers: tuple[tuple[Card, int], ...]  # cards that the viewer may change, with the balance


@dataclass(frozen=True)
class AcclaimAsk:
    id: int
    hero: str
    feat: str
    waiting_for: str
    wants_me: bool
    has_my_yes: bool
    earlier_feat: str | None


@dataclass(frozen=True)
class ConsentAsk:
    id: int
    by_id: str
    by: str
    of_id: str
    of: str
    text: str
    is_given: bool | None


@dataclass(frozen=True)
class AsksScreen:
    me: str
    is_director: bool
    acclaim: AcclaimAsk | None
    consents: tuple[ConsentAsk, ...]


def narrative_of(game: Game) -> Narrative:
    """It comes with the viewer's seat, so showing the Table takes no query of its own."""
    return Narrative.from_json(game.state)


def now_screen(story: Narrative, me: str) -> NowScreen:
    scene = f"Scene {story.scene}"
    if story.progress == Progress.ENDED:
        return NowScreen(scene, "The Narrative has ended")
    if story.progress == Progress.PUT_DOWN:
        return NowScreen(scene, "The Narrative is put down for now")
    if narration := story.narration:
        person = story.person(narration.by)
        if narration.npc is None:
            voice = person.character or ("your character" if person.id == me else "their character")
        else:
            voice = narration.npc + ", an NPC" if narration.npc else "an NPC"
        who = "You are" if person.id == me else f"{person.name} is"
        return NowScreen(f"{scene} · Clip {story.clip}", f"{who} narrating", voice, narration.since)
    if story.step == Step.WRAP_UP:
        scene = f"Scene {story.scene - 1}"
    return NowScreen(f"{scene} · {STEPS[story.step]}", _prelude(story, me))


def summons(story: Narrative, me: str) -> str:
    draw = story.open_draw
    if story.progress != Progress.PLAYING:
        return ""
    if draw and me in draw.waiting_for:
        return "A draw is waiting for your card"
    if any(each.of == me and each.is_given is None for each in story.consents):
        return "Someone asks for your consent"
    if story.acclaim and me in (story.director, *tokens.yet_to_agree(story, story.acclaim)):
        return "Acclaim is proposed"
    if draw:
        return "A Joker has paid every player" if draw.jokers else "A draw is open"
    return ""


def _prelude(story: Narrative, me: str) -> str:
    if story.step in (Step.OPENING, Step.PICK):
        who = "You" if me == story.director else story.name(story.director)
        verb = "set" if story.step == Step.OPENING else "pick"
        what = "the scene" if story.step == Step.OPENING else "who narrates"
        return f"{who} {verb}{'' if me == story.director else 's'} {what}"
    if not story.speaker:
        return "Nobody is left to answer"
    task, _ = _TASKS[story.step]
    whose = "Your" if story.speaker == me else f"{story.name(story.speaker)}’s"
    return f"{whose} turn to {task}"


def _hint(story: Narrative, me: str) -> str:
    if me != story.director:
        return _TASKS[story.step][1] if me == story.speaker else ""
    is_first_narration = story.place == "1.1" and len(story.narrated) == 1 and not story.draw
    return _DIRECTORS_HINTS[story.step] if story.step != Step.CLIP or is_first_narration else ""


def stage_screen(story: Narrative, me: str) -> StageScreen:
    is_prelude = story.step != Step.CLIP
    shows_aims = not (is_prelude or story.open_draw)
    return StageScreen(
        story.progress,
        story.step,
        story.opening if story.step == Step.OPENING or (is_prelude and story.scene == 1) else "",
        story.setting if is_prelude else "",
        story.question,
        story.goal if shows_aims else "",
        story.obstacle if shows_aims else "",
        story.seed,
        sentence(story, story.news) if story.news else "",
        _hint(story, me),
    )


def draw_screen(story: Narrative, me: str) -> DrawScreen | None:
    draw = story.draw
    if draw is None or story.progress != Progress.PLAYING:
        return None
    names = {each: story.name(each) for side in draw.sides for each in side}
    cards = {
        each: Card(
            each,
            name,
            told_apart(name, list(names.values())),
            each == me,
            draw.suit_of(each),
            draw.cards.get(each, ""),
        )
        for each, name in names.items()
    }
    sides = tuple(
        Side(
            letter,
            tuple(cards[each] for each in sorted(side, key=lambda each: each != me)),
            OUTCOMES[outcome.average(hand)] if hand else "",
        )
        for letter, side, hand in zip(draw.letters, draw.sides, draw.hands, strict=False)
    )
    is_open, is_director = not draw.outcome, me == story.director
    changers = tuple(
        (cards[each.id], tokens.balance(story, each.id))
        for each in story.members
        if is_open and each.id in draw.cards and tokens.holds_tokens(story, each.id)
        if is_director or each.id == me
    )
    return DrawScreen(
        draw.id,
        draw.question,
        sides,
        draw.jokers,
        draw.tiebreak,
        tiebreak_rule(story, draw),
        verdict(story, draw),
        is_open,
        listed(["you" if each == me else story.name(each) for each in draw.waiting_for]),
        "" if is_director else draw.suit_of(me),
        is_open and is_director and any(each != me for each in draw.waiting_for),
        is_open and is_director,
        changers,
    )


def asks_screen(story: Narrative, me: str) -> AsksScreen:
    if story.progress != Progress.PLAYING:
        return AsksScreen(me, False, None, ())
    acclaim = None
    if proposal := story.acclaim:
        waiting = tokens.yet_to_agree(story, proposal)
        names = listed(["you" if each == me else story.name(each) for each in waiting])
        hero = "you" if proposal.hero == me else story.name(proposal.hero)
        acclaim = AcclaimAsk(
            proposal.id,
            hero,
            proposal.feat,
            names,
            me in waiting,
            me in proposal.agreed,
            tokens.earlier_feat(story, proposal),
        )
    consents = tuple(
        ConsentAsk(
            each.id,
            each.by,
            story.name(each.by),
            each.of,
            story.name(each.of),
            each.text,
            each.is_given,
        )
        for each in story.consents
    )
    return AsksScreen(me, me == story.director, acclaim, consents)
