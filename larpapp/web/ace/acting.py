"""What a person does. Each form says `who`, so that the Director can send it for anyone."""

from collections.abc import Callable
from typing import Concatenate

from flask import Response, request

from larpapp.moves.ace import play, prompting
from larpapp.rules.ace import company, draws, fiction, narrations, scenes, tokens
from larpapp.rules.ace.deck import Suit
from larpapp.rules.ace.late_answers import Typed
from larpapp.rules.ace.narrative import Narrative, Progress
from larpapp.rules.refusal import Refusal
from larpapp.rules.text import LONGEST_NAME, prose
from larpapp.web import forms
from larpapp.web.access import seat_blueprint, viewer
from larpapp.web.ace.pages import AT_THE_TABLE
from larpapp.web.forms import Arguments

blueprint = seat_blueprint("ace_act", AT_THE_TABLE, "ace")


def _who() -> str:
    return forms.word("who") or viewer().seat.id


def serial(field: str, default: int | None = None) -> int:
    return forms.number(field, "A hidden field", 0, 10**9 - 1, default)


def _act(
    rule: Callable[Concatenate[Narrative, str, Arguments], None],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> Response:
    who = _who()
    return forms.stay(forms.perform(play.act, who, lambda story: rule(story, who, *args, **kwargs)))


@blueprint.post("/ace/answer")
def answer() -> Response:
    """The Director's form also holds the question, and the buttons that only show it."""
    seen, text = forms.word("seen"), forms.line("text", "What you typed")
    stock, question = forms.word("stock"), forms.line("question", "The question")
    if stock or forms.ticked("show"):
        return forms.stay(forms.perform(prompting.show_question, seen, stock, question, text))
    name = forms.line("name", "The character’s name", LONGEST_NAME)
    typed = Typed(question, text, name)
    return forms.stay(forms.perform(prompting.answer, _who(), seen, forms.word("cue"), typed))


@blueprint.post("/ace/take")
def take() -> Response:
    return _act(narrations.take, forms.word("seen"))


@blueprint.post("/ace/pass")
def pass_on() -> Response:
    return _act(narrations.pass_on, forms.word("seen"), forms.word("to"))


@blueprint.post("/ace/voice")
def voice() -> Response:
    npc = forms.line("npc", "The NPC’s name", LONGEST_NAME)
    return _act(narrations.set_voice, None if forms.ticked("own") else npc)


@blueprint.post("/ace/end-scene")
def end_scene() -> Response:
    return _act(scenes.buy_scene, forms.word("seen"), tokens.Reason.END_SCENE)


@blueprint.post("/ace/new-setting")
def new_setting() -> Response:
    return _act(scenes.buy_scene, forms.word("seen"), tokens.Reason.NEW_SETTING)


@blueprint.post("/ace/turn")
def turn() -> Response:
    return forms.stay(forms.perform(play.turn_card, _who(), serial("draw")))


@blueprint.post("/ace/suit")
def change_suit() -> Response:
    return _act(draws.change_suit, serial("draw"), forms.choice("suit", "a suit", list(Suit)))


@blueprint.post("/ace/acclaim")
def propose_acclaim() -> Response:
    return _act(tokens.propose_acclaim, forms.word("hero"), forms.line("text", "The feat"))


@blueprint.post("/ace/acclaim/agree")
def agree_to_acclaim() -> Response:
    return _act(tokens.agree_to_acclaim, serial("id"))


@blueprint.post("/ace/acclaim/drop")
def drop_acclaim() -> Response:
    return _act(tokens.drop_acclaim, serial("id"))


@blueprint.post("/ace/acclaim/withdraw")
def withdraw_acclaim() -> Response:
    return _act(tokens.withdraw_acclaim, serial("id"))


@blueprint.post("/ace/consent")
def ask_consent() -> Response:
    return _act(fiction.ask_consent, forms.word("of"), forms.line("text", "The request"))


@blueprint.post("/ace/consent/answer")
def answer_consent() -> Response:
    is_given = forms.choice("answer", "yes or no", ("yes", "no")) == "yes"
    return _act(fiction.answer_consent, serial("id"), is_given)


@blueprint.post("/ace/consent/withdraw")
def withdraw_consent() -> Response:
    return _act(fiction.withdraw_consent, serial("id"))


@blueprint.post("/ace/write-out")
def write_out() -> Response:
    return _act(fiction.write_out, forms.ticked("for_good"))


@blueprint.post("/ace/write-in")
def write_in() -> Response:
    name = forms.line("name", "The character’s name", LONGEST_NAME)
    return _act(fiction.write_in, name, forms.line("text", "The description"), serial("npc", 0))


@blueprint.post("/ace/note")
def establish() -> Response:
    if forms.ticked("is_npc"):
        return _act(fiction.establish, forms.name("text", "The NPC’s name"), is_npc=True)
    return _act(fiction.establish, forms.line("text", "The fact", required=True))


@blueprint.post("/ace/line")
def add_line() -> Response:
    if not (text := prose(request.form.get("text", ""), "The line", 2_000)):
        raise Refusal("The line is missing.")
    return _act(fiction.add_line, text)


@blueprint.post("/ace/away")
def step_away() -> Response:
    return _act(company.step_away)


@blueprint.post("/ace/back")
def come_back() -> Response:
    return _act(company.come_back)


@blueprint.post("/ace/progress")
def set_progress() -> Response:
    progress = forms.choice("progress", "whether to go on", list(Progress))
    return _act(scenes.set_progress, progress, forms.word("seen"))
