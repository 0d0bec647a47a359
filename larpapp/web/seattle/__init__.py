"""Dark Seattle's pages. Importing a module adds its routes to the blueprints."""

from functools import partial

from larpapp.moves.seattle.characters import join
from larpapp.moves.seattle.demo import add_demo
from larpapp.moves.seattle.games import set_up
from larpapp.screens.seattle.export import export
from larpapp.web.modes import Mode, Start
from larpapp.web.seattle import (  # noqa: F401
    away,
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
    leader="Storyteller",
    name_prompt="Your character’s name",
    blueprints=BLUEPRINTS,
    starts=(
        Start(
            "seattle", "Dark Seattle", "Live-action Vampire, with sheets, powers and fights", set_up
        ),
        Start(
            "cards",
            "Dark Seattle, cards only",
            "Just the ten cards and the log. Sheets stay on paper",
            partial(set_up, cards_only=True),
        ),
    ),
    join=join,
    add_demo=add_demo,
    first_page="people.people",
    home=home,
    frame=frame,
    on_every_page=on_every_page,
    export=export,
)
