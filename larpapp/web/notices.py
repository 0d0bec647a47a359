"""The signed cookie that carries a notice across a redirect."""

from flask import Flask, Request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface


class _RarelyThere(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        """Flask would prepare to check a signature before it looked for the cookie."""
        if self.get_cookie_name(app) not in request.headers.get("Cookie", ""):
            return self.session_class()
        return super().open_session(app, request)


def carry_notices(app: Flask) -> None:
    app.config.update(SESSION_COOKIE_NAME="larpapp_notices", SESSION_COOKIE_SAMESITE="Lax")
    app.session_interface = _RarelyThere()
