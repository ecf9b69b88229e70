"""Checks a text of several words, one word at a time."""

import re
from functools import cached_property
from typing import NamedTuple

from wordrack.errors import WordrackError
from wordrack.language.edits import edits, usual_distance
from wordrack.language.forms import bare, is_typed, nearest_first
from wordrack.lexicon.alphabet import APOSTROPHES, normalized, unmarked
from wordrack.lexicon.entry import LONGEST_WORD, Entry
from wordrack.puzzles.spelling.corrections import NearWord, Typo
from wordrack.puzzles.spelling.speller import Speller

SUGGESTIONS = 5

_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f\u00ad])+"
_WORD = re.compile(f"{_LETTERS}(?:['.]{_LETTERS})*")
_NO_PROSE = re.compile(r"\S*(?:[\d@_]|://|www\.)\S*")  # Numbers and addresses.
_ONE_APOSTROPHE = str.maketrans(dict.fromkeys(APOSTROPHES, "'"))


class Doubtful(NamedTuple):
    """A word of a text, and what it may stand for. It is `known` if it is right but unlikely."""

    typed: str
    start: int
    known: bool
    suggestions: list[str]


class Sentence:
    """A text's words, less what is joined to them: the 's of dog's, and the l' of l'eau.

    Its corrections are those of the text as one word, and the text with each word put right.
    """

    def __init__(self, text: str, most: int | None, speller: Speller) -> None:
        self._text, self._most, self._speller = text, most, speller
        before, after = speller.language.joined_before, speller.language.joined_after
        stem = re.compile(f"(?:{before})?(.+?)(?:{after})?", re.IGNORECASE)
        plain = text.translate(_ONE_APOSTROPHE)
        plain = _NO_PROSE.sub(lambda found: " " * len(found[0]), plain)
        words = [word.span() for word in _WORD.finditer(plain)]
        self._spans = [each.span(1) for word in words if (each := stem.fullmatch(plain, *word))]
        has_gap = len(text.split()) > 1
        self.is_one_word = not words or (len(words) == 1 and self._spans == words and not has_gap)

    @property
    def is_right(self) -> bool:
        """Whether the text is a known phrase, or each of its words is right."""
        return all(each.known for each in self.doubts)

    @property
    def total(self) -> int:
        """How many corrections there are."""
        return len(self._corrections)

    @property
    def hidden(self) -> int:
        """How many more there would be, were they not offensive."""
        return self._as_one_word.hidden if self._as_one_word else 0

    def corrections(self, offset: int, limit: int | None) -> list[NearWord]:
        """A page of the corrections, the likeliest first."""
        return self._corrections[offset:][:limit]

    @cached_property
    def doubts(self) -> list[Doubtful]:
        """The words that are wrong or unlikely."""
        if not self.is_one_word and self._whole and self._whole.is_right:
            return []
        doubts: list[Doubtful] = []
        cased = self._speller.alphabet.cased
        for start, stop in self._spans:
            typed = self._text[start:stop]
            if len(typed) == 1 and not self.is_one_word:  # An initial, or as in "plan b".
                continue
            typo = self._typo(typed, self._most)
            if typo and typo.is_right:
                if likelier := typo.likelier():
                    doubts.append(Doubtful(typed, start, True, [cased(likelier, typed)]))
                continue
            near = typo.corrections(0, SUGGESTIONS) if typo else []
            forms = [cased(each.entry.forms[0], typed) for each in near]
            doubts.append(Doubtful(typed, start, False, forms))
        return doubts

    @cached_property
    def _whole(self) -> Typo | None:
        return self._typo(self._text, self._most)

    @cached_property
    def _as_one_word(self) -> Typo | None:
        """The text as a typo of one word or set phrase, as "rec ieve" is.

        Nearly any words sound like some long one when they are run together. So such a reading may
        take no more edits than it does to put the words right one by one.
        """
        if not self._whole or len(self._text.split()) == 1:
            return self._whole
        most = usual_distance(self._tiles(self._text)) if self._most is None else self._most
        return self._typo(self._text, min(most, self._mended.distance) if self._mended else most)

    @cached_property
    def _corrections(self) -> list[NearWord]:
        found = self._as_one_word.corrections(0, None) if self._as_one_word else []
        mended = self._mended
        if not mended:
            return found
        twin = next((each for each in found if each.entry.word == mended.entry.word), None)
        if twin:
            text, forms = mended.entry.spellings[0], twin.entry.forms
            is_listed = any(is_typed(form, bare(text), self._speller.alphabet) for form in forms)
            forms = nearest_first(
                forms if is_listed else (*forms, text), bare(text), self._speller.alphabet
            )
            found.remove(twin)
            mended = twin._replace(entry=twin.entry._replace(spellings=forms))
        # "rec ieve" is nearer to one word than to any two.
        is_one = not self.is_right and found and found[0].distance < mended.distance + (not twin)
        found.insert(1 if is_one else 0, mended)
        return found

    @cached_property
    def _mended(self) -> NearWord | None:
        """The text with the likeliest word in place of each doubtful one, if any is wrong."""
        text = self._text
        for typed, start, _, suggestions in () if self.is_right else reversed(self.doubts):
            if suggestions and not self._may_be_a_name(typed, start, suggestions[0]):
                text = text[:start] + suggestions[0] + text[start + len(typed) :]
        if text == self._text and not self.is_right:
            return None
        old, new = (self._tiles(each) for each in (self._text, text))
        return NearWord(Entry(new, spellings=(" ".join(text.split()),)), edits(old, new))

    def _may_be_a_name(self, typed: str, start: int, nearest: str) -> bool:
        """Whether an unknown word is better left alone, as a name that is unlike any word."""
        old, new = self._tiles(typed), self._tiles(nearest)
        is_name = self._speller.language.has_names and any(
            each.forms[0][0].isupper() for each in self._speller.exactly(new)
        )
        starts_a_sentence = self._text[:start].rstrip()[-1:] in ".!?"
        slips = edits(*("".join(map(unmarked, each)) for each in (old, new)))
        return typed.istitle() and slips > 1 + starts_a_sentence + is_name

    def _tiles(self, text: str) -> str:
        return "".join(filter(None, map(self._speller.alphabet.tiles_for, normalized(text))))

    def _typo(self, typed: str, most: int | None) -> Typo | None:
        try:
            tiles = self._speller.alphabet.fold(typed.replace("?", ""), "word")
        except WordrackError:  # It holds digits, or another script.
            return None
        is_word = 0 < len(tiles) <= LONGEST_WORD
        return Typo(typed, tiles, most, self._speller) if is_word else None
