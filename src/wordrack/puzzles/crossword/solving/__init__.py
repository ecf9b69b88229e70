"""Solves a whole grid, from its clues and its crossings together."""
