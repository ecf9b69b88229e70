"""Crossword patterns: `?` `.` `_` one letter, `*` any run, `[abc]`, `[!abc]`, `@` and `#`.

A digit is one letter too. The same digit is the same letter, and different digits are not.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile

from wordrack.errors import WordrackError
from wordrack.lexicon.alphabet import APOSTROPHES, HYPHENS, Alphabet, is_space, normalized
from wordrack.lexicon.block import Block
from wordrack.lexicon.entry import LONGEST_WORD
from wordrack.messages import Message, clipped

Square = frozenset[str]  # The letters that may stand at one place.
Digits = Sequence[tuple[int, str]]  # Some places, each with the digit that stands there.

DIGITS = "0123456789"
# A run between two stars that brings in a new digit has to be tried at every place.
MOST_ROVING = 3


class Pattern:
    """A pattern, as the runs of squares between its stars: `b?n*s` is `b?n` and `s`.

    In `runs` a digit's square takes any letter. `digits` has the digits of each run.
    """

    def __init__(self, typed: str, alphabet: Alphabet) -> None:
        self._typed = typed
        self._alphabet = alphabet
        self._any = frozenset(alphabet.letters)
        self.runs, self.digits = self._parse()
        self.has_digits = any(self.digits)
        self.shortest = sum(map(len, self.runs))
        self.longest = self.shortest if len(self.runs) == 1 else LONGEST_WORD
        if self.shortest > LONGEST_WORD:
            fault = Message("too-many-letters", count=self.shortest, most=LONGEST_WORD)
            raise self._error(fault, "too-large")
        if not self.longest:
            raise self._error(Message("pattern-empty"))
        # The numbers of the runs between two stars that have a digit which no earlier run has.
        self.roving = [n for n in range(1, len(self.runs) - 1) if self._brings_a_digit(n)]
        if len(self.roving) > MOST_ROVING:
            raise self.too_loose()

    def too_loose(self) -> WordrackError:
        """The error for a pattern whose digits could stand in too many ways to try."""
        return self._error(Message("pattern-digits-too-loose"), "too-large")

    def fitting(self, block: Block) -> int:
        """The words of a block that fit."""
        if not self.shortest <= block.length <= self.longest:
            return 0
        slack, places = block.length - self.shortest, dict[str, int]()
        plane = self._laid(block, 0, 0, block.everything, places)
        if len(self.runs) == 1:
            return plane
        plane = self._laid(block, -1, block.length - len(self.runs[-1]), plane, places)
        return self._between(block, 1, len(self.runs[0]), [plane] * (slack + 1), places)

    def _between(
        self, block: Block, number: int, earliest: int, reached: list[int], places: dict[str, int]
    ) -> int:
        """The words in which the runs between stars fit, from one of them on.

        That run can sit at its `earliest` place or later. reached[n] holds the words in which the
        runs before it fit and leave it free to sit n places later.
        """
        if number == len(self.runs) - 1 or not reached[-1]:
            return reached[-1]
        after, found, onward = earliest + len(self.runs[number]), 0, []
        for shift, among in enumerate(reached):
            more = dict(places)
            plane = self._laid(block, number, earliest + shift, among & ~found, more)
            if len(more) > len(places):  # What follows depends on where the new digits stand.
                later = [plane] * (len(reached) - shift)
                plane = self._between(block, number + 1, after + shift, later, more)
            found |= plane
            onward.append(found)
        if len(more) > len(places):
            return found
        return self._between(block, number + 1, after, onward, places)

    def _laid(
        self, block: Block, number: int, start: int, among: int, places: dict[str, int]
    ) -> int:
        """The words of `among` that fit a run at a place. `places` gains the run's new digits."""
        among = fitting_squares(block, self.runs[number], start, among)
        for offset, digit in self.digits[number]:
            if digit in places:
                among = among and among & block.alike(places[digit], start + offset)
                continue
            for other in places.values():
                among = among and among & ~block.alike(other, start + offset)
            places[digit] = start + offset
        return among

    def _brings_a_digit(self, number: int) -> bool:
        earlier = {digit for run in self.digits[:number] for _, digit in run}
        return any(digit not in earlier for _, digit in self.digits[number])

    def placed_digits(self, length: int) -> Digits:
        """The digits whose places in a text are sure, which are those not between two stars."""
        start = length - len(self.runs[-1])
        last = [(start + offset, digit) for offset, digit in self.digits[-1]]
        return [*self.digits[0], *(last if len(self.runs) > 1 else ())]

    def squares(self, length: int) -> list[Square]:
        """What the pattern says of each place of a text. Runs between two stars have no place."""
        first, last = self.runs[0], self.runs[-1] if len(self.runs) > 1 else []
        return [*first, *[self._any] * (length - len(first) - len(last)), *last]

    def fits(self, text: str) -> bool:
        """Whether one text fits."""
        return bool(self._expression.fullmatch(text))

    def source(self, seen: list[str]) -> str:
        """The pattern as a regular expression for one word.

        `seen` has the digits of earlier words in the same expression, and gains this one's. A run
        between stars that has no new digit keeps its earliest place, so little backtracks.
        """
        runs = []
        for number, run in enumerate(self.runs):
            squares = [f"[{''.join(each)}]" if each else "(?!)" for each in run]
            for offset, digit in self.digits[number]:
                squares[offset] = _digit_source(digit, seen)
            text = "".join(squares)
            if number in self.roving:
                text = rf"\w*?{text}"
            elif number:
                text = rf"\w*{text}" if number == len(self.runs) - 1 else rf"(?>\w*?{text})"
            runs.append(text)
        return "".join(runs)

    @cached_property
    def _expression(self) -> re.Pattern[str]:
        return re.compile(self.source([]))

    def _parse(self) -> tuple[list[list[Square]], Sequence[Digits]]:
        wild = dict.fromkeys("?._", self._any)
        wild |= {"@": self._alphabet.vowels, "#": self._alphabet.consonants}
        # Phones turn three dots into an ellipsis.
        text = normalized(self._typed).replace("\u2026", "...")
        if text.count("[") > text.count("]"):
            raise self._error(Message("pattern-unclosed-bracket"))
        chars = (char for char in text if char not in APOSTROPHES and not is_space(char))
        runs: list[list[Square]] = [[]]
        digits: list[list[tuple[int, str]]] = [[]]
        for char in chars:
            if char == "*":
                runs.append([])
                digits.append([])
            elif char in DIGITS:
                digits[-1].append((len(runs[-1]), char))
                runs[-1].append(self._any)
            elif char == "[":
                runs[-1].append(self._choice(chars))
            elif char in wild:
                runs[-1].append(wild[char])
            elif char in HYPHENS:
                raise self._error(Message("pattern-has-a-dash"))
            else:
                runs[-1] += [frozenset(tile) for tile in self._tiles(char, in_brackets=False)]
        return runs, digits

    def _choice(self, chars: Iterator[str]) -> Square:
        inside = "".join(takewhile(lambda char: char != "]", chars))
        barring = inside.startswith(("!", "^"))
        letters = frozenset(
            "".join(self._tiles(char, in_brackets=True) for char in inside[barring:])
        )
        if not letters:
            raise self._error(Message("pattern-empty-brackets"))
        return self._any - letters if barring else letters

    def _tiles(self, char: str, *, in_brackets: bool) -> str:
        tiles = self._alphabet.tiles_for(char)
        if tiles is None:
            stranger = self._alphabet.stranger(char)
            raise self._error(
                Message("pattern-strange-character", character=stranger, in_brackets=in_brackets)
            )
        return tiles

    def _error(self, fault: Message, code: str = "bad-input") -> WordrackError:
        return pattern_error(self._typed, fault, code)


