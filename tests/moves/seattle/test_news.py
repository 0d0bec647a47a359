"""What is put on a player's screen, and what it must not hide."""

MARA, DARIO = "Mara Voss", "Dario Quill"


def announce(night, *texts):
    for text in texts:
        night.narrator.open("scene").tap("Announce", text=text)


def test_one_ok_clears_all_that_was_shown_and_nothing_that_came_after(night):
    announce(night, "Dawn nears", "Lock the door")
    assert night.mara.open("play").buttons().count("OK") == 1
    seen = night.mara.fill("OK")
    announce(night, "Fire")
    night.mara.send(seen)
    assert night.mara.open("play").sees("Fire")
    assert not night.mara.sees("Dawn nears") and not night.mara.sees("Lock the door")


def test_news_waits_while_an_attack_does(night):
    announce(night, "Dawn nears")
    night.aim(night.mara, DARIO).tap("Revolver")
    assert not night.dario.open("play").sees("Dawn nears")
    assert night.dario.tap("Defend").sees("Dawn nears")


def test_wounds_that_a_ruling_takes_back_are_no_longer_announced(night):
    night.blow(night.mara, "Revolver", night.dario, 9)
    night.open_test().tap("Set it", successes="2", reason="Point blank")
    assert night.dario.open("play").sees("took 2 bashing")
    night.open_test().tap("Set it", successes="0", reason="Cover")
    assert not night.dario.open("play").sees("took 2 bashing")
    assert night.dario.sees("On the draw of 9: Staff set Mara Voss’s result to failure")


def test_a_called_test_that_is_left_waiting_hides_neither_an_attack_nor_a_turn(night):
    night.call_for("Resist frenzy", night.dario)
    night.blow(night.mara, "Revolver", night.dario, 9)
    assert night.dario.open("play").sees("You take") and "Card 1" in night.dario.buttons()
    night.fight(DARIO, MARA)
    assert night.dario.open("play").page.css_first("#play .pool").text().startswith("Initiative")
    assert {"End my turn", "Card 1"} <= set(night.dario.open("play").tap("Done").buttons())


def test_a_wound_is_still_announced_after_the_targets_own_attack_is_drawn(night):
    night.aim(night.mara, DARIO)
    stab = night.aim(night.dario, MARA).look().fill("Stiletto")
    night.mara.tap("Revolver")
    assert night.dario.send(stab).status_code == 200, night.dario.notice
    night.stack(9, 2)
    night.dario.open("play").tap("Defend")
    assert any(each.startswith("Dodge") for each in night.mara.open("play").buttons())
    night.mara.tap("Defend").tap("Card 1")
    night.dario.open("play").tap("Card 1")
    assert night.dario.sees("Failure") and night.dario.sees(
        f"took {night.wounds(DARIO)['bashing']}"
    )


def test_a_ruling_that_turns_a_contest_says_who_wins_now(night):
    night.ready_to_pick(2, 8, attribute="Dexterity", skill="Firearms", kind="contested").tap(
        "Card 1"
    )
    night.tomas.tap("Card 1").tap("Done")
    night.mara.open("play").tap("Done")
    night.open_test(words="Tomas Reyl →").tap("Set it", successes="4", reason="Fortitude")
    assert "Tomas Reyl wins" in night.mara.open("play").page.css_first(".told").text()
    assert "You win" in night.tomas.open("play").page.css_first(".told").text()
