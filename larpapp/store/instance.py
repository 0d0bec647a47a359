"""The data folder, the secret key in it, and which database goes with it."""

import os
import secrets
import tempfile
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from larpapp.rules.refusal import Refusal

DATABASE_FILE = "larpapp.sqlite3"
CHECKOUT = Path(__file__).resolve().parents[2]
# Give up on a silent server or network within half a minute, not the system's two hours.
_PATIENCE = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
}


def find_instance(chosen: Path | None = None) -> Path:
    if folder := chosen or os.environ.get("LARPAPP_INSTANCE"):
        return Path(folder).expanduser().absolute()
    inside = CHECKOUT / "instance"
    is_used = any((inside / name).exists() for name in (DATABASE_FILE, "backups"))
    if _is_source() and inside.is_dir() and (is_used or not is_a_download()):
        return inside
    import platformdirs

    # Not Flask's default, which is inside the virtual environment and is deleted with it.
    return platformdirs.user_data_path("larpapp", appauthor=False)


def is_named(chosen: Path | None) -> bool:
    return bool(chosen or os.environ.get("LARPAPP_INSTANCE"))


def is_a_download() -> bool:
    """A clone is updated where it is. A ZIP is replaced by another, so its data lives outside."""
    return _is_source() and not (CHECKOUT / ".git").exists()


def _is_source() -> bool:
    return (CHECKOUT / "wsgi.py").is_file()


def make_writable(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cause = "it is a file" if os.path.isfile(folder) else error.strerror  # noqa: PTH113
        raise Refusal(
            f"The data folder {folder} cannot be written ({cause}); choose another with --instance."
        ) from error


def has_data(folder: Path) -> bool:
    return not is_sqlite(database_url(folder)) or (folder / DATABASE_FILE).is_file()


def require_data(folder: Path) -> None:
    if not has_data(folder):
        raise Refusal(
            f"There is no larpapp data in {folder}; check --instance, or run larpapp serve first."
        )


def secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    if not path.exists() or not path.stat().st_size:
        with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(secrets.token_hex(32))
    return path.read_text(encoding="latin-1")


def sqlite_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def database_url(folder: Path, chosen: str | None = None) -> URL:
    """PostgreSQL if its address is given here or in the environment, and SQLite otherwise."""
    typed = os.environ.get("LARPAPP_DATABASE_URL", "") if chosen is None else chosen
    if not typed.strip():
        return sqlite_url(folder / DATABASE_FILE)
    try:
        url = make_url(typed.strip())
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        # Without what was typed, which may hold a password.
        raise Refusal("LARPAPP_DATABASE_URL must look like postgresql://user:password@host/name.")
    try:
        import psycopg  # noqa: F401
    except ImportError as error:
        raise Refusal(
            'PostgreSQL needs an extra: run pip install ".[postgres]" in larpapp’s folder.'
        ) from error
    return url.set(drivername="postgresql+psycopg", query={**_PATIENCE, **url.query})
