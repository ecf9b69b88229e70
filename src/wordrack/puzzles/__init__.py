"""The puzzles' rules: a module or package for each."""
