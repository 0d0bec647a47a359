"""Games for a server to open, made by that server's own commit, whose tables may be older."""

import pickle
import subprocess
import sys
from pathlib import Path

from bench.rig.seeding import Cast
from bench.rig.server import Server, own_environment

# It uses only what the first release's bench has too.
_SCRIPT = """
import pickle, sys
from bench.rig.history import add_history
from bench.rig.seeding import add_court, add_table, opened, pair_off

folder, players, tellers, entries, auto_lend, is_paired = pickle.load(sys.stdin.buffer)
with opened(folder):
    cast = add_table(tellers) if tellers else add_court(players, auto_lend=auto_lend)
    if is_paired:
        pair_off(cast)
    if entries:
        add_history(cast, entries)
pickle.dump(cast, sys.stdout.buffer)
"""


def add_game(
    folder: Path,
    players: int = 0,
    *,
    tellers: int = 0,
    entries: int = 0,
    auto_lend: bool = True,
    is_paired: bool = False,
) -> Cast:
    """Of Ace of Spades if it has tellers."""
    made = subprocess.run(
        [sys.executable, "-c", _SCRIPT],
        input=pickle.dumps((folder, players, tellers, entries, auto_lend, is_paired)),
        cwd=Server.tree,
        env=own_environment(),
        stdout=subprocess.PIPE,
        check=True,
    )
    cast: Cast = pickle.loads(made.stdout)
    return cast
