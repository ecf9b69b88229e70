"""A Jumble's solution as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import Cell, Screen
from wordrack.cli.views.layout import Params, cell, ranked
from wordrack.operations.jumble import JumbleSolution

UNSOLVED = "?"
ANSWERS_SHOWN = 10


def lines(result: JumbleSolution, params: Params, screen: Screen) -> Iterator[str]:
    """Each clue's words, and then the final answers."""
    width = max((len(clue.letters) for clue in result.clues), default=0)
    taken = result.answers[0].solutions if result.answers else [None] * len(result.clues)
    for clue, solution in zip(result.clues, taken, strict=True):
        words = sorted(clue.words, key=lambda each: each.word != solution)
        if not screen.is_terminal:
            yield " ".join(each.word for each in words) or UNSOLVED
            continue
        cells = [cell(each, screen, best=not rank) for rank, each in enumerate(words)]
        label = f"{screen.upper(clue.letters):{width}}  "
        first, *others = screen.columns(cells or [Cell(UNSOLVED, 1)], indent=len(label))
        yield label + first.lstrip()
        yield from others
    phrases = [each.phrase for each in result.answers]
    if screen.is_terminal and phrases:
        phrases = phrases if "limit" in params else phrases[:ANSWERS_SHOWN]
        yield from [""] * bool(result.clues)
    yield from ranked(phrases, params, screen)


def remarks(result: JumbleSolution, params: Params, screen: Screen) -> Iterator[str]:
    """What was not solved, and words that an unsolved clue may have been."""
    if params.get("shape") and not result.total:
        yield "No final answer found."
    for clue in result.clues:
        if clue.near:
            yield f"One letter off {clue.letters}: {', '.join(each.word for each in clue.near)}."
