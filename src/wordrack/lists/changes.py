"""The words and phrases that a user has added to a lexicon or removed from it, as they are stored.

The text is UTF-8 and may be edited. Comments start with #, and are kept.

    # wordrack changes 1          # wordrack changes 2          # wordrack changes 3
    +heathrow                     +rain check                   +rain check;60
    -pap                          -pap                          +etui;10

Version 2 adds phrases, and version 3 crossword scores. The text is written in the earliest version
that can hold it, and every later release must read them all.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from wordrack.errors import WordrackError
from wordrack.language.scores import GOOD
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.amending import amended
from wordrack.lexicon.entry import Entry, grade_marks
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.manifest import OWN_PHRASES
from wordrack.lexicon.own_scores import BEST_SCORE, CHANGED_SCORES, pack_scores
from wordrack.lexicon.source import Compiled
from wordrack.lists.own import check_header
from wordrack.lists.reading.word_list import WordList
from wordrack.messages import Message, clipped

HEADERS = ("# wordrack changes 1", "# wordrack changes 2", "# wordrack changes 3")


class Subject(NamedTuple):
    """What a change is about. The word "alot" and the phrase "a lot" change apart."""

    tiles: str
    is_phrase: bool


class Changes:
    """`signed` has a line, such as +café, for each subject. A subject's last line counts.

    `scores` has those of the added subjects that were given one.
    """

    def __init__(self, name: str, text: str, alphabet: Alphabet) -> None:
        """Read a stored text, which may be empty."""
        if text:
            check_header(name, text, HEADERS)
        self._alphabet = alphabet
        self._lines = text.rstrip().splitlines()[1:]
        self._places: dict[Subject, int] = {}
        self.signed: dict[Subject, str] = {}
        self.scores: dict[Subject, int] = {}
        for place, line in enumerate(self._lines):
            if word := line.partition("#")[0].strip():
                sign = "-" if word.startswith("-") else "+"
                try:
                    self._places[self._note(sign, word.removeprefix(sign))] = place
                except WordrackError as error:
                    said = Message("list-change-not-a-word", name=name, line=place + 2)
                    raise WordrackError("unavailable", said) from error

    def apply(self, sign: str, typed: Iterable[str]) -> None:
        """Add (+) or remove (-) some more words."""
        for word in typed:
            subject = self._note(sign, word)
            if (place := self._places.setdefault(subject, len(self._lines))) == len(self._lines):
                self._lines.append("")
            _, mark, comment = self._lines[place].partition("#")
            self._lines[place] = f"{self._line(subject)} {mark}{comment}".strip()

    def text(self) -> str:
        """The stored form: in order, unless that would take words from their comments."""
        commented = any("#" in line for line in self._lines)
        lines = self._lines if commented else list(map(self._line, sorted(self.signed)))
        header = HEADERS[2 if self.scores else any(each.is_phrase for each in self.signed)]
        return "\n".join([header, *lines, ""])

    def applied_to(self, lexicon: Lexicon) -> Compiled:
        """The lexicon's changed edition, holding only the sections that are new."""
        words, phrases = self._entries(phrases=False), self._entries(phrases=True)
        changed = amended(lexicon.edition, lexicon.verified, words, phrases)
        if not self.scores:
            return changed
        scores = sorted((each.tiles, score) for each, score in self.scores.items())
        return changed.with_part(CHANGED_SCORES, pack_scores(scores, self._alphabet))

    def _entries(self, *, phrases: bool) -> dict[str, Entry | None]:
        return {
            subject.tiles: self._added(subject, line[1:]) if line[0] == "+" else None
            for subject, line in self.signed.items()
            if subject.is_phrase == phrases
        }

    def _added(self, subject: Subject, form: str) -> Entry:
        # Marking a word down for crosswords must not make it familiar in the games.
        grade = "familiar" if self.scores.get(subject, GOOD) >= GOOD else "obscure"
        spellings = (form,) * (form != subject.tiles)
        return Entry(subject.tiles, grade_marks(grade), spellings=spellings)

    def _line(self, subject: Subject) -> str:
        return self.signed[subject] + (f";{self.scores[subject]}" if subject in self.scores else "")

    def _note(self, sign: str, typed: str) -> Subject:
        subject, form = read_subject(typed, self._alphabet)
        self.signed[subject] = sign + form
        if sign == "-":
            self.scores.pop(subject, None)
        elif (score := score_in(typed)) is not None:
            self.scores[subject] = score
        return subject


def score_in(typed: str) -> int | None:
    """The score of WORD;SCORE, if there is one."""
    word, mark, score = typed.partition(";")
    if not mark:
        return None
    if not re.fullmatch("[0-9]{1,3}", score.strip()) or int(score) > BEST_SCORE:
        said = Message("list-score-invalid", word=clipped(word), score=clipped(score.strip()))
        raise WordrackError("bad-input", said, "word")
    return int(score)


def read_subject(typed: str, alphabet: Alphabet) -> tuple[Subject, str]:
    """A word or a phrase, read as a list's would be, and its form to store, less any score."""
    read = WordList(alphabet)
    if not read.take("", [(0, typed.partition(";")[0].strip(), None, "")]):
        said = Message("list-word-invalid", text=clipped(typed), language=alphabet.language)
        raise WordrackError("bad-input", said, "word")
    (form,) = read.words | read.phrases
    return Subject(read.tiles(form), bool(read.phrases)), form


def idle_words(lexicon: Lexicon, sign: str, typed: Iterable[str]) -> list[str]:
    """Those that it would change nothing to add (+) or remove (-): they are there, or are not."""

    def is_there(subject: Subject) -> bool:
        if not subject.is_phrase:
            return bool(lexicon.find(subject.tiles))
        blocks = (block for block, _ in lexicon.entries_in(OWN_PHRASES).planes)
        return any(b.length == len(subject.tiles) and b.spelled(subject.tiles) for b in blocks)

    unscored = (each for each in typed if sign == "-" or score_in(each) is None)
    subjects = ((each, read_subject(each, lexicon.alphabet)[0]) for each in unscored)
    return [each for each, subject in subjects if is_there(subject) == (sign == "+")]
