"""Importing and exporting the cast."""
