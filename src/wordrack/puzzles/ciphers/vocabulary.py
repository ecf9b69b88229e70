"""The words that a cipher's word may be, and what each costs.

Costs are in centibels. The constants were tuned on every other line of the reference cryptograms
and codewords.
"""

from collections.abc import Iterator
from itertools import combinations, islice
from typing import NamedTuple

from wordrack.language import entries, phrase_model
from wordrack.language.entries import UNVETTED, EntryBlock
from wordrack.language.languages import language_of
from wordrack.language.phrase_model import RARITY_UNIT, UNKNOWN, PhraseModel
from wordrack.language.written import kind_of, plain_letters
from wordrack.lexicon.block import Block
from wordrack.lexicon.compiler import columns_of
from wordrack.lexicon.entry import GRADE_BITS, OFFENSIVE, Entry
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.manifest import OWN_PHRASES
from wordrack.lexicon.planes import members
from wordrack.puzzles.ciphers.cipher import APOSTROPHE, CipherWord, Role, is_symbol
from wordrack.search.budget import Budget

COMMONEST, RAREST = 120, 850  # A user's list may give its words any rarity.
GRADE_STEP = 25
OFFENSIVE_COST = 100
UNVETTED_COST = 60
# What is added for being no game word, by the part that the word plays.
NAME_COST: dict[Role, int] = {"entry": 60, "word": 130, "name": -80}
ABBREVIATION_COST = 250
NAME_PARTS = 6  # A word of a text is seldom a name, so it is tried as this many times fewer.
SHORTEST_NAME = 4  # As part of a longer word. Almost any three letters are some abbreviation.
# Setters don't pick words as writers do, so in a grid rarity counts for less.
ENTRY_PERCENT, ENTRY_COST = 60, 250

SHELF_STEPS, PLACE_STEPS, LISTING_STEPS, TERM_STEPS = 3, 1, 12, 7


class Reading(NamedTuple):
    """A plain word, with its cost and its id in the phrase model."""

    cost: int
    text: str
    id: int


class _Shelf(NamedTuple):
    """The words of a block that repeat letters as a cipher's word does, less any clitic."""

    block: Block
    plane: int
    before: str = ""
    after: str = ""
    cost: int = 0


