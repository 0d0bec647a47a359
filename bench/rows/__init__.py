"""The rows of the table. Each is a function from an Effort to its lines."""
