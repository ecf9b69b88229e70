"""Anagrams of several words: finding them, and ranking them so that the good one comes first."""
