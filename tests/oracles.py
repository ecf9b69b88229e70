"""The slow, obvious twins of the solver's fast paths. They import nothing of it."""

import re
from collections import Counter
from itertools import combinations_with_replacement, product

SCRABBLE = dict(
    zip(
        "abcdefghijklmnopqrstuvwxyz",
        [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10],
        strict=True,
    )
)


def fits(word, pattern):
    wild = {"?": ".", "_": ".", "*": ".*", "@": "[aeiou]", "#": "[^aeiou]", "!": "^"}
    return re.fullmatch("".join(wild.get(char, char) for char in pattern), word) is not None


def play(word, rack, through=""):
    """(score, blank places, bingo) if the rack and the board letters make the word, else None."""
    if Counter(through) - Counter(word) or len(word) == len(through):
        return None
    lacking = Counter(word) - Counter(rack + through)
    if lacking.total() > rack.count("?"):
        return None
    blanks = sorted(
        place
        for letter, count in lacking.items()
        for place in [n for n, char in enumerate(word, 1) if char == letter][-count:]
    )
    score = sum(SCRABBLE[char] for place, char in enumerate(word, 1) if place not in blanks)
    return score, blanks, len(word) - len(through) == 7


def word_sets(letters, words, most):
    """Every set of at most `most` words, repeats allowed, that uses the letters exactly."""
    usable = sorted(word for word in words if not Counter(word) - Counter(letters))
    return {
        found
        for count in range(1, most + 1)
        for found in combinations_with_replacement(usable, count)
        if sorted("".join(found)) == sorted(letters)
    }


def shaped_phrases(letters, words, lengths):
    """Every phrase of these lengths that the letters make, where ? is a blank."""
    return {
        " ".join(found)
        for found in product(*([word for word in words if len(word) == n] for n in lengths))
        if not Counter(letters.replace("?", "")) - Counter("".join(found))
    }
