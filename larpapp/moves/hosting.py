"""The host's moves: renaming and deleting a game, and the address for phones."""

from pathlib import Path
from urllib.parse import urlsplit

from larpapp.moves.seats import require_free_game_name
from larpapp.moves.transaction import Move
from larpapp.rules.names import bare
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Audience
from larpapp.rules.text import fold
from larpapp.store import backups, deleting, machine, site
from larpapp.store.database import db
from larpapp.store.faults import in_words
from larpapp.store.seats import find_game


def rename_game(move: Move, game_id: str, name: str) -> str:
    """It begins with no game, as making one does, so that two cannot take one name at once."""
    move.game = find_game(game_id, to_change=True)
    if fold(name) != fold(move.game.name):
        require_free_game_name(name, except_id=game_id)
    move.game.name = name
    move.wake_audience(Audience.EVERYONE)
    return f"The game is now called {name}. Its codes are the same."


def delete_game(move: Move, typed_name: str, folder: Path) -> None:
    """The backup is made under the game's lock, so that it misses no move."""
    if bare(typed_name) != bare(move.game.name):
        raise Refusal(f"Nothing was deleted; to delete this game, type its name, {move.game.name}.")
    try:
        kind = f"{backups.BEFORE_DELETING}-{move.game.id}"
        backups.write(db.engine, backups.new_path(folder, kind))
    except OSError as error:
        raise Refusal(f"Nothing was deleted, as the backup failed: {in_words(error)}") from error
    move.wake_audience(Audience.EVERYONE)
    move.raise_versions()  # while there are seats, so that their streams wake and end
    deleting.delete_game(move.game)


def note_addresses(move: Move, for_phones: str, own: str) -> None:
    site.write(site.SERVED_ADDRESS, for_phones)
    site.write(site.OWN_ADDRESS, own)


def choose_address(move: Move, ip: str) -> str:
    if ip not in machine.lan_addresses():
        raise Refusal("This computer no longer has that address; choose another.")
    served = urlsplit(site.read(site.SERVED_ADDRESS))
    address = machine.address_for(ip, served.port or 0, served.scheme)
    site.write(site.CHOSEN_IP, ip)
    site.write(site.SERVED_ADDRESS, address)
    return f"Links and QR codes now hold {address}."


def hide_first_steps(move: Move) -> None:
    site.write(site.FIRST_STEPS_HIDDEN, "yes")
