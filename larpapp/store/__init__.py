"""Tables, queries and migrations. No decisions are made here."""
