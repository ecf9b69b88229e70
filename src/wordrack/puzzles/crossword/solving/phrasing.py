"""Phrases that no list holds, such as "red teapot", made of words that fit some odds."""

import heapq
from collections.abc import Iterator
from itertools import islice
from math import prod
from operator import getitem
from typing import NamedTuple

from wordrack.language.phrase_model import LINK_UNIT, RARITY_UNIT, UNKNOWN, PhraseModel
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.planes import members
from wordrack.puzzles.crossword.composing import words_of_length
from wordrack.puzzles.crossword.solving.letter_pairs import Odds
from wordrack.puzzles.crossword.solving.odds import BITS_A_CENTIBEL, bits_in
from wordrack.search.budget import Budget

LONGEST_WORD = 12
WORDS_TRIED, WORDS_KEPT = 25, 5  # For each run of squares.
DRAFTS_KEPT, PHRASES = 6, 12
LETTER_DOUBT = 60  # No letter is tried that is so many times less likely than a square's best.
STEPS_A_RUN, STEPS_A_WORD, STEPS_A_LINK = 5, 1, 2


class Phrase(NamedTuple):
    """Some words, and how unlikely they are together, in centibels."""

    words: list[str]
    cost: int


class _Draft(NamedTuple):
    merit: float  # In bits: its fit, less its cost.
    cost: int
    ids: tuple[int, ...]
    pair: int


class _Word(NamedTuple):
    merit: float
    rarity: int
    id: int


def phrases_for(
    heard: list[Odds], ends: set[int], model: PhraseModel, alphabet: Alphabet, budget: Budget
) -> list[Phrase]:
    """The likeliest phrases for some squares. `ends` are where words must end, if that is known."""
    size, closing = len(heard), model.tables.closing_links
    allowed = [_likely_letters(odds, alphabet) for odds in heard]
    drafts: list[list[_Draft]] = [[_Draft(0, 0, (), UNKNOWN)], *([] for _ in heard)]
    for start in range(size):
        leading = heapq.nlargest(DRAFTS_KEPT, drafts[start])
        last = min(size if start else size - 1, start + LONGEST_WORD)
        later = sorted(end for end in ends if end > start)[:1] or range(start + 1, last + 1)
        for end in later if leading else ():
            words = list(_words(heard[start:end], allowed[start:end], model, alphabet))
            budget.spend(STEPS_A_RUN + STEPS_A_WORD * len(words))
            for word in heapq.nlargest(WORDS_KEPT, words):
                budget.spend(STEPS_A_LINK * len(leading))
                for merit, cost, before, pair in leading:
                    link, next_pair = model.link(before[-1] if before else UNKNOWN, pair, word.id)
                    link += closing[word.id] * LINK_UNIT * (end == size)
                    total, ids = merit + word.merit - link * BITS_A_CENTIBEL, (*before, word.id)
                    drafts[end].append(_Draft(total, cost + word.rarity + link, ids, next_pair))
    best = heapq.nlargest(PHRASES, drafts[size])
    return [Phrase([model.words[each] for each in draft.ids], draft.cost) for draft in best]


def _words(
    heard: list[Odds], allowed: list[str], model: PhraseModel, alphabet: Alphabet
) -> Iterator[_Word]:
    """The commonest words that have allowed letters in a run of squares."""
    block, ids = words_of_length(model, len(heard), alphabet)
    plane = block.everything
    for place, letters in enumerate(allowed):
        if letters and plane:
            plane &= sum(block.at(place, letter) for letter in letters)  # They share no word.
    for number in islice(members(plane), WORDS_TRIED) if plane else ():
        fit = bits_in(prod(map(getitem, heard, block.codes(number))))
        rarity = model.tables.rarities[ids[number]] * RARITY_UNIT
        yield _Word(fit - rarity * BITS_A_CENTIBEL, rarity, ids[number])


def _likely_letters(odds: Odds, alphabet: Alphabet) -> str:
    """The letters that are worth trying in a square, or none if most are."""
    least = max(odds) / LETTER_DOUBT
    letters = "".join(a for a, each in zip(alphabet.letters, odds, strict=True) if each > least)
    return letters if 2 * len(letters) < len(odds) else ""
