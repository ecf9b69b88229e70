"""Gathers the words of users' files, and says what was skipped."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from wordrack.errors import counted, printable, quoted, series
from wordrack.lexicon.alphabet import APOSTROPHES, HYPHENS, Alphabet, normalized
from wordrack.lexicon.entry import LONGEST_WORD, UNCOUNTED, Entry
from wordrack.lists.reading.columns import Heading, MoreWords, Row, rows_in
from wordrack.lists.reading.faults import MOST_WORDS, file_error, too_large
from wordrack.lists.reading.hunspell import dictionary_rows, is_dictionary
from wordrack.lists.reading.unpacking import decoded, unpacked
from wordrack.progress import report_progress

SKIPS_NAMED = 3
ROWS_BETWEEN_REPORTS = 50_000
COMMONEST_RARITY = 200
PUNCTUATED = "with an apostrophe or a hyphen"
_SKIPPED_AS: dict[type, str] = {
    Heading: "taken for a heading or total",
    MoreWords: "after a line's first word",
}
_JOINERS = frozenset(APOSTROPHES + HYPHENS)


class WordList:
    """Words as they were written, in lower case, each with its frequency or None."""

    def __init__(self, alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        self.words: dict[str, float | None] = {}
        self._skipped: Counter[str] = Counter()
        self._examples: dict[str, list[str]] = defaultdict(list)

    def read(self, path: str, data: bytes, beside: Mapping[str, bytes] = {}) -> None:
        """Add a file's words. `beside` may hold the `.aff` of a `.dic`."""
        files = unpacked(path, data)
        taken, before = 0, self._skipped.total() - self._skipped[PUNCTUATED]
        for name, content in files.items():
            if is_dictionary(name, content):
                rules = {**beside, **files}.get(f"{name.rpartition('.')[0]}.aff", b"")
                taken += self.take(path, dictionary_rows(name, content, rules))
            elif not name.endswith(".aff"):
                taken += self.take(path, rows_in(path, decoded(path, content)))
        strange = self._skipped.total() - self._skipped[PUNCTUATED] - before
        if not taken or strange > max(2 * taken, 10):
            first = next((f" (line {each[0]} is not one)" for each in self._examples.values()), "")
            how_many = "few" if taken else "no"
            raise file_error(path, f"has {how_many} words{first}; put one on each line")

    def take(self, path: str, rows: Iterable[Row]) -> int:
        """Add the rows that are words, and say how many were."""
        words, fold, taken = self.words, self.alphabet.fold_word, 0
        for number, written, frequency in rows:
            tiles = None if type(written) in _SKIPPED_AS else fold(written)
            if not tiles or len(tiles) > LONGEST_WORD:
                self._skip(number, written, tiles)
                continue
            form = tiles if written.isascii() else normalized(written).lower()
            known = words.get(form)
            words[form] = frequency if known is None else max(known, frequency or 0)
            taken += 1
            if not taken % ROWS_BETWEEN_REPORTS:
                if len(words) > MOST_WORDS:
                    raise too_large(path)
                report_progress(f"Reading: {len(words):,} words")
        return taken

    def entries(self) -> Iterator[Entry]:
        """An entry for each word, with no grade. Its rarity is its frequency's rank."""
        distinct = sorted({each for each in self.words.values() if each is not None}, reverse=True)
        room = min(len(distinct), UNCOUNTED - COMMONEST_RARITY - 1)
        rarities: dict[float | None, int] = {
            each: COMMONEST_RARITY + rank * room // len(distinct)
            for rank, each in enumerate(distinct)
        }
        rarities[None] = UNCOUNTED
        accented = defaultdict(list)
        for form in self.words:
            if form.strip(self.alphabet.letters):
                accented[self.alphabet.fold_word(form) or ""].append(form)
        for form, frequency in self.words.items():
            if form not in accented and not form.strip(self.alphabet.letters):
                yield Entry(form, 0, rarities[frequency])
        for tiles, forms in accented.items():
            ranked = sorted(
                (rarities[self.words[f]], f) for f in (*forms, tiles) if f in self.words
            )
            yield Entry(tiles, 0, ranked[0][0], tuple(form for _, form in ranked))

    def remark(self) -> str | None:
        """A sentence on the entries that were skipped, if any were."""
        kinds = [
            f"{count:,} {why} (line {series(self._examples[why], 'and')})"
            for why, count in self._skipped.items()
            if count
        ]
        count = counted(self._skipped.total(), "item")
        text = f"Skipped {count} of the word list: {'; '.join(kinds)}."
        return printable(text) if kinds else None

    def _skip(self, number: int, written: str, tiles: str | None) -> None:
        if type(written) in _SKIPPED_AS:
            why = _SKIPPED_AS[type(written)]
        elif tiles:
            why = f"of over {LONGEST_WORD} letters"
        elif _JOINERS.isdisjoint(written):
            why = f"not being one word in the {self.alphabet.language} alphabet"
        else:
            why = PUNCTUATED
        self._skipped[why] += 1
        if len(self._examples[why]) < SKIPS_NAMED:
            self._examples[why].append(f"{number} {quoted(written)}")
