"""The slow, obvious twins of the solver's fast paths. They import nothing of it."""

import re
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, permutations, product

SCRABBLE = dict(
    zip(
        "abcdefghijklmnopqrstuvwxyz",
        [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10],
        strict=True,
    )
)


def fits(word, pattern):
    """Digits are tried as every choice of different letters from the word."""
    if digits := sorted(set(re.findall("[0-9]", pattern))):
        choices = (dict(zip(digits, c, strict=True)) for c in permutations(set(word), len(digits)))
        return any(fits(word, pattern.translate(str.maketrans(each))) for each in choices)
    wild = {"?": ".", "_": ".", "*": ".*", "@": "[aeiou]", "#": "[^aeiou]", "!": "^"}
    return re.fullmatch("".join(wild.get(char, char) for char in pattern), word) is not None


def cipher_keys(cipher_words, words):
    """Every key, with no letter twice, that turns each of some lists of symbols into a word."""
    symbols = sorted({symbol for each in cipher_words for symbol in each})
    choices = permutations(sorted(set("".join(words))), len(symbols))
    keys = (dict(zip(symbols, each, strict=True)) for each in choices)
    return [k for k in keys if all("".join(map(k.get, each)) in words for each in cipher_words)]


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


def wordle_colors(guess, answer):
    marks = ["G" if a == b else "-" for a, b in zip(guess, answer, strict=True)]
    for place, letter in enumerate(guess):
        claimed = sum(a == letter and mark != "-" for a, mark in zip(guess, marks, strict=True))
        if marks[place] == "-" and claimed < answer.count(letter):
            marks[place] = "Y"
    return "".join(marks)


def hard_mode_allows(guess, earlier, marks):
    greens = all(mark != "G" or a == b for a, b, mark in zip(guess, earlier, marks, strict=True))
    shown = Counter(letter for letter, mark in zip(earlier, marks, strict=True) if mark != "-")
    return greens and shown <= Counter(guess)


def fewest_guesses(answers, guesses, turns, hard):
    """The least total over all strategies, by trying every one."""
    if not answers:
        return 0
    totals = [float("inf")]
    for guess in guesses if turns else ():
        groups = {}
        for answer in answers:
            groups.setdefault(wordle_colors(guess, answer), []).append(answer)
        if len(groups) > 1 or guess in answers:
            totals.append(len(answers))
            for marks, group in groups.items():
                legal = [
                    each for each in guesses if not hard or hard_mode_allows(each, guess, marks)
                ]
                totals[-1] += (
                    0 if group == [guess] else fewest_guesses(group, legal, turns - 1, hard)
                )
    return min(totals)


@cache
def edits(one, other):
    """Insertions, deletions, replacements and swaps of neighbours, no letter touched twice."""
    if not one or not other:
        return len(one + other)
    ways = [edits(one[1:], other) + 1, edits(one, other[1:]) + 1]
    ways.append(edits(one[1:], other[1:]) + (one[0] != other[0]))
    if len(one) > 1 and one[:2] == other[1::-1]:
        ways.append(edits(one[2:], other[2:]) + 1)
    return min(ways)
