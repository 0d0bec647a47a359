"""Keep today's formats for later releases to open: python -m tests.formats.make NAME

Run it when a release changes the tables or a format. Never change a folder that is already here.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.ace import demo_phones
from tests.support.away import Away, come_back
from tests.support.seattle import PISTOL, Night
from tests.support.site import Site


def play_dark_seattle(night):
    """Every kind of row and most kinds of entry, ending with tests left open."""
    night.ready_to_pick(10, 9, 4, **PISTOL, modifier="Medium range", willpower="on")
    night.mara.tap("Card 1").tap("Card 1").tap("Card 1")
    night.open_test().tap("Read the card again", value=["3", "2", "3", "", ""], reason="Close up")
    receipt = night.mara.follow("Receipt").follow("Save the receipt").html
    night.ready_to_pick(5, 8, **PISTOL, kind="contested").tap("Card 1")
    night.tomas.tap("Card 1")
    night.ilse.tap("Log the paper result", **PISTOL, cards="7")
    night.ilse.open("narrator").tap("Send to the Storyteller", text="Marked cards")
    night.sheet_of(night.dario).tap("Put it on", name="The Stranger").tap("Take lethal")
    night.storyteller.tap("Add the modifier", label="Blessed", value="1")
    night.blow(night.petrov, "Unarmed", night.ilse, 2)
    night.petrov.tap("Done").tap("Vigor").tap("Done")
    noor, ilse = Away(night, night.noor), Away(night, night.ilse)
    come_back(noor.draw("Search", ilse, 10, 3, pool=7, against=""), ilse.tap("bashing", 1))
    night.storyteller.open("rulebook/row?kind=text").tap("Save", Name="Elysium", Text="No blood")
    night.narrator.open("scene").tap("Announce", text="The Prince arrives")
    night.check_in(night.mara, night.tomas)
    night.sheet_of(night.petrov).tap("Keep it for the door", text="You are late")
    night.examine(night.petrov, "The Prince's desk", 9).tap("Done")
    night.scan(night.petrov, "Silver key").tap("Take it")
    night.boon(night.petrov, night.noor, "major", "For the ferry")
    night.petrov.open("sheet").tap("Give it to Noor")
    night.storyteller.open("harpy").tap("Give them the ledger", character=night.ilse.seat_id)
    night.storyteller.open("nights").tap("Award experience")
    fighters = [night.dario.seat_id, night.doorman_id]
    night.narrator.open("combat").tap("Draw initiative", character=fighters).tap(
        "Draw for the rest"
    )
    night.request(night.noor, **PISTOL, stakes="lethal")
    night.ready_to_pick(8)
    return receipt


def play_ace_of_spades(site):
    director, ines, *_ = demo_phones(site)
    site.chance.stack("joker", "hearts", "clubs")
    director.tap("Call a draw").tap("Turn my card")
    ines.tap("Turn my card")


def main(kept):
    kept.mkdir()
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder)).with_demo()
        night = Night(site)
        (kept / "receipt.json").write_text(play_dark_seattle(night), "utf-8")
        play_ace_of_spades(site)
        cast = night.storyteller.open("cast").follow("Export the cast").html
        (kept / "cast.csv").write_text(cast, "utf-8", newline="")
        seal = night.seal(night.mara)
        site.close()

        def larpapp(*arguments):
            command = [sys.executable, "-m", "larpapp", *arguments, "--instance", folder]
            return subprocess.run(command, check=True, capture_output=True).stdout

        links = json.loads(larpapp("links", "--json", "--public-url", "http://larp.test"))
        (kept / "facts.json").write_text(json.dumps({"seal": seal, "links": links}, indent=1))
        for game, mode in {(link["game"], link["mode"]) for link in links if link["game"]}:
            (kept / f"{mode}.json").write_bytes(larpapp("export", "--game", game))
        larpapp("backup", kept / "backup.larpapp")
        shutil.copy(Path(folder, "larpapp.sqlite3"), kept)


if __name__ == "__main__":
    main(Path(__file__).with_name(sys.argv[1]))
