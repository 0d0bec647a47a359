"""What a seat may not know is in no byte sent to it."""

import re

import pytest

from tests.support.seattle import OCCULT, PISTOL

_CHANGES_ANYWAY = re.compile(r'name="key" value="[^"]*"|data-(now|due)="[^"]*"')


def everything_for(phone):
    """Every page and file that this seat can reach, whole and as a stream would send it."""
    home = f"/s/{phone.seat_id}/"
    found, waiting = {}, [home]
    while waiting:
        url = waiting.pop()
        if url not in found:
            body = phone.get(url).text + phone.get(url, headers={"Larp-Have": "-"}).text
            found[url] = _CHANGES_ANYWAY.sub("", body)
            links = re.findall(rf'href="({home}[^"?#]*)"', body)
            waiting += [link for link in links if "/print/" not in link and "/edit" not in link]
    return found


def all_bytes(phone):
    return "".join([*everything_for(phone).values(), *phone.received])


def test_no_phone_gets_a_hands_salt_or_order_before_the_pick(night):
    night.ready_to_pick(10).tap("Card 1")
    [hand] = night.sealed_hands()
    order = re.compile(r"\D{1,3}".join(map(str, hand.order)))
    for phone in (night.mara, night.tomas, night.storyteller):
        sent = all_bytes(phone)
        assert hand.salt not in sent
        assert not order.search(sent)
    assert hand.seal in night.mara.look().html


@pytest.mark.parametrize("kind", ["simple", "contested", "resisted"])
def test_an_opponent_learns_a_pools_total_and_nothing_of_the_sheet(night, kind):
    pool = OCCULT | {"trait": "Auspex", "specialty": "Ghosts", "equipment": "Revolver"}
    night.ready_to_pick(5, 5, **pool, kind=kind).tap("Card 1")
    night.open_test(words="Revolver").tap("Read the card again", reason="Checked")
    sent = all_bytes(night.tomas)
    assert f'"pool": {8 if kind == "resisted" else 10}' in sent
    for secret in ("Auspex", "Ghosts", "Revolver", "Mekhet", "Occult 2", night.mara.seat_id):
        assert secret not in sent


def call_for(night, secrecy):
    night.stack(10, 9, 1)
    night.narrator.open("call-for-test").tap(
        "Call for the test", character=night.mara.seat_id, secrecy=secrecy, purpose="Ambush"
    )
    test = night.entries("test")[-1]
    assert test["cards"] == [10, 9, 1]
    return test


def test_a_silent_test_changes_no_byte_that_its_player_can_get(night):
    night.draw(night.mara, 2, attribute="Wits", trait="Composure")
    before = everything_for(night.mara)
    call_for(night, "silent")
    test_page = night.open_test(words="silent").tap("Void it", reason="Ambush").url
    assert everything_for(night.mara) == before
    assert (
        night.mara.get(test_page.replace(night.narrator.seat_id, night.mara.seat_id)).status_code
        == 404
    )
    assert night.mara.open("play").tap("Same test again").tap("Card 2").sees("try 2")


def test_a_secret_tests_player_knows_of_it_but_gets_no_card_result_or_receipt(night):
    test = call_for(night, "secret")
    assert night.mara.sees("Staff made a secret test for Mara Voss: Wits + Composure")
    sent = all_bytes(night.mara)
    for secret in ("4 successes", "Ambush", test["draws"][0]["seal"], "10 · 9", "Receipt"):
        assert secret not in sent
    assert night.mara.open("log/cards").sees("0 cards drawn")


def test_a_private_report_changes_no_byte_for_narrators_or_players(night):
    reporter, others = night.mara.open("narrator"), (night.narrator, night.tomas)
    assert night.storyteller.seat_id
    before = [everything_for(phone) for phone in others]
    reporter.tap("Send to the Storyteller", text="Tomas palms cards")
    assert [everything_for(phone) for phone in others] == before
    assert "palms" not in "".join(everything_for(reporter).values())
    assert "palms" not in night.narrator.open("desk?search=palms&kind=Messages").text
    for file_format in ("json", "csv", "md"):
        assert "palms" in night.export(night.storyteller, file_format)
        assert "palms" not in night.export(night.narrator, file_format)


def test_a_narrator_cannot_get_the_storytellers_code(night):
    code = night.site.seat("Odile").sign_in_code
    assert night.narrator.open(f"people/{night.storyteller.seat_id}").status == 404
    assert code not in all_bytes(night.narrator)


