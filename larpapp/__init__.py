"""A field tool for live-action role-playing."""
