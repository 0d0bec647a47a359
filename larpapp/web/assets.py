"""Static files: compressed once, and cached for good under the name of their release."""

import gzip
import hashlib
from functools import cache
from pathlib import Path

import rcssmin
import rjsmin
from flask import Response, abort, current_app

from larpapp.web.access import public_blueprint
from larpapp.web.headers import takes_gzip

# Not the mimetypes module, whose answers on Windows come from the registry.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
# Every page needs these, and they compress better as one.
_JOINED = {
    "css/frame.css": ("css/base.css", "css/controls.css", "css/offline.css"),
    "vendor/frame.js": (
        "vendor/htmx-2.0.11/htmx.min.js",
        "vendor/idiomorph-0.8.0/idiomorph.min.js",
    ),
}

blueprint = public_blueprint("assets")


def bundled_folder(name: str) -> Path:
    """templates/ and static/ are beside the package in a checkout, and inside it in a wheel."""
    package = Path(__file__).resolve().parents[1]
    return package / name if (package / name).is_dir() else package.parent / name


@cache
def static_files() -> dict[str, bytes]:
    folder = bundled_folder("static")
    found = sorted(path for path in folder.rglob("*") if path.suffix in _MEDIA_TYPES)
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
    for name in files:
        if name.startswith("js/"):
            files[name] = rjsmin.jsmin(files[name])
        elif name.startswith("css/"):
            files[name] = rcssmin.cssmin(files[name])
    for name, parts in _JOINED.items():
        files[name] = b"\n".join(files.pop(part) for part in parts)
    return files


@cache
def release() -> str:
    """Templates count too, because phones keep pages that were made from them."""
    templates = sorted(path for path in bundled_folder("templates").rglob("*") if path.is_file())
    contents = (*static_files().values(), *(path.read_bytes() for path in templates))
    return hashlib.blake2b(b"".join(contents), digest_size=5).hexdigest()


def asset_url(path: str) -> str:
    return f"/static/{current_app.config['RELEASE']}/{path}"


@cache
def _compressed(path: str) -> bytes:
    return gzip.compress(static_files()[path])


@blueprint.get("/static/<release>/<path:path>")
def file(release: str, path: str) -> Response:
    if path not in static_files():
        abort(404)
    response = Response(static_files()[path], mimetype=_MEDIA_TYPES[Path(path).suffix])
    if takes_gzip() and not path.endswith(".png"):
        response.set_data(_compressed(path))
        response.content_encoding = "gzip"
    if release == current_app.config["RELEASE"]:
        response.headers["Cache-Control"] = "private, max-age=31536000, immutable"
    return response
