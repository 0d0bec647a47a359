"""Rechecking an export or a receipt. It proves a file consistent, not where it came from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.bare_cards import bare_total
from larpapp.rules.seattle.chart import held
from larpapp.rules.seattle.draw import Reading, Result
from larpapp.rules.seattle.seal import check_draw

Entry = dict[str, Any]


@dataclass
class Tally:
    results: int = 0
    paper: int = 0
    out_of_range: int = 0  # whose Draw code did not fit
    rulings: int = 0
    seals: set[str] = field(default_factory=set)


def verify(entries: Iterable[Any]) -> Tally:
    """Raises a refusal that names the first bad entry."""
    tally = Tally()
    tests: dict[object, Entry] = {}
    for place, entry in enumerate(entries, 1):
        if not isinstance(entry, dict) or not {"id", "kind"} <= entry.keys():
            raise Refusal(f"Entry number {place} in the file has no id or no kind.")
        where = f"Entry {entry['id']} (number {place} in the file)"
        try:
            _check(entry, tests, tally)
        except Refusal as refusal:
            raise Refusal(f"{where} is wrong: {str(refusal).rstrip('.')}.") from refusal
        except KeyError as missing:
            raise Refusal(f"{where} is damaged: it lacks {missing}.") from missing
        except (TypeError, ValueError, AttributeError, IndexError) as error:
            raise Refusal(f"{where} is damaged: a value is of the wrong kind.") from error
    return tally


def _check(entry: Entry, tests: dict[object, Entry], tally: Tally) -> None:
    if entry["kind"] == "test":
        if entry["id"] in tests:
            raise Refusal("it is in the file twice")
        tests[entry["id"]] = entry
        if entry["paper"] and not entry["draws"]:
            tally.paper += 1
        elif entry.get("out_of_range") and not entry["draws"]:
            tally.out_of_range += 1
        else:
            _check_draws(entry, tally)
        _check_result(entry, entry)
    elif entry["kind"] in ("initiative", "tiebreak"):
        _check_draws(entry, tally)
        if entry["kind"] == "initiative" and entry["total"] != entry["pool"] + entry["cards"][0]:
            raise Refusal("the initiative is not the card plus the modifier")
    elif entry["kind"] == "bare_cards":
        tests[entry["id"]] = entry
        _check_draws(entry, tally)
        if (len(entry["cards"]), bare_total(entry["cards"])) != (entry["wanted"], entry["total"]):
            raise Refusal("its total is not that of the cards that it called for")
    elif entry["kind"] == "ruling":
        if entry["about"] not in tests:
            raise Refusal("it rules on a test that is not earlier in the file")
        if entry["ruling"] == "correct":
            _check_result(entry, tests[entry["about"]])
        tally.rulings += 1
    elif entry.keys() & {"draws", "successes"}:
        raise Refusal(f"it holds a result, which an entry of kind “{entry['kind']}” never does")
    elif entry["kind"] == "action":
        tests[entry["id"]] = entry


def _check_draws(entry: Entry, tally: Tally) -> None:
    for draw in entry["draws"]:
        check_draw(draw)
        if draw["seal"] in tally.seals:
            raise Refusal("its hand was not shuffled after an earlier draw")
        tally.seals.add(draw["seal"])
    if not entry["draws"] or entry["cards"] != [draw["card"] for draw in entry["draws"]]:
        raise Refusal("its cards are not the ones that were drawn")
    tally.results += 1


def _check_result(claim: Entry, test: Entry) -> None:
    """An opponent's receipt has no lines."""
    pool = claim["pool"]
    if "lines" in claim and sum(line["value"] for line in claim["lines"]) != pool:
        raise Refusal("its lines do not add up to its pool")
    if claim["read_at"] != held(pool):
        raise Refusal("it was not read at its pool")
    result = Reading(**test["reading"]).result(pool, test["cards"])
    if Result(claim["successes"], claim["botch"]) != result:
        raise Refusal(f"its cards read as “{result.words}” on its chart, which is not what it says")
