"""Dark Seattle's pages. Importing a module adds its routes to the blueprints."""

from larpapp.moves.seattle.characters import join
from larpapp.moves.seattle.demo import add_demo
from larpapp.moves.seattle.games import set_up
from larpapp.screens.seattle.export import export
from larpapp.web.modes import Mode
from larpapp.web.seattle import (  # noqa: F401
    boons,
    cast,
    closing,
    combat,
    conditions,
    desk,
    door,
    draws,
    experience,
    found,
    importing,
    narrator,
    needs,
    offline,
    pairing,
    play,
    printing,
    props,
    roster,
    rulebook,
    rulings,
    scene,
    settings,
    sheet,
    tour,
)
from larpapp.web.seattle.blueprints import BLUEPRINTS
from larpapp.web.seattle.frame import frame, home, on_every_page

MODE = Mode(
    name="seattle",
    title="Dark Seattle",
    summary="Live-action Vampire, with ten cards in place of dice",
    leader="Storyteller",
    name_prompt="Your character’s name",
    blueprints=BLUEPRINTS,
    set_up=set_up,
    join=join,
    add_demo=add_demo,
    first_page="people.people",
    home=home,
    frame=frame,
    on_every_page=on_every_page,
    export=export,
)
