"""Whatever is done, in any order: an item has one holder at most, and a balance is its ledger."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from larpapp.moves.seattle import boons, characters, door, experience, games, items, offers, pairing
from larpapp.moves.seattle import roster as leaving
from larpapp.moves.transaction import run
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.sheet_edits import as_edited
from larpapp.store.database import db
from larpapp.store.seattle.boons import offers_of
from larpapp.store.seattle.characters import character_of, characters_of
from larpapp.store.seattle.chronicle_tables import Boon, Offer
from larpapp.store.seattle.log import entries_of_kinds
from larpapp.store.seattle.props import props_of
from larpapp.store.seattle.tables import Need
from larpapp.store.tables import Game


def raise_a_skill(move):
    sheet = character_of(move.seat.id).sheet
    raised = replace(sheet, skills={**sheet.skills, "Crafts": sheet.skills.get("Crafts", 0) + 1})
    return characters.save_sheet(move, move.seat.id, raised, as_edited(sheet, by_staff=False))


def choices(chance, game, seen):
    """Ids come from all that has ever been, as a stale page's would."""
    other = chance.choice(characters_of(game)[:3])
    item = chance.choice([each for each in props_of(game) if each.kind == "item"])
    for table in (Offer, Boon, Need):
        rows = sorted(db.session.query(table), key=lambda e: getattr(e, "created_at", 0))
        seen[table] += [each.id for each in rows if each.id not in seen[table]]
    offer, boon, need = (chance.choice(seen[each][-2:] or [""]) for each in (Offer, Boon, Need))
    code, price = other.face.pairing_code, chance.choice([None, None, 1, 50])
    of_players = [
        *[(items.take, item.code), (items.offer, item.code, code), (boons.accept, offer)] * 5,
        *[(items.put_down, item.code), (offers.decline, offer), (raise_a_skill,)] * 2,
        (boons.offer_boon, code, "minor", ""),
        (boons.offer_to_pass, boon, code),
        (boons.call_paid, boon),
    ]
    of_staff = [
        (items.move_item, item.id, other.seat_id, item.holder_id or ""),
        (experience.adjust, other.seat_id, chance.randint(-6, 9), "A ruling"),
        (experience.set_opening_balances, {other.seat_id: chance.randint(0, 20)}),
        (experience.award_night, game.night, 3, {}),
        (door.check_in, other.seat_id),
        *[(lambda move: characters.decide_on_sheet(move, need, "", approve=True, price=price),)]
        * 4,
        (lambda move: games.start_night(move, game.night, refill=False),),
        (chance.choice([leaving.retire, *[leaving.bring_back] * 8]), other.seat_id),
    ]
    return of_players, of_staff


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_is_duplicated_or_lost(night, seed):
    night.add_prop("item", "Sabre", Weapon="melee", Wound="lethal")
    night.set_rules(sheets_locked="on")
    staff, chance, seen = night.site.seat("Odile"), Random(seed), {Offer: [], Boon: [], Need: []}
    with night.site.app.app_context():
        game = db.session.get_one(Game, staff.game_id)
        ids = [each.seat_id for each in characters_of(game)[:3]]
        for code in [each.face.pairing_code for each in characters_of(game)]:
            for seat_id in ids:
                with suppress(Refusal):
                    run(lambda move, code=code: pairing.pair(move, code), seat_id=seat_id)
        for _ in range(300):
            of_players, of_staff = choices(chance, game, seen)
            is_staffs = chance.random() < 0.3
            make, *arguments = chance.choice(of_staff if is_staffs else of_players)
            seat_id = staff.id if is_staffs else chance.choice(ids)
            with suppress(Refusal):
                run(lambda move, make=make, given=arguments: make(move, *given), seat_id=seat_id)
            cast, sums = characters_of(game), Counter()
            held = sorted((item["Name"], each.seat_id) for each in cast for item in each.items)
            assert held == sorted((e.name, e.holder_id) for e in props_of(game) if e.holder_id)
            for entry in entries_of_kinds(game, ["experience"]):
                sums[entry.seat_id] += entry.facts["points"]
                assert sums[entry.seat_id] == entry.facts["balance"] >= 0
            assert all(each.experience == sums[each.seat_id] for each in cast)
        assert all(each.has_offers == bool(offers_of(each.seat_id)) for each in cast)
    assert {"took", "gave", "put down"} <= {each["deed"] for each in night.entries("item")}
    assert any(each["reason"].startswith("Crafts") for each in night.entries("experience"))
