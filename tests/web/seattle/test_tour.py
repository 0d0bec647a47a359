def test_the_tour_can_be_taken_again_and_leaves_no_combat(night):
    host = night.site.signed_in("host")
    for _ in range(2):
        assert host.open("/host/").tap("Take the two-minute tour").sees("A power · 1 of 4")
    assert not night.ilse.open("play").sees("1 of 4")  # it is the host's alone
    host.open(f"/s/{night.storyteller.seat_id}/desk").tap("End the tour")
    assert "Next turn" not in night.narrator.open("combat").buttons()
    assert not host.open(f"/s/{night.ilse.seat_id}/play").sees("1 of 4")


def test_a_demo_that_has_lost_its_cast_says_how_to_get_the_tour_back(night):
    night.change("The Doorman", name="The Porter")
    host = night.site.signed_in("host").open("/host/")
    assert "Delete it, and try the demo afresh" in host.refused("Take the two-minute tour")
