"""QR codes, and the address that they hold."""

import ipaddress
from functools import lru_cache
from itertools import groupby
from urllib.parse import urlsplit

import qrcode
from flask import current_app, request
from markupsafe import Markup

from larpapp.store import site

# These paths are printed on paper, and must work in every later release.
SIGN_IN_PATH = "/in/"
JOIN_PATH = "/join/"
PAIRING_PATH = "/p/"


def is_loopback(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def address_for_phones() -> str:
    """The address in use, unless it is the laptop's name for itself."""
    if public := current_app.config["PUBLIC_URL"]:
        return str(public)
    here = request.host_url.rstrip("/")
    return (site.read(site.SERVED_ADDRESS) or here) if is_loopback(here) else here


def qr_svg(text: str, label: str) -> Markup:
    """Dark on light with its quiet zone, whatever the theme."""
    size, path = _outline(text)
    return Markup(
        '<svg class="qr" role="img" aria-label="{label}" viewBox="0 0 {size} {size}" '
        'shape-rendering="crispEdges"><path fill="#fff" d="M0 0h{size}v{size}H0z"/>'
        '<path stroke="#000" d="{path}"/></svg>'
    ).format(label=label, size=size, path=path)


@lru_cache(maxsize=2048)  # both codes of a thousand sheets
def _outline(text: str) -> tuple[int, str]:
    # Any mask is valid, and choosing the best of the eight takes seven times as long.
    code = qrcode.QRCode(border=4, mask_pattern=2)
    code.add_data(text)
    rows = code.get_matrix()
    strokes = []
    for y, row in enumerate(rows):
        runs = [(dark, len(list(run))) for dark, run in groupby(row)][:-1]
        if runs:
            strokes.append(f"M0 {y}.5")
            strokes += [f"h{length}" if dark else f"m{length} 0" for dark, length in runs]
    return len(rows), "".join(strokes)
