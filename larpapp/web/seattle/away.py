"""What a phone keeps for when the server is out of reach, and the records that it sends later."""

import hashlib

from flask import Response, jsonify, render_template, request

from larpapp.moves.seattle import away_tests, away_tracks, stock
from larpapp.moves.seattle.tracks import POINTS
from larpapp.moves.transaction import run
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.pool import LARGEST_POOL
from larpapp.rules.seattle.wounds import MARKS
from larpapp.screens.seattle.away import away_facts
from larpapp.screens.seattle.kit import first_cards, kit_screen, names_to_hold, stock_of
from larpapp.web import forms
from larpapp.web.access import device, viewer
from larpapp.web.qr import address_for_phones
from larpapp.web.seattle import pool_forms
from larpapp.web.seattle.blueprints import character_pages

_LONGEST_WAIT = 366 * 24 * 3600

character_pages.add_app_template_global(first_cards)
character_pages.add_app_template_global(away_facts)


@character_pages.get("/kit")
def kit() -> Response:
    screen = kit_screen(viewer())
    digest = hashlib.blake2b(repr((screen, address_for_phones())).encode(), digest_size=6)
    headers = {"Larp-Now": str(int(viewer().now * 1000)), "Larp-Stock": names_to_hold(viewer())}
    if request.args.get("have") == digest.hexdigest():
        return Response(status=204, headers=headers)
    html = render_template("seattle/kit/kit.html", s=screen, digest=digest.hexdigest())
    return Response(html, headers=headers)


@character_pages.post("/away/hands")
def top_up() -> Response:
    """It needs no key, as it leaves the same stock however often it is sent."""
    me = viewer()
    if me.actor is not me.seat:
        raise Refusal("Only a player’s own phone keeps their hands.")
    held = set(request.form.get("held", "").split())
    face = forms.word("face")
    run(lambda move: stock.top_up(move, me.seat.id, device(), face, held), game_id=me.game.id)
    return jsonify(stock_of(me))


def _when() -> away_tracks.When:
    """The wait is in the address: it grows with each try, and the form must stay the same."""
    known_at = forms.count("known") / 1000 if forms.word("known") else viewer().now
    return away_tracks.When(min(forms.asked_number("waited"), _LONGEST_WAIT), known_at)


@character_pages.post("/paper")
def send_test() -> Response:
    kept = away_tests.Kept(
        pool_forms.paper(pool_forms.plan_as_a_phone_had_it()),
        shown_pool=forms.number("shown_pool", "The pool shown", -9999, 9999),
        shown_result=forms.line("shown_result", "The result shown", 40, required=True),
        when=_when(),
        action=forms.word("name"),
        face_code=forms.word("face"),
        holder_code=forms.word("holder"),
        draw_code=forms.word("code"),
        relents=forms.ticked("relent"),
        follows_on=forms.ticked("follows"),
        is_disputed=forms.ticked("disputed"),
        instead_of=forms.word("instead_of") and forms.stored_key(forms.word("instead_of")),
    )
    return forms.stay(forms.perform(away_tests.log_from_phone, kept))


@character_pages.post("/away/lent")
def send_lending() -> Response:
    face, code = forms.word("face"), forms.word("code")
    guards = {name: n for name, n in (forms.as_json("guards") or {}).items() if isinstance(n, int)}
    return forms.stay(forms.perform(stock.note_lending, face, code, guards))


@character_pages.post("/away/track")
def send_track() -> Response:
    track = forms.choice("track", "a track", (*POINTS, *MARKS))
    by = forms.number("by", "The change", -LARGEST_POOL, LARGEST_POOL)
    if track in POINTS:
        return forms.stay(forms.perform(away_tracks.change_points, track, by))
    return forms.stay(forms.perform(away_tracks.change_health, track, by, _when()))


@character_pages.post("/away/ended")
def send_ending() -> Response:
    return forms.stay(forms.perform(away_tracks.end_condition, forms.word("name")))
