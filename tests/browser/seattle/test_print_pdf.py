"""Chromium prints each product to PDF, and the pages are read as a scanner would read them."""

from dataclasses import replace

import pypdfium2
import zxingcpp
from playwright.sync_api import expect

from larpapp.moves.seats import add_game
from larpapp.moves.seattle.characters import add_character
from larpapp.moves.seattle.games import set_up
from larpapp.moves.transaction import run
from larpapp.rules.seattle.paper_links import LONGEST_ADDRESS
from larpapp.rules.seattle.sheet import SavedTest, Sheet
from larpapp.store.seats import all_games
from larpapp.store.seattle.characters import characters_of
from tests.support.chromium import PHONE, TABLET, assert_accessible

PAPERS = ["A4", "Letter"]
PER_MM = 10
HARD_NAMES = [
    "Zoë Ångström-Núñez d’Éboulé",
    "夜叉姫 龍之介",
    "Wolfeschlegelsteinhausenbergerdorff" + "w" * 25,
    "Her Grace Maximiliana Theodora von Hohenzollern und Wittelsbach",
    "W" * 80,
    "龍" * 80,
]
# Text that has left the box it belongs in.
SPILLS = """[...document.querySelectorAll(".paper :is(h2, p, li, dd, td, th)")].filter((each) => {
  const box = each.closest(".badge, .slip, .face, .poster, .character").getBoundingClientRect();
  const range = document.createRange();
  range.selectNodeContents(each);
  const text = range.getBoundingClientRect();
  return text.width && (text.left < box.left - 1 || text.right > box.right + 1 ||
    text.top < box.top - 1 || text.bottom > box.bottom + 1);
}).map((each) => each.textContent)"""


def usual_sheet(name):
    return Sheet(
        name,
        player="Inès Ødegård",
        clan="Mekhet",
        covenant="Circle of the Crone",
        skills={"Occult": 3, "Firearms": 2, "Subterfuge": 4},
        specialties={"Occult": ("Ghosts",)},
        disciplines={"Auspex": 2, "Celerity": 1, "Obfuscate": 3},
        merits={"Haven": 2, "Resources": 3, "Contacts": 1, "Herd": 1, "Status": 2},
        equipment={"Revolver": 2},
        saved_tests=tuple(SavedTest(each, ("Dexterity", "Firearms")) for each in "ABCD"),
        notes="Owes the Harpy a favour.\nSleeps under the old cannery.",
    )


def make_game(site, sheets, name="Winter Court"):
    """Gives each character's name, pairing code and sign-in code, in the order of printing."""

    def make(move):
        add_game(move, "seattle", name)
        set_up(move, "Odile")
        for sheet in sheets:
            add_character(move, sheet)

    with site.app.app_context():
        run(make)
        cast = characters_of(all_games()[0])
        return [(each.seat.name, each.face.pairing_code, each.seat.sign_in_code) for each in cast]


def open_product(desk, words):
    desk.get_by_role("link", name="Print", exact=True).click()
    desk.get_by_role("link", name=words).click()
    desk.wait_for_url("**/print/*")
    return desk


def printed(page, paper):
    return pypdfium2.PdfDocument(page.pdf(format=paper, print_background=False))


def scan(sheet):
    return sheet.render(scale=150 / 72, grayscale=True).to_pil()


def qr_codes(sheet):
    found = zxingcpp.read_barcodes(scan(sheet), formats=zxingcpp.BarcodeFormat.QRCode)
    return sorted(each.text for each in found)


def squeezed(text):
    return "".join(text.split())


def text_on(sheet):
    return squeezed(sheet.get_textpage().get_text_bounded())


