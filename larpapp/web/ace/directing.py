"""What only the Director does."""

from collections.abc import Callable
from typing import Concatenate

from flask import Response, url_for

from larpapp.moves.ace import play, seating
from larpapp.moves.transaction import Move
from larpapp.rules.ace import draws, fiction, narrations, prompts, scenes, tokens
from larpapp.rules.ace.narrative import PRELUDES, Narrative, Step
from larpapp.rules.ace.outcome import SIDES
from larpapp.rules.roles import Role
from larpapp.store import seats
from larpapp.web import forms
from larpapp.web.access import device, seat_blueprint
from larpapp.web.ace.acting import serial
from larpapp.web.entrance import sign_in_here
from larpapp.web.forms import Arguments

blueprint = seat_blueprint("ace_direct", {Role.DIRECTOR}, "ace")


def _direct(
    rule: Callable[Concatenate[Narrative, Arguments], None],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> Response:
    return forms.stay(forms.perform(play.direct, lambda story: rule(story, *args, **kwargs)))


def _aims() -> tuple[str, str]:
    return forms.line("goal", "The goal"), forms.line("obstacle", "The obstacle")


def _question() -> str:
    typed = (forms.line(field, "The question") for field in ("stock", "question", "text"))
    return next(filter(None, typed), "")


def _opening() -> str:
    return forms.prose("opening", "The opening") or forms.prose("text", "The opening")


@blueprint.post("/ace/opening")
def set_opening() -> Response:
    stock = prompts.OPENINGS.get(forms.word("stock"))
    return _direct(scenes.set_opening, stock or _opening())


@blueprint.post("/ace/next-step")
def finish_step() -> Response:
    return _direct(scenes.finish_step, forms.word("seen"), _opening())


@blueprint.post("/ace/step")
def go_to_step() -> Response:
    return _direct(scenes.go_to_step, forms.choice("step", "a step", (*PRELUDES, Step.PICK)))


@blueprint.post("/ace/call-on")
def call_on() -> Response:
    return _direct(scenes.call_on, forms.word("seen"), forms.word("to"))


@blueprint.post("/ace/question")
def ask() -> Response:
    return _direct(scenes.ask, forms.word("seen"), _question())


@blueprint.post("/ace/seed")
def ask_seed() -> Response:
    return _direct(scenes.ask_seed, _question())


@blueprint.post("/ace/give")
def give() -> Response:
    return _direct(narrations.give, forms.word("seen"), forms.word("to"), *_aims())


@blueprint.post("/ace/clip")
def next_clip() -> Response:
    return _direct(narrations.next_clip, forms.word("seen"), forms.word("to"), *_aims())


@blueprint.post("/ace/aims")
def set_aims() -> Response:
    return _direct(scenes.set_aims, forms.word("seen"), *_aims())


@blueprint.post("/ace/scene")
def next_scene() -> Response:
    return _direct(scenes.next_scene, forms.word("seen"), forms.line("text", "The setting"))


@blueprint.post("/ace/setting")
def set_setting() -> Response:
    return _direct(scenes.set_setting, forms.word("seen"), forms.line("text", "The setting"))


@blueprint.post("/ace/draw")
def call_draw() -> Response:
    offered = forms.words("offered")
    sides = [[each for each in offered if forms.word(f"side-{each}") == side] for side in SIDES]
    return _direct(draws.call, sides if offered else None, forms.line("text", "What is at stake"))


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
    return _direct(tokens.award_complication, forms.word("to"))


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
    return forms.stay(forms.perform(seating.rename, forms.word("to"), forms.name()))


@blueprint.post("/ace/remove")
def remove() -> Response:
    return forms.stay(forms.perform(seating.remove, forms.word("to")))


@blueprint.post("/ace/let-back-in")
def let_back_in() -> Response:
    return forms.stay(forms.perform(seating.let_back_in, forms.word("to")))


@blueprint.post("/ace/hand-on")
def hand_on() -> Response:
    heir = forms.word("to")

    def hand_on_and_follow(move: Move) -> str:
        """Gives the seat to show next. A shared phone follows the role, or none could direct."""
        seating.hand_on(move, heir)
        devices = [each.device for each in seats.sign_ins_of(heir)]
        if devices and device() not in devices:
            return move.seat.id
        sign_in_here(move, heir)
        return heir

    return forms.go(url_for("ace.table", seat_id=forms.perform(hand_on_and_follow)))
