"""What each common request may cost the server and the wifi. Lower a limit when you beat it."""

import pytest

from tests.budgets.limits import LIMITS
from tests.budgets.meter import measure, measure_combat


def test_every_request_that_is_measured_has_a_limit(small):
    assert small.keys() == LIMITS.keys()


def test_a_second_run_costs_the_same_to_the_byte(small, tmp_path):
    assert measure(tmp_path, players=6, entries=200, tellers=3, draws=1) == small


@pytest.mark.parametrize("run, field", [("small", "statements"), ("afresh", "statements_afresh")])
def test_statements_stay_within_their_limits(request, run, field):
    over = {
        name: f"{cost.statements} statements, and the limit is {getattr(LIMITS[name], field)}"
        for name, cost in request.getfixturevalue(run).items()
        if cost.statements > getattr(LIMITS[name], field)
    }
    assert over == {}


def test_a_test_between_players_who_have_met_loads_no_row(large, afresh):
    for name in ("request a saved test", "update: a request", "pick", "update: a result"):
        assert large[name].rows == 0 < afresh[name].rows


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


def test_a_combat_costs_in_proportion_to_its_fighters(tmp_path):
    few, many = (measure_combat(tmp_path / str(size), size) for size in (20, 60))
    for name, cost in many.items():
        assert cost.statements <= 3.5 * few[name].statements, name
        assert cost.statements <= 12 * 60, name
