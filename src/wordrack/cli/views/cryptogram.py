"""A cryptogram's solution as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, DIM, UNDERLINE, Screen
from wordrack.cli.views import deciphering
from wordrack.cli.views.layout import Params
from wordrack.errors import printable
from wordrack.operations.cryptogram import CrackedCryptogram

SWITCHES = deciphering.SWITCHES
RIVALS_SHOWN = 3


def lines(result: CrackedCryptogram, params: Params, screen: Screen) -> Iterator[str]:
    """The best solution. A terminal has its unsure letters underlined, and a few rivals too."""
    best, *rivals = result.solutions
    if params.get("hint"):
        yield from deciphering.hint_lines(result)
        return
    unsure = {best.key[each] for each in result.unsure}
    for line in _safe_lines(best.text):
        styles = (UNDERLINE if screen.lower(char) in unsure else BOLD for char in line)
        yield "".join(map(screen.styled, line, styles)) if unsure else screen.styled(line, BOLD)
    for rival in rivals[:RIVALS_SHOWN] if screen.is_terminal else ():
        yield from (screen.styled(line, DIM) for line in _safe_lines(rival.text))


def remarks(result: CrackedCryptogram, params: Params, screen: Screen) -> Iterator[str]:
    """What is unsure."""
    return deciphering.doubts(result, [each.key for each in result.solutions], params)


def _safe_lines(text: str) -> list[str]:
    """The text's lines, with nothing in them that could steer a terminal."""
    lines = text.splitlines()
    return [printable("".join(" " if c.isspace() else c for c in line)) for line in lines]
