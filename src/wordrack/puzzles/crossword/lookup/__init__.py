"""Reads a clue by looking its words up in a thesaurus and in definitions.

This serves every language but English, which has the data for a `Judge`.
"""
