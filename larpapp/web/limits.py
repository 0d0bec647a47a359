"""How large a request may be, and which may take long."""

import re

from flask import Flask, abort, request

LARGEST_FORM = 256 * 1024
LARGEST_FILE = 8 * 1024 * 1024
# By path, so that the ASGI server knows the limit before it reads the body.
_TAKES_A_FILE = re.compile(r"/s/\w+/(.*/)?(import|sheet|edit$)")
_WORKS_ON_A_WHOLE_GAME = re.compile(
    r"/(import|print)\b|/(announce|call-for-test|combat/draw|erase|hands|nights|scene/end)$"
)


def may_take_long(path: str) -> bool:
    return bool(_WORKS_ON_A_WHOLE_GAME.search(path) or _TAKES_A_FILE.match(path))


def largest_body(path: str) -> int:
    return LARGEST_FILE if _TAKES_A_FILE.match(path) else LARGEST_FORM


def limit_requests(app: Flask) -> None:
    app.config.update(MAX_FORM_MEMORY_SIZE=None, MAX_FORM_PARTS=20_000)
    app.before_request(_refuse_the_unreasonable)


def _refuse_the_unreasonable() -> None:
    if "\0" in request.path or b"%00" in request.query_string:
        abort(400)  # PostgreSQL's text cannot hold it
    largest = largest_body(request.path)
    # Werkzeug cuts a chunked body off at its limit without a word, so let one byte more in.
    request.max_content_length = largest + 1
    if (request.content_length or len(request.get_data())) > largest:
        size = f"{largest >> 20} MB" if largest >> 20 else f"{largest >> 10} KB"
        abort(413, f"That is more than the {size} that this form accepts, so nothing was done.")
