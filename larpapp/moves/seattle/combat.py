"""The order of a combat. It is kept in the game's state, so that phones read it with no query."""

from collections.abc import Sequence
from dataclasses import replace

from larpapp.moves.seattle.dealing import is_staff
from larpapp.moves.seattle.needs import require_not_just_done
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Audience
from larpapp.rules.seattle.chart import CARDS
from larpapp.rules.seattle.combat import Combat, Fighter
from larpapp.rules.seattle.etiquette import SECONDS_BETWEEN_TURNS
from larpapp.rules.seattle.events.draws import BrokeATie
from larpapp.rules.seattle.seal import shuffled
from larpapp.store.seattle.challenges import count_card
from larpapp.store.seattle.characters import combat_in
from larpapp.store.seattle.tables import Challenge


def save_combat(move: Move, combat: Combat | None) -> None:
    for each in (combat_in(move.game), combat):
        move.wake(*(fighter.seat_id for fighter in each.fighters) if each else ())
    move.wake_audience(Audience.STAFF)
    stored = combat and vars(combat) | {"fighters": [vars(each) for each in combat.fighters]}
    move.game.state = {**move.game.state, "combat": stored}


def place(move: Move, challenges: Sequence[Challenge]) -> None:
    """Give fighters their cards, and take out any whose draw was called off."""
    if (combat := combat_in(move.game)) is None:
        return
    fighters = {fighter.challenge_id: fighter for fighter in combat.fighters}
    for challenge in challenges:
        if fighter := fighters.get(challenge.id):
            drawn = replace(fighter, modifier=challenge.pool, cards=list(challenge.cards))
            combat = combat.with_fighter(drawn) if drawn.cards else combat.without(drawn.seat_id)
    save_combat(move, break_ties(move, combat))


def break_ties(move: Move, combat: Combat) -> Combat:
    while tied := combat.tied():
        for fighter in tied:
            combat = combat.with_fighter(_with_new_card(move, fighter))
    return combat


def _with_new_card(move: Move, fighter: Fighter) -> Fighter:
    draw = shuffled(move.chance).pick(move.chance.choice(CARDS))
    count_card(move.game, draw["card"])
    move.log(BrokeATie([draw["card"]], [draw]), fighter.seat_id)
    return replace(fighter, cards=[*fighter.cards, draw["card"]])


def next_turn(move: Move, turn: int) -> None:
    combat = combat_in(move.game)
    if combat is None or (current := combat.current) is None:
        raise Refusal("There is no turn to end until everyone has drawn initiative.")
    if turn != combat.turn:
        raise Refusal(f"That turn has already ended; it is now {current.name}’s.")
    if not is_staff(move) and current.seat_id != move.seat.id:
        raise Refusal("It is not your turn.")
    if is_staff(move):
        require_not_just_done(move, "ended a turn", SECONDS_BETWEEN_TURNS)
    save_combat(move, combat.advanced())
