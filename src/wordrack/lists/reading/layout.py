"""Chooses which of a table's columns hold the words, their frequencies and their definitions."""

from statistics import fmean

from wordrack.errors import printable
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.own_scores import are_scores
from wordrack.lists.reading.faults import doubt
from wordrack.lists.reading.headings import (
    ARTICLES,
    DEFINITION,
    FREQUENCY,
    OTHER,
    PARTS_OF_SPEECH,
    RANK,
    WORD,
    role_of,
)
from wordrack.lists.reading.numbers import is_number, number_reader
from wordrack.lists.reading.table import ALL, LINE, cell, mostly
from wordrack.messages import Message, clipped

RIVAL = 0.7  # A column with this share of the best one's evidence is plausible too.
HEADED = 3  # How many times over a heading such as "Answer" counts its column's evidence.
ENTRIES_SHOWN = 3
MOST_CHOICES = 8
UNUSED_NAMED = 5
LONGEST_PHRASE = 4  # In words. Longer text is more likely a definition.
SCORE = "score"  # What a note calls a FREQUENCY that crosswords take for a score.

# The column that has each role, counted from 0. With none for WORD, every cell is an entry.
Layout = dict[str, int]


class Columns:
    """A sample of a table's rows, column by column, and what that is evidence of."""

    def __init__(self, rows: list[list[str]], headings: list[str]) -> None:
        width = max(map(len, [*rows, headings]))
        self.rows = rows
        self.headings = [cell(headings, at) for at in range(width)]
        self._roles = list(map(role_of, self.headings))
        self._cells: dict[int, list[str]] = {}
        for row in rows:
            for at, text in enumerate(row):
                if text:
                    self._cells.setdefault(at, []).append(text)
        self.present = [at for at in range(width) if at in self._cells or self.headings[at]]
        self._numbers = [at for at in self.present if mostly(is_number, self.cells(at))]
        self.texts = [at for at in sorted(self._cells) if at not in self._numbers]

    def cells(self, at: int) -> list[str]:
        """A column's cells that aren't empty."""
        return self._cells.get(at, [])

    def name(self, at: int) -> str:
        """What `--column` calls a column."""
        heading = self.headings[at]
        plain = heading.replace("_", "a").isalpha() and heading.lower() not in (ALL, LINE)
        return heading if plain and self.headings.count(heading) == 1 else str(at + 1)

    def title(self, at: int) -> Message:
        """What a note calls a column."""
        if heading := self.headings[at]:
            return Message("typed-text", text=printable(clipped(heading)))
        return Message("file-column-number", number=at + 1)

    def named(self, typed: str) -> int | None:
        """The column that a user named, by its heading or its number."""
        lower = [each.lower() for each in self.headings]
        if typed.lower() in lower:
            return lower.index(typed.lower())
        return next((at for at in self.present if typed == str(at + 1)), None)

    def has_scores(self, at: int) -> bool:
        """Whether a column's numbers are a setter's scores, and no heading calls them otherwise."""
        numbers = map(number_reader(self.cells(at)), self.cells(at))
        is_other = self.headings[at] and SCORE not in self.headings[at].lower()
        return not is_other and are_scores([each for each in numbers if each is not None])

    def choices(self, among: list[int]) -> dict[str, str]:
        """Some columns by name, each with its first entries; and the choice of them all."""
        choices = {self.name(at): first_entries(self.cells(at)) for at in among[:MOST_CHOICES]}
        every = [text for row in self.rows for text in row if text and not is_number(text)]
        return choices | ({ALL: first_entries(every)} if len(among) > 1 else {})

    def plausible(self, lexicon: Lexicon) -> list[int]:
        """The columns that may hold the words: those so headed, or of distinct and known cells."""
        headed = [at for at in self.texts if self._roles[at] == WORD]
        exact = [at for at in headed if self.headings[at].lower() == WORD]
        unnamed = [at for at in self.texts if self._roles[at] is None]
        if len(candidates := exact or headed + unnamed or self.texts) < 2:
            return candidates
        scores = {at: self._evidence(self._cells[at], lexicon) for at in candidates}
        for at in headed:
            scores[at] = scores.get(at, 0) * HEADED
        return [at for at in candidates if scores[at] >= RIVAL * max(scores.values())]

    def layout(self, words: int) -> Layout:
        """The layout, once the words' column is known."""
        roles = {at: self._number_role(at, words) for at in self._numbers if at != words}
        ranking = [at for at in roles if roles[at] != OTHER]
        # A column with a heading comes first, and then a frequency before a rank.
        ranking.sort(key=lambda at: (not self._roles[at], roles[at] == RANK))
        layout = {WORD: words} | {roles[at]: at for at in ranking[:1]}
        return layout | ({DEFINITION: found[0]} if (found := self._definitions(words)) else {})

    def _evidence(self, cells: list[str], lexicon: Lexicon) -> float:
        def weight(text: str) -> float:
            words = text.lower().split()
            if len(words) > LONGEST_PHRASE or (len(words) > 1 and words[0] in ARTICLES):
                return 0.05
            if len(words) > 1 or words[0].rstrip(".") in PARTS_OF_SPEECH:
                return 0.25
            tiles = lexicon.alphabet.fold_word(text)
            return 1 if tiles and lexicon.find(tiles) else 0.75 if text.isalpha() else 0.1

        # A column that ends early, as in a ragged grid, is no worse for that.
        distinct = {lexicon.alphabet.lower(each) for each in cells if each.strip()}
        return sum(map(weight, distinct)) / max(len(cells), len(self.rows) / 2)

    def _number_role(self, at: int, words: int) -> str:
        role = self._roles[at]
        if self.headings[at] != "value" and role in (FREQUENCY, RANK, OTHER):
            return role
        pairs = [(cell(row, at), cell(row, words)) for row in self.rows]
        if len(pairs) > 2 and all(number == str(len(word)) for number, word in pairs):
            return OTHER
        firsts = self._cells[at][:20]
        return RANK if _count_up(firsts) and (len(firsts) > 2 or at < words) else FREQUENCY

    def _definitions(self, words: int) -> list[int]:
        """The columns that may have them, the likeliest first."""
        others = [at for at in self.texts if at != words]
        headed = [at for at in others if self._roles[at] == DEFINITION]
        unnamed = [at for at in others if self.headings[at] in ("", "value")]
        wordy = [at for at in unnamed if fmean(" " in each for each in self._cells[at]) > 1 / 3]
        return headed or sorted(wordy, key=lambda at: -fmean(map(len, self._cells[at])))


