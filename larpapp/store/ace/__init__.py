"""The tables of Ace of Spades. A Narrative itself is its game’s `state`."""
