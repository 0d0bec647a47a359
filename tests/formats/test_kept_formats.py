"""What each release saved still opens whole. make.py says what is in a folder."""

import json
import shutil
from datetime import datetime
from pathlib import Path

import pytest

from larpapp.store.migrate import known_revisions
from tests.support.seattle import Night
from tests.support.site import Site

KEPT = sorted(path.parent for path in Path(__file__).parent.glob("*/facts.json"))


@pytest.fixture(params=KEPT, ids=lambda folder: folder.name)
def kept(request):
    return request.param


def entries(text):
    """An export gives times in the zone of whoever makes it."""
    found = json.loads(text)["entries"]
    return [entry | {"at": datetime.fromisoformat(entry["at"])} for entry in found]


def test_todays_tables_have_been_kept():
    assert f"revision-{known_revisions()[-1]}" in [folder.name for folder in KEPT]


@pytest.mark.parametrize("saved_as", ["database", "backup"])
def test_stored_games_open_whole_and_play_on(kept, saved_as, larpapp, tmp_path):
    folder, facts = tmp_path / "opened", json.loads((kept / "facts.json").read_text())
    folder.mkdir()
    if saved_as == "database":
        shutil.copy(kept / "larpapp.sqlite3", folder)
    else:
        larpapp("restore", kept / "backup.larpapp", "--instance", folder)
    links = {link["name"]: link for link in facts["links"]}
    for name, mode in (("Odile", "seattle"), ("Hazel", "ace")):
        then = entries((kept / f"{mode}.json").read_text("utf-8"))
        now = entries(larpapp("export", "--game", links[name]["game"], "--instance", folder))
        assert len(now) == len(then)
        assert all(old.items() <= new.items() for old, new in zip(then, now, strict=True))

    site = Site(folder)
    phones = {
        name: site.phone().open(link["sign_in"]).tap("Continue") for name, link in links.items()
    }
    assert facts["seal"] in phones["Mara Voss"].html
    assert phones["Mara Voss"].tap("Card 1").sees("2 successes")
    assert phones["Odile"].sees("Lethal test")
    assert phones["Dario Quill"].sees("Round 1")
    assert phones["Old Petrov"].open(links["Sister Ilse"]["pair"]).tap("Pair").sees("Sister Ilse")
    assert phones["Hazel"].tap("Close the draw").sees("Call a draw")
    site.close()


@pytest.mark.parametrize("name", ["seattle.json", "ace.json", "receipt.json"])
def test_exports_and_receipts_still_verify(kept, name, larpapp):
    assert larpapp("verify", kept / name).startswith("Consistent")


def test_an_exported_cast_still_imports(kept, larpapp):
    read = json.loads(larpapp("import", kept / "cast.csv", "--dry-run", "--json"))
    assert (len(read["characters"]), read["problems"]) == (7, [])


def test_a_game_of_the_first_release_keeps_its_pools_and_tracks_until_it_is_asked(tmp_path):
    shutil.copy(KEPT[0] / "larpapp.sqlite3", tmp_path)
    night = Night(Site(tmp_path))
    assert (night.state("Tomas Reyl")["health"], night.wounds("Dario Quill")) == (8, {"lethal": 1})
    assert night.conditions("Dario Quill") == ["Blessed"]
    assert night.pool_of(night.dario, "Stab") == 7 + 1
    assert not night.dario.sees("Dodge")
    night.storyteller.open("desk").follow("Powers, fights and blood are off").tap("Turn them on")
    assert night.state("Tomas Reyl")["health"] == 9
    assert night.dario.sees("Dodge") and 'name="name" value="Stiletto"' not in night.dario.html
    night.site.close()
