"""The Director's role, and the tokens that go with it."""

import pytest

from tests.support.ace import stored, top_up


def hand_on(phone, name):
    return phone.open("players").tap(f"Make {name} the Director")


def ledger_of(phone, purse):
    """The sum of the changes, and the balance on the latest line."""
    rows = [each.css("td") for each in phone.open("ledger").follow(purse).page.css("tbody tr")]
    return sum(int(each[2].text().replace("−", "-")) for each in rows), int(rows[0][3].text())


def test_a_shared_phone_follows_the_role_there_and_back(demo):
    phone = demo.signed_in("Hazel", "ace")
    for name in ("Theo", "Hazel", "Theo", "Wren", "Hazel"):
        assert "Call a draw" in hand_on(phone, name).buttons()
        assert phone.seat_id == demo.seat(name).id


def test_a_shared_phone_follows_the_role_when_the_first_answer_is_lost(demo):
    phone = demo.signed_in("Hazel", "ace").open("players")
    tap = phone.fill("Make Theo the Director")
    for _ in range(2):
        assert phone.send(tap).headers["HX-Redirect"] == f"/s/{demo.seat('Theo').id}/table"


def test_a_shared_phone_offers_the_role_when_another_phone_hands_it_back(demo):
    phone, ines = demo.signed_in("Hazel", "ace"), demo.signed_in("Ines", "ace")
    hand_on(hand_on(phone, "Theo"), "Ines")
    assert not phone.sees("Direct as")
    assert not hand_on(ines, "Hazel").sees("Direct as")
    assert "Call a draw" in phone.follow("Direct as Hazel").buttons()


def test_a_player_cannot_take_the_role(demo, phones):
    hazel, ines, *_ = phones
    tap = hazel.open("players").fill("Make Ines the Director")
    tap.url = tap.url.replace(hazel.seat_id, ines.seat_id)
    assert ines.send(tap).status_code == 409 and ines.notice == "Only the Director can do that."
    assert stored(demo).director == hazel.seat_id


def test_every_ledger_reaches_its_balance_after_a_change_of_director(phones):
    hazel, ines, *_ = phones
    hazel.open("players").tap("Give the Director tokens too")
    top_up(hazel, hazel, 4)
    top_up(hazel, ines, 1)
    hand_on(hazel, "Ines")
    assert ledger_of(ines, "Ines, as Director ● × 6") == (6, 6)
    assert ledger_of(ines, "Ines, as a player ●●● 3") == (3, 3)
    assert ledger_of(ines, "Hazel ●● 2") == (2, 2)


@pytest.mark.parametrize(
    ("spend", "done", "left"),
    [("End scene · 5", "That ends the scene", 5), ("New setting · 10", "That is the new", 0)],
)
def test_a_director_with_tokens_can_spend_5_or_10(phones, spend, done, left):
    hazel, ines, *_ = phones
    hand_on(hazel.open("players").tap("Give the Director tokens too"), "Ines")
    top_up(ines, ines, 8)
    ines.tap(spend, near="Your tokens").tap(done)
    assert ines.sees("Scene 2 · Questions") and ledger_of(ines, "as Director") == (left, left)
