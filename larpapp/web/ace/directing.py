"""What only the Director does."""

from collections.abc import Callable
from typing import Concatenate

from flask import Response

from larpapp.moves.ace import play, prompting, seating
from larpapp.rules.ace import draws, fiction, narrations, prompts, scenes, tokens
from larpapp.rules.ace.narrative import PRELUDES, Narrative, Step
from larpapp.rules.ace.outcome import SIDES
from larpapp.rules.roles import Role
from larpapp.web import forms
from larpapp.web.access import seat_blueprint
from larpapp.web.ace.acting import serial
from larpapp.web.forms import Arguments

blueprint = seat_blueprint("ace_direct", {Role.DIRECTOR}, "ace")


def _direct(
    rule: Callable[Concatenate[Narrative, Arguments], None],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> Response:
    return forms.stay(forms.perform(play.direct, lambda story: rule(story, *args, **kwargs)))


def _direct_if_current(rule: play.Rule) -> Response:
    """For a rule that takes no moment or place. An old page names none either."""
    seen = forms.word("seen")

    def checked(story: Narrative) -> None:
        if seen:
            story.require_current(seen)
        rule(story)

    return _direct(checked)


def _aims() -> tuple[str, str]:
    return forms.line("goal", "The goal"), forms.line("obstacle", "The obstacle")


def _question() -> tuple[str, str]:
    return forms.line("stock", "The question"), forms.line("text", "The question")


def _if_changed(field: str, typed: str) -> str | None:
    return None if typed == (forms.was() or {}).get(field) else typed


def _or_stored(typed: str | None, stored: str) -> str:
    return stored if typed is None else typed


@blueprint.post("/ace/opening")
def set_opening() -> Response:
    typed = _if_changed("text", forms.prose("text", "The opening"))
    if forms.ticked("onward"):
        return forms.stay(forms.perform(prompting.finish_opening, forms.word("seen"), typed))
    stock = prompts.OPENINGS.get(forms.word("stock"), "")
    return forms.stay(forms.perform(prompting.show_opening, stock, typed))


@blueprint.post("/ace/next-step")
def finish_step() -> Response:
    return _direct(scenes.finish_step, forms.word("seen"))


@blueprint.post("/ace/step")
def go_to_step() -> Response:
    step = forms.choice("step", "a step", (*PRELUDES, Step.PICK))
    return _direct_if_current(lambda story: scenes.go_to_step(story, step))


@blueprint.post("/ace/call-on")
def call_on() -> Response:
    return _direct(scenes.call_on, forms.word("seen"), forms.word("to"))


@blueprint.post("/ace/question")
def ask() -> Response:
    return forms.stay(forms.perform(prompting.show_question, forms.word("seen"), *_question()))


@blueprint.post("/ace/seed")
def ask_seed() -> Response:
    return forms.stay(forms.perform(prompting.show_seed, *_question()))


@blueprint.post("/ace/give")
def give() -> Response:
    return _direct(narrations.give, forms.word("seen"), forms.word("to"), *_aims())


@blueprint.post("/ace/clip")
def next_clip() -> Response:
    return _direct(narrations.next_clip, forms.word("seen"), forms.word("to"), *_aims())


@blueprint.post("/ace/aims")
def set_aims() -> Response:
    seen = forms.word("seen")
    goal, obstacle = map(_if_changed, ("goal", "obstacle"), _aims())

    def edit(story: Narrative) -> None:
        aims = _or_stored(goal, story.goal), _or_stored(obstacle, story.obstacle)
        scenes.set_aims(story, seen, *aims)

    forms.perform(play.direct, edit)
    return forms.stay("The goal and obstacle are saved.")


@blueprint.post("/ace/scene")
def next_scene() -> Response:
    return _direct(scenes.next_scene, forms.word("seen"), forms.line("text", "The setting"))


@blueprint.post("/ace/setting")
def set_setting() -> Response:
    seen, typed = forms.word("seen"), _if_changed("text", forms.line("text", "The setting"))
    if typed is None:
        return forms.stay("You had not changed the setting.")
    forms.perform(play.direct, lambda story: scenes.set_setting(story, seen, typed))
    return forms.stay("The setting is saved.")


@blueprint.post("/ace/draw")
def call_draw() -> Response:
    offered = forms.words("offered")
    sides = [[each for each in offered if forms.word(f"side-{each}") == side] for side in SIDES]
    stake = forms.line("text", "What is at stake")
    return _direct_if_current(lambda story: draws.call(story, sides if offered else None, stake))


@blueprint.post("/ace/rest")
def turn_rest() -> Response:
    return forms.stay(forms.perform(play.turn_rest, serial("draw")))


@blueprint.post("/ace/tiebreak")
def break_tie() -> Response:
    return forms.stay(forms.perform(play.break_tie, serial("draw")))


@blueprint.post("/ace/close")
def close_draw() -> Response:
    chosen = forms.word("seen"), forms.word("ruling"), forms.word("narrator")
    return _direct(draws.close, serial("draw"), *chosen)


@blueprint.post("/ace/complication")
def award_complication() -> Response:
    return _direct(tokens.award_complication, forms.word("to"), forms.ticked("last_clip"))


@blueprint.post("/ace/acclaim/confirm")
def confirm_acclaim() -> Response:
    return _direct(tokens.confirm_acclaim, serial("id"), forms.ticked("aloud"))


@blueprint.post("/ace/adjust")
def adjust() -> Response:
    change = forms.number("change", "The change", -99, 99)
    return _direct(tokens.adjust, forms.word("to"), change, forms.line("text", "The reason"))


@blueprint.post("/ace/strike")
def strike() -> Response:
    return _direct(fiction.strike, serial("id"))


@blueprint.post("/ace/undo")
def undo() -> Response:
    return forms.stay(forms.perform(play.undo_step, serial("step")))


@blueprint.post("/ace/director-tokens")
def set_director_tokens() -> Response:
    has_tokens = forms.ticked("on")
    return forms.stay(
        forms.perform(
            play.direct_for_good, lambda story: tokens.set_director_tokens(story, has_tokens)
        )
    )


@blueprint.post("/ace/players")
def add_player() -> Response:
    return forms.stay(forms.perform(seating.add_player, forms.name()))


@blueprint.post("/ace/rename")
def rename() -> Response:
    if (name := _if_changed("name", forms.name())) is None:
        return forms.stay("You had not changed the name.")
    return forms.stay(forms.perform(seating.rename, forms.word("to"), name))


@blueprint.post("/ace/remove")
def remove() -> Response:
    return forms.stay(forms.perform(seating.remove, forms.word("to")))


@blueprint.post("/ace/let-back-in")
def let_back_in() -> Response:
    return forms.stay(forms.perform(seating.let_back_in, forms.word("to")))
