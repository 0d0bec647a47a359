"""What every run stands on: a server process, seeded games, and phones without a browser."""
