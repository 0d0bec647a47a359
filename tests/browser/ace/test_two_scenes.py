"""Two scenes with every gain and spend: on four phones, and on one."""

from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.support.ace import PLAYERS, balances, stored
from tests.support.chromium import TABLET, assert_accessible, read_qr
from tests.support.touch import catch_up


def tap(place, name):
    button = place.get_by_role("button", name=name, exact=True)
    button.click()
    expect(button.page.locator("form[aria-busy]")).to_have_count(0)


def unfold(page, *summaries):
    for words in summaries:
        page.locator("summary", has_text=words).first.click()


def sees(page, words):
    expect(page.locator("main")).to_contain_text(words)


def new_narrative(device):
    page = device("host")
    page.get_by_role("radio", name="Ace of Spades").check()
    page.get_by_label("Name of the game").fill("Low Tide")
    page.get_by_label("Your name").fill("Hazel")
    page.get_by_role("button", name="Create game").click()
    sees(page, "You set the scene")
    return page


def top_up(director, name, change):
    if not director.get_by_role("link", name="Ledger").is_visible():
        unfold(director, "More")
    director.get_by_role("link", name="Ledger").click()
    unfold(director, "Adjust a balance")
    director.get_by_role("combobox", name="Whose").select_option(label=name)
    director.get_by_role("combobox", name="By").select_option(str(change))
    tap(director, "Adjust")
    sees(director, "by the Director’s adjustment")
    director.get_by_role("link", name="Table").click()


def test_a_director_and_three_phones_play_two_scenes(site, device):
    hazel = new_narrative(device)
    join_link = read_qr(hazel.get_by_role("img", name="Join code"))
    ines, theo, wren = players = [device() for _ in PLAYERS]
    for page, name in zip(players, PLAYERS, strict=True):
        page.goto("/" + join_link.split("/", 3)[3])
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Join").click()
        sees(hazel, name)
    unfold(hazel, "Pick or write an opening")
    assert_accessible(hazel)
    hazel.get_by_role("button", name="Low tide").click()
    sees(wren, "the sea went out")

    def all_catch_up():
        """A tap that crosses an update is rightly refused, and this story needs each to land."""
        for page, name in zip((hazel, *players), ("Hazel", *PLAYERS), strict=True):
            catch_up(page, site, name)

    def act(page, words):
        tap(page, words)
        all_catch_up()

    act(hazel, "Ask the first question")
    for words in ("I have answered", "That is my character"):
        for page in players:
            act(page, words)
    act(hazel, "Ines")
    sees(theo, "Ines is narrating")

    act(hazel, "Complication: +1 for Ines")
    unfold(ines, "Pass the story")
    act(ines, "Pass to Wren")
    sees(theo, "Wren is narrating")
    unfold(wren, "More")
    act(theo, "Take the story · 1")
    unfold(wren, "Propose acclaim")
    act(wren, "Acclaim Theo")
    sees(ines, "Acclaim for Theo?")
    assert_accessible(ines)
    act(ines, "I agree")
    act(hazel, "Confirm acclaim")

    site.chance.stack("spades", "hearts", "hearts", "joker", "hearts")
    act(hazel, "Call a draw")
    for page in (*players, hazel):
        act(page, "Turn my card")
    for page in players:
        sees(page, "A Joker! Every player gains 1 token.")
    unfold(ines, "Change my suit")
    assert_accessible(ines)
    ines.get_by_role("button", name="Hearts").click()
    sees(hazel, "Together: a clear success.")
    all_catch_up()
    act(hazel, "Close the draw")
    assert balances(stored(site)) == {"Ines": 2, "Theo": 3, "Wren": 3}

    top_up(hazel, "Theo", 2)
    all_catch_up()
    act(theo, "End scene · 5")
    act(theo, "That ends the scene")
    for page in players:
        act(page, "I have answered")
    act(hazel, "Theo")
    top_up(hazel, "Wren", 7)
    all_catch_up()
    sees(wren, "Scene 2 · Clip 1")
    act(wren, "New setting · 10")
    sees(ines, "Wren swept the story to a new setting.")
    assert balances(stored(site)) == {"Ines": 2, "Theo": 0, "Wren": 0}


