from concurrent.futures import ThreadPoolExecutor

from larpapp.web.qr import JOIN_PATH
from tests.support.ace import balances, exported, stored


def new_narrative(site):
    return site.signed_in("host").tap("Create game", mode="ace", name="Low Tide", leader="Hazel")


def joined(site, name):
    code = site.seat("Hazel", "ace").game.join_code
    return site.phone().open(JOIN_PATH + code).tap("Join", name=name)


def test_from_nothing_to_the_first_question_without_typing_more_than_names(site):
    hazel = new_narrative(site)
    assert "Nobody has joined" in hazel.refused("Ask the first question")
    ines = joined(site, "Ines")
    hazel.tap("Add player", name="Theo").tap("Low tide")
    assert ines.sees("On Tuesday the sea went out")
    hazel.tap("Ask the first question").tap("What is missing?")
    assert ines.sees("Your turn to answer a question") and ines.sees("What is missing?")
    ines.tap("I have answered")
    hazel.tap("Theo has answered")
    ines.tap("That is my character", name="Rook")
    hazel.tap("Skip this step").tap("Ines")
    assert hazel.sees("Scene 1 · Clip 1 Ines is narrating as Rook")
    assert hazel.sees("Theo no turn yet")


def test_a_latecomer_joins_with_2_tokens_and_is_not_in_the_open_draw(demo, phones):
    phones[0].tap("Call a draw")
    late = joined(demo, "Yusuf")
    assert late.sees("2 tokens") and "Turn my card" not in late.buttons()


def test_a_draw_shows_suits_in_words_and_the_suggestion(demo, phones):
    hazel, ines, theo, _ = phones
    hazel.tap("Call a draw", text="Do they hold?", **{f"side-{demo.seat('Wren').id}": "Out"})
    demo.chance.stack("clubs", "hearts", "joker", "diamonds")
    ines.tap("Turn my card")
    hazel.tap("Turn for Theo").tap("Turn my card")
    assert ines.sees("Clubs: you barely fail Together: a narrow success.")
    assert theo.sees("A Joker! Every player gains 1 token.") and theo.sees("Deck: 51 left")
    ines.tap("Hearts")
    hazel.tap("Close the draw", narrator=theo.seat_id)
    assert theo.sees("You are narrating") and theo.sees("The outcome: a clear success.")
    cards = [(each["by"], each["suit"]) for each in exported(ines) if each["kind"] == "card"]
    assert cards == [
        ("Ines", "clubs"),
        ("Theo", "hearts"),
        ("Hazel", "joker"),
        ("Hazel", "diamonds"),
    ]


def test_a_player_on_another_page_is_called_to_the_draw_and_sees_its_joker(demo, phones):
    hazel, ines, theo, _ = phones
    demo.chance.stack("clubs", "joker")
    hazel.tap("Call a draw").tap("Turn for Theo").tap("Turn my card")
    assert theo.open("story").sees("A Joker has paid every player")
    assert "Turn my card" in ines.open("how-to-play").follow("waiting for your card").buttons()


def test_sides_are_compared(demo, phones):
    hazel, ines, theo, wren = phones
    sides = {hazel: "Out", theo: "B", wren: "B"}
    hazel.tap("Call a draw", **{f"side-{each.seat_id}": side for each, side in sides.items()})
    demo.chance.stack("clubs", "hearts", "spades")
    for each in (ines, theo, wren):
        each.tap("Turn my card")
    assert ines.sees("A: a narrow failure") and ines.sees("Compared: a win for Theo and Wren.")


def test_of_two_grabs_at_once_one_wins_and_the_other_keeps_the_token(demo, phones):
    grabbers = phones[2:]
    taps = [each.look().fill("Take the story") for each in grabbers]
    with ThreadPoolExecutor(2) as threads:
        replies = list(threads.map(lambda phone, tap: phone.send(tap), grabbers, taps))
    assert sorted(each.status_code for each in replies) == [200, 409]
    assert sorted(balances(stored(demo)).values()) == [1, 2, 2]
    assert any("just before you, so you keep your token" in each.notice for each in grabbers)


