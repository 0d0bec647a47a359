"""The host's page, where games are made, renamed and deleted."""

from contextlib import suppress
from pathlib import Path

from flask import Response, current_app, request, url_for

from larpapp.moves import hosting
from larpapp.moves import seats as seat_moves
from larpapp.moves.transaction import Move, gate, run
from larpapp.rules.refusal import GameGone
from larpapp.rules.roles import LEADERS, Audience
from larpapp.screens.people import game_summary, host_screen
from larpapp.store import backups, seats
from larpapp.web import forms
from larpapp.web.access import device, host_blueprint
from larpapp.web.entrance import sign_in_here
from larpapp.web.limits import slow
from larpapp.web.modes import Panel, mode_of, modes
from larpapp.web.pages import home_url, page

blueprint = host_blueprint("host")


@blueprint.get("/")
def games() -> Response:
    screen = host_screen()
    panels = Panel("games", "host/_games.html", screen), Panel("host", "host/_host.html", screen)
    kept = backups.before_deleting(Path(current_app.instance_path))
    return page(
        "Your games",
        *panels,
        template="host/games.html",
        modes=modes().values(),
        backup=kept.get(request.args.get("deleted", "")),
    )


@blueprint.post("/games")
def create() -> Response:
    mode = modes()[forms.choice("mode", "which game to play", modes())]
    name = forms.name("name", "The game’s name")
    leader_name = forms.line("leader", "Your name", 80) or mode.leader

    def create_game(move: Move) -> str:
        seat_moves.add_game(move, mode.name, name)
        leader = mode.set_up(move, leader_name)
        sign_in_here(move, leader.id)
        return leader.id

    return forms.go(url_for(mode.first_page, seat_id=forms.perform(create_game)))


@blueprint.post("/games/<game_id>")
def lead(game_id: str) -> Response:
    leader = seats.seats_of(seats.find_game(game_id), LEADERS)[0]
    run(lambda move: sign_in_here(move, leader.id), game_id=game_id)
    return forms.go(home_url(leader))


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
