"""Moves in Ace of Spades: the rules decide, and these check who asks, log and save."""
