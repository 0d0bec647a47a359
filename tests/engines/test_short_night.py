"""WebKit plays against Firefox, and then they change seats."""

from tests.support.camera import photo_of_a_screen

DARIO, TOMAS = "Dario Quill", "Tomas Reyl"


def they_pair_from_a_photo(night, dario, tomas, photo):
    code = tomas.text_of(".own-code .code")
    photo.write_bytes(photo_of_a_screen(f"{tomas.origin}/p/{code}"))
    dario.looks_right("play").scan(photo).sees(TOMAS)
    night.pair(night.tomas, night.dario)


def a_power_is_contested(night, dario, tomas):
    night.stack(3, 8)
    dario.tap("Command")
    tomas.sees("Relent").looks_right("resist").tap("Resist")
    dario.sees("Pick a card").looks_right("pick").tap("Card 1")
    tomas.tap("Card 1")
    for each in (dario, tomas):
        each.sees("Seals match").looks_right("result").tap("Done")


def an_attack_wounds(night, dario, tomas):
    night.stack(8)
    dario.tap("Stiletto")
    tomas.tap("Defend")
    dario.tap("Card 1")
    tomas.sees("You take 2 lethal.").tap("Done")
    dario.tap("Done")


def a_new_test_is_built_and_back_closes_it(dario):
    dario.tap("New test").tap("Dexterity").tap("Weaponry").looks_right("builder")
    dario.driver.back()
    dario.waits_for("named('New test')")


def a_prop_is_taken(night, dario, photo):
    photo.write_bytes(photo_of_a_screen(f"{dario.origin}/prop/{night.prop('Silver key').code}"))
    dario.scan(photo).tap("Take it").sees("You hold it").looks_right("prop")
    dario.tap("Sheet").is_at("sheet").sees("Silver key").looks_right("sheet")
    dario.tap("Edit").is_at("edit").looks_right("editor")
    dario.tap("Play").is_at("play").is_live()


def a_draw_is_made_out_of_range(dario, tomas):
    dario.waits_for("localStorage[stored(':kit')].includes(arguments[0])", TOMAS)
    for each in (dario, tomas):
        each.is_ready_for_an_outage().proxy.cut()
    dario.sees("Out of range").looks_right("away").tap("Notice")
    tomas.sees("Out of range").tap("Lend my hand").looks_right("lending")
    order = tomas.run("return JSON.parse(localStorage[stored(':stock')]).hands[0][1]")
    code = tomas.tap(f"Card {order.index(6) + 1}").text_of(".draw-code")
    tomas.looks_right("draw-code")
    dario.type("Draw code", code).looks_right("drawing").tap("Keep this result").sees("1 success")
    for each in (dario, tomas):
        each.proxy.restore()
    for each in (dario, tomas):
        each.waits_for("stored(':paper:').length === 0")


def test_dark_seattle(night, phone, other, tmp_path):
    night.change(DARIO, disciplines={"Dominate": 1}, skills={"Weaponry": 3, "Intimidation": 2})
    dario, tomas = phone.sign_in(night.site, DARIO), other.sign_in(night.site, TOMAS)
    for each in (dario, tomas):
        each.is_ready_for_an_outage()  # or the hands that it stocks would take the stacked cards
    they_pair_from_a_photo(night, dario, tomas, tmp_path / "screen.jpg")
    a_power_is_contested(night, dario, tomas)
    an_attack_wounds(night, dario, tomas)
    a_new_test_is_built_and_back_closes_it(dario)
    a_prop_is_taken(night, dario, tmp_path / "card.jpg")
    a_draw_is_made_out_of_range(dario, tomas)

    tests = night.entries("test")
    assert sorted(each["cards"] for each in tests) == [[3], [6], [8], [8]]
    assert tests[-1]["out_of_range"] and len(tests[-1]["draws"]) == 1
    assert night.wounds(TOMAS) == {"lethal": 2}
    assert "Silver key" in night.state(DARIO)["items"]


def test_ace_of_spades(demo, phone, other):
    hazel, ines = phone.sign_in(demo, "Hazel"), other.sign_in(demo, "Ines")
    hazel.tap("Everyone draws").looks_right("sides")
    name, choices = hazel.run(
        "return [...document.querySelector('.sides').children].filter(isShown)"
        ".map((each) => each.getBoundingClientRect().toJSON())"
    )
    assert name["right"] <= choices["left"], "a name is beside its choices, not above them"
    demo.chance.stack("hearts", "hearts", "hearts", "hearts")
    hazel.tap("Call a draw")
    ines.sees("Turn my card").looks_right("table").tap("Turn my card").sees("Change my suit")
    hazel.tap("Turn my card").sees("Waiting for Theo and Wren").tap("Turn the rest")
    hazel.sees("a clear success").looks_right("cards")
    hazel.tap("Close the draw").sees("Call a draw")
    ines.sees("a clear success")
