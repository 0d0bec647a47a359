"""What every response says about safety and caching, and its compression."""

import gzip

from flask import Flask, Response, current_app, request

_SAFETY = {
    # The QR decoder runs in a worker that it makes from a blob.
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; worker-src 'self' blob:; object-src 'none'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    # Not no-referrer, which would blank the Origin header that access.py checks.
    "Referrer-Policy": "strict-origin",
    "X-Frame-Options": "DENY",
    "Permissions-Policy": "camera=(self), microphone=(), geolocation=()",
}
_SMALLEST_WORTH_COMPRESSING = 1400  # one packet


def add_headers(app: Flask) -> None:
    app.after_request(_finish)


def let_our_pages_frame(response: Response) -> None:
    policy = _SAFETY["Content-Security-Policy"].replace("ancestors 'none'", "ancestors 'self'")
    response.headers.update({"Content-Security-Policy": policy, "X-Frame-Options": "SAMEORIGIN"})


def takes_gzip() -> bool:
    return request.accept_encodings["gzip"] > 0


def _finish(response: Response) -> Response:
    headers, kind = response.headers, response.mimetype
    headers.add("X-Content-Type-Options", "nosniff")
    # The rest mean nothing on these, and would add a sixth to a page's first load.
    if kind not in ("text/css", "text/javascript") or request.blueprint != "assets":
        headers.extend([each for each in _SAFETY.items() if each[0] not in headers])
        # Also how a phone tells our answer from that of a proxy, or of a wifi's sign-in page.
        headers.add("Larp-Release", current_app.config["RELEASE"])
        if request.is_secure:  # elsewhere browsers ignore it, with an error
            headers.add("Cross-Origin-Opener-Policy", "same-origin")
    headers.setdefault("Cache-Control", "no-store")
    if (
        kind == "text/html"
        and takes_gzip()
        and (response.content_length or 0) > _SMALLEST_WORTH_COMPRESSING
    ):
        response.set_data(gzip.compress(response.get_data(), compresslevel=6))
        response.content_encoding = "gzip"
    return response
