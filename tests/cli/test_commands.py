"""odds, links, export and verify, as a script would call them."""

import json

import pytest

from tests.support.seattle import Night


def test_odds_are_exact_and_include_10_again(larpapp):
    status, out, _ = larpapp.run("odds", 6, "--json")
    printed = json.loads(out)
    assert (status, printed["pool"], printed["botch"]) == (0, 6, 0)
    assert [printed["successes"][n] for n in "0123"] == pytest.approx([0.3, 0.3, 0.3, 0.07])
    assert "Pool -2 (read at 0)" in larpapp.run("odds", -2)[1]
    assert (
        json.loads(larpapp.run("odds", 0, "--chart", "8/11/14", "--json")[1])["successes"]["0"]
        == 0.7
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("odds", "lots"), "“lots”"),
        (("odds", 3, "--chart", "10/13/17"), "even steps"),
        (("odds",), "POOL"),
        (("verify", "no-such-file.json"), "no-such-file.json"),
        (("dance",), "dance"),
    ],
)
def test_an_error_is_one_line_on_standard_error(larpapp, arguments, cause):
    status, out, err = larpapp.run(*arguments)
    assert (bool(status), out, err.count("\n")) == (True, "", 1)
    assert cause in err


def test_help_and_version(larpapp):
    assert "serve" in larpapp.run("--help")[1]
    assert larpapp.run("--version")[1].startswith("larpapp, version ")


def test_links_lists_every_seat_with_links_that_work(larpapp, demo):
    _, out, _ = larpapp.run(
        "links", "--json", "--instance", demo.folder, "--public-url", "http://larp.test"
    )
    links = {link["name"]: link for link in json.loads(out)}
    roles = {link["role"] for link in links.values()}
    assert roles == {"host", "storyteller", "narrator", "director", "player"}
    mara = demo.phone().open(links["Mara Voss"]["sign_in"]).tap("Continue")
    assert mara.open(links["Tomas Reyl"]["pair"]).tap("Pair").sees("Paired with Tomas Reyl")
    assert demo.phone().open(links["Host"]["sign_in"]).tap("Continue").sees("New game")


def test_cast_gives_each_character_as_they_stand(larpapp, night):
    night.wound("Mara Voss", "lethal", 2)
    night.set_points("Mara Voss", "Vitae", 4)
    asked = ("cast", "--instance", night.site.folder)
    mara = next(e for e in json.loads(larpapp.run(*asked, "--json")[1]) if e["name"] == "Mara Voss")
    assert (mara["wounds"]["lethal"], mara["vitae"]) == (2, 4)
    assert "Mara Voss: Health 7 (2 lethal); Vitae 4, Willpower" in larpapp.run(*asked)[1]


@pytest.fixture
def exported(larpapp, demo):
    night = Night(demo)
    night.draw(night.mara, 10, 3)
    assert "Several games fit" in larpapp.run("export", "--instance", demo.folder)[2]
    return larpapp.run(
        "export", "--instance", demo.folder, "--game", "winter court", "--format", "json"
    )[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_verifies_however_the_shell_saved_it(larpapp, exported, tmp_path, encoding):
    (tmp_path / "log.json").write_text(exported, encoding)
    status, out, _ = larpapp.run("verify", tmp_path / "log.json")
    assert status == 0
    assert "1 sealed result, 2 seals" in out


def test_verify_names_the_first_bad_entry_or_the_damage(larpapp, exported, tmp_path):
    file, test_id = tmp_path / "log.json", json.loads(exported)["entries"][-1]["id"]
    for content, cause in [
        (exported.replace('"successes": 2', '"successes": 3').encode(), f"Entry {test_id}"),
        (exported[:-40].encode(), "damaged"),
        (b"\x89PNG\xff\xfe\x00", "not a JSON export"),
        (b"[1]", "has no entries"),
        (b'{"format": 2, "entries": []}', "format 2"),
        (b'{"format": 1, "entries": [7]}', "number 1"),
    ]:
        file.write_bytes(content)
        status, _, err = larpapp.run("verify", file)
        assert status == 1
        assert cause in err
