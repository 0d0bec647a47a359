"""Which port to serve on, when none was asked for."""

import socket
from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

from larpapp.moves.seats import note_site_value
from larpapp.moves.transaction import run
from larpapp.rules.refusal import Refusal
from larpapp.screens.seattle.printing import addresses_on_paper
from larpapp.server.listen import take_port
from larpapp.store import machine, site
from larpapp.store.seats import all_games

_SPARE_PORTS = 20


def take_best_port(host: str, usual: int) -> tuple[socket.socket, str]:
    """Also gives a sentence, if it is not the usual one."""
    wanted = _port_that_phones_know(usual)
    listening = _first_free(host, [wanted, *range(usual, usual + _SPARE_PORTS)])
    port = listening.getsockname()[1]
    run(partial(note_site_value, name=site.SPARE_PORT, value="" if port == usual else str(port)))
    if port != wanted:
        cause = f"Port {wanted} is taken by another program, or by a larpapp with other games"
        return listening, f"{cause}, so this one is on {port}."
    kept = f"This is on port {port}, not {usual}, because phones or printed codes know it there."
    return listening, "" if port == usual else kept


def _port_that_phones_know(usual: int) -> int:
    """The one on paper, or else a spare one that was taken last time, as pages may be open."""
    last = site.read(site.SERVED_ADDRESS) or "nowhere"
    spare = site.read(site.SPARE_PORT)
    in_use = int(spare) if spare and last.endswith(f":{spare}") else usual
    on_paper = {urlsplit(e).port for game in all_games() for e in addresses_on_paper(game, last)}
    printed = [port for port in range(usual, usual + _SPARE_PORTS) if port in on_paper]
    return in_use if in_use in printed or not printed else printed[0]


def _first_free(host: str, ports: list[int]) -> socket.socket:
    for port in ports:
        with suppress(Refusal):
            # Windows and macOS would share it with a program that has it on loopback alone.
            take_port(machine.host_for_itself(host), port).close()
            return take_port(host, port)
    return take_port(host, 0)
