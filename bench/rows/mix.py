"""One player's night, played in Chromium: what it takes in taps and round trips."""

from collections.abc import Sequence
from typing import NamedTuple

from playwright.async_api import Page

from bench.rig.browser import is_live, pair_up, room, stop_drawing, tap
from bench.rig.seeding import WEAPON
from bench.rig.server import Server
from bench.rows.counts import BY_HAND, KINDS, LEND, PICK, REQUEST, Steps
from bench.table import Effort, Line, line

_TABS = ("Play", "Sheet")
_MILLISECONDS_BETWEEN_TAPS = 700


class Deed(NamedTuple):
    what: str
    times: int  # in a night; our guess, and no count of a real one
    steps: Steps
    without_actions: Steps = ()  # in the first release, if it differs


def _built(*choices: str) -> Steps:
    return (*((0, each) for each in ("New test", *choices)), REQUEST, LEND, PICK)


_TWO_WOUNDS = ("Sheet", "Take or heal a wound", "Take lethal", "Take lethal", "Play")
NIGHT = (
    Deed("saved test", 6, ((0, "Notice"), LEND, PICK)),
    Deed("new test", 3, BY_HAND["new"]),
    Deed(
        "resisted power",
        4,
        ((0, "Aura Perception"), (1, "Resist"), PICK),
        _built(
            *("Intelligence", "Empathy", "Other traits and numbers", "Discipline or other=Auspex"),
            *(KINDS[1], "Resisted", "Once they accept=Composure"),
        ),
    ),
    Deed(
        "attack, with its wounds",
        4,
        ((0, WEAPON), (1, "Defend"), PICK),
        (
            *_built("Dexterity", "Firearms", "Revolver", KINDS[1], "Resisted"),
            *((1, each) for each in _TWO_WOUNDS),
        ),
    ),
)


async def _taps_for(phone: Page, words: str) -> int:
    """Takes one step. A list to choose from is a tap to open it, and another to choose."""
    await phone.wait_for_timeout(_MILLISECONDS_BETWEEN_TAPS)
    label, is_a_list, choice = words.partition("=")
    if is_a_list:
        await phone.get_by_label(label).locator("visible=true").select_option(choice)
        return 2
    if words in _TABS:
        await phone.get_by_role("navigation").get_by_role("link", name=words).tap()
        await is_live(phone)
        return 1
    folded = phone.locator(f"details.all-actions:not([open]):has(button[value='{words}']) summary")
    if is_folded := await folded.count():
        await folded.tap()
    await tap(phone, words)
    return 1 + is_folded


async def _played(steps: Steps) -> tuple[int, int]:
    """Both players' taps, and their requests for anything but a file that a phone keeps."""
    async with room(2, 0.01, auto_lend=False) as here:
        phones: Sequence[Page] = [await here.phone(each) for each in here.cast.players]
        await pair_up(phones[0], here.cast.players[1])
        here.proxy.requests.clear()
        taps = 0
        for whose, words in steps:
            taps += await _taps_for(phones[whose], words)
            if words == PICK[1]:
                await stop_drawing(phones[whose])
        await phones[0].wait_for_timeout(_MILLISECONDS_BETWEEN_TAPS)
        asked = [each for each in here.proxy.requests if " /s/" in each]
        return taps, sum(not each.partition("?")[0].endswith(("/stop", "/kit")) for each in asked)


async def a_players_night(_effort: Effort) -> list[Line]:
    has_actions = (Server.tree / "larpapp/rules/seattle/actions.py").exists()
    costs = {
        deed: await _played(deed.steps if has_actions else deed.without_actions or deed.steps)
        for deed in NIGHT
    }
    taps, trips = (sum(deed.times * cost[at] for deed, cost in costs.items()) for at in (0, 1))
    what = f"A player’s night of {sum(deed.times for deed in NIGHT)} tests"
    return [
        line(f"{what}, in taps on both phones", [taps], "", of_earlier=(1, None)),
        line(f"{what}, in round trips", [trips], "", of_earlier=(1, None)),
        *(line(f"… taps for each {deed.what}", [cost[0]], "") for deed, cost in costs.items()),
    ]
