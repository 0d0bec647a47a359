"""What each common request may cost the server and the wifi. Lower a limit when you beat it."""

from tests.budgets.limits import LIMITS


def test_every_request_that_is_measured_has_a_limit(small):
    assert small.keys() == LIMITS.keys()


def test_statements_stay_within_their_limits(small):
    over = {
        name: f"{cost.statements} statements, and the limit is {LIMITS[name].statements}"
        for name, cost in small.items()
        if cost.statements > LIMITS[name].statements
    }
    assert over == {}


def test_statements_do_not_grow_with_the_log_or_the_cast(small, large):
    grown = {
        name: f"from {small[name].statements} to {cost.statements}"
        for name, cost in large.items()
        if cost.statements > small[name].statements
    }
    assert grown == {}


def test_replies_stay_within_their_bytes(large):
    over = {
        name: f"{cost.size} bytes, and the limit is {LIMITS[name].size}"
        for name, cost in large.items()
        if cost.size > LIMITS[name].size
    }
    assert over == {}
