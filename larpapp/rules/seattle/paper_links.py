"""What the QR codes on paper may hold: the server's address, and the hall's wifi."""

import re
from urllib.parse import urlsplit

from larpapp.rules.refusal import Refusal

LONGEST_ADDRESS = 100  # a longer one makes a QR too fine for a badge
_ADDRESS = re.compile(r"https?://([a-z0-9_-]+(\.[a-z0-9_-]+)*|\[[0-9a-f:.]+\])(:[0-9]{1,5})?")
_USUAL_PORTS = {"http": ":80", "https": ":443"}
_LONGEST_NETWORK_BYTES = 32
_LONGEST_PASSWORD = 64


def read_address(typed: str) -> str:
    """Written as a browser would write it, so that equal addresses compare equal."""
    address = (typed if "://" in typed else f"http://{typed}").lower().rstrip("/")
    try:
        url = urlsplit(address)
        is_bare = _ADDRESS.fullmatch(address) and url.port != 0 and url.hostname != "0.0.0.0"
    except ValueError:
        is_bare = False
    if not is_bare:
        raise Refusal(
            f"The address must look like http://192.168.1.20:8000, and “{typed}” does not."
        )
    return address.removesuffix(_USUAL_PORTS[url.scheme])


def wifi_link(network: str, password: str) -> str:
    """The text that a phone's camera offers to join. Spaces count, so none is trimmed."""
    if not network.strip():
        raise Refusal("The wifi’s name is missing.")
    if len(network.encode()) > _LONGEST_NETWORK_BYTES:
        raise Refusal("That is longer than a wifi’s name can be; copy it from a phone’s list.")
    if len(password) > _LONGEST_PASSWORD:
        raise Refusal(f"A wifi’s password has at most {_LONGEST_PASSWORD} characters.")
    if not password:
        return f"WIFI:T:nopass;S:{_escaped(network)};;"
    return f"WIFI:T:WPA;S:{_escaped(network)};P:{_escaped(password)};;"


def _escaped(text: str) -> str:
    return re.sub(r'[\\;,:"]', r"\\\g<0>", text)
