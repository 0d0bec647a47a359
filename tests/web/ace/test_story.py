import csv
import io
from datetime import datetime

from tests.support.ace import exported


def download(phone, file_format):
    return phone.get(f"/s/{phone.seat_id}/story.{file_format}").text


def test_the_story_is_told_by_scene_and_clip(demo, phones):
    odile, ines, *_ = phones
    demo.chance.stack("hearts")
    odile.tap("Call a draw", text="Does it hold?").tap("Turn for Ines").tap("Close the draw")
    odile.tap("Start the next clip", goal="Find a cabin").tap("Start the next scene", text="Dawn")
    told = download(ines, "md")
    expected = [
        "# The Last Zeppelin",
        "> The last zeppelin",
        "## Scene 1",
        "- Ines plays Captain Rook",
        "### Clip 1",
        "- Does it hold? The cards gave a clear success (Ines turned Hearts).",
        "### Clip 2\n\n**Goal:** Find a cabin",
        "## Scene 2\n\nDawn",
        "## NPCs\n\n- The steward",
    ]
    places = [told.index(each) for each in expected]
    assert places == sorted(places)
    assert ines.open("story").sees("Clip 2 Goal Find a cabin")


def test_anyone_adds_a_fact_and_only_the_director_strikes_it(phones):
    odile, ines, *_ = phones
    ines.open("story").tap("Add the fact", text="The ladder is silk.")
    assert "already on the list" in ines.refused("Add the fact", text="the ladder is SILK.")
    assert not any(each.startswith("Strike") for each in ines.buttons())
    odile.open("story").tap("Strike The ladder")
    assert ines.sees("Struck: The ladder is silk.") and "silk" not in download(ines, "md")


def test_a_player_takes_over_an_npc(phones):
    odile, ines, *_ = phones
    assert ines.tap("Out for good").sees("You are narrating as an NPC")
    steward = ines.page.css("select[name=npc] option")[1].attributes["value"]
    ines.tap("Write them in", npc=steward)
    assert odile.sees("Ines is narrating as The steward")


def test_typed_text_stays_text(phones):
    odile = phones[0].tap("Add player", name="=1+1 {by} <b>")
    odile.tap("Start the next scene", text="- <script>*x*")
    assert not odile.open("story").page.css("main script") and odile.sees("- <script>*x*")
    assert "\n\\- \\<script\\>\\*x\\*" in download(odile, "md")
    rows = csv.DictReader(io.StringIO(download(odile, "csv")))
    assert "'=1+1 {by} <b>" in [row["by"] for row in rows]


def test_every_exported_entry_has_an_id_a_time_with_offset_and_a_kind(phones):
    entries = exported(phones[1])
    assert [each["id"] for each in entries] == sorted({each["id"] for each in entries})
    assert all(datetime.fromisoformat(each["at"]).tzinfo and each["kind"] for each in entries)


def test_the_rules_credit_the_author(phones):
    assert phones[1].follow("Rules").sees("marsden_online")


def test_a_joker_is_told_as_a_joker_and_never_as_the_tiebreaker(demo, phones):
    demo.chance.stack("clubs", "clubs", "diamonds", "diamonds", "joker", "hearts")
    hazel = phones[0].tap("Call a draw").tap("Turn the rest").tap("Draw a tiebreaker")
    told = hazel.tap("Close the draw").open("story").text
    assert "Hazel turned a Joker, and every player gained a token." in told
    assert "Hazel turned Diamonds; the tiebreaker was Hearts)." in told


def test_a_line_keeps_its_paragraphs(phones):
    ines = phones[1].open("story").tap("Add the line", text="It rains.\r\n\r\n- It stops.")
    assert ines.look().page.css(".recap .typed")[-1].text() == "Ines: It rains.\n\n- It stops."
    assert "- Ines: It rains.\n\n  \\- It stops." in download(ines, "md")
    assert ines.refused("Add the line", text=" \n ") == "The line is missing."


def test_the_credits_name_every_director_and_everyone_who_played(phones):
    hazel, ines, *_ = phones
    hazel.tap("Add player", name="Typo").open("players").tap("Remove Typo").tap("Remove Wren")
    hazel.tap("Make Ines the Director")
    assert ines.open("story").sees("Directed by Hazel and Ines, with Theo and Wren.")
