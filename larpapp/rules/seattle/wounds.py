"""The Health track. Wounds are a string of marks, worst at the left."""

from larpapp.rules.refusal import Refusal

BASHING, LETHAL, AGGRAVATED = "/", "X", "*"
MARKS = {"bashing": BASHING, "lethal": LETHAL, "aggravated": AGGRAVATED}
_WORST_FIRST = AGGRAVATED + LETHAL + BASHING


def wounded(wounds: str, health: int, mark: str) -> str:
    if len(wounds) < health:
        return _in_order(wounds + mark)
    mildest = wounds[-1]
    if mildest == AGGRAVATED:
        raise Refusal("Every Health box already holds an aggravated wound.")
    worse = AGGRAVATED if mark == AGGRAVATED or mildest == LETHAL else LETHAL
    return _in_order(wounds.replace(mildest, worse, 1))


def with_wounds(wounds: str, health: int, mark: str, count: int) -> str:
    """Those that find every box aggravated are lost."""
    for _ in range(count):
        if not wounds.endswith(AGGRAVATED * health):
            wounds = wounded(wounds, health, mark)
    return wounds


def without_change(wounds: str, before: str, after: str, health: int) -> str:
    """Takes back the step from `before` to `after`, and keeps whatever has come since."""
    counts = ((m, wounds.count(m) - after.count(m) + before.count(m)) for m in _WORST_FIRST)
    kept = "".join(mark * count for mark, count in counts)
    return kept[: max(health, len(before), len(wounds))]


def healed(wounds: str, mark: str) -> str:
    if mark not in wounds:
        raise Refusal("There is no such wound to heal.")
    return wounds.replace(mark, "", 1)


def wound_penalty(wounds: str, health: int) -> int:
    """The last three boxes give −1, −2 and −3."""
    return -min(3, max(0, 3 - (health - len(wounds)))) if wounds else 0


def _in_order(wounds: str) -> str:
    return "".join(sorted(wounds, key=_WORST_FIRST.index))


def counted_wounds(count: int, kind: str) -> str:
    if count > 1:
        return f"{count} {kind} wounds"
    return f"{'an' if kind == 'aggravated' else 'a'} {kind} wound"
