"""Crosswords in files: .puz, .ipuz, and rows as text."""
