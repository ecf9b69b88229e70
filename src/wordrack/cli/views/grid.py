"""A solved grid as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, DIM, RED, Screen
from wordrack.cli.views.layout import Params
from wordrack.errors import printable
from wordrack.messages.prose import counted
from wordrack.operations.grid import GridEntry, GridGuess, SolvedGrid
from wordrack.search.grid import BLOCK

SURE = 90  # In per cent. A square or an answer under this is marked.
MOST_NAMED = 8


def lines(result: SolvedGrid, params: Params, screen: Screen) -> Iterator[str]:
    """The rows. A terminal has them drawn, with the unsure squares marked, and then the answers."""
    if not screen.is_terminal:
        yield from result.grid
        return
    edge = "\u2500" * (3 * len(result.grid[0]))
    yield f"\u250c{edge}\u2510"
    for row, (letters, sure) in enumerate(zip(result.grid, result.sure, strict=True), 1):
        squares = (
            _square(letter, percent, (row, column) in result.doubted, screen)
            for column, (letter, percent) in enumerate(zip(letters, sure, strict=True), 1)
        )
        yield f"\u2502{''.join(squares)}\u2502"
    yield f"\u2514{edge}\u2518"
    width = max(len(_written(each)) for each in result.entries)
    for way in ("across", "down"):
        if entries := [each for each in result.entries if each.way == way]:
            yield from ("", screen.styled(way.title(), BOLD))
            yield from (_entry(each, width, screen) for each in entries)


def remarks(result: SolvedGrid, params: Params, screen: Screen) -> Iterator[str]:
    """Which of the player's letters seem wrong, and how much of the grid is unsure."""
    for row, column in result.doubted[:MOST_NAMED]:
        letter, percent = result.grid[row - 1][column - 1], result.sure[row - 1][column - 1]
        yield (
            f"Your letter in row {row}, column {column} seems wrong: "
            f"{screen.upper(letter)} is likelier ({percent}%)."
        )
    if more := len(result.doubted[MOST_NAMED:]):
        yield f"So {'does' if more == 1 else 'do'} {more} more."
    squares = zip("".join(result.grid), (each for row in result.sure for each in row), strict=True)
    percents = [percent for letter, percent in squares if letter != BLOCK]
    if unsure := sum(each < SURE for each in percents):
        yield f"Under {SURE}% sure: {unsure} of {counted(len(percents), 'square')}."


def _square(letter: str, percent: int, is_doubted: bool, screen: Screen) -> str:
    if letter == BLOCK:
        return "\u2588" * 3
    if is_doubted:
        return screen.styled(f"[{screen.upper(letter)}]", BOLD, RED)
    return f" {screen.upper(letter)} " if percent >= SURE else screen.styled(f" {letter}?", DIM)


def _entry(entry: GridEntry, width: int, screen: Screen) -> str:
    head = f"{entry.number:>4}  {_written(entry):{width}} {round(100 * entry.chance):>3}%  "
    is_unsure = 100 * entry.chance < SURE
    others = ", ".join(map(_written, entry.others[:2])) if is_unsure else ""
    about = entry.wordplay or entry.meaning or ("" if entry.known else "no word that is known")
    rest = printable("; ".join(filter(None, [others and f"or {others}", about])))
    room = max(1, screen.width - len(head))
    rest = rest if len(rest) <= room else f"{rest[: room - 1]}\u2026"
    return (head + screen.styled(rest, DIM)).rstrip()


def _written(guess: GridGuess) -> str:
    return printable((guess.spellings or [guess.word])[0])
