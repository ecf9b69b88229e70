"""Phrases that no list holds, such as "is it", made of words that are seen together."""

import heapq
from collections import defaultdict
from itertools import compress, islice
from typing import NamedTuple

from wordrack.language.phrase_model import LINK_UNIT, RARITY_UNIT, UNKNOWN, PhraseModel
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.block import Block
from wordrack.lexicon.keeping import remembered
from wordrack.lexicon.planes import flags_of
from wordrack.lexicon.section import Columns
from wordrack.puzzles.crossword.slot import Slot
from wordrack.search.budget import Budget
from wordrack.search.patterns import fitting_squares

MOST_WORDS = 5
WORDS_AT_A_PLACE = 250  # Of each length, the commonest that fit.
DRAFTS_AT_A_PLACE = 30  # Of those with several words. A first word is always gone on with.
PHRASES = 40
LOOSE_WORDS, LOOSE_PHRASES = 20, 24  # As those above, for words that need not be seen together.
STEPS_A_DRAFT, STEPS_A_LINK, FOLLOWERS_A_STEP = 3, 2, 25


class Draft(NamedTuple):
    """The start of a phrase. `pair` is the model's number for its last two words."""

    cost: int
    ids: tuple[int, ...]
    pair: int


_NO_WORDS = Draft(0, (), UNKNOWN)


@remembered(64)
def words_of_length(model: PhraseModel, length: int, alphabet: Alphabet) -> tuple[Block, list[int]]:
    """The model's words as a block, the commonest first, and their ids."""
    words = model.words
    ids = list(compress(range(len(words)), map(length.__eq__, map(len, words))))
    if length == 1:  # The model has every letter, for spelling out.
        ids = [each for each in ids if words[each] in "aio"]
    ids.sort(key=model.tables.rarities.__getitem__)
    tiles = alphabet.encode("".join(map(words.__getitem__, ids)))
    return Block(length, Columns(tiles, bytes(len(ids))), alphabet), ids


def compose(slot: Slot, model: PhraseModel, budget: Budget) -> list[tuple[int, list[str]]]:
    """The likeliest phrases for a slot of a known length, each with its cost."""
    tables, size = model.tables, slot.longest
    ends = slot.ends
    drafts: dict[int, list[Draft]] = defaultdict(list)
    for word in _starting_at(0, slot, model):
        drafts[len(model.words[word])].append(
            Draft(tables.rarities[word] * RARITY_UNIT, (word,), UNKNOWN)
        )
    for place in range(1, size):
        firsts = [each for each in drafts[place] if len(each.ids) == 1]
        others = [each for each in drafts[place] if 1 < len(each.ids) < MOST_WORDS]
        if not (firsts or others):
            continue
        fitting = set(_starting_at(place, slot, model))
        share = budget.left // (1 + sum(end > place for end in ends or range(size - 1)))
        stop = budget.left - share
        for cost, ids, pair in sorted(firsts + heapq.nsmallest(DRAFTS_AT_A_PLACE, others)):
            if budget.left < stop:
                break
            followers = tables.second_words[
                tables.pair_starts[ids[-1]] : tables.pair_starts[ids[-1] + 1]
            ]
            nexts = fitting.intersection(followers)
            budget.spend(
                STEPS_A_DRAFT + len(followers) // FOLLOWERS_A_STEP + STEPS_A_LINK * len(nexts)
            )
            for word in nexts:
                if not slot.rack or _is_spelled(slot, model, (*ids, word)):
                    link, next_pair = model.link(ids[-1], pair, word)
                    longer = Draft(
                        cost + tables.rarities[word] * RARITY_UNIT + link, (*ids, word), next_pair
                    )
                    drafts[place + len(model.words[word])].append(longer)
    whole = ((_closed(each, model), each.ids) for each in drafts[size])
    phrases = [
        (cost, [model.words[each] for each in ids]) for cost, ids in heapq.nsmallest(PHRASES, whole)
    ]
    return [(cost, words) for cost, words in phrases if slot.pattern.fits("".join(words))]


def compose_loosely(slot: Slot, model: PhraseModel, budget: Budget) -> list[tuple[int, list[str]]]:
    """As `compose`, for a slot whose breaks are known, of words that may never be seen together."""
    drafts = [_NO_WORDS]
    for place in sorted({0, *slot.ends} - {slot.longest}):
        words = _starting_at(place, slot, model)[:LOOSE_WORDS]
        budget.spend(STEPS_A_DRAFT * len(drafts) * len(words))
        longer = (_followed(draft, word, model) for draft in drafts for word in words)
        drafts = heapq.nsmallest(LOOSE_PHRASES, longer)
    return sorted((_closed(e, model), [model.words[word] for word in e.ids]) for e in drafts)


def cost_of(words: list[str], model: PhraseModel) -> int | None:
    """What some words cost as a phrase, if the model has seen each beside the next."""
    if not all(map(model.ids.__contains__, words)):
        return None
    draft = _NO_WORDS
    for word in words:
        draft = _followed(draft, model.ids[word], model)
        if draft.ids[1:] and draft.pair == UNKNOWN:
            return None
    return _closed(draft, model)


def _followed(draft: Draft, word: int, model: PhraseModel) -> Draft:
    cost, ids, pair = draft
    link, pair = model.link(ids[-1] if ids else UNKNOWN, pair, word)
    return Draft(cost + model.tables.rarities[word] * RARITY_UNIT + link, (*ids, word), pair)


def _closed(draft: Draft, model: PhraseModel) -> int:
    """A whole phrase's cost. One that could not end a sentence, such as "of the", costs more."""
    return draft.cost + model.tables.closing_links[draft.ids[-1]] * LINK_UNIT


def _starting_at(place: int, slot: Slot, model: PhraseModel) -> list[int]:
    """The words that fit from a place, none of which is the whole answer."""
    size, found = slot.longest, list[int]()
    squares = slot.pattern.squares(size)
    later = [end for end in sorted(slot.ends) if end > place]
    for end in later[:1] or range(place + 1, size + bool(place)):
        block, ids = words_of_length(model, end - place, slot.alphabet)
        plane = fitting_squares(block, squares[place:end])
        if plane and slot.rack:
            plane &= slot.rack.playable(block)
        found += islice(compress(ids, flags_of(plane)), WORDS_AT_A_PLACE) if plane else ()
    return found


def _is_spelled(slot: Slot, model: PhraseModel, ids: tuple[int, ...]) -> bool:
    assert slot.rack
    return len(slot.rack.lacks("".join(model.words[each] for each in ids))) <= slot.rack.blanks
