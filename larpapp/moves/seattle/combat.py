"""The order of a combat. It is kept in the game's state, so that phones read it with no query."""

from dataclasses import asdict, replace

from larpapp.moves.seattle.dealing import is_staff
from larpapp.moves.seattle.needs import require_not_just_done
from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.roles import Audience
from larpapp.rules.seattle.chart import CARDS
from larpapp.rules.seattle.combat import Combat, Fighter
from larpapp.rules.seattle.etiquette import SECONDS_BETWEEN_TURNS
from larpapp.rules.seattle.seal import shuffled
from larpapp.store.seattle.challenges import count_card
from larpapp.store.seattle.characters import combat_in
from larpapp.store.seattle.tables import Challenge


def save_combat(move: Move, combat: Combat | None) -> None:
    for each in (combat_in(move.game), combat):
        move.wake(*(fighter.seat_id for fighter in each.fighters) if each else ())
    move.wake_audience(Audience.STAFF)
    move.game.state = move.game.state | {"combat": asdict(combat) if combat else None}


def place(move: Move, challenge: Challenge) -> None:
    """Give a fighter their card, or take them out if their draw was called off."""
    if (combat := combat_in(move.game)) is None:
        return
    for fighter in combat.fighters:
        if fighter.challenge_id == challenge.id:
            drawn = replace(fighter, modifier=challenge.pool, cards=challenge.cards)
            changed = combat.with_fighter(drawn) if drawn.cards else combat.without(drawn.seat_id)
            save_combat(move, break_ties(move, changed))


def break_ties(move: Move, combat: Combat) -> Combat:
    while tied := combat.tied():
        for fighter in tied:
            combat = combat.with_fighter(_with_new_card(move, fighter))
    return combat


def _with_new_card(move: Move, fighter: Fighter) -> Fighter:
    draw = shuffled(move.chance).pick(move.chance.choice(CARDS))
    count_card(move.game, draw["card"])
    move.log("tiebreak", Audience.SEAT, seat_id=fighter.seat_id, cards=[draw["card"]], draws=[draw])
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
