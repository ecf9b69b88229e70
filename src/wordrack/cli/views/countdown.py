"""A Countdown round as text."""

import sys
from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, DIM, Screen
from wordrack.cli.views.layout import Params, by_length, grouped, paging
from wordrack.operations.countdown import CountdownRound, CountdownWord


def lines(result: CountdownRound, params: Params, screen: Screen) -> Iterator[str]:
    """The tiles, and their words by length."""
    drawn = "" if params.get("letters") else f"(--seed {result.seed} draws these again)"
    if screen.is_terminal:
        tiles = screen.styled(" ".join(screen.upper(result.letters)), BOLD)
        yield f"{tiles}   {screen.styled(drawn, DIM)}".rstrip()
        yield from grouped(result.words, _length_and_points, screen)
    else:
        if drawn:
            Screen(sys.stderr).remark(f"The letters are {screen.upper(result.letters)} {drawn}.")
        yield from (each.word for each in result.words)


def remarks(result: CountdownRound, params: Params, screen: Screen) -> Iterator[str]:
    """How many of the words are shown."""
    return paging(result, len(result.words), "words", params)


def _length_and_points(word: CountdownWord) -> str:
    return f"{by_length(word)}, {word.points} points"
