"""The host's page: first steps, the address for phones, and making and managing games."""

import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from flask import Response, current_app, request, url_for

from larpapp.moves import hosting
from larpapp.moves import seats as seat_moves
from larpapp.moves.transaction import Move, gate, run
from larpapp.rules.refusal import GameGone, Refusal
from larpapp.rules.roles import LEADERS, Audience
from larpapp.screens.checkup import PhonesScreen, phones_screen
from larpapp.screens.first_steps import FirstSteps, first_steps
from larpapp.screens.people import HostScreen, game_summary, host_screen
from larpapp.store import backups, seats
from larpapp.web import forms, qr
from larpapp.web.access import device, host_blueprint
from larpapp.web.entrance import sign_in_here
from larpapp.web.limits import slow
from larpapp.web.modes import Mode, Panel, Start, mode_of, modes
from larpapp.web.pages import home_url, page

# Where a first step leads, in each mode.
_STEP_PAGES = {
    ("seattle", "import"): "staff.import_page",
    ("seattle", "cast"): "staff.cast",
    ("seattle", "print"): "staff.print_menu",
    ("seattle", "invite"): "people.people",
    ("ace", "invite"): "people.people",
}

blueprint = host_blueprint("host")


@dataclass(frozen=True)
class _ModeOnOffer:
    name: str
    title: str
    summary: str


@dataclass(frozen=True)
class _HostsPage:
    host: HostScreen
    steps: FirstSteps | None
    phones: PhonesScreen
    modes: tuple[_ModeOnOffer, ...]
    can_add_demos: bool


@blueprint.get("/")
@slow
def games() -> Response:
    folder, address = Path(current_app.instance_path), qr.address_for_phones()
    phones = phones_screen(
        folder, address, time.time(), is_loopback=qr.is_loopback(address), can_choose=_can_choose()
    )
    on_offer = tuple(_ModeOnOffer(e.name, e.title, e.summary) for _, e in _starts().values())
    shown = _HostsPage(host_screen(), first_steps(folder), phones, on_offer, bool(_without_demos()))
    return page(
        "Your games",
        Panel("games", "host/_games.html", shown),
        template="host/games.html",
        assets=["css/host.css", "js/host.js"],
        backup=backups.before_deleting(folder).get(request.args.get("deleted", "")),
    )


def _starts() -> dict[str, tuple[Mode, Start]]:
    return {start.name: (mode, start) for mode in modes().values() for start in mode.starts}


def _can_choose() -> bool:
    return current_app.config["ON_EVERY_NETWORK"] and not current_app.config["PUBLIC_URL"]


@blueprint.post("/address")
def choose_address() -> Response:
    if not _can_choose():
        raise Refusal("The address was fixed when larpapp started, by --host or --public-url.")
    return forms.stay(forms.perform(hosting.choose_address, forms.word("ip")))


@blueprint.post("/first-steps/hide")
def hide_first_steps() -> Response:
    return forms.stay(forms.perform(hosting.hide_first_steps))


@blueprint.post("/demos")
@slow
def add_demos() -> Response:
    add_demo_games()
    # With only the anchor changed, a browser would not load the page again.
    there = url_for("host.games", demo="ready", _anchor="demos")
    return forms.go(there, "The demo is ready. Tap a name to take that seat.")


def add_demo_games() -> None:
    def add_unless_there(move: Move, mode: Mode) -> None:
        if mode in _without_demos():  # under the lock, so that two taps add one
            mode.add_demo(move)

    for mode in modes().values():
        run(partial(add_unless_there, mode=mode))


def _without_demos() -> list[Mode]:
    present = {game.mode for game in seats.all_games() if game.is_demo}
    return [mode for mode in modes().values() if mode.name not in present]


@blueprint.post("/games")
def create() -> Response:
    mode, start = _starts()[forms.choice("mode", "which game to play", _starts())]
    name = forms.name("name", "The game’s name")
    leader_name = forms.line("leader", "Your name", 80) or mode.leader

    def create_game(move: Move) -> str:
        seat_moves.add_game(move, mode.name, name)
        leader = start.set_up(move, leader_name)
        sign_in_here(move, leader.id)
        return leader.id

    return forms.go(url_for(mode.first_page, seat_id=forms.perform(create_game)))


@blueprint.post("/games/<game_id>")
def lead(game_id: str) -> Response:
    leader = seats.seats_of(seats.find_game(game_id), LEADERS)[0]
    run(lambda move: sign_in_here(move, leader.id), game_id=game_id)
    step = _STEP_PAGES.get((leader.game.mode, forms.word("to")))
    return forms.go(url_for(step, seat_id=leader.id) if step else home_url(leader))


@blueprint.get("/games/<game_id>")
def game_page(game_id: str) -> Response:
    try:
        game = seats.find_game(game_id)
    except GameGone as gone:  # Back leads here after a deletion
        return forms.go(url_for("host.games"), str(gone))
    shown = game_summary(game, gate().clock())
    return page("Rename or delete", template="host/game.html", game=shown, mode=mode_of(game))


@blueprint.post("/games/<game_id>/name")
def rename(game_id: str) -> Response:
    notice = forms.perform(hosting.rename_game, game_id, forms.name(what="The game’s name"))
    return forms.go(url_for("host.games"), notice)


@blueprint.post("/games/<game_id>/delete")
@slow
def delete(game_id: str) -> Response:
    typed, folder = forms.line("typed_name", "The game’s name"), Path(current_app.instance_path)
    with suppress(GameGone):  # a form that is sent again gets the same answer
        run(lambda move: hosting.delete_game(move, typed, folder), game_id=game_id)
    return forms.go(url_for("host.games", deleted=game_id))


@blueprint.post("/code")
def replace_code() -> Response:
    notice = forms.perform(seat_moves.replace_host_code, device())
    # A host's device may have any seat open, and its stream ends only when woken.
    for game_id in [game.id for game in seats.all_games()]:
        with suppress(GameGone):
            run(lambda move: move.wake_audience(Audience.EVERYONE), game_id=game_id)
    return forms.stay(notice)


@blueprint.post("/sign-out")
def sign_out() -> Response:
    return forms.go("/code", forms.perform(seat_moves.sign_out_as_host, device()))
