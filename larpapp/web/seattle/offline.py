"""What a phone keeps for when the server is out of reach, and the results that it sends later."""

import hashlib

from flask import Response, render_template, request

from larpapp.moves.seattle import paper
from larpapp.screens.seattle.offline import first_cards, kit_screen
from larpapp.web import forms
from larpapp.web.access import viewer
from larpapp.web.qr import address_for_phones
from larpapp.web.seattle import pool_forms
from larpapp.web.seattle.blueprints import character_pages
from larpapp.web.wrong_codes import counting_wrong_codes

_LONGEST_WAIT = 366 * 24 * 3600

character_pages.add_app_template_global(first_cards)


@character_pages.get("/kit")
def kit() -> Response:
    screen = kit_screen(viewer())
    digest = hashlib.blake2b(repr((screen, address_for_phones())).encode(), digest_size=6)
    if request.args.get("have") == digest.hexdigest():
        return Response(status=204)
    return Response(
        render_template("seattle/offline/kit.html", s=screen, digest=digest.hexdigest())
    )


@character_pages.post("/paper")
@counting_wrong_codes()
def send_paper() -> Response:
    """The wait is in the address: it grows with each try, and the form must stay the same."""
    shown = paper.Shown(
        pool=forms.number("shown_pool", "The pool shown", -9999, 9999),
        result=forms.line("shown_result", "The result shown", 40, required=True),
        seconds_ago=min(forms.asked_number("waited"), _LONGEST_WAIT),
    )
    return forms.stay(forms.perform(paper.enter_from_phone, pool_forms.paper(), shown))
