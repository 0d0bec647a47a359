"""A QR code's picture has exactly the squares that the library worked out."""

import re

import pytest
import qrcode

from larpapp.web.qr import qr_svg


def dark_squares(svg):
    for y, steps in re.findall(r"M0 (\d+)\.5([^M\"]*)", svg):
        x = 0
        for light, dark in re.findall(r"m(\d+) 0h(\d+)", steps):
            start, x = x + int(light), x + int(light) + int(dark)
            yield from ((each, int(y)) for each in range(start, x))


@pytest.mark.parametrize("text", ["A", "http://192.0.2.7:8000/in/ABCDEFGHJKLM", "é" * 200])
def test_every_dark_square_is_drawn_and_no_other(text):
    code = qrcode.QRCode()
    code.add_data(text)
    rows = code.get_matrix()
    wanted = [(x, y) for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark]
    svg = qr_svg(text, "A code")
    assert list(dark_squares(svg)) == wanted
    assert f'viewBox="0 0 {len(rows)} {len(rows)}"' in svg