class Vocabulary:
    """A lexicon's words, names and phrases, and what its language joins to them."""

    def __init__(self, lexicon: Lexicon, budget: Budget, *, is_prose: bool) -> None:
        self.lexicon, self._budget = lexicon, budget
        self._language = language_of(lexicon)
        self.model = lexicon.part(phrase_model.PART, PhraseModel) if is_prose else None
        # A user's list borrows the built-in sections, but offers only its own words.
        self._entries = entries.entries_of(lexicon) if lexicon.is_built_in else None
        self._is_prose = is_prose
        self._blocks: dict[int, list[Block]] = {}
        self._shelves: dict[str, list[_Shelf]] = {}
        self._readings: dict[tuple[CipherWord, int, int], Reading | None] = {}

    def count(self, word: CipherWord) -> int:
        """About how many words repeat their letters as this one does."""
        return sum(shelf.plane.bit_count() for shelf in self._shelves_for(word.text))

    def readings(self, word: CipherWord, so_far: str, most: int) -> list[Reading]:
        """What a word may be, given the letters so far: at most `most` from each source."""
        letters = [(place, char) for place, char in enumerate(so_far) if not is_symbol(char)]
        best: dict[str, Reading] = {}
        for source, shelf in enumerate(self._shelves_for(word.text)):
            self._budget.spend(SHELF_STEPS + PLACE_STEPS * len(letters))
            if plane := _fitting(shelf, letters, so_far):
                self._budget.spend(LISTING_STEPS)
                is_aside = word.role == "word" and isinstance(shelf.block, EntryBlock)
                for number in islice(members(plane), most // NAME_PARTS + 1 if is_aside else most):
                    if (word, source, number) not in self._readings:
                        self._budget.spend(TERM_STEPS)
                        self._readings[word, source, number] = self._read(word, shelf, number)
                    if reading := self._readings[word, source, number]:
                        best[reading.text] = min(reading, best.get(reading.text, reading))
        return list(best.values())

    def cost_of(self, tiles: str) -> int | None:
        """The cost of some letters as one word, name or phrase, if they are one."""
        costs = []
        for block in self._blocks_of(len(tiles)):
            if isinstance(block, EntryBlock) and len(tiles) < SHORTEST_NAME:
                continue
            self._budget.spend(SHELF_STEPS)
            if (number := block.number_of(tiles, block.everything)) is not None:
                name_cost = NAME_COST["word"] if isinstance(block, EntryBlock) else 0
                costs.append(_cost(block.rarities[number], block.marks[number]) + name_cost)
        return min(costs, default=None)

    def _read(self, word: CipherWord, shelf: _Shelf, number: int) -> Reading | None:
        block, _, before, after, cost = shelf
        text = tiles = block.word(number)
        rarity, marks = block.rarities[number], block.marks[number]
        if APOSTROPHE in word.text:
            tiles = (before + text + after).replace(APOSTROPHE, "")
            text = _with_apostrophes(tiles, word.text)
            if not _repeats_alike(word.text, text):
                return None
        if isinstance(block, EntryBlock):
            forms = block.entry(number).forms
            if self._is_prose:
                stem = text[len(before) : len(text) - len(after)].replace(APOSTROPHE, "'")
                forms = tuple(each for each in forms if plain_letters(each).rstrip(".") == stem)
            if not forms:
                return None
            cost += min(_kind_cost(each, word.role) for each in forms)
        id_ = self.model.ids.get(tiles, UNKNOWN) if self.model else UNKNOWN
        if self.model and id_ != UNKNOWN:
            in_model = self.model.tables.rarities[id_] * RARITY_UNIT
            if not cost or not (before or after):
                rarity = (min(rarity, RAREST) + in_model) // 2
            elif self._language.contraction(tiles):
                rarity, cost = in_model, 0
        cost += _cost(rarity, marks)
        if word.role == "entry":
            cost = cost * ENTRY_PERCENT // 100 + ENTRY_COST
        return Reading(cost, text, id_)

    def _shelves_for(self, text: str) -> list[_Shelf]:
        if text not in self._shelves:
            self._shelves[text] = [each for each in self._stock(text) if each.plane]
        return self._shelves[text]

    def _stock(self, text: str) -> Iterator[_Shelf]:
        bare = text.replace(APOSTROPHE, "")
        for block in self._blocks_of(len(bare)):
            if bare == text or isinstance(block, EntryBlock):
                yield _Shelf(block, self._repeating(block, bare))
        if not self._is_prose:
            return
        for written, rarity in self._language.prose_words.items():
            if _outline(written) == _outline(text):
                tiles, alphabet = written.replace("'", ""), self.lexicon.alphabet
                columns = columns_of([Entry(tiles, rarity=rarity)], alphabet)
                block = Block(len(tiles), columns, alphabet)
                yield _Shelf(block, self._repeating(block, bare))
        for written, cost in self._language.clitics.items():
            clitic = written.replace("'", APOSTROPHE)
            before, after = (clitic, "") if clitic.endswith(APOSTROPHE) else ("", clitic)
            stem = text[len(before) : len(text) - len(after)]
            if stem and _outline(before + "x" * len(stem) + after) == _outline(text):
                for block in self._blocks_of(len(stem)):
                    yield _Shelf(block, self._repeating(block, stem), before, after, cost)

    def _repeating(self, block: Block, text: str) -> int:
        """The words that have one letter where a text has one symbol, and two where it has two."""
        plane, firsts = block.everything, dict[str, int]()
        for place, char in enumerate(text):
            if is_symbol(char) and firsts.setdefault(char, place) != place:
                plane &= block.alike(firsts[char], place)
        for one, other in combinations(firsts.values(), 2):
            plane = plane and plane & ~block.alike(one, other)
        self._budget.spend(2 * len(text) ** 2)
        return plane

    def _blocks_of(self, length: int) -> list[Block]:
        if length not in self._blocks:
            planes = self.lexicon.words(length, length).planes
            if self._entries:
                planes += self._entries.of_lengths(length, length).planes
            if not self._is_prose:
                planes += self.lexicon.entries_in(OWN_PHRASES).planes
            self._blocks[length] = [block for block, _ in planes if block.length == length]
        return self._blocks[length]


def _fitting(shelf: _Shelf, letters: list[tuple[int, str]], so_far: str) -> int:
    """A shelf's words that agree with the `letters` of a word that is deciphered so far."""
    block, plane, before, after, _ = shelf
    if APOSTROPHE in so_far:
        whole = before + "?" * (len(so_far) - len(before) - len(after)) + after
        if any(whole[place] not in ("?", char) for place, char in letters):
            return 0
        stem = so_far[len(before) : len(so_far) - len(after)].replace(APOSTROPHE, "")
        letters = [(place, char) for place, char in enumerate(stem) if not is_symbol(char)]
    for place, letter in letters:
        plane &= block.at(place, letter)
        if not plane:
            break
    return plane


def _cost(rarity: int, marks: int) -> int:
    cost = min(max(rarity, COMMONEST), RAREST) + GRADE_STEP * max(0, (marks & GRADE_BITS) - 1)
    return cost + OFFENSIVE_COST * bool(marks & OFFENSIVE) + UNVETTED_COST * bool(marks & UNVETTED)


def _kind_cost(written: str, role: Role) -> int:
    kind = kind_of(written)
    if kind == "abbreviation":
        return ABBREVIATION_COST
    return NAME_COST[role] if kind == "name" or role == "entry" else 0


def _outline(text: str) -> list[bool]:
    """Which of a text's characters are apostrophes."""
    return [char in ("'", APOSTROPHE) for char in text]


def _with_apostrophes(tiles: str, like: str) -> str:
    letters = iter(tiles)
    return "".join(char if char == APOSTROPHE else next(letters) for char in like)


def _repeats_alike(text: str, plain: str) -> bool:
    pairs = {pair for pair in zip(text, plain, strict=True) if is_symbol(pair[0])}
    return len(pairs) == len(dict(pairs)) == len({letter for _, letter in pairs})
