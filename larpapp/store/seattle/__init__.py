"""Dark Seattle's tables and queries."""