def test_a_private_note_and_its_answer_change_no_byte_for_another_player(night):
    night.pair(night.mara, night.tomas)
    before = everything_for(night.tomas)
    night.sheet_of(night.mara).tap("Send the note", text="You smell smoke")
    night.mara.tap("Send", text="From where?")
    assert everything_for(night.tomas) == before


def disguise_mara(night):
    night.sheet_of(night.mara).tap("Put it on", name="The Stranger")
    return night.code(night.mara)


def test_other_players_get_only_a_disguises_name_and_code(night):
    true_code = night.code(night.mara)
    assert disguise_mara(night) != true_code
    night.ready_to_pick(5, 8, **PISTOL, kind="contested").tap("Card 1")
    night.tomas.tap("Card 1")
    night.open_test().tap("Void it", reason="Out of range")
    fighters = [night.mara.seat_id, night.tomas.seat_id]
    night.narrator.open("combat").tap("Draw initiative", character=fighters).tap(
        "Draw for the rest"
    )
    sent = all_bytes(night.tomas)
    assert '"by": "The Stranger"' in sent
    for secret in ("Mara", true_code, night.mara.seat_id):
        assert secret not in sent
    assert night.narrator.open("desk").sees("Mara Voss (as The Stranger)")


def test_putting_on_a_disguise_changes_nothing_for_those_who_knew_the_wearer(night):
    night.ready_to_pick(5).tap("Card 1").tap("Done")
    before = everything_for(night.tomas)
    disguise_mara(night)
    assert everything_for(night.tomas) == before


def test_asking_for_a_disguised_drawers_true_hand_neither_unmasks_them_nor_lends_it(night):
    true_code = night.code(night.mara)
    disguise_mara(night)
    night.ready_to_pick()
    assert night.tomas.tap("Ask them", code=true_code).sees("Waiting for Mara Voss’s hand")
    assert not {"Card 1", "Show hand and shuffle"} & set(night.mara.buttons())


def test_a_stranger_learns_nothing_from_a_pairing_link(night):
    real, stranger = night.code(night.mara), night.site.phone()
    pages = [stranger.open(f"/p/{code}").text.replace(code, "") for code in (real, "AAAAA")]
    assert pages[0] == pages[1]
    assert "Mara" not in stranger.received[0]


def test_a_quiet_actions_target_never_learns_its_name(night):
    night.blow(night.mara, "Aura Perception", night.tomas, 9, answer="Resist")
    night.open_test(words="Aura").tap("Set it", successes="3", reason="Misread")
    sent = all_bytes(night.tomas)
    assert "tries something on you" in sent
    assert not re.search("Aura|Auspex|Empathy 1|mood", sent)


def test_a_blow_gives_its_attacker_one_number_and_no_health_armour_or_power(night):
    night.change("Dario Quill", equipment={"Kevlar vest": 0}, overrides={"Health": 23})
    night.dario.open("play").tap("Celerity")
    night.blow(night.petrov, "Unarmed", night.dario, 5)
    sent = all_bytes(night.petrov)
    assert "Target’s resistance 5" in sent
    assert not re.search("Celerity|Kevlar vest [+−\\d]|s armour|23 boxes|Defense 2 [−<]", sent)
    assert not re.search("Brawl 6|Strength 6", all_bytes(night.dario))


def test_a_hidden_npc_is_on_no_players_phone_until_it_strikes_them(night):
    phones = [night.mara, night.tomas]
    staff = night.fight("The Doorman", "Mara Voss", "Tomas Reyl", hidden=["The Doorman"])
    staff.tap("Add copies of The Doorman").tap("Mara Voss: aim at them").tap("Dodge")
    assert night.mara.open("play").sees("The Narrator’s turn")
    assert not any("Doorman" in all_bytes(each) for each in phones)
    staff.tap("Unarmed")
    assert ["Doorman" in all_bytes(each) for each in phones] == [True, False]
    staff.tap("Reveal The Doorman")
    assert night.tomas.open("play").sees("The Doorman’s turn")


def test_a_condition_names_the_face_that_gave_it(night):
    night.sheet_of(night.ilse).tap("Put it on", name="The Stranger")
    night.blow(night.ilse, "Mesmerize", night.tomas, 9, answer="Relent")
    night.sheet_of(night.ilse).tap("Take off The Stranger")
    sent = all_bytes(night.tomas)
    assert "from The Stranger" in sent
    assert "Ilse" not in sent and night.ilse.seat_id not in sent
