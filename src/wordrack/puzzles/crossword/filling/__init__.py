"""Filling a setter's grid with entries that cross."""
