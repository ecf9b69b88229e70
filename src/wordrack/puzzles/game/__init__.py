"""The puzzles that wordrack sets."""
