"""What makes larpapp installable, and what a phone opens when the server is out of reach."""

import re

from flask import Response, current_app, jsonify, render_template

from larpapp.web.access import public_blueprint
from larpapp.web.assets import asset_url, static_files
from larpapp.web.headers import let_our_pages_frame
from larpapp.web.pages import page

GROUND = "#131016"
_ICONS = (("icon-192", 192, "any"), ("icon-512", 512, "any"), ("maskable-512", 512, "maskable"))
_WANTED_OFFLINE = re.compile(r"\.css$|camera|qr-scanner")
_SECONDS_KEPT = 365 * 24 * 3600

blueprint = public_blueprint("pwa")


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    response = jsonify(
        id="/",
        name="larpapp",
        short_name="larpapp",
        description="Sealed card draws and character sheets for live-action role-playing.",
        start_url="/",
        scope="/",
        display="standalone",
        background_color=GROUND,
        theme_color=GROUND,
        icons=[
            {
                "src": asset_url(f"icons/{name}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in _ICONS
        ],
    )
    response.mimetype = "application/manifest+json"
    response.headers["Cache-Control"] = "max-age=3600"
    return response


@blueprint.get("/worker.js")
def worker() -> Response:
    """At the root, because a worker serves only what lies under its own address."""
    script = render_template(
        "pwa/worker.js",
        release=current_app.config["RELEASE"],
        files=[asset_url(path) for path in static_files() if _WANTED_OFFLINE.search(path)],
    )
    return Response(script, mimetype="text/javascript")


@blueprint.get("/offline")
def offline() -> Response:
    """The same for everyone: a seat's own things come from the phone's storage.

    Browsers may keep it, which is how it opens with no server on plain HTTP.
    """
    away = [path for path in static_files() if path.startswith(("js/away/", "vendor/lean-qr"))]
    response = page(
        "larpapp",
        template="pwa/offline.html",
        assets=("js/reading.js", "js/stranded.js", "js/away/main.js"),
        later=("css/seattle.css", "css/tracks.css", "css/away.css", *away),
    )
    response.headers["Cache-Control"] = f"private, max-age={_SECONDS_KEPT}"
    let_our_pages_frame(response)  # which is how kit.js gets Safari to keep it
    return response


@blueprint.get("/ping")
def ping() -> Response:
    return Response(status=204)
