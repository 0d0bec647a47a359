"""QR codes, and the address that they hold."""

import ipaddress
import re
from functools import lru_cache
from urllib.parse import urlsplit

import qrcode
from flask import current_app, request
from markupsafe import Markup

from larpapp.store import site

# These paths are printed on paper, and must work in every later release.
SIGN_IN_PATH = "/in/"
JOIN_PATH = "/join/"
PAIRING_PATH = "/p/"
PROP_PATH = "/prop/"


def is_loopback(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def address_for_phones() -> str:
    """The address in use, unless it is the laptop's name for itself or its host chose another."""
    if public := current_app.config["PUBLIC_URL"]:
        return str(public)
    here = request.host_url.rstrip("/")
    is_the_laptop = request.remote_addr == urlsplit(here).hostname
    if is_loopback(here) or (is_the_laptop and site.read(site.CHOSEN_IP)):
        return site.read(site.SERVED_ADDRESS) or here
    return here


def qr_svg(text: str, label: str) -> Markup:
    return Markup('<span class="qr" role="img" aria-label="{}">{}</span>').format(label, _svg(text))


@lru_cache(maxsize=2048)  # both codes of a thousand sheets
def _svg(text: str) -> Markup:
    """Dark on light with its quiet zone, whatever the theme."""
    code = qrcode.QRCode()
    code.add_data(text)
    rows = code.get_matrix()
    return Markup(
        '<svg width="{0}mm" height="{0}mm" viewBox="0 0 {0} {0}">'
        '<path fill="#fff" d="M0 0h{0}v{0}H0"/><path stroke="#000" d="{1}"/></svg>'
    ).format(len(rows), "".join(_dashes(y, row) for y, row in enumerate(rows) if any(row)))


def _dashes(y: int, row: list[bool]) -> str:
    """A line for each run of dark squares, which takes a fraction of the stock SVG's bytes."""
    runs = re.findall(rb"(\0+)(\x01+)", bytes(row))
    return f"M0 {y}.5" + "".join(f"m{len(light)} 0h{len(dark)}" for light, dark in runs)
