"""What a language is to wordrack. Code reads these fields, and never asks which language it has."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import islice, product
from types import MappingProxyType
from typing import Any, NamedTuple

from wordrack.language.inflections import ED, ING, Rule, S, regular_form
from wordrack.lexicon.alphabet import Alphabet

MOST_READINGS = 16


class Tile(NamedTuple):
    """What a tile of a board game is worth, and how many the bag has."""

    value: int
    copies: int


class Language(NamedTuple):
    """One language's own facts: its `wordlists/CODE/language.toml` has a key for each field.

    What is known of each of its words is in its lexicon's other sections.
    """

    alphabet: Alphabet
    # By board game: each value, and then its tiles with their counts, as in "1: a9 e12; 2: d4".
    tile_sets: Mapping[str, str] = MappingProxyType({})
    # The letters that Countdown draws from, by how many of each there are, if not Scrabble's bag.
    piles: Mapping[str, str] = MappingProxyType({})
    # Its regular inflections, the likelier reading of a suffix first.
    inflections: Sequence[Rule] = ()
    # By ending: how many times less likely a setter is to choose a word for having it.
    shunned: Mapping[str, int] = MappingProxyType({})
    # By part of speech: the inflections that its definitions don't list, as a rule finds them.
    unlisted_forms: Mapping[str, Sequence[Rule]] = MappingProxyType({})
    # By board game: the fewest tiles in the bag that allow a swap, where its own rule differs.
    fewest_to_swap: Mapping[str, int] = MappingProxyType({})
    # By board game: how many blanks its bag has, where that differs.
    blanks: Mapping[str, int] = MappingProxyType({})
    # What is typed for a letter on a keyboard that lacks it.
    stand_ins: Mapping[str, str] = MappingProxyType({})
    # The letters that its crosswords write as two, each with that pair.
    grid_spelling: Mapping[str, str] = MappingProxyType({})
    # If it writes any compound as one word: what may stand between the parts, where "" is nothing.
    compound_links: Sequence[str] = ()
    # A pattern for the end of a part that always takes the usual link: the first that has letters.
    always_linked: str = ""
    # Patterns for what an apostrophe joins to any word, before it and after it.
    joined_before: str = ""
    joined_after: str = ""
    possessive: str = ""  # What an owner's name ends with, if that has an apostrophe.
    # What an apostrophe joins to a word in prose, each with how rare it is there, in centibels.
    clitics: Mapping[str, int] = MappingProxyType({})
    # Words of prose that a list of game words may lack, each with how rare it is.
    prose_words: Mapping[str, int] = MappingProxyType({})
    # By an ending such as 'll: what it `means`, and the words that it comes `after`.
    contracted_endings: Mapping[str, Mapping[str, Any]] = MappingProxyType({})
    # The other contractions, and what they stand for.
    contractions: Mapping[str, str] = MappingProxyType({})
    # Whether its lexicon has names and abbreviations, which their capitals tell from words.
    has_names: bool = False
    capitalises_nouns: bool = False
    has_dialects: bool = False  # Whether its lexicon marks US and UK spellings.
    # With spaces between: words to keep out of a crossword, and those that its phrases may share.
    distasteful: str = ""
    little_words: str = ""
    strained: str = ""  # Likewise, words that are graded as common but that nobody says.

    def __hash__(self) -> int:
        return hash(self.alphabet)

    @property
    def code(self) -> str:
        """Its short name, such as en."""
        return self.alphabet.language

    def tiles(self, game: str) -> dict[str, Tile]:
        """A board game's tiles, by their letters. A few have two."""
        groups = (each.partition(":") for each in self.tile_sets.get(game, "").split(";"))
        return {
            letters: Tile(int(value), int(each.removeprefix(letters)))
            for value, _, tiles in groups
            for each in tiles.split()
            for letters in [each.rstrip("0123456789")]
        }

    def letter_values(self) -> dict[str, int]:
        """What Scrabble gives for each letter of the alphabet: 0 for one with no tile."""
        tiles = self.tiles("scrabble")
        return {each: tiles[each].value if each in tiles else 0 for each in self.alphabet.letters}

    def pile_sizes(self) -> dict[str, int]:
        """How many of each letter Countdown's piles have."""
        if self.piles:
            return {letter: int(count) for count, pile in self.piles.items() for letter in pile}
        bag = self.tiles("scrabble").items()
        return {letter: tile.copies for letter, tile in bag if len(letter) == 1 and tile.copies}

    def contraction(self, tiles: str) -> tuple[str, str] | None:
        """The contraction that some tiles spell, and what it stands for: I'd, I would or I had."""
        return _contractions(self).get(tiles)

    def times_shunned(self, word: str, is_word: Callable[[str], object]) -> int:
        """How many times less likely a word is for being a plural or the like: 1 if it is none."""
        for rule in self.inflections:
            if rule.ending in self.shunned and (stem := rule.stem_of(word)) and is_word(stem):
                return self.shunned[rule.ending]
        return 1

    def distasteful_forms(self) -> set[str]:
        """The distasteful words, with their plurals and participles."""
        stems = [self.alphabet.fold(each, None) for each in self.distasteful.split()]
        endings = {rule.ending for rule in self.inflections} & {S, ED, ING}
        return {
            *stems,
            *(regular_form(s, each, self.inflections) for s in stems for each in endings),
        }

    def readings(self, tiles: str) -> list[str]:
        """Some tiles, with some of their stand-ins read as the letters themselves: fuer as für."""
        stand_ins, choices, at = self.stand_ins, [], 0
        if not stand_ins:
            return []
        while at < len(tiles):
            pair = tiles[at : at + 2]
            choices.append([stand_ins[pair], pair] if pair in stand_ins else [tiles[at]])
            at += len(choices[-1][-1])
        found = map("".join, islice(product(*choices), MOST_READINGS))
        return [each for each in found if each != tiles]


@lru_cache(maxsize=8)
def _contractions(language: Language) -> dict[str, tuple[str, str]]:
    regular = {
        word + ending: " or ".join(f"{word} {each}" for each in rule["means"])
        for ending, rule in language.contracted_endings.items()
        for word in rule["after"].split()
    }
    every = {**regular, **language.contractions}.items()
    return {language.alphabet.fold(form, None): (form, text) for form, text in every}
