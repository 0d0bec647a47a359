import csv
import io
import json
from datetime import datetime

import pytest

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.verify import verify
from tests.support.seattle import PISTOL


@pytest.fixture
def entries(night):
    night.ready_to_pick(10, 9, 4, **PISTOL, modifier="Medium range")
    night.mara.tap("Card 1").tap("Card 1").tap("Card 1")
    night.open_test().tap("Read the card again", value=["3", "2", "", ""], reason="Close up")
    night.ilse.tap("Log the paper result", **PISTOL, cards="7")
    return json.loads(night.export())["entries"]


def first(entries, kind):
    return next(entry for entry in entries if entry["kind"] == kind)


def test_the_json_export_is_oldest_first_in_the_published_shape_and_verifies(entries):
    test = first(entries, "test")
    assert {"by": "Mara Voss", "pool": 3, "successes": 3, "botch": False}.items() <= test.items()
    assert test["draws"][0].keys() == {"seal", "salt", "order", "position", "card"}
    assert datetime.fromisoformat(test["at"]).utcoffset() is not None
    assert [entry["id"] for entry in entries] == sorted({entry["id"] for entry in entries})
    tally = verify(entries)
    assert (tally.results, tally.rulings, tally.paper) == (1, 1, 1)


def test_verify_fails_if_any_one_fact_of_a_draw_or_its_result_is_changed(entries):
    test, ruling = first(entries, "test"), first(entries, "ruling")
    changes = [
        (test, "successes", 4),
        (test, "pool", 4),
        (test, "botch", True),
        (test, "draws", []),
    ]
    changes += [(ruling, "successes", 9), (ruling, "about", 1), (test, "cards", "ten")]
    changes += [(test, "kind", "Test")]
    for draw in test["draws"]:
        order = draw["order"]
        changes += [(draw, "seal", "0" * 64), (draw, "salt", "0" * 32), (draw, "position", 2)]
        changes += [(draw, "position", -9), (draw, "card", 8), (draw, "order", None)]
        changes += [(draw, "order", [*order[:8], order[9], order[8]])]
    for holder, name, wrong in changes:
        right, holder[name] = holder[name], wrong
        with pytest.raises(Refusal, match=f"Entry {(ruling if holder is ruling else test)['id']}"):
            verify(entries)
        holder[name] = right


def test_each_side_can_save_a_receipt_that_verifies(night, entries):
    for phone in (night.mara, night.tomas):
        receipt = phone.open("play").follow("Receipt").follow("Save the receipt").html
        tally = verify(json.loads(receipt)["entries"])
        assert (tally.results, tally.rulings) == (1, 1)


def test_names_stay_text_in_a_spreadsheet_and_in_markdown(night):
    for name in ("=1+1", "<b>Zoë</b> [x](y)"):
        night.storyteller.open("cast").tap("Add an NPC", name=name)
    sheet = night.export(file_format="csv")
    assert sheet.startswith("\ufeffTime,")
    cells = [cell for row in csv.reader(io.StringIO(sheet)) for cell in row]
    assert "'=1+1" in cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "@"))]
    assert r"\<b\>Zoë\</b\> \[x\](y)" in night.export(file_format="md")
