"""A cryptogram's text: its words and clauses, and the same text in plain letters."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from wordrack.errors import refusal
from wordrack.language.language import Language
from wordrack.language.languages import language_of
from wordrack.lexicon.alphabet import (
    APOSTROPHES,
    HYPHENS,
    INVISIBLE,
    LETTER_KINDS,
    QUOTES,
    normalized,
)
from wordrack.lexicon.index import Lexicon
from wordrack.messages import Message
from wordrack.puzzles.ciphers.cipher import APOSTROPHE, Cipher, CipherWord, Clause, Role
from wordrack.puzzles.ciphers.cracking import Cracked, crack
from wordrack.puzzles.ciphers.known import read_known
from wordrack.search.budget import Budget

MOST_AUTHOR_WORDS = 5

_LETTERS = rf"[^\W\d_{APOSTROPHES}]+"
_WORD = re.compile(rf"{_LETTERS}(?:[{APOSTROPHES}]{_LETTERS})*")
_DASH = f"[{re.escape(HYPHENS)}\u2015~]"
_JOINT = re.compile(rf"[\s{QUOTES}{APOSTROPHES}]*|[-\u2010\u2011]")  # Within a clause.
_STOP = re.compile("[.!?\u2026:;]")
_CREDIT = re.compile(rf"(?:[.!?\u2026\n{QUOTES}{APOSTROPHES}]\s*|\s){_DASH}|--|\u2014")
_FIVES = re.compile(r"(?:\w{5}\s+){6,}\w{1,5}\.?")
_UNSEEN = dict.fromkeys(ord(char) for char in INVISIBLE if not char.isspace())


class Cryptogram:
    """A text whose letters are symbols.

    A letter that the alphabet folds, such as é or ß, is not one of its symbols. Most tools that
    encipher leave such a letter as it is, but some move its accent to the symbol. `moves_accents`
    says which to assume.
    """

    def __init__(self, typed: str, language: Language, *, moves_accents: bool = False) -> None:
        self.text = normalized(typed.translate(_UNSEEN)).strip()
        self._language, self._alphabet = language, language.alphabet
        letters = {char: self._tiles(char) for char in self.text if _is_letter(char)}
        self.has_accents = any(
            len(tiles) == 1 and not self._is_plain(char, tiles) for char, tiles in letters.items()
        )
        self._symbols = {
            char: tiles
            for char, tiles in letters.items()
            if self._is_plain(char, tiles) or (moves_accents and len(tiles) == 1)
        }
        symbols = sorted(set(self._symbols.values()), key=self._alphabet.codes.__getitem__)
        if not symbols:
            raise refusal("text", Message("cryptogram-has-no-letters"))
        numbered = {char: chr(symbols.index(each)) for char, each in self._symbols.items()}
        self._as_searched = dict.fromkeys(APOSTROPHES, APOSTROPHE) | letters | numbered
        self.cipher = Cipher(symbols, list(self._clauses()))

    @property
    def is_in_fives(self) -> bool:
        """Whether it is printed in groups of five letters, which hide where its words end."""
        return bool(_FIVES.fullmatch(self.text))

    def deciphered(self, key: Mapping[str, str]) -> str:
        """The text with a letter for each symbol, and the case and punctuation that were typed."""
        plain = {char: self._like(char, each, key[each]) for char, each in self._symbols.items()}
        return self._alphabet.with_finals(self.text.translate(str.maketrans(plain)))

    def _like(self, typed: str, symbol: str, letter: str) -> str:
        """A letter with the case of what was typed for its symbol, and any accent it can bear."""
        if not self._is_plain(typed, symbol):
            parts, plain = (unicodedata.normalize("NFD", each) for each in (typed, symbol))
            letter = unicodedata.normalize("NFC", letter + parts[len(plain) :])[0]
        return self._alphabet.upper(letter) if typed.isupper() else letter

    def _is_plain(self, char: str, tiles: str) -> bool:
        """Whether a character is its tile with no accent: in either case, or as a word's last."""
        return len(tiles) == 1 and self._alphabet.lower(char) in (tiles, self._final(tiles))

    def _final(self, tile: str) -> str:
        return self._alphabet.with_finals(2 * tile)[1]

    def _tiles(self, char: str) -> str:
        tiles = self._alphabet.tiles_for(char)
        if tiles is None:
            fault = Message("cryptogram-strange-letter", character=self._alphabet.stranger(char))
            raise refusal("text", fault)
        return tiles

    def _clauses(self) -> Iterator[Clause]:
        # Python counts a few characters that are no letters, such as ½, as parts of words.
        text = "".join("0" if c.isalnum() and c not in self._as_searched else c for c in self.text)
        found = list(_WORD.finditer(text))
        gaps = _WORD.split(text)  # Before each word, and after the last.
        credits = [n for n in range(1, len(found)) if _CREDIT.search(gaps[n])]
        author = next((n for n in credits if len(found) - n <= MOST_AUTHOR_WORDS), len(found))
        # Capitals mark names only if they are few.
        capitals = sum(each[0][0].isupper() for each in found)
        is_cased = 2 * capitals <= len(found) and not self._language.capitalises_nouns
        words, opens = list[CipherWord](), True
        for n, word in enumerate(each[0] for each in found):
            is_marked = (
                is_cased and word[0].isupper() and len(word) > 1 and bool(words or not opens)
            )
            is_fragment = gaps[n][-1:].isdigit() or gaps[n + 1][:1].isdigit()  # As in 4th.
            role: Role = "name" if n >= author or is_marked or is_fragment else "word"
            words.append(CipherWord("".join(map(self._as_searched.__getitem__, word)), role))
            is_last = n + 1 in (author, len(found))
            if is_last or not _JOINT.fullmatch(gaps[n + 1]):
                closes = is_last or bool(_STOP.search(gaps[n + 1]))
                yield Clause(words, opens, closes)
                words, opens = [], closes


def crack_text(
    typed: str, items: Sequence[str], lexicon: Lexicon, budget: Budget
) -> tuple[Cryptogram, dict[str, str], Cracked]:
    """A text, its known letters and its keys, under the likelier reading of any accents."""
    language = language_of(lexicon)
    kept = Cryptogram(typed, language)
    moved = Cryptogram(typed, language, moves_accents=True) if kept.has_accents else kept
    known = read_known(items, moved.cipher.symbols, lexicon.alphabet)
    puzzles, outcomes = [kept, moved] if kept.has_accents else [kept], []
    for done, puzzle in enumerate(puzzles):
        share = Budget(lent := budget.left // (len(puzzles) - done))
        cracked = crack(puzzle.cipher, known, lexicon, share)
        budget.spend(lent - share.left)
        outcomes.append((puzzle, cracked, share))
    puzzle, cracked, share = min(outcomes, key=lambda each: each[1].cost)
    budget.complete = share.complete
    return puzzle, known, cracked


def _is_letter(char: str) -> bool:
    return unicodedata.category(char) in LETTER_KINDS and char not in "\u00aa\u00ba"
