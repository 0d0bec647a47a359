"""Each engine prints every product to PDF, and the pages are read as a scanner would read them."""

import base64

import pypdfium2
import pytest
import zxingcpp
from selenium.webdriver.common.print_page_options import PrintOptions

from larpapp.store.seats import all_games
from larpapp.store.seattle.characters import characters_of
from tests.engines.browsers import plain_webkit

PAPERS_CM = {"A4": (21.0, 29.7), "Letter": (21.59, 27.94)}
PRODUCTS = ("sheets", "badges", "props", "cards", "slips", "poster")
PER_MM = 6
CARDS_MM = (2 * 88, 5 * 48)
BACKS_MM = (184, 248)


def print_in_webkit(phone, site, jobs, home):
    with plain_webkit(phone, site.signed_in("Odile"), home) as ask:
        for path, paper, file in jobs:
            ask("print", phone.origin + path, paper, str(file))


def print_in_firefox(phone, site, jobs, _home):
    phone.sign_in(site, "Odile")
    for path, paper, file in jobs:
        if not phone.driver.current_url.endswith(path):
            phone.open(path)
        options = PrintOptions()
        options.page_width, options.page_height = PAPERS_CM[paper]
        file.write_bytes(base64.b64decode(phone.driver.print_page(options)))


PRINTERS = {"webkit": print_in_webkit, "firefox": print_in_firefox}


def scanned(file):
    pages = pypdfium2.PdfDocument(file)
    return [each.render(scale=PER_MM * 25.4 / 72, grayscale=True).to_pil() for each in pages]


def qr_codes(page):
    found = zxingcpp.read_barcodes(page, formats=zxingcpp.BarcodeFormat.QRCode)
    return sorted(each.text for each in found)


def inked(page):
    """In millimetres: the left, top, right and bottom of all that is on it."""
    return [each / PER_MM for each in page.point(lambda grey: grey < 230).getbbox()]


def codes_by_page(night, origin):
    game = night.site.seat("Odile").game
    with night.site.app.app_context():
        cast = characters_of(next(each for each in all_games() if each.id == game.id))
        pairing = [f"{origin}/p/{each.face.pairing_code}" for each in cast]
        strips = [each.seat.role != "npc" and each.seat.sign_in_code for each in cast]
    props = ("Silver key", "The Prince's desk")
    return {
        "sheets": [
            [f"{origin}/in/{strip}", link] if strip else [link]
            for link, strip in zip(pairing, strips, strict=True)
        ],
        "badges": [sorted(pairing)],
        "props": [sorted(f"{origin}/prop/{night.prop(name).code}" for name in props)],
        "cards": [[], []],
        "slips": [[]],
        "poster": [[f"{origin}/join/{game.join_code}"]],
    }


def assert_cards_are_true_to_size_and_backed(faces, backs):
    left, top, right, bottom = inked(faces)
    assert (right - left, bottom - top) == pytest.approx(CARDS_MM, abs=1)
    width = faces.width / PER_MM
    margin = (BACKS_MM[0] - CARDS_MM[0]) / 2
    overleaf = [width - right - margin, top - margin, width - left + margin, bottom + margin]
    assert inked(backs) == pytest.approx(overleaf, abs=1)


def test_every_product_has_its_pages_and_every_qr_decodes(night, phone, album, tmp_path):
    menu = f"/s/{night.site.seat('Odile').id}/print"
    files = {
        (product, paper): album / f"{product}-{paper}-{phone.engine}.pdf"
        for product in PRODUCTS
        for paper in PAPERS_CM
    }
    jobs = [(f"{menu}/{product}", paper, file) for (product, paper), file in files.items()]
    PRINTERS[phone.engine](phone, night.site, jobs, tmp_path)

    expected = codes_by_page(night, phone.origin)
    for (product, paper), file in files.items():
        pages = scanned(file)
        assert pages[0].height / PER_MM == pytest.approx(PAPERS_CM[paper][1] * 10, abs=1)
        assert list(map(qr_codes, pages)) == expected[product], file.name
        if product == "cards":
            assert_cards_are_true_to_size_and_backed(*pages)
