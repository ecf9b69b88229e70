"""Crossing letters: a pattern that a whole phrase must fit."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from math import comb

from wordrack.errors import WordrackError
from wordrack.lexicon.alphabet import BLANK, Alphabet
from wordrack.messages import Message
from wordrack.search.budget import Budget
from wordrack.search.patterns import Digits, Pattern, Square, fits_digits
from wordrack.search.phrases.beam import Choices, Draft
from wordrack.search.phrases.shape import Shape, squares_in

MOST_PLACINGS = 500  # Of a pattern's digits between stars. Each phrase may be tried in them all.
DIGIT_STEPS = 3  # To check one word against a pattern's digits.

Followers = Callable[[Draft], Iterable[int]]


def check_pattern(pattern: Pattern, length: int) -> None:
    """Refuse a pattern that can't cover a phrase of this many letters."""
    if not pattern.shortest <= length <= pattern.longest:
        detail = Message("pattern-and-phrase-differ", pattern=pattern.shortest, phrase=length)
        raise WordrackError("contradiction", detail, "pattern")
    roving = len(pattern.roving)
    if comb(length - pattern.shortest + roving, roving) > MOST_PLACINGS:
        raise pattern.too_loose()


class Crossing:
    """A pattern laid over a shape. It may cover the printed words, or only the empty squares.

    `squares` says, for each letter of the whole phrase, what may stand there, and `digits` which
    of them are alike.
    """

    def __init__(self, pattern: Pattern | None, shape: Shape, alphabet: Alphabet) -> None:
        self._pattern = pattern or Pattern("*", alphabet)
        skips_printed = self._pattern.longest == squares_in(shape)
        covered = [
            not (skips_printed and piece.printed) for piece in shape for _ in range(piece.length)
        ]
        if pattern:
            check_pattern(pattern, sum(covered))
        known = iter(self._pattern.squares(sum(covered)))
        any_letter = frozenset(alphabet.letters)
        self.squares: list[Square] = [next(known) if each else any_letter for each in covered]
        places = [place for place, each in enumerate(covered) if each]
        self.digits: Digits = [(places[n], d) for n, d in self._pattern.placed_digits(len(places))]

    def admits(self, words: Iterable[str]) -> bool:
        """Checks what `squares` can't express: digits, and letters between stars as in `*ab*`."""
        text = "".join(words)
        is_placed = len(self._pattern.runs) <= 2
        return fits_digits(self.digits, text) if is_placed else self._pattern.fits(text)


class Repeats:
    """Keeps a phrase to a pattern's digits as it is written from some letters, with ? for any."""

    def __init__(self, digits: Digits, letters: str, budget: Budget) -> None:
        self._digits, self._budget = digits, budget
        self._supply, self._blanks = Counter(letters), letters.count(BLANK)

    def narrowed(self, after: Followers, choices: Choices) -> Followers:
        """Those of the words that may follow a draft which the digits allow."""

        def allowed(draft: Draft) -> Iterator[int]:
            start = "".join([term.word for term in draft.terms])
            return (n for n in after(draft) if self._allow(start + choices.terms[n].word))

        return allowed if self._digits else after

    def _allow(self, text: str) -> bool:
        """Whether a phrase's start fits the digits, and leaves letters for their later places."""
        self._budget.spend(DIGIT_STEPS + len(self._digits) // 2)
        if not fits_digits(self._digits, text):
            return False
        letters = {digit: text[place] for place, digit in self._digits if place < len(text)}
        owed = "".join([letters.get(d, "") for place, d in self._digits if place >= len(text)])
        whole = text + owed
        return all(whole.count(each) <= self._supply[each] + self._blanks for each in owed)
