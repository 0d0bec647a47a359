"""What a test's action would do to its two sides as they stand now."""

from larpapp.rules.seattle.actions import Action, is_attack
from larpapp.rules.seattle.body import Body
from larpapp.rules.seattle.effects import Landing, Occasion
from larpapp.rules.seattle.gear import ARMOUR
from larpapp.rules.seattle.pool import Line, total
from larpapp.store.seattle.characters import body_of, character_of
from larpapp.store.seattle.tables import Challenge
from larpapp.store.tables import Game


def landing_of(game: Game, test: Challenge, action: Action) -> Landing:
    target = test.opponent_face
    return Landing(
        action,
        body_of(game, character_of(test.drawer_id)),
        body_of(game, character_of(target.seat_id)) if target else None,
        Occasion(test.id, test.night, test.drawer_face.id, target.id if target else ""),
    )


def resistance_to(test: Challenge, target: Body) -> list[Line]:
    """Armour and the like count against an attack from the builder only if the game says so."""
    against, is_an_attack = list(test.against), is_attack(test.plan, test.as_action)
    if against == ["Defense"] and not test.is_from_the_rulebook:
        against += [ARMOUR] * ("armour" in target.settings.automatic)
    return target.resistance(against, is_attack=is_an_attack)


def could_kill(game: Game, test: Challenge, more: list[Line] | None = None) -> bool:
    """On a first card of 10. `more` is a resistance that is not yet in its pool."""
    action = test.as_action
    if action is None or not action.wound or not test.traits.is_read_on_the_chart:
        return False
    successes = test.reading.first_card(test.pool + total(more or ()), 10).successes
    return successes > 0 and landing_of(game, test, action).of_a_success(successes).is_fatal