def _digit_source(digit: str, seen: list[str]) -> str:
    if digit in seen:
        return f"(?P=d{digit})"
    others = "".join(f"(?!(?P=d{each}))" for each in seen)
    seen.append(digit)
    return rf"{others}(?P<d{digit}>\w)"


def pattern_error(typed: str, fault: Message, code: str = "bad-input") -> WordrackError:
    """An error about a typed pattern."""
    return WordrackError(code, fault.about(Message("the-pattern", text=clipped(typed))), "pattern")


def fitting_squares(block: Block, run: Sequence[Square], start: int = 0, among: int = -1) -> int:
    """The words of `among` that fit a run of squares, laid from a place."""
    among &= block.everything
    for place, square in enumerate(run, start):
        if not among:
            break
        barred = block.letters - square
        allowing = len(square) <= len(barred)
        plane = 0
        for letter in square if allowing else barred:
            plane |= block.at(place, letter)
        among &= plane if allowing else block.everything ^ plane
    return among


def fits_squares(squares: Sequence[Square], text: str) -> bool:
    """Whether a text fits some squares, as far as both go."""
    return all(map(frozenset.__contains__, squares, text))


def fits_digits(digits: Digits, text: str) -> bool:
    """Whether a text has one letter for each digit, and another for another, as far as it goes."""
    pairs = {(digit, text[place]) for place, digit in digits if place < len(text)}
    return len(pairs) == len(dict(pairs)) == len({letter for _, letter in pairs})
