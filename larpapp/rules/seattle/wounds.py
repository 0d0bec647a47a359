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
