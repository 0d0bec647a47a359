"""What people see of an Ace of Spades Narrative."""
