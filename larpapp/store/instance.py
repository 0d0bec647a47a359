"""The data folder, and the secret key in it."""

import os
import secrets
import tempfile
from pathlib import Path

from sqlalchemy import URL

from larpapp.rules.refusal import Refusal

DATABASE_FILE = "larpapp.sqlite3"
_CHECKOUT = Path(__file__).resolve().parents[2]


def find_instance(chosen: Path | None = None) -> Path:
    if folder := chosen or os.environ.get("LARPAPP_INSTANCE"):
        return Path(folder).expanduser().absolute()
    if (_CHECKOUT / "wsgi.py").is_file() and (_CHECKOUT / "instance").is_dir():
        return _CHECKOUT / "instance"
    import platformdirs

    # Not Flask's default, which is inside the virtual environment and is deleted with it.
    return platformdirs.user_data_path("larpapp", appauthor=False)


def make_writable(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cause = "it is a file" if folder.is_file() else error.strerror
        raise Refusal(
            f"The data folder {folder} cannot be written ({cause}); choose another with --instance."
        ) from error


def secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    if not path.exists() or not path.stat().st_size:
        with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(secrets.token_hex(32))
    return path.read_text()


def database_url(folder: Path) -> URL:
    return URL.create("sqlite", database=str(folder / DATABASE_FILE))
