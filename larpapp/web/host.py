"""The host's page, where games are made."""

from flask import Response, url_for

from larpapp.moves import seats as seat_moves
from larpapp.moves.transaction import Move, run
from larpapp.rules.refusal import NotFound
from larpapp.rules.roles import LEADERS, Audience
from larpapp.screens.people import host_screen
from larpapp.store import seats
from larpapp.store.database import db
from larpapp.store.tables import Game
from larpapp.web import forms
from larpapp.web.access import device, host_blueprint
from larpapp.web.entrance import sign_in_here
from larpapp.web.modes import Panel, modes
from larpapp.web.pages import home_url, page

blueprint = host_blueprint("host")


@blueprint.get("/")
def games() -> Response:
    screen = host_screen()
    panels = Panel("games", "host/_games.html", screen), Panel("host", "host/_host.html", screen)
    return page("Your games", *panels, template="host/games.html", modes=modes().values())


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
    game = db.session.get(Game, game_id)
    if game is None:
        raise NotFound("That game no longer exists.")
    leader = seats.seats_of(game, LEADERS)[0]
    run(lambda move: sign_in_here(move, leader.id), game_id=game_id)
    return forms.go(home_url(leader))


@blueprint.post("/code")
def replace_code() -> Response:
    notice = forms.perform(seat_moves.replace_host_code, device())
    # A host's device may have any demo seat open, and its stream ends only when woken.
    for game_id in [game.id for game in seats.all_games() if game.is_demo]:
        run(lambda move: move.wake_audience(Audience.EVERYONE), game_id=game_id)
    return forms.stay(notice)


@blueprint.post("/sign-out")
def sign_out() -> Response:
    forms.perform(seat_moves.sign_out, None, device())
    return forms.go("/code", "This device is no longer the host’s.")
