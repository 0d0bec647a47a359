"""Showing a page, whole or as an update that holds only the panels that changed.

A stream, a poll and the reply to a move all ask for the page's own URL with a Larp-Have header.
So one view, one access check and one set of templates serve all three.
"""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from flask import Response, current_app, g, render_template, request, url_for
from markupsafe import Markup, escape

from larpapp.moves.transaction import gate
from larpapp.screens.first_steps import first_steps
from larpapp.screens.people import person
from larpapp.store.tables import Seat
from larpapp.web.access import has_viewer, viewer
from larpapp.web.modes import Frame, Panel, mode_of

HAVE_HEADER = "Larp-Have"
VERSION_HEADER = "Larp-Version"
PACE_HEADER = "Larp-Pace"
STREAMS_OFFERED = "larpapp.streams"  # set in the WSGI environ by a server that has them
_STAFF_SECONDS_BETWEEN_UPDATES = 1


def home_url(seat: Seat) -> str:
    return url_for(mode_of(seat.game).home(seat), seat_id=seat.id)


def is_update() -> bool:
    return HAVE_HEADER in request.headers


def page(
    title: str,
    *panels: Panel,
    template: str = "page.html",
    tab: str = "",
    assets: Sequence[str] = (),
    **fixed: Any,
) -> Response:
    """`tab` is the endpoint of the tab to mark. `fixed` is for a template's unchanging parts."""
    seated = viewer() if has_viewer() else None
    shared = mode_of(seated.game).on_every_page(seated) if seated else ()
    panels = (*shared, *panels)
    if is_update():
        return update(panels)
    frame = mode_of(seated.game).frame(seated) if seated else Frame(title, ())
    rendered = {panel.id: _render(panel, _digest(panel)) for panel in panels}
    html = render_template(
        template,
        title=title,
        frame=frame,
        tab=tab or request.endpoint,
        assets=dict.fromkeys((*frame.assets, *assets)),
        panels=rendered,
        on_every_page=Markup().join(rendered[panel.id] for panel in shared),
        state=_state(panels),
        me=person(seated.seat) if seated else None,
        actor=person(seated.actor) if seated and seated.actor is not seated.seat else None,
        is_demo_host=bool(seated and seated.is_host and seated.game.is_demo),
        is_new_host=bool(seated and seated.is_host and _has_first_steps(seated.game.id)),
        live=("stream" if request.environ.get(STREAMS_OFFERED) else "poll") if seated else "",
        **fixed,
    )
    return Response(html)


def _has_first_steps(game_id: str) -> bool:
    """Without sheets, all that is left is to invite the players, which the game itself does."""
    steps = first_steps(Path(current_app.instance_path))
    return steps is not None and steps.game_id == game_id and steps.has_sheets


def update(panels: Sequence[Panel]) -> Response:
    have = dict(pair.partition("=")[::2] for pair in request.headers.get(HAVE_HEADER, "").split())
    digests = {panel.id: _digest(panel) for panel in panels}
    state = _state(panels) | {"have": _written(digests), "notice": g.get("notice", "")}
    changed = [
        _render(panel, digests[panel.id])
        for panel in panels
        if have.get(panel.id) != digests[panel.id]
    ]
    response = Response(_template("_update.html", state=state, panels=changed))
    response.headers[HAVE_HEADER] = _written(have | digests)
    response.headers[VERSION_HEADER] = str(state["version"])
    if has_viewer() and mode_of(viewer().game).frame(viewer()).is_wide:
        response.headers[PACE_HEADER] = str(_STAFF_SECONDS_BETWEEN_UPDATES)
    return response


def _state(panels: Sequence[Panel]) -> dict[str, object]:
    return {
        "version": viewer().seat.version if has_viewer() and panels else 0,
        "now": f"{gate().clock():.1f}",
        "due": min((panel.due_at for panel in panels if panel.due_at), default=""),
        "release": current_app.config["RELEASE"],
    }


def _written(digests: dict[str, str]) -> str:
    return " ".join(f"{name}={digest}" for name, digest in digests.items() if name)


def _digest(panel: Panel) -> str:
    return hashlib.blake2b(repr(panel.screen).encode(), digest_size=6).hexdigest()


def _render(panel: Panel, digest: str) -> Markup:
    inside = _template(panel.template, s=panel.screen)
    return Markup(f'<div id="{escape(panel.id)}" data-panel="{digest}">{inside}</div>')


def _template(name: str, **values: object) -> str:
    return current_app.jinja_env.get_template(name).render(values)
