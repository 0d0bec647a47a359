"""Slowing down a device that keeps sending wrong codes.

The count is by device and never by address, because a whole hall can share one address. A guesser
can drop the cookie, so what really protects sign-in and join codes is their length.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import current_app
from werkzeug.exceptions import TooManyRequests

from larpapp.moves.transaction import gate
from larpapp.rules.refusal import UnknownCode
from larpapp.web.access import device

MOST_WRONG_CODES_A_MINUTE = 20


@contextmanager
def counting_wrong_codes() -> Iterator[None]:
    minute = gate().clock() // 60
    counted_minute, wrong = current_app.extensions.get("wrong_codes", (None, {}))
    if counted_minute != minute:
        wrong = {}
        current_app.extensions["wrong_codes"] = (minute, wrong)
    if wrong.get(device(), 0) >= MOST_WRONG_CODES_A_MINUTE:
        raise TooManyRequests("That was too many wrong codes; wait a minute, then try again.")
    try:
        yield
    except UnknownCode:
        wrong[device()] = wrong.get(device(), 0) + 1
        raise
