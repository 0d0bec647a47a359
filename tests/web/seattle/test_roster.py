"""Retiring a character, and copying one to another game."""


def new_game(site):
    return site.signed_in("host").open("/host/").tap("Create game", name="Spring", leader="Vera")


def test_retiring_ends_their_tests_and_can_be_undone(night):
    night.ready_to_pick(8)
    staff = night.sheet_of(night.mara, night.narrator).tap("Retire")
    assert len(night.entries("called_off")) == 1
    assert "Mara Voss: pair again" not in night.tomas.open("play").buttons()
    assert "retired" in night.mara.open("play").refused("Request draw", plain="3")
    staff.tap("Bring back")
    assert night.draw(night.mara, 8).sees("success")
    assert [each["text"] for each in night.entries("status")] == ["retired", "brought back"]


def test_a_narrator_cannot_lift_a_suspension_by_retiring(night):
    night.sheet_of(night.mara).tap("Suspend", reason="Peeking")
    assert "only the Storyteller" in night.sheet_of(night.mara, night.narrator).refused("Retire")


def test_a_copy_goes_only_where_this_device_is_staff(night):
    vera = new_game(night.site)
    staff, spring = night.storyteller, night.site.seat("Vera").game_id
    assert night.sheet_of(night.mara).follow("Copy").sees("not staff in any other")
    sent = {"key": "a key of its own", "game": spring, "name": "Mara Voss"}
    assert staff.client.post(staff.url, data=sent).status_code == 409

    own = staff.seat_id
    staff.open(night.site.sign_in_path("Vera")).tap("Continue").open(f"/s/{own}/cast")
    night.sheet_of(night.mara).tap("Take lethal").follow("Copy").tap("Copy")
    assert vera.open("cast").follow("Mara Voss").sees("Occult (Ghosts)")
    assert "0 lethal" in vera.html
    assert night.code(night.mara) not in vera.html
    assert "already in Spring" in staff.follow("Copy").refused("Copy")


def test_the_host_may_copy_but_no_skill_is_lost(night):
    new_game(night.site)
    staff = night.storyteller.open("settings").tap("Add the Skill", name="Sailing")
    night.sheet_of(night.mara).follow("Edit").tap("Save", **{"dots:Sailing": "2"})
    own = staff.seat_id
    staff.open(night.site.sign_in_path("host")).tap("Continue").open(f"/s/{own}/cast")
    assert "no Skill called Sailing" in night.sheet_of(night.mara).follow("Copy").refused("Copy")
    assert "now in Spring" in night.sheet_of(night.tomas).follow("Copy").tap("Copy").text
