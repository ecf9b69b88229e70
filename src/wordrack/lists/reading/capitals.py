"""Tells names and acronyms from game words, by their capitals."""

from wordrack.language.languages import language_of
from wordrack.lexicon.index import Lexicon
from wordrack.messages import Message

NAMES, WORDS = "names", "words"  # What a user may say that entries with capitals are.
NAMES_MARK = "# Entries with capitals are names."  # As its first line, a file may say so itself.


class Capitals:
    """Takes entries with capitals for names where the user or the file says so, or counts them."""

    def __init__(self, lexicon: Lexicon, typed: str | None) -> None:
        self.file_has_names = False  # Whether the file being read keeps its capitals for names.
        self._typed, self._seen, self._with_capitals = typed, 0, 0
        # Where every noun has a first capital, only a later one says anything.
        self._ignored = 1 if language_of(lexicon).capitalises_nouns else 0

    def is_name(self, written: str) -> bool:
        """Whether a word is to be kept from the games."""
        has_capitals = written[self._ignored :] != written[self._ignored :].lower()
        is_name = has_capitals and (self._typed == NAMES if self._typed else self.file_has_names)
        self._seen += 1
        self._with_capitals += has_capitals and not is_name
        return is_name

    def remark(self) -> Message | None:
        """A sentence on the words with capitals, if they were among others in lower case."""
        is_mixed = 0 < self._with_capitals < self._seen and not self._typed
        return Message("list-capitals", count=self._with_capitals) if is_mixed else None
