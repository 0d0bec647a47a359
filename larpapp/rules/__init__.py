"""What the games say. Standard library only; chance and time are arguments."""
