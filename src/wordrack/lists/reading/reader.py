"""The one reader of word lists, for the command line, the library and the page."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from wordrack.errors import printable
from wordrack.lexicon.index import Lexicon
from wordrack.lists.reading.capitals import NAMES_MARK, Capitals
from wordrack.lists.reading.decoding import best_reading, encoding_named
from wordrack.lists.reading.faults import file_error
from wordrack.lists.reading.headings import top_rows
from wordrack.lists.reading.hunspell import dictionary_items, encoding_in, is_dictionary
from wordrack.lists.reading.items import items_in
from wordrack.lists.reading.json_parts import choices_in, column_in, keys_of, tables_chosen
from wordrack.lists.reading.json_tables import KEY, json_tables
from wordrack.lists.reading.layout import Columns, chosen_layout, described
from wordrack.lists.reading.spaced import FIRST, spaced_choices, spaced_table
from wordrack.lists.reading.table import ALL, LINE, Table
from wordrack.lists.reading.text_table import SPACE, text_table
from wordrack.lists.reading.unpacking import unpacked
from wordrack.lists.reading.word_list import APOSTROPHE, HEADING, NO_WORD, Item, WordList
from wordrack.messages import Message, Value, first_few, typed_text

KEYS_NAMED = 5
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")


class Reader:
    """Gathers files' entries in `words`. `lexicon` gives the alphabet, and knows words on sight.

    `column`, `encoding` and `capitals` are the user's, if given. With `most`, only so many items
    of each table are taken. `choices` gathers what `column` might be, with the entries of each.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        column: str | None = None,
        encoding: str | None = None,
        capitals: str | None = None,
        most: int | None = None,
    ) -> None:
        self.words = WordList(lexicon.alphabet)
        self.choices: dict[str, str] = {}
        self.lexicon = lexicon
        self._column = column.strip().lower() if column else None
        self._encoding = encoding_named(encoding) if encoding else None
        self._capitals = Capitals(lexicon, capitals)
        self._most = most
        self._taken = 0  # Of the file that is being read.
        self._remarks: list[Message] = []

    def read(self, path: str, data: bytes, beside: Mapping[str, bytes] = {}) -> None:
        """Add a file's entries. `beside` may hold the `.aff` of a `.dic`."""
        files, before = unpacked(path, data), self._strange()
        rules = {name.lower(): each for name, each in {**beside, **files}.items()}
        self._taken = 0
        for name, content in files.items():
            if is_dictionary(name, content):
                affixes = rules.get(f"{name.lower().rpartition('.')[0]}.aff")
                self._read_dictionary(path, content, affixes)
            elif not name.lower().endswith(".aff"):
                self._read_text(path, self._text(path, content), name.lower())
        if not self._taken or self._strange() - before > max(2 * self._taken, 10):
            raise file_error(self._lack_of_words(path, some=bool(self._taken)))

    @property
    def is_mostly_strange(self) -> bool:
        """Whether more entries were no words of the alphabet than were taken."""
        return self.words.skipped[NO_WORD] > len(self.words.words) + len(self.words.phrases)

    def layout(self) -> list[Message]:
        """How the files were read, where there was a choice. Nothing is said twice."""
        return list({repr(each): each for each in self._remarks}.values())

    def remark(self, *, with_alphabet: bool = False) -> Message | None:
        """What was done, where there is anything to say, and perhaps any alphabet of its own."""
        sentences, alphabet = self.layout(), self.words.alphabet
        if with_alphabet and not self.lexicon.is_built_in:
            sentences.append(Message("list-own-alphabet", letters=alphabet.letters))
        if count := len(self.words.phrases):
            sentences.append(Message("list-phrases-kept", count=count, names=self.words.has_names))
        others = self._capitals.remark(), self.words.skips(), self.words.foldings()
        sentences += filter(None, others)
        return Message("list-report", sentences=sentences) if sentences else None

    def _lack_of_words(self, path: str, *, some: bool) -> Message:
        examples = (each[0] for why, each in self.words.examples.items() if why != HEADING)
        if example := next(examples, None):
            return Message("file-not-words", path=path, some=some, example=example)
        return Message("file-no-words", path=path)

    def _strange(self) -> int:
        return sum(n for why, n in self.words.skipped.items() if why not in (HEADING, APOSTROPHE))

    def _take(self, path: str, items: Iterator[Item]) -> None:
        self._taken += self.words.take(path, islice(items, self._most), self._capitals.is_name)

    def _text(self, path: str, data: bytes, stated: str | None = None) -> str:
        encoding = self._encoding or stated
        reading = best_reading(data, encoding, self.lexicon.alphabet.language)
        if reading is None and encoding:
            raise file_error(Message("file-wrong-encoding", path=path, encoding=encoding))
        if reading is None or _BINARY.search(text := str(reading)):
            raise file_error(Message("file-not-text", path=path))
        if not encoding and (taken := encoding_named(reading.encoding)) != "utf-8":
            self._remarks.append(Message("file-took-encoding", encoding=taken))
        return text

    def _read_dictionary(self, path: str, data: bytes, affixes: bytes | None) -> None:
        if affixes is None:
            self._remarks.append(Message("file-no-affixes"))
        stated = encoding_in(affixes or b"")
        rules = self._text(path, affixes, stated) if affixes else ""
        text = self._text(path, data, stated)
        initials = re.finditer("(?m)^.", text)
        self._capitals.file_has_names = any(each[0].islower() for each in initials)  # Not all caps.
        self._take(path, dictionary_items(path, text, rules))

    def _read_text(self, path: str, text: str, name: str) -> None:
        self._capitals.file_has_names = text.startswith(NAMES_MARK)
        if (tables := json_tables(path, text, keyed=self._column == KEY)) is not None:
            self._read_json(path, tables)
            return
        table = text_table(path, text, whole_lines=self._column == LINE)
        sample, rows = table.sample(), table.rows
        top, headings = top_rows(sample, name.endswith(".csv"), self._column)
        for number, cells in sample[:top]:
            self.words.skip(number, table.shown(cells), HEADING)
        if body := [cells for _, cells in sample[top:]]:
            table = table._replace(rows=lambda: islice(rows(), top, None))
            self._read_table(path, table, Columns(body, headings))

    def _read_table(self, path: str, table: Table, columns: Columns) -> None:
        column = None if self._column == LINE else self._column
        texts = columns.cells(columns.texts[0]) if len(columns.texts) == 1 else []
        if table.separator == SPACE and any(column == FIRST or text.split()[1:] for text in texts):
            self.choices = self.choices or spaced_choices(texts)
            table, column = spaced_table(path, table, columns, self._column)
            columns = Columns([cells for _, cells in table.sample()], [])
        elif len(columns.rows) == 1 and not any(columns.headings) and len(columns.texts) > 2:
            column = column or ALL
        self.choices = self.choices or columns.choices(columns.texts)
        self._read_rows(path, table, columns, column)

    def _read_json(self, path: str, tables: list[Table]) -> None:
        every = {t: Columns([cells for _, cells in t.sample()], [*(t.keys or ())]) for t in tables}
        parts = {table: columns for table, columns in every.items() if columns.texts}
        self.choices = self.choices or choices_in(parts)
        chosen = tables_chosen(path, parts, self._column)
        if len(arrays := _quoted(each.array for each in chosen)) > 1:
            self._remarks.append(Message("file-took-arrays", keys=arrays))
        if unused := _quoted(k for t in parts if t not in chosen for k in keys_of(t, parts[t])):
            self._remarks.append(Message("file-left-keys", keys=unused))
        for table in chosen:
            column = column_in(table, parts[table], self._column, self.lexicon)
            self._read_rows(path, table, parts[table], column)

    def _read_rows(self, path: str, table: Table, columns: Columns, column: str | None) -> None:
        layout = chosen_layout(path, columns, column, self.lexicon)
        if len(columns.present) > 1:
            self._remarks.append(described(layout, columns))
        self._take(path, items_in(table, layout, columns, self.words))


def _quoted(keys: Iterable[str]) -> list[Value]:
    return first_few([typed_text(printable(key)) for key in dict.fromkeys(keys) if key], KEYS_NAMED)
