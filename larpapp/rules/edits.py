"""Carrying one person's edits over to a thing that others may have changed meanwhile.

All three versions are plain JSON: what the person `was` shown, what they `typed`, and what is
stored `now`. A list counts as a set, and None as absent.
"""

from collections.abc import Iterator
from typing import Any


def merged(was: Any, typed: Any, now: Any) -> Any:
    """`now`, with only what the person changed. Nothing of `was` ever enters the result."""
    if typed == was:
        return now
    if _are_all(dict, was, typed, now):
        was, typed, now = was or {}, typed or {}, now or {}
        found = {key: merged(was.get(key), typed.get(key), now.get(key)) for key in now | typed}
        return {key: value for key, value in found.items() if value is not None}
    if _are_all(list, was, typed, now):
        was, typed, now = was or [], typed or [], now or []
        kept = [each for each in now if each in typed or each not in was]
        return kept + [each for each in typed if each not in was and each not in now]
    return typed


def clashes(was: Any, typed: Any, now: Any, name: str = "") -> Iterator[str]:
    """The keys that the person and someone else have both changed, to different values."""
    if was in (typed, now) or typed == now or _are_all(list, was, typed, now):
        return
    if not _are_all(dict, was, typed, now):
        yield name
        return
    was, typed, now = was or {}, typed or {}, now or {}
    for key in now | typed:
        yield from clashes(was.get(key), typed.get(key), now.get(key), key)


def _are_all(kind: type, *versions: object) -> bool:
    return all(each is None or isinstance(each, kind) for each in versions)
