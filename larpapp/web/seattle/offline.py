"""What a phone keeps for when the server is out of reach."""