def chosen_layout(path: str, columns: Columns, typed: str | None, lexicon: Lexicon) -> Layout:
    """The layout with the column that the user named, or else the one plausible layout."""
    if typed == ALL:
        return {}
    if not columns.texts:
        return {WORD: min(columns.present, default=0)}
    if typed is not None:
        if (at := columns.named(typed)) is None:
            raise doubt(path, columns.choices(columns.texts), typed)
        return columns.layout(at)
    if len(plausible := columns.plausible(lexicon)) > 1:
        raise doubt(path, columns.choices(plausible))
    return columns.layout(plausible[0])


def first_entries(entries: list[str]) -> str:
    """How a choice of column is shown."""
    return ", ".join(each[:30] for each in entries[:ENTRIES_SHOWN])


def _count_up(cells: list[str]) -> bool:
    """Whether cells run 101, 102, 103; or start 1, 2 and never fall, as ranks with ties do."""
    if not all(each.isdecimal() and len(each) < 10 for each in cells):
        return False
    numbers = list(map(int, cells))
    consecutive = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return consecutive or (numbers[:2] == [1, 2] and numbers == sorted(numbers))


def described(layout: Layout, columns: Columns) -> Message:
    """A layout as a sentence."""
    if not layout:
        return Message("file-took-cells")
    titles = {at: columns.title(at) for at in columns.present}
    roles = {
        at: SCORE if r == FREQUENCY and columns.has_scores(at) else r for r, at in layout.items()
    }
    taken = [Message("file-column-role", role=r, column=titles.pop(at)) for at, r in roles.items()]
    if unused := list(titles.values())[:UNUSED_NAMED]:
        return Message("file-took-some-columns", taken=taken, unused=unused)
    return Message("file-took-columns", taken=taken)
