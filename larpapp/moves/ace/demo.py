"""A Narrative in its first clip, ready for a draw."""

from larpapp.moves.ace import seating
from larpapp.moves.ace.play import changing
from larpapp.moves.seats import add_game
from larpapp.moves.transaction import Move
from larpapp.rules.ace import fiction, narrations, scenes
from larpapp.rules.ace.prompts import OPENINGS

_ANSWERS = {
    "Ines": ("What did you notice that nobody else did?", "The extra passenger casts no shadow."),
    "Theo": ("What are you carrying that you should not be?", "The key to the city’s gates."),
    "Wren": ("What is about to run out?", "The captain’s patience, and then the fuel."),
}
_CHARACTERS = {
    "Ines": ("Captain Rook", "A pilot who lost her licence, and kept the coat."),
    "Theo": ("Doctor Pell", "The mayor’s physician, leaving in a hurry."),
    "Wren": ("Moth", "A lamplighter’s apprentice with a head for heights."),
}


def add_demo(move: Move) -> None:
    add_game(move, "ace", "The Last Zeppelin", is_demo=True)
    director = seating.set_up(move, "Hazel")
    players = {name: seating.join(move, name).id for name in _ANSWERS}
    with changing(move) as story:
        scenes.set_opening(story, OPENINGS["The last zeppelin"])
        scenes.finish_step(story, story.moment)
        for name, (question, answer) in _ANSWERS.items():
            scenes.ask(story, story.moment, question)
            scenes.answer(story, players[name], story.moment, answer)
        for name, (character, about) in _CHARACTERS.items():
            scenes.answer(story, players[name], story.moment, about, character)
        fiction.establish(story, players["Ines"], "The extra passenger casts no shadow.")
        fiction.establish(story, director.id, "The steward", is_npc=True)
        narrations.give(story, story.moment, players["Ines"], "Get aboard", "The ladder is fraying")