def test_sixty_sheets_print_a_page_each_and_every_qr_is_its_characters(site, device, origin):
    cast = make_game(site, map(usual_sheet, HARD_NAMES + [f"Kindred {n}" for n in range(54)]))
    desk = open_product(device("Odile", TABLET), "Character sheets")
    assert desk.evaluate(SPILLS) == []
    for paper in PAPERS:
        for sheet, (name, pairing, sign_in) in zip(printed(desk, paper), cast, strict=True):
            assert qr_codes(sheet) == [f"{origin}/in/{sign_in}", f"{origin}/p/{pairing}"]
            assert squeezed(name) in text_on(sheet) and pairing in text_on(sheet)

    (name, pairing, _), (_, _, others_sign_in) = cast[:2]
    player = device()
    player.goto(f"{origin}/p/{pairing}")
    assert name not in player.content()
    player.goto(f"{origin}/in/{others_sign_in}")
    player.get_by_role("button", name="Continue").click()
    player.wait_for_url("**/play")
    player.goto(f"{origin}/p/{pairing}")
    expect(player.get_by_role("heading", name=f"Pair with {name}?")).to_be_visible()
    desk.goto(f"{origin}/p/{pairing}")
    expect(desk.get_by_role("heading", name=name)).to_be_visible()


def test_a_full_sheet_fits_a_page_and_no_strip_is_alone_on_one(site, device):
    def grown(merits, lines):
        return replace(
            usual_sheet(f"Kindred {merits:02}"),
            disciplines={"Auspex": 3, "Dominate": 3, "Majesty": 3},
            merits={f"Merit {n}": 2 for n in range(merits)},
            notes="\n".join(["Owes the Harpy a favour."] * lines),
        )

    make_game(site, [grown(6, 3), grown(12, 8), *(grown(n, 3) for n in (24, 32, 40))])
    desk = open_product(device("Odile", TABLET), "Character sheets")
    for paper in PAPERS:
        pages = [text_on(sheet) for sheet in printed(desk, paper)]
        assert all("Occult" in page and "Jointhe" in page for page in pages[:2])
        assert ["Harpy" in page for page in pages if "Jointhe" in page] == [True] * 5


def test_a_long_sheet_flows_on_and_loses_nothing(site, device, origin):
    merits = {f"Merit{n:02}": 1 + n % 10 for n in range(40)}
    lines = [f"Line{n:02} of a long and bloody history." for n in range(30)]
    long = Sheet("Elder", blood_potency=10, merits=merits, notes="\n".join(lines))
    (_, pairing, sign_in), _ = make_game(site, [long, Sheet("Neonate")])
    desk = open_product(device("Odile", TABLET), "Character sheets")
    for paper in PAPERS:
        first, second, next_character = printed(desk, paper)
        text = text_on(first) + text_on(second)
        assert [each for each in (*merits, *lines) if squeezed(each) not in text] == []
        assert qr_codes(first) == [f"{origin}/p/{pairing}"]
        assert qr_codes(second) == [f"{origin}/in/{sign_in}"]
        assert "Elder" not in text_on(next_character)


def test_badges_come_eight_to_a_page_and_all_scan(site, device, origin):
    cast = make_game(site, map(Sheet, HARD_NAMES + [f"Kindred {n}" for n in range(10)]))
    links = [f"{origin}/p/{pairing}" for _, pairing, _ in cast]
    desk = open_product(device("Odile", TABLET), "Badges")
    assert desk.evaluate(SPILLS) == []
    for paper in PAPERS:
        assert list(map(qr_codes, printed(desk, paper))) == [sorted(links[:8]), sorted(links[8:])]


def test_the_poster_holds_the_join_code_and_the_wifi(demo, device, origin):
    join = f"{origin}/join/{demo.seat('Odile', 'seattle').game.join_code}"
    desk = open_product(device("Odile", TABLET, "seattle"), "Poster")
    assert list(map(qr_codes, printed(desk, "Letter"))) == [[join]]
    desk.get_by_label("Wifi name").fill("Café; upstairs")
    desk.get_by_label("Wifi password").fill("sword:fish\\ ")
    with desk.expect_navigation():
        desk.get_by_role("button", name="Put the wifi").click()
    assert desk.url.endswith("/print/poster")
    wifi = r"WIFI:T:WPA;S:Café\; upstairs;P:sword\:fish\\ ;;"
    for paper in PAPERS:
        assert list(map(qr_codes, printed(desk, paper))) == [[wifi, join]]


