"""The entries that have been read from a user's files, and an account of what was skipped."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, groupby

from wordrack.errors import printable
from wordrack.lexicon.alphabet import APOSTROPHES, HYPHENS, INVISIBLE, Alphabet, normalized
from wordrack.lexicon.entry import LONGEST_WORD, UNCOUNTED, Entry
from wordrack.lists.reading.faults import MOST_WORDS, too_large
from wordrack.messages import Message, clipped
from wordrack.progress import report_progress

# A line's number, its entry as written, its frequency, and its definition. A rank is a frequency
# below zero, so that in both the greater number is the commoner word.
Item = tuple[int, str, float | None, str]
Frequencies = dict[str, float | None]

SKIPS_NAMED = 3
FOLDS_NAMED = 12
ITEMS_BETWEEN_REPORTS = 50_000
COMMONEST_RARITY = 200
MOST_WORDS_IN_A_PHRASE = 10
# Why an item is skipped. The message `list-skipped-kind` has the words for each.
HEADING, EMPTY_CELL, NO_WORD, TOO_LONG = "heading", "empty-cell", "no-word", "too-long"
APOSTROPHE, PUNCTUATION, NO_NUMBER = "apostrophe", "punctuation", "no-number"
_BREAKS = re.compile(f"[ \u00a0{re.escape(HYPHENS)}]+")
_IN_PHRASES = str.maketrans("", "", f"{APOSTROPHES}.,!?")
_UNSEEN = str.maketrans("", "", INVISIBLE.lstrip("\t\n\r"))


class WordList:
    """Words as they were written, in lower case, and phrases, each with its frequency or None.

    Names are among the phrases, with their capitals. An entry's definitions are a line each.
    """

    def __init__(self, alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        self.words: Frequencies = {}
        self.phrases: Frequencies = {}
        self.definitions: dict[str, str] = {}
        self.has_names = False
        self.skipped: Counter[str] = Counter()
        self.examples: dict[str, list[Message]] = defaultdict(list)

    def take(
        self, path: str, items: Iterable[Item], is_name: Callable[[str], bool] | None = None
    ) -> int:
        """Add the items that are words, names or phrases, and say how many were."""
        words, fold, lower, taken = self.words, self.alphabet.fold_word, self.alphabet.lower, 0
        for number, written, frequency, definition in items:
            tiles = fold(written)
            if tiles and len(tiles) <= LONGEST_WORD:
                kept, form = words, tiles if written.isascii() else lower(normalized(written))
                if is_name and is_name(written):
                    kept, form, self.has_names = self.phrases, normalized(written), True
            elif form := self._tidied(number, written):
                kept = words if fold(form) else self.phrases
            else:
                continue
            known = kept.get(form)
            if known is None or (frequency is not None and frequency > known):
                kept[form] = frequency
            if definition and (text := " ".join(definition.split())):
                senses = self.definitions.get(form, "").splitlines()
                self.definitions[form] = "\n".join(dict.fromkeys([*senses, text]))
            taken += 1
            if not taken % ITEMS_BETWEEN_REPORTS:
                if len(words) + len(self.phrases) > MOST_WORDS:
                    raise too_large(path)
                report_progress(f"Reading: {len(words):,} words")
        return taken

    def skip(self, number: int, written: str, why: str) -> None:
        """Count something as skipped."""
        self.skipped[why] += 1
        if len(self.examples[why]) < SKIPS_NAMED:
            text = printable(clipped(written))
            self.examples[why].append(Message("list-skipped-line", line=number, text=text))

    def tiles(self, form: str) -> str:
        """The tiles of a word or a phrase; empty if it is neither."""
        if not form.strip(self.alphabet.letters):
            return form
        if word := self.alphabet.fold_word(form):
            return word
        return self.alphabet.fold_word(_BREAKS.sub("", form).translate(_IN_PHRASES)) or ""

    def entries(self, *, phrases: bool = False) -> Iterator[Entry]:
        """An entry for each word, or phrase, with no grade. Its rarity is its frequency's rank."""
        counts = (n for n in chain(self.words.values(), self.phrases.values()) if n is not None)
        ranked = [each for each, _ in groupby(sorted(counts))]
        room = min(len(ranked), UNCOUNTED - COMMONEST_RARITY - 1)

        def rarity(form: str) -> int:
            if (count := kept[form]) is None:
                return UNCOUNTED
            rank = len(ranked) - bisect_right(ranked, count)
            return COMMONEST_RARITY + rank * room // len(ranked)

        kept = self.phrases if phrases else self.words
        spelled = self._by_tiles(kept)
        for form in kept:
            if form not in spelled and not form.strip(self.alphabet.letters):
                yield Entry(form, 0, rarity(form))
        for tiles, forms in spelled.items():
            best_first = sorted(sorted(forms), key=rarity)
            yield Entry(tiles, 0, rarity(best_first[0]), tuple(best_first))

    def skips(self) -> Message | None:
        """A sentence on what was skipped, if anything was."""
        kinds = [
            Message(
                "list-skipped-kind",
                count=count,
                reason=why,
                language=self.alphabet.language,
                longest=LONGEST_WORD,
                examples=self.examples[why],
                last=place == len(self.skipped),
            )
            for place, (why, count) in enumerate(self.skipped.items(), 1)
        ]
        return Message("list-skipped", count=self.skipped.total(), kinds=kinds) if kinds else None

    def foldings(self) -> Message | None:
        """A sentence on letters that the language doesn't use, if there were any."""
        usual, foreign, merged = set(self.alphabet.letters + self.alphabet.accented), set(), 0
        for forms in self._by_tiles(self.words).values():
            if strangers := set("".join(forms)) - usual:
                foreign |= strangers
                merged += len(forms) - 1
        folds = [
            Message("list-folded-letter", letter=printable(letter), tiles=tiles)
            for letter in sorted(foreign)
            if (tiles := self.alphabet.tiles_for(letter))
        ]
        if not folds:
            return None
        language = self.alphabet.language
        return Message("list-folded", language=language, letters=folds[:FOLDS_NAMED], merged=merged)

    def _tidied(self, number: int, written: str) -> str:
        """The form to keep of what is not plainly a word: a phrase, mostly. Empty to skip it."""
        form = " ".join(filter(None, re.split("[ \u00a0]", normalized(written).translate(_UNSEEN))))
        parts, tiles = _BREAKS.split(form), self.tiles(form)
        if not tiles or not all(parts) or len(parts) > MOST_WORDS_IN_A_PHRASE:
            why = NO_WORD
        elif len(tiles) > LONGEST_WORD:
            why = TOO_LONG
        elif len(parts) > 1:
            return self.alphabet.lower(form) if form.isupper() else form
        elif self.alphabet.fold_word(form):
            return self.alphabet.lower(form)
        else:
            why = PUNCTUATION if set(form).isdisjoint(APOSTROPHES) else APOSTROPHE
        self.skip(number, written, why)
        return ""

    def _by_tiles(self, frequencies: Mapping[str, object]) -> dict[str, list[str]]:
        """The forms of each entry that has any but its tiles."""
        spelled = defaultdict(list)
        for form in frequencies:
            if form.strip(self.alphabet.letters):
                spelled[self.tiles(form)].append(form)
        return {tiles: forms + [tiles] * (tiles in frequencies) for tiles, forms in spelled.items()}
