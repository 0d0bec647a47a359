"""QR codes, and the address that they hold."""

import ipaddress
from functools import lru_cache
from urllib.parse import urlsplit

import qrcode
from flask import current_app, request
from markupsafe import Markup
from qrcode.image.svg import SvgPathFillImage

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
    return Markup('<span class="qr" role="img" aria-label="{}">{}</span>').format(label, _svg(text))


@lru_cache(maxsize=2048)  # both codes of a thousand sheets
def _svg(text: str) -> Markup:
    """Dark on light with its quiet zone, whatever the theme."""
    return Markup(qrcode.make(text, image_factory=SvgPathFillImage).to_string(encoding="unicode"))
