"""Jumbles and phrases as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import DIM, Cell, Screen
from wordrack.cli.views.layout import Params, cell, paging, ranked
from wordrack.operations.jumble import JumbleSolution
from wordrack.operations.phrases import PhraseListing

UNSOLVED = "?"
ANSWERS_SHOWN = 10


def jumble_lines(result: JumbleSolution, params: Params, screen: Screen) -> Iterator[str]:
    """Each clue's words, and then the final answers."""
    width = max((len(clue.letters) for clue in result.clues), default=0)
    taken = result.answers[0].solutions if result.answers else [None] * len(result.clues)
    for clue, solution in zip(result.clues, taken, strict=True):
        words = sorted(clue.words, key=lambda each: each.word != solution)
        if not screen.is_terminal:
            yield " ".join(each.word for each in words) or UNSOLVED
            continue
        cells = [cell(each, screen, best=not rank) for rank, each in enumerate(words)]
        label = f"{clue.letters.upper():{width}}  "
        first, *others = screen.columns(cells or [Cell(UNSOLVED, 1)], indent=len(label))
        yield label + first.lstrip()
        yield from others
    phrases = [each.phrase for each in result.answers]
    if screen.is_terminal and phrases:
        phrases = phrases if "limit" in params else phrases[:ANSWERS_SHOWN]
        yield from [""] * bool(result.clues)
    yield from ranked(phrases, params, screen)


def jumble_remarks(result: JumbleSolution, params: Params) -> Iterator[str]:
    """What was not solved, and words that an unsolved clue may have been."""
    if params.get("shape") and not result.total:
        yield "No final answer found."
    for clue in result.clues:
        if clue.near:
            yield f"One letter off {clue.letters}: {', '.join(each.word for each in clue.near)}."


def phrase_lines(result: PhraseListing, params: Params, screen: Screen) -> Iterator[str]:
    """The phrases, and the letters that the included words leave."""
    yield from ranked([each.phrase for each in result.phrases], params, screen)
    if screen.is_terminal and params.get("include"):
        yield screen.styled(f"Letters left: {result.left.upper() or 'none'}", DIM)


def phrase_remarks(result: PhraseListing, params: Params) -> Iterator[str]:
    """How many of the phrases are shown."""
    return paging(result, len(result.phrases), "phrases", params)
