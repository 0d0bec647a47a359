"""Every failure reaches a person as one sentence."""

from flask import Flask, Response, current_app, g, request
from werkzeug.exceptions import HTTPException

from larpapp.rules.refusal import GameGone, NotFound, Question, Refusal
from larpapp.store.database import db
from larpapp.store.faults import Fault, fault_in
from larpapp.web.forms import is_htmx, stay
from larpapp.web.pages import home_url, is_update, page, update

_PLAINER = {
    400: "That request could not be read, so nothing was done.",
    404: "There is no page at this address.",
    405: "That address does not open this way; go back and use the button.",
}


def explain_errors(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(Fault, _crashed)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _crashed)


def failure(sentence: str, status: int) -> Response:
    seated = g.pop("viewer", None)
    g.notice = sentence
    if is_htmx() or is_update():
        response = update(())
    else:
        home = home_url(seated.seat) if seated and status < 500 else ""
        response = page(
            "larpapp", template="error.html", sentence=sentence, status=status, home=home
        )
    response.status_code = status
    return response


def _refused(refusal: Refusal) -> Response:
    status = 404 if isinstance(refusal, NotFound) else 409
    if isinstance(refusal, GameGone):
        g.pop("viewer", None)
    if not (is_htmx() and request.method == "POST"):
        return failure(str(refusal), status)
    # A refusal often means a stale screen, so the current one goes with it.
    response = stay(str(refusal))
    response.status_code = status
    if isinstance(refusal, Question):
        response.headers["Larp-Question"] = refusal.yes
    return response


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    return failure(_PLAINER.get(status) or error.description or error.name, status)


def _crashed(error: Exception) -> Response:
    if fault := fault_in(error):
        db.session.rollback()
        if current_app.extensions.get("last_fault") != str(fault):  # not once for every phone
            current_app.extensions["last_fault"] = str(fault)
            current_app.logger.error("%s", fault)
        return failure(str(fault), fault.status)
    if current_app.testing:
        raise error
    # Flask's own message would log the path, which may hold a sign-in code.
    current_app.logger.error("Failure in %s", request.endpoint, exc_info=error)
    db.session.rollback()
    return failure("The server hit a fault; reload the page to see where things stand.", 500)
