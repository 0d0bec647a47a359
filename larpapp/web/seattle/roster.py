"""Retiring, copying and erasing characters."""
