"""Sending a file to save."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice

from flask import Response, abort, stream_with_context

from larpapp.rules.roles import Role
from larpapp.screens.export import MEDIA_TYPES
from larpapp.store.database import db
from larpapp.store.tables import Game
from larpapp.web.access import viewer
from larpapp.web.modes import mode_of


def download(body: bytes | Iterable[str], name: str, extension: str, media_type: str) -> Response:
    """The file's name keeps only plain letters and digits, so it is safe in a header."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    stem = "-".join(re.findall(r"[a-z0-9]+", plain.lower())) or "larpapp"
    response = Response(body, mimetype=media_type)
    response.headers["Content-Disposition"] = f'attachment; filename="{stem}.{extension}"'
    return response


def download_log(file_format: str) -> Response:
    if file_format not in MEDIA_TYPES:
        abort(404)
    game_id, with_reports = viewer().game.id, viewer().seat.role == Role.STORYTELLER

    def chunks() -> Iterator[str]:
        game = db.session.get_one(Game, game_id)  # the request's session has gone by now
        pieces = mode_of(game).export(game, file_format, with_reports=with_reports)
        while chunk := "".join(islice(pieces, 100)):
            yield chunk

    body = stream_with_context(chunks())
    return download(body, f"{viewer().game.name} log", file_format, MEDIA_TYPES[file_format])
