"""Stored JSON, as values that cannot be changed in place. Only assignment would be saved."""

import json
from typing import Any, NoReturn


def _refuse(*_: object, **__: object) -> NoReturn:
    raise TypeError("Stored JSON is frozen; assign a new value to its column.")


class _FrozenDict(dict[str, Any]):
    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse


class _FrozenList(list[Any]):
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse


def frozen(value: Any) -> Any:
    """As it would be if it were stored and read again."""
    if value is None or type(value) in (str, int, bool, float, _FrozenDict, _FrozenList):
        return value
    if isinstance(value, dict):
        return _FrozenDict({str(key): frozen(inner) for key, inner in value.items()})
    if isinstance(value, list | tuple):
        return _FrozenList(map(frozen, value))
    return json.loads(json.dumps(value))  # such as an enum's member


def read_frozen(stored: str | bytes) -> Any:
    return frozen(json.loads(stored))
