"""Ace of Spades, a storytelling game by marsden_online."""
