"""Codewords and cryptograms: finding the letter that each symbol stands for."""
