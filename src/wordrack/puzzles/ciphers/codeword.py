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
_NUMBER = re.compile("[0-9]{1,3}")
_FIRST_SYMBOL = 0x100  # `Grid` holds each symbol as one character, which must not be BLOCK.


class Codeword:
    """A grid whose symbols are numbers."""

    def __init__(self, typed: Sequence[str], alphabet: Alphabet) -> None:
        self.rows = _read_rows([normalized(line) for line in typed if line.strip()])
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
    if not _NUMBER.fullmatch(typed):
        fault = Message(
            "codeword-strange-square", row=row, text=clipped(typed), is_letter=typed.isalpha()
        )
        raise refusal("grid", fault)
    return typed.lstrip("0") or BLOCK
