"""A codeword's grid: numbers for letters, and blocks."""

import re
from collections.abc import Mapping, Sequence

from wordrack.errors import refusal
from wordrack.lexicon.alphabet import INVISIBLE, Alphabet, normalized
from wordrack.messages import Message, clipped
from wordrack.puzzles.ciphers.cipher import Cipher, CipherWord, Clause
from wordrack.search.grid import BLOCK, MOST_A_SIDE, Grid

_BLOCKS = "#\u25a0\u2588"
_BETWEEN_CELLS = re.compile("[,;\t]")
_SQUARE = re.compile(rf"[{_BLOCKS}]|[^\s\"|{_BLOCKS}{INVISIBLE}]+")
_NUMBER = re.compile(r"([0-9]{1,3})(?:\.0+)?")  # Some exports write 5 as 5.0.
_WORD = re.compile(r"[^\W\d]{2}|```")
_FIRST_SYMBOL = 0x100  # `Grid` holds each symbol as one character, which must not be BLOCK.


class Codeword:
    """A grid whose symbols are numbers."""

    def __init__(self, typed: Sequence[str], alphabet: Alphabet) -> None:
        self.rows = _read_rows(_without_captions([normalized(line) for line in typed]))
        symbols = sorted({each for row in self.rows for each in row} - {BLOCK}, key=int)
        if len(symbols) > len(alphabet.letters):
            fault = Message(
                "codeword-too-many-numbers",
                count=len(symbols),
                largest=int(symbols[-1]),
                letters=len(alphabet.letters),
                language=alphabet.language,
            )
            raise refusal("grid", fault)
        grid = Grid(self.deciphered({s: chr(_FIRST_SYMBOL + n) for n, s in enumerate(symbols)}))
        if not grid.slots:
            raise refusal("grid", Message("codeword-has-no-word"))
        numbers = {_FIRST_SYMBOL + n: n for n in range(len(symbols))}
        words = [CipherWord(grid.letters(slot).translate(numbers), "entry") for slot in grid.slots]
        self.cipher = Cipher(symbols, [Clause([word]) for word in words])

    def deciphered(self, key: Mapping[str, str]) -> list[str]:
        """The rows, with a letter for each number."""
        return ["".join(key.get(each, BLOCK) for each in row) for row in self.rows]


def _without_captions(lines: Sequence[str]) -> Sequence[str]:
    """The lines from the first row to the last, without a title above them or a remark below."""
    rows = [n for n, line in enumerate(lines) if _items(line) and not _is_caption(line)]
    return lines[rows[0] : rows[-1] + 1] if rows else lines


def _is_caption(line: str) -> bool:
    """Whether a line is mostly words. A row with a word in one square is a slip to be told of."""
    items = _items(line)
    squares = sum(each in _BLOCKS or bool(_NUMBER.fullmatch(each)) for each in items)
    return bool(_WORD.search(line)) and 2 * squares <= len(items)


def _items(line: str) -> list[str]:
    return _SQUARE.findall(_BETWEEN_CELLS.sub(" ", line))


def _read_rows(lines: Sequence[str]) -> list[list[str]]:
    """Rows of one length, in which a square is BLOCK or a number with no leading zeros."""
    cells = [[_SQUARE.findall(cell) for cell in _BETWEEN_CELLS.split(line)] for line in lines]
    cells = [row for row in cells if any(row)]
    rows = [[each for cell in row for each in cell] for row in cells]
    # A spreadsheet has empty cells for blocks, and as many cells in every row.
    if len({len(row) for row in cells}) == 1 and all(len(c) < 2 for row in cells for c in row):
        used = max(n for row in cells for n, cell in enumerate(row) if cell) + 1
        rows = [[cell[0] if cell else BLOCK for cell in row[:used]] for row in cells]
    rows = [[_square(each, number) for each in row] for number, row in enumerate(rows, 1)]
    if not rows:
        raise refusal("grid", Message("codeword-has-no-word"))
    lengths = [len(row) for row in rows]
    usual = max(lengths, key=lengths.count)
    for number, length in enumerate(lengths, 1):
        if length != usual:
            other = lengths.index(usual) + 1
            fault = Message(
                "codeword-rows-differ", row=number, count=length, other=other, usual=usual
            )
            raise refusal("grid", fault)
    if max(len(rows), usual) > MOST_A_SIDE:
        fault = Message("grid-size", rows=len(rows), columns=usual, least=1, most=MOST_A_SIDE)
        raise refusal("grid", fault, "too-large")
    return rows


def _square(typed: str, row: int) -> str:
    if typed in _BLOCKS:
        return BLOCK
    if not (number := _NUMBER.fullmatch(typed)):
        fault = Message(
            "codeword-strange-square", row=row, text=clipped(typed), is_letter=typed.isalpha()
        )
        raise refusal("grid", fault)
    return number[1].lstrip("0") or BLOCK
