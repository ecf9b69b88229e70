"""A Spelling Bee as text. A terminal gets hints, and the answers only if they are asked for."""

import sys
from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, DIM, Cell, Screen
from wordrack.cli.views.layout import Params, cell, grouped, paging
from wordrack.messages.prose import counted
from wordrack.operations.bee import Bee, BeeWord

SWITCHES = {
    "answers": "Show the words, and not the hints. A pipe gets them anyway.",
    "hints": "Show the hints, even in a pipe.",
}


def lines(result: Bee, params: Params, screen: Screen) -> Iterator[str]:
    """How many likely words have each first letter and length, or the words themselves."""
    if not screen.is_terminal and not params.get("hints"):
        yield from (each.word for each in result.words)
    elif result.total:
        centre, others = screen.upper(result.letters[0]), screen.upper(result.letters[1:])
        likely = result.likely
        sums = counted(likely.total, "likely word"), counted(likely.points, "point")
        yield f"{screen.styled(f'[{centre}]', BOLD)} {' '.join(others)}"
        yield ", ".join([*sums, counted(likely.pangrams, "pangram")])
        if params.get("hints") or not params.get("answers"):
            yield from _hints(result, screen)
        if params.get("answers"):
            yield from grouped(result.words, _heading, screen, _scored)
        else:
            yield screen.styled("Add --answers to see the words.", DIM)


def remarks(result: Bee, params: Params, screen: Screen) -> Iterator[str]:
    """How many of the words are shown, if any were asked for."""
    shows_words = params.get("answers") or not (params.get("hints") or sys.stdout.isatty())
    return paging(result, len(result.words) if shows_words else result.total, "words", params)


def _hints(result: Bee, screen: Screen) -> Iterator[str]:
    counts = {(each.letter, each.length): each.likely for each in result.hints if each.likely}
    lengths = sorted({length for _, length in counts})
    rows = {
        screen.upper(letter): [counts.get((letter, n), 0) for n in lengths] for letter, _ in counts
    }
    rows["all"] = list(map(sum, zip(*rows.values(), strict=True)))
    if counts:
        yield screen.styled("   " + "".join(f"{each:>5}" for each in [*lengths, "all"]), DIM)
        for label, row in rows.items():
            yield f"{label:3}" + "".join(f"{each or '-':>5}" for each in [*row, sum(row)])


def _heading(word: BeeWord) -> str:
    return "Less likely" if not word.likely else "Pangrams" if word.pangram else "Likely"


def _scored(word: BeeWord, screen: Screen) -> Cell:
    mark = " (pangram)" if word.pangram and not word.likely else ""
    return cell(word, screen, best=word.pangram and word.likely, after=f" {word.points}{mark}")
