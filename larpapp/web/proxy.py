"""Learning the address that a phone really used, when something stands in front of the server."""

from typing import Any
from urllib.parse import urlsplit

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix


def see_through_proxy(app: Flask) -> None:
    inner: Any = app.wsgi_app

    def by_public_url(environ: dict[str, Any], start_response: Any) -> Any:
        # A form from the public address is our own, even if a proxy has rewritten its Host.
        public = app.config["PUBLIC_URL"]
        if public and environ.get("HTTP_ORIGIN") == public:
            environ["wsgi.url_scheme"], environ["HTTP_HOST"] = urlsplit(public)[:2]
        return inner(environ, start_response)

    # Anyone can send forwarded headers, so they count only when a proxy is known to set them.
    trusting = ProxyFix(by_public_url, x_for=1, x_proto=1, x_host=1)
    app.wsgi_app = trusting if app.config["BEHIND_PROXY"] else by_public_url  # type: ignore[method-assign]
