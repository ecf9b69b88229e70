"""Reads word lists as people have them: packed or not, in any encoding, with or without columns."""
