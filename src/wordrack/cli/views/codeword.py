"""A codeword's solution as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, DIM, UNDERLINE, Cell, Screen
from wordrack.cli.views import deciphering
from wordrack.cli.views.layout import Params
from wordrack.operations.codeword import CrackedCodeword
from wordrack.search.grid import BLOCK

SWITCHES = deciphering.SWITCHES


def lines(result: CrackedCodeword, params: Params, screen: Screen) -> Iterator[str]:
    """The best solution's rows. On a terminal they are spaced out, and its key follows."""
    best = result.solutions[0]
    if params.get("hint"):
        yield from deciphering.hint_lines(result)
    elif not screen.is_terminal:
        yield from best.grid
    else:
        styles = {BLOCK: DIM} | {best.key[each]: UNDERLINE for each in result.unsure}
        for row in best.grid:
            yield " ".join(
                screen.styled(screen.upper(each), styles.get(each, BOLD)) for each in row
            )
        yield ""
        items = [f"{number:>2}={letter}" for number, letter in best.key.items()]
        yield from screen.columns([Cell(each, len(each)) for each in items], 0)


def remarks(result: CrackedCodeword, params: Params, screen: Screen) -> Iterator[str]:
    """What is unsure."""
    return deciphering.doubts(result, [each.key for each in result.solutions], params)
