"""Forms' one-time keys."""

from sqlalchemy import bindparam, insert, select

from larpapp.store.prepared import direct
from larpapp.store.tables import UsedKey

_find = direct(select(UsedKey.fingerprint, UsedKey.answer).where(UsedKey.key == bindparam("key")))
_add = direct(insert(UsedKey))


def first_use(key: str) -> tuple[str, str] | None:
    """The fingerprint of what was first sent with this key, and the answer that it got."""
    return next(((fingerprint, answer) for fingerprint, answer in _find(key=key)), None)


def use(key: str, fingerprint: str, answer: str) -> None:
    _add(key=key, fingerprint=fingerprint, answer=answer)
