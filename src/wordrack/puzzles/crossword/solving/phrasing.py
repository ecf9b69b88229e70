"""Phrases that no list holds, such as "steely gaze", made of words that fit some odds."""

import heapq
from itertools import islice
from math import prod
from operator import getitem
from typing import NamedTuple

from wordrack.language.phrase_model import LINK_UNIT, RARITY_UNIT, UNKNOWN, PhraseModel
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.planes import members
from wordrack.puzzles.crossword.composing import words_of_length
from wordrack.puzzles.crossword.solving import tuning as T
from wordrack.puzzles.crossword.solving.letter_pairs import Odds
from wordrack.puzzles.crossword.solving.odds import BITS_A_CENTIBEL, bits_in
from wordrack.search.budget import Budget

LONGEST_WORD = 12
WORDS_TRIED, WORDS_KEPT, DRAFTS_KEPT = 25, 5, 6


class Phrase(NamedTuple):
    """Some words, and how unlikely they are together, in centibels."""

    words: list[str]
    cost: int


class _Draft(NamedTuple):
    merit: float  # In bits: its fit, less its cost.
    cost: int
    ids: tuple[int, ...]
    pair: int


def phrases_for(
    heard: list[Odds], ends: set[int], model: PhraseModel, alphabet: Alphabet, budget: Budget
) -> list[Phrase]:
    """The phrases that are likeliest for some squares. `ends` are where words must end, if known."""
    size, tables = len(heard), model.tables
    allowed = [_likely_letters(odds, alphabet) for odds in heard]
    drafts: list[list[_Draft]] = [[_Draft(0, 0, (), UNKNOWN)], *([] for _ in heard)]
    for start in range(size):
        leading = heapq.nlargest(DRAFTS_KEPT, drafts[start])
        later = sorted(end for end in ends if end > start)[:1]
        for end in later or range(start + 1, min(size - (not start), start + LONGEST_WORD) + 1):
            if not leading:
                break
            block, ids = words_of_length(model, end - start, alphabet)
            plane = block.everything
            for place, letters in enumerate(allowed[start:end]):
                if letters and plane:
                    some = 0
                    for letter in letters:
                        some |= block.at(place, letter)
                    plane &= some
            budget.spend(6)
            if not plane:
                continue
            odds, words = heard[start:end], []
            for number in islice(members(plane), WORDS_TRIED):
                fit = bits_in(prod(map(getitem, odds, block.codes(number))))
                rarity = tables.rarities[ids[number]] * RARITY_UNIT
                words.append((fit - rarity * BITS_A_CENTIBEL, fit, rarity, ids[number]))
            budget.spend(2 * len(words))
            for _, fit, rarity, word in heapq.nlargest(WORDS_KEPT, words):
                budget.spend(2 * len(leading))
                for merit, cost, before, pair in leading:
                    link, pair = model.link(before[-1] if before else UNKNOWN, pair, word)
                    link += tables.closing_links[word] * LINK_UNIT * (end == size)
                    merit += fit - (rarity + link) * BITS_A_CENTIBEL
                    drafts[end].append(_Draft(merit, cost + rarity + link, (*before, word), pair))
    best = heapq.nlargest(T.PHRASES, drafts[size])
    return [Phrase([model.words[each] for each in draft.ids], draft.cost) for draft in best]


def _likely_letters(odds: Odds, alphabet: Alphabet) -> str:
    """The letters that are worth trying in a square, or none if most are."""
    least = max(odds) / T.LETTER_DOUBT
    letters = "".join(a for a, each in zip(alphabet.letters, odds, strict=True) if each > least)
    return letters if 2 * len(letters) < len(odds) else ""
