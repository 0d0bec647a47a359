"""What each person may see. Read-only; templates get these frozen values and never a row."""
