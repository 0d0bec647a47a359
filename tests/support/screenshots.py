"""The manual's pictures, taken from the demo games. Run it with scripts/screenshots."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.chromium import PHONE, TABLET, launch, tap
from tests.support.field import ready
from tests.support.hands import lose_range, pick, press
from tests.support.seattle import Night
from tests.support.site import Site
from tests.support.touch import named

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
GAP = 12
AWAY = "○ Out of range"


def shot(page, link="● Live"):
    page.get_by_text(link).wait_for()
    page.wait_for_timeout(600)  # for the cards to finish turning
    return Image.open(io.BytesIO(page.screenshot()))


def save(name, *shots):
    width = sum(each.width + GAP for each in shots) + GAP
    strip, left = Image.new("RGB", (width, shots[0].height + 2 * GAP), "#2e2736"), GAP
    for each in shots:
        strip.paste(each, (left, GAP))
        left += each.width + GAP
    strip.save(PICTURES / f"{name}.png", optimize=True)


def a_test(night, device):
    ilse, tomas = device("Sister Ilse"), device("Tomas Reyl")
    shots = [shot(ilse)]
    night.pair(night.ilse, night.dario)
    night.pair(night.ilse, night.tomas)
    shots.append(shot(ilse))
    named(ilse, "Mesmerize").click()
    shots.append(shot(tomas))
    night.stack(4, 9)
    named(tomas, "Resist").click()
    shots.append(shot(ilse))
    tap(tomas, "Card 1")
    tap(ilse, "Card 1")
    save("test", *shots, shot(ilse))


def out_of_range(night, device):
    night.pair(night.dario, night.noor)
    dario, noor = (ready(device(name)) for name in ("Dario Quill", "Noor Achterberg"))
    lose_range(dario, noor)
    shots = [shot(dario, AWAY)]
    press(dario, "Stiletto")
    dario.get_by_role("radio", name="2", exact=True).tap()
    press(noor, "Lend my hand")
    shots.append(shot(noor, AWAY))
    dario.get_by_role("textbox", name="Draw code").fill(pick(noor, 8))
    shots += [shot(noor, AWAY), shot(dario, AWAY)]
    press(dario, "Keep this result")
    save("out-of-range", *shots, shot(dario, AWAY))


def a_combat(night, device):
    night.change("The Doorman", equipment={"Small axe": 0}, skills={"Weaponry": 2})
    fighters = [night.dario.seat_id, night.tomas.seat_id, night.mara.seat_id, night.doorman_id]
    night.narrator.open("desk").tap("Draw for them")
    night.stack(9, 2, 8, 3)
    staff = night.narrator.open("combat").tap("Draw initiative", character=fighters)
    staff.tap("Draw for the rest")
    night.dario.open("play").tap("Done").tap("Celerity").tap("Done")
    night.stack(9)
    night.aim(night.dario, "The Doorman").tap("Stiletto").tap("Card 1").tap("End my turn")
    while not staff.sees("The Doorman’s turn"):
        staff.tap("Next turn")
    staff.tap("Tomas Reyl: aim")
    bram = device("Bram", TABLET)
    bram.get_by_role("link", name="Combat", exact=True).click()
    bram.wait_for_url("**/combat")
    save("combat", shot(bram))


def the_desk(night, device):
    night.draw(night.noor, 8, attribute="Wits", skill="Investigation")
    night.draw(night.ilse, 1, attribute="Wits", skill="Empathy")
    night.draw(night.petrov, 9, attribute="Strength", skill="Brawl")
    stab = {"attribute": "Strength", "skill": "Weaponry", "equipment": "Stiletto"}
    night.request(night.dario, **stab, stakes="lethal", against=night.code(night.ilse))
    night.noor.open("narrator").tap("Call a Narrator", where="cellar")
    save("desk", shot(device("Odile", TABLET)))


def props_and_boons(night, device):
    desk, noor = "The Prince's desk", device("Noor Achterberg")
    night.add_prop(
        "item", "Sabre", Text="Nicked along its edge.", Weapon="melee", Wound="lethal", Bonus="3"
    )
    origin, home = "/".join(noor.url.split("/")[:3]), f"/s/{night.noor.seat_id}/play"

    def at(path):
        noor.goto(origin + path)
        return shot(noor)

    shots = [at(f"/prop/{night.prop(desk).code}")]
    night.examine(night.noor, desk, 7)
    shots += [at(home), at(f"/prop/{night.prop('Sabre').code}")]
    night.noor.tap("Done")
    night.pair(night.noor, night.petrov)
    night.pair(night.petrov, night.noor)
    night.petrov.open("boons").tap("Offer the boon", size="major", reason="For your silence.")
    save("props", *shots, at(home))
    night.noor.tap("Accept")
    night.petrov.open("play").tap("OK").tap("Nobody")
    night.noor.tap("Nobody")


def an_ace_draw(night, device):
    hazel, ines = device("Hazel"), device("Ines")
    shots = [shot(hazel)]
    tap(hazel, "Call a draw")
    night.stack("hearts", "diamonds", "diamonds", "clubs")
    for name in ("Hazel", "Theo", "Wren"):
        night.site.signed_in(name).tap("Turn my card")
    shots.append(shot(ines))
    tap(ines, "Turn my card")
    save("ace-of-spades", *shots, shot(ines), shot(hazel))


def main():
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = Site(Path(folder)).with_demo(as_shipped=True), launch(playwright)
        with site.serving() as port:

            def device(name, size=PHONE):
                page = browser.new_page(viewport=size, has_touch=True)
                page.goto(f"http://larp.test:{port}{site.sign_in_path(name)}")
                tap(page, "Continue")
                return page

            for scene in (props_and_boons, out_of_range, a_test, the_desk, a_combat, an_ace_draw):
                scene(Night(site), device)
            browser.close()
        site.close()


if __name__ == "__main__":
    main()
