"""Worlds: the table, and what compiles into it."""
