"""Ace of Spades tables to test with: the rules alone, and phones at a real game."""

import json

from larpapp.rules.ace import company, draws, narrations, tokens
from larpapp.screens.ace.stage import narrative_of
from tests.support.chance import ScriptedChance

PLAYERS = ("Ines", "Theo", "Wren")


def gathered(players=PLAYERS):
    """A new Narrative that Hazel directs. Everyone's id is their name."""
    story = company.begin("Hazel", "Hazel")
    for name in players:
        company.join(story, name, name)
    return story


def in_a_clip(**balances):
    """Ines is narrating."""
    story = gathered()
    narrations.give(story, story.moment, "Ines")
    for name, balance in balances.items():
        tokens.adjust(story, name, balance - tokens.STARTING_TOKENS)
    return story


def dealing(*cards):
    """Chance under which these cards come up next, if the decks still hold them."""
    chance = ScriptedChance()
    chance.stack(*cards)
    return chance


def drawn(story, *sides):
    """Call a draw and turn its cards. Each side maps names to suits."""
    draws.call(story, [list(side) for side in sides])
    for side in sides:
        for name, suit in side.items():
            draws.turn_card(story, name, story.draw.id, dealing(suit))
    return story.draw


def close(story, **choices):
    draws.close(story, story.draw.id, draws.suggestion(story.draw), **choices)


def balances(story):
    return {each.name: tokens.balance(story, each.id) for each in story.players}


def stored(site, name="Ines"):
    """The Narrative that `name` plays in, as saved."""
    return narrative_of(site.seat(name, "ace").game)


def demo_phones(site):
    """The Director's, then each player's."""
    return [site.signed_in(name, "ace") for name in ("Hazel", *PLAYERS)]


def top_up(director, player, change):
    director.open("ledger").tap("Adjust", to=player.seat_id, change=str(change)).open("table")


def exported(phone):
    return json.loads(phone.get(f"/s/{phone.seat_id}/story.json").text)["entries"]
