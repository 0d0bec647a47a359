"""Forms' one-time keys."""

from sqlalchemy import Connection, bindparam, insert, select

from larpapp.store.tables import UsedKey

_FIND = select(UsedKey.fingerprint, UsedKey.answer).where(UsedKey.key == bindparam("key"))
_ADD = insert(UsedKey)


def first_use(connection: Connection, key: str) -> tuple[str, str] | None:
    """The fingerprint of what was first sent with this key, and the answer that it got."""
    row = connection.execute(_FIND, {"key": key}).first()
    return (row.fingerprint, row.answer) if row else None


def use(connection: Connection, key: str, fingerprint: str, answer: str) -> None:
    connection.execute(_ADD, {"key": key, "fingerprint": fingerprint, "answer": answer})
