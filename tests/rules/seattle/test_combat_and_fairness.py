import pytest

from larpapp.rules.seattle.combat import Combat, Fighter
from larpapp.rules.seattle.fairness import chance_of_as_uneven, verdict


def combat(*fighters):
    return Combat([Fighter(name, name, "", modifier, cards) for name, modifier, cards in fighters])


def test_initiative_is_card_plus_modifier_and_a_tie_goes_to_the_higher_modifier():
    fight = combat(("a", 4, [6]), ("b", 7, [3]), ("c", 2, [10]))
    assert [fighter.name for fighter in fight.order] == ["c", "b", "a"]
    assert fight.tied() == []


def test_equal_totals_and_modifiers_need_a_new_card_even_for_a_latecomer():
    assert len(combat(("a", 5, [6]), ("b", 5, [6])).tied()) == 2
    late = combat(("a", 5, [6, 2]), ("b", 5, [6, 9]), ("c", 5, [6]))
    assert [fighter.name for fighter in late.tied()] == ["c"]


def test_turns_go_down_the_order_and_then_a_new_round_begins():
    fight = combat(("a", 1, [1]), ("b", 1, [9]))
    assert (fight.current.name, fight.advanced().current.name) == ("b", "a")
    assert fight.advanced().advanced().round == 2
    assert fight.advanced().without("a").current.name == "b"


def test_nobody_acts_until_all_have_drawn():
    assert combat(("a", 1, [1]), ("b", 1, [])).current is None


@pytest.mark.parametrize(("statistic", "tail"), [(3.325, 0.95), (16.919, 0.05), (21.666, 0.01)])
def test_the_chi_squared_tail_matches_the_printed_tables(statistic, tail):
    assert chance_of_as_uneven(statistic) == pytest.approx(tail, abs=1e-4)


def test_the_verdict_is_in_plain_words():
    assert verdict([4] * 10).startswith("Too few draws")
    assert verdict([9, 11] * 5).startswith("These draws look fair")
    assert verdict([40] + [5] * 9).startswith("These draws are unusually uneven")