def test_one_shared_phone_plays_two_scenes(site, device):
    phone = new_narrative(device)

    def row(name):
        found = phone.locator(".players details", has=phone.locator("summary", has_text=name))
        found.locator("summary").first.click()
        return found

    for name in PLAYERS:
        phone.get_by_label("A player with no phone").fill(name)
        tap(phone, "Add player")
    tap(phone, "Ask the first question")
    for words in ("{} has answered", "That is {}’s character"):
        for name in PLAYERS:
            tap(phone, words.format(name))
    assert_accessible(phone)
    tap(phone, "Ines")

    tap(phone, "Complication: +1 for Ines")
    unfold(phone, "More", "Act for a player")  # which stays open
    unfold(row("Ines"), "Pass the story")
    tap(phone, "Pass to Wren")
    tap(row("Theo"), "Take the story · 1")
    unfold(phone, "Propose acclaim")
    tap(phone, "Acclaim Theo")
    tap(phone, "They all said so aloud")

    site.chance.stack("spades", "hearts", "hearts", "joker", "hearts")
    tap(phone, "Call a draw")
    for words in (*(f"Turn for {name}" for name in PLAYERS), "Turn my card"):
        tap(phone, words)
    unfold(phone, "More", "Change a player’s suit")
    assert_accessible(phone)
    phone.get_by_role("button", name="Hearts").click()
    sees(phone, "Together: a clear success.")
    tap(phone, "Close the draw")
    assert balances(stored(site)) == {"Ines": 2, "Theo": 3, "Wren": 3}

    top_up(phone, "Theo", 2)
    unfold(phone, "More", "Act for a player")
    tap(row("Theo"), "End scene · 5")
    tap(phone, "Theo has wrapped it up")
    for name in PLAYERS:
        tap(phone, f"{name} has answered")
    tap(phone, "Theo")
    top_up(phone, "Wren", 7)
    unfold(phone, "More", "Act for a player")
    tap(row("Wren"), "New setting · 10")
    sees(phone, "Scene 3")
    assert balances(stored(site)) == {"Ines": 2, "Theo": 0, "Wren": 0}


def test_the_timer_marks_one_and_five_minutes_and_cuts_nobody_off(demo, device):
    ines = device("Ines", mode="ace")
    for seconds, words in ((60, "over 1 min"), (240, "over 5 min")):
        demo.clock.skip(seconds)
        ines.reload()
        expect(ines.get_by_role("timer")).to_contain_text(words)
    sees(ines, "You are narrating")


def test_open_tables_follow_a_change_of_director_and_keep_what_is_being_typed(demo, device):
    hazel, ines, theo = (device(name, mode="ace") for name in ("Hazel", "Ines", "Theo"))
    unfold(theo, "More", "Ask for consent")
    theo.get_by_label("For what").fill("Borrow the coat")
    unfold(hazel, "More")
    hazel.get_by_role("link", name="Players and TV").click()
    unfold(hazel, "Ines")
    assert_accessible(hazel)
    hazel.get_by_role("button", name="Make Ines the Director").click()
    tap(ines, "Call a draw")
    tap(hazel, "Turn my card")
    sees(theo, "Waiting for you")
    expect(theo.get_by_label("For what")).to_have_value("Borrow the coat")


def test_the_directors_pinned_area_says_who_draws_and_keeps_undo_in_sight(demo, device):
    hazel, theo = (device(name, mode="ace") for name in ("Hazel", "Theo"))
    line = hazel.locator(".who-draws summary")
    line.click()
    for name, side, words in (
        ("Hazel", "Out", "Ines, Theo and Wren draw, as one group"),
        ("Wren", "B", "Ines and Theo against Wren"),
    ):
        hazel.get_by_role("group", name=name, exact=True).get_by_label(side, exact=True).check()
        expect(line).to_have_text(words)
    line.click()
    tap(theo, "Take the story · 1")
    expect(hazel.get_by_role("button", name="Undo: Theo took the story")).to_be_in_viewport()
    expect(line).to_have_text("Ines and Theo against Wren")
    tap(hazel, "Call a draw")
    expect(hazel.get_by_text("Give the story")).to_be_hidden()
    tap(hazel, "Turn the rest")
    tap(hazel, "Close the draw")
    expect(hazel.get_by_text("Give the story")).to_be_visible()
    expect(line).to_have_text("Everyone draws, as one group")


def test_the_other_screens_are_accessible(demo, device):
    hazel = device("Hazel", mode="ace")
    screen = device("Table screen", TABLET)
    hazel.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert_accessible(hazel)
    tap(hazel, "Call a draw")
    tap(hazel, "Turn my card")
    sees(screen, "So far")
    assert_accessible(screen)
    for path in ("story", "how-to-play", "ledger"):
        hazel.goto(urljoin(hazel.url, path))
        assert_accessible(hazel)
