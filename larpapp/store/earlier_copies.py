"""Games that an earlier download of larpapp kept inside its own folder."""

from pathlib import Path

from larpapp.rules.refusal import Refusal
from larpapp.store import instance, locks
from larpapp.store.restoring import restore

# Windows unpacks larpapp.zip into larpapp/larpapp, so a neighbour may be a level up or down.
_NEIGHBOURS = ("larpapp*", "larpapp*/larpapp*")


def bring_games_into(folder: Path) -> str:
    """Only on a download's very first start. Gives a sentence, if it found any."""
    if not instance.is_a_download() or instance.has_data(folder):
        return ""
    if not (found := _databases_nearby()):
        return ""
    newest = max(found, key=lambda file: file.stat().st_mtime)
    with locks.claiming(newest.parent, "close its window, so that its games can be brought over"):
        try:
            restore(newest, folder, instance.database_url(folder))
        except Refusal as refusal:  # which must not keep this larpapp from starting
            return f"An earlier larpapp’s games were left where they are: {refusal}"
    return f"Your games were copied there from {newest.parent}; use only this larpapp from now on."


def _databases_nearby() -> list[Path]:
    here = instance.CHECKOUT
    is_nested = here.parent.name.lower().startswith("larpapp")
    downloads = here.parent.parent if is_nested else here.parent
    return [
        file
        for pattern in _NEIGHBOURS
        for file in downloads.glob(f"{pattern}/instance/{instance.DATABASE_FILE}")
        if file.stat().st_size and file.stat().st_uid == here.stat().st_uid
    ]
