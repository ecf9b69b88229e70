"""The words that a user has added to a lexicon or removed from it, as they are stored.

The text is UTF-8 and may be edited. Comments start with #, and are kept.

    # wordrack changes 1
    +heathrow
    -pap

Every later release must read this.
"""

from collections.abc import Iterable

from wordrack.errors import WordrackError, quoted
from wordrack.lexicon.alphabet import Alphabet, normalized
from wordrack.lexicon.entry import LONGEST_WORD, Entry, grade_marks
from wordrack.lexicon.index import Lexicon
from wordrack.lists.own import check_header

HEADER = "# wordrack changes 1"


class Changes:
    """`signed` has each word's line, such as +café, by its tiles. A word's last line counts."""

    def __init__(self, name: str, text: str, alphabet: Alphabet) -> None:
        """Read a stored text, which may be empty."""
        if text:
            check_header(name, text, (HEADER,))
        self._alphabet = alphabet
        self._lines = text.rstrip().splitlines()[1:]
        self._places: dict[str, int] = {}
        self.signed: dict[str, str] = {}
        for place, line in enumerate(self._lines):
            if word := line.partition("#")[0].strip():
                sign = "-" if word.startswith("-") else "+"
                try:
                    self._places[self._note(sign, word.removeprefix(sign))] = place
                except WordrackError as error:
                    where = f"Line {place + 2} of {name}.changes.txt is not a word"
                    detail = f"{where}, so no change is in use; mend it."
                    raise WordrackError("unavailable", detail) from error

    def apply(self, sign: str, typed: Iterable[str]) -> None:
        """Add (+) or remove (-) some more words."""
        for word in typed:
            tiles = self._note(sign, word)
            if (place := self._places.setdefault(tiles, len(self._lines))) == len(self._lines):
                self._lines.append("")
            _, mark, comment = self._lines[place].partition("#")
            self._lines[place] = f"{self.signed[tiles]} {mark}{comment}".strip()

    def text(self) -> str:
        """The stored form: in order, unless that would take words from their comments."""
        commented = any("#" in line for line in self._lines)
        lines = self._lines if commented else [self.signed[tiles] for tiles in sorted(self.signed)]
        return "\n".join([HEADER, *lines, ""])

    def entries(self) -> dict[str, Entry | None]:
        """Each word's new entry, or None if it is removed."""
        familiar = grade_marks("familiar")
        return {
            tiles: Entry(tiles, familiar, spellings=(line[1:],) * (line[1:] != tiles))
            if line[0] == "+"
            else None
            for tiles, line in self.signed.items()
        }

    def _note(self, sign: str, word: str) -> str:
        if not (tiles := self._alphabet.fold_word(word.strip())) or len(tiles) > LONGEST_WORD:
            fault = f"is not one word in the {self._alphabet.language} alphabet"
            raise WordrackError("bad-input", f"{quoted(word)} {fault}; use letters only.", "word")
        self.signed[tiles] = sign + normalized(word.strip()).lower()
        return tiles


def idle_words(lexicon: Lexicon, sign: str, typed: Iterable[str]) -> list[str]:
    """Those that it would change nothing to add (+) or remove (-): they are there, or are not."""
    fold = lexicon.alphabet.fold_word
    return [each for each in typed if bool(lexicon.find(fold(each.strip()) or "")) == (sign == "+")]
