"""Alphabets, letter multisets, and the index: its format, its reader and its compiler."""
