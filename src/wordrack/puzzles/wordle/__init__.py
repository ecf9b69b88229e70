"""Wordle: colours, advice, reviews, and whole strategies."""
