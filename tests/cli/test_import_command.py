"""`larpapp import`, as a script would call it."""

import json
import sys
from pathlib import Path

import pytest

from larpapp.cli import main

SAMPLES = Path(__file__).parents[1] / "sheets" / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    def run_import(sample, *options):
        arguments = [str(SAMPLES / sample), "--instance", str(tmp_path / "data"), *options]
        monkeypatch.setattr(sys, "argv", ["larpapp", "import", *arguments])
        with pytest.raises(SystemExit) as exited:
            main()
        return exited.value.code or 0, *capsys.readouterr()

    return run_import


@pytest.mark.parametrize(
    ("sample", "wanted"),
    [
        ("roster.csv", EXPECTED),
        ("roster-excel-europe.csv", EXPECTED),
        ("roster.xlsx", EXPECTED),
        ("stat-block.txt", EXPECTED[:1]),
        ("dots.txt", EXPECTED[2:]),
    ],
)
def test_a_dry_run_reads_each_sample_and_makes_no_folder(run, tmp_path, sample, wanted):
    status, out, _ = run(sample, "--dry-run", "--json")
    read = json.loads(out)
    assert (status, read["problems"]) == (0, [])
    assert [{name: each[name] for name in wanted[0]} for each in read["characters"]] == wanted
    assert not list(tmp_path.iterdir())


def test_problems_are_placed_and_nobody_is_imported(run, demo):
    status, out, error = run("roster-two-mistakes.csv", "--json")
    places = [problem["where"] for problem in json.loads(out)["problems"]]
    assert (status, places) == (1, ["row 2, Wits", "row 3, Strength"])
    assert error.startswith("Nothing was imported, because of 2 problems")
    assert not demo.signed_in("Odile").open("cast").sees("Tallyman")


def test_importing_twice_makes_no_duplicates(run, demo):
    assert "2 new" in run("roster.csv", "--dry-run", "--game", "winter court")[1]
    assert "Imported: 2 new" in run("roster.csv")[1]
    assert "Imported: 3 unchanged." in run("roster.xlsx")[1]
    assert demo.signed_in("Odile").open("desk").sees("Characters were imported: 2 new")


@pytest.mark.parametrize("arguments", [["roster.csv"], ["missing.csv", "--dry-run"], ["."]])
def test_a_missing_game_or_file_is_one_sentence(run, tmp_path, arguments):
    status, _, error = run(*arguments)
    assert (status, error.count("\n")) == (1, 1)
    assert not list(tmp_path.iterdir())


def test_an_encoding_can_be_named(run, tmp_path):
    name = "Старый Петров"
    (file := tmp_path / "cast.csv").write_bytes(f"Name,Wits\n{name},3\n".encode("cp1251"))
    status, out, _ = run(file, "--dry-run", "--encoding", "windows-1251")
    assert (status, out.splitlines()[0]) == (0, f"New: {name}")