def test_what_a_player_cannot_afford_shows_its_price(phones):
    disabled = [each.text() for each in phones[2].look().page.css("button[disabled]")]
    assert disabled == ["End scene · 5", "New setting · 10"]


def test_consent_is_asked_and_answered(phones):
    hazel, ines, theo, wren = phones
    ines.tap("Ask Theo", text="Drop the doctor")
    assert "Yes" not in wren.buttons() and "Theo says yes" in hazel.buttons()
    theo.tap("No")
    assert ines.sees("Theo said no to Ines: Drop the doctor")


def test_a_restart_in_the_middle_of_a_draw_loses_nothing(demo, phones):
    hazel, ines, theo, wren = phones
    hazel.tap("Call a draw")
    demo.chance.stack("spades", "hearts", "hearts", "hearts")
    turn = ines.look().fill("Turn my card")
    ines.send(turn)
    demo.restart()
    assert ines.send(turn).status_code == 200
    assert ines.sees("Spades: you fail badly") and ines.sees("Deck: 51 left")
    for each in (theo, wren, hazel):
        each.tap("Turn my card")
    assert hazel.tap("Close the draw").sees("The outcome: a narrow success.")


def test_a_narrative_put_down_resumes_weeks_later(demo, phones):
    hazel, ines, theo, _ = phones
    theo.tap("Take the story").tap("Put it down for now")
    demo.clock.skip(21 * 24 * 3600)
    demo.restart()
    assert ines.buttons() == ["Resume the Narrative"]
    ines.tap("Resume the Narrative").tap("End the Narrative")
    assert hazel.sees("The Narrative has ended")
    assert hazel.tap("Carry on after all").sees("Theo is narrating")


def test_handing_on_the_role_keeps_both_tables_open(phones):
    hazel, ines, *_ = phones
    hazel.open("players").tap("Make Ines the Director")
    assert "Call a draw" in ines.buttons() and ines.open("players").sees(
        "Ines Director 54 cards left"
    )
    assert "Take the story · 1" in hazel.buttons() and hazel.sees("2 tokens")


def test_a_shared_phone_follows_the_role(site):
    phone = new_narrative(site).tap("Add player", name="Theo")
    phone.open("players").tap("Make Theo the Director")
    assert phone.seat_id == site.seat("Theo").id
    assert "Ask the first question" in phone.buttons()


def test_the_table_screen_shows_the_game_and_can_change_nothing(demo, phones):
    hazel = phones[0].tap("Call a draw")
    screen = demo.signed_in("Table screen")
    assert screen.sees("Ines is narrating") and screen.sees("Waiting for Ines")
    assert screen.buttons() == []
    moves = [rule.rule for rule in demo.app.url_map.iter_rules() if "/ace/" in rule.rule]
    assert len(moves) > 30
    for path in moves:
        reply = screen.client.post(path.replace("<seat_id>", screen.seat_id), data={"key": "k" * 9})
        assert reply.status_code == 403, path
    hazel.open("players").follow("Table screen").tap("Replace this code")
    assert screen.look().status == 401


def test_no_card_is_known_before_it_is_turned(demo, phones):
    """A deck is only counts, and even those stay on the server."""
    hazel, ines, *_ = phones
    demo.chance.stack("hearts")
    hazel.tap("Call a draw")
    assert demo.chance.stacked == ["hearts"]
    assert all(sorted(each.values())[1:] == [13] * 4 for each in stored(demo).decks.values())
    for phone in (hazel, ines):
        for path in ("table", "story", "ledger", "players", "story.json", "story.csv", "story.md"):
            sent = phone.get(f"/s/{phone.seat_id}/{path}").text.replace("Ace of Spades", "").lower()
            assert not any(suit in sent for suit in ("spades", "clubs", "diamonds", "hearts")), path