def test_printing_the_poster_first_puts_on_the_wifi_that_was_typed(demo, device):
    desk = open_product(device("Odile", TABLET, "seattle"), "Poster")
    desk.add_init_script(
        "window.print = () => { document.body.dataset.printed = "
        "document.querySelector('.poster').textContent; }"
    )
    for label, typed in (("Wifi password", "swordfish"), ("Wifi name", "Elysium")):
        assert desk.locator("body[data-printed]").count() == 0
        desk.get_by_label(label).fill(typed)
        with desk.expect_navigation():
            desk.get_by_role("button", name="Print or save").click()
    assert "Network Elysium" in desk.locator("body[data-printed]").get_attribute("data-printed")


def test_the_longest_game_name_and_address_fit_every_product(site, device):
    address = "https://" + "a" * (LONGEST_ADDRESS - 8)
    site.app.config["PUBLIC_URL"] = address
    make_game(site, [usual_sheet("Mara Voss")], "The Long Winter " * 5)
    desk = device("Odile", TABLET)
    codes_by_page = {"sheets": [2], "badges": [1], "poster": [1], "cards": [0, 0], "slips": [0]}
    for product, counts in codes_by_page.items():
        desk.goto(f"/s/{site.seat('Odile').id}/print/{product}")
        assert desk.evaluate(SPILLS) == []
        for paper in PAPERS:
            assert [len(qr_codes(sheet)) for sheet in printed(desk, paper)] == counts, product


def test_the_ten_backs_are_alike_though_the_printer_is_2_mm_off(demo, device):
    desk = open_product(device("Odile", TABLET, "seattle"), "Paper cards")
    backs = printed(desk, "A4")[1].render(scale=PER_MM * 25.4 / 72, grayscale=True).to_pil()

    def ink(left, top):
        box = [round(mm * PER_MM) for mm in (left, top, left + 88, top + 48)]
        return sum(backs.crop(box).histogram()[:128]) / (88 * 48 * PER_MM**2)

    for slip in (-2, 0, 2):
        shares = [ink(17 + slip + 88 * (n % 2), 15 + slip + 48 * (n // 2)) for n in range(10)]
        assert min(shares) > 0.2 and max(shares) - min(shares) < 0.005


def test_printing_tells_the_server_which_address_is_on_paper(demo, device, origin):
    desk = open_product(device("Odile", TABLET, "seattle"), "Badges")
    with desk.expect_response("**/print/printed") as reported:
        desk.pdf()
    assert reported.value.status == 204
    assert demo.seat("Odile", "seattle").game.state["printed"] == {origin: ""}


def test_choosing_some_and_every_screen_is_accessible(demo, device):
    desk = device("host", PHONE)
    menu = f"/s/{demo.seat('Odile', 'seattle').id}/print"
    desk.goto(menu)
    desk.get_by_text("Set the address").click()
    desk.get_by_label("Address for the QR codes").fill("localhost:8000")
    desk.get_by_role("button", name="Use this address").click()
    expect(desk.get_by_text("is a loopback address")).to_be_visible()
    desk.get_by_text("Choose who to print").click()
    desk.get_by_label("Mara Voss").check()
    assert_accessible(desk)
    desk.get_by_role("button", name="Their sheets").click()
    expect(desk.locator(".paper .name")).to_have_text(["Mara Voss"])
    desk.wait_for_load_state()
    assert_accessible(desk)
    for product in ("badges", "poster", "cards", "slips"):
        desk.goto(f"{menu}/{product}")
        assert_accessible(desk)


def test_every_prop_decodes_from_its_card_and_no_text_leaves_it(night, device, origin):
    texts = ["Iron, and very old. " * 10, "龍" * 100, "A long tale. " * 100]
    for place, name in enumerate([*HARD_NAMES, "Sabre"]):
        gear = {"Bonus": "3", "Weapon": "firearm", "Wound": "aggravated", "Also": "9-again"}
        night.add_prop("item", name, Text=texts[place % 3], **gear)
    names = [*HARD_NAMES, "Sabre", "Silver key", "The Prince's desk"]
    desk = open_product(device("Odile", TABLET), "Prop cards")
    assert desk.evaluate(SPILLS) == []
    for paper in PAPERS:
        pages = list(printed(desk, paper))
        assert len(pages) == 2 and "scratches" not in "".join(map(text_on, pages))
        links = sorted(f"{origin}/prop/{night.prop(name).code}" for name in names)
        assert sorted(code for page in pages for code in qr_codes(page)) == links
