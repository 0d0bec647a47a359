"""Dark Seattle: live-action Vampire, with ten cards in place of dice."""
