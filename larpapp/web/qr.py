"""QR codes, and the address that they hold."""

import ipaddress
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

import qrcode
from flask import current_app, request
from markupsafe import Markup
from qrcode.image.styles.moduledrawers.svg import SvgPathQRModuleDrawer
from qrcode.image.svg import SvgPathFillImage

from larpapp.store import site

# These paths are printed on paper, and must work in every later release.
SIGN_IN_PATH = "/in/"
JOIN_PATH = "/join/"
PAIRING_PATH = "/p/"
PROP_PATH = "/prop/"
_PIXELS_A_SQUARE = 10  # which qrcode makes one unit of the SVG


class _Picture(SvgPathFillImage):
    """The stock style only spells out SVG's defaults."""

    QR_PATH_STYLE: dict[str, str] = {}  # noqa: RUF012 (as qrcode declares it)


class _Squares(SvgPathQRModuleDrawer):
    """Each is a step from the last, which compresses to a quarter of the stock square's bytes."""

    x = y = 0

    def subpath(self, box: Any) -> str:
        x, y = (each // _PIXELS_A_SQUARE for each in box[0])
        step, self.x, self.y = f"m{x - self.x} {y - self.y}", x, y
        return f"{step}h1v1h-1z"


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
    code = qrcode.QRCode(box_size=_PIXELS_A_SQUARE, image_factory=_Picture)
    code.add_data(text)
    squares = _Squares()
    image = code.make_image(module_drawer=squares, eye_drawer=squares)
    return Markup(image.to_string(encoding="unicode"))
