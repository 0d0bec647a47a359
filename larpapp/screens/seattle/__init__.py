"""What each person sees of Dark Seattle."""
