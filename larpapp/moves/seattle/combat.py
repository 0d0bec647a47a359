"""The order of a combat. It is kept in the game's state, so that phones read it with no query."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from larpapp.moves.seattle.pairing import meet_all
from larpapp.moves.transaction import Move
from larpapp.rules.roles import Audience
from larpapp.rules.seattle.chart import CARDS
from larpapp.rules.seattle.combat import Combat, Fighter
from larpapp.rules.seattle.events.draws import BrokeATie
from larpapp.rules.seattle.seal import shuffled
from larpapp.store.seattle.challenges import count_card
from larpapp.store.seattle.characters import character_of, combat_in
from larpapp.store.seattle.roster import forget_players_meetings_with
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


def change_fighter(move: Move, seat_id: str, **changes: Any) -> None:
    """If they are in the combat, and it is a change."""
    combat = combat_in(move.game)
    fighter = combat.fighter(seat_id) if combat else None
    if combat and fighter and (changed := replace(fighter, **changes)) != fighter:
        fighters = [changed if each is fighter else each for each in combat.fighters]
        save_combat(move, replace(combat, fighters=fighters))


def hide(move: Move, seat_id: str) -> None:
    change_fighter(move, seat_id, is_hidden=True)
    forget_players_meetings_with(seat_id)


def introduce(move: Move, seat_id: str) -> None:
    """So that the others can aim at the face that a fighter now shows."""
    combat, face_id = combat_in(move.game), character_of(seat_id).face.id
    if combat and (fighter := combat.fighter(seat_id)) and not fighter.is_hidden:
        meet_all(move, [(e.seat_id, face_id) for e in combat.fighters if e is not fighter])
