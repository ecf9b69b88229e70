"""A rack's words as text."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from wordrack.cli.terminal import DIM, UNDERLINE, Cell, Screen
from wordrack.cli.views.layout import Params, by_length, cell, grouped, paging
from wordrack.operations.words import RackListing, RackWord


def lines(result: RackListing, params: Params, screen: Screen) -> Iterator[str]:
    """Words with their scores and blanks."""
    sort = params.get("sort", "length")
    if not screen.is_terminal and sort == "score":
        for each in result.words:
            yield f"{each.word}\t{each.score}\t{_with_blanks(each, screen, [])}"
    elif not screen.is_terminal:
        yield from (each.word for each in result.words)
    elif result.words:
        has_scores = all(each.code != "no-tiles" for each in result.notes)
        heading, cell_of = by_length if sort == "length" else None, partial(_scored, has_scores)
        yield from grouped(result.words, heading, screen, cell_of)
        key = ["Numbers are scores"] if has_scores else []
        key += ["capitals are blanks"] if any(each.blanks for each in result.words) else []
        key += ["+ adds a bingo's bonus"] if any(each.bonus for each in result.words) else []
        key += ["* uses every letter"] if any(each.pangram for each in result.words) else []
        if text := "; ".join(key):
            yield screen.styled(f"{text[0].capitalize()}{text[1:]}.", DIM)


def remarks(result: RackListing, params: Params, screen: Screen) -> Iterator[str]:
    """How many of the words are shown."""
    return paging(result, len(result.words), "words", params)


def _scored(has_scores: bool, word: RackWord, screen: Screen) -> Cell:
    score = f" {word.score}{f'+{word.bonus}' if word.bingo else '*' * word.pangram}"
    after = score if has_scores else "*" * word.pangram
    return cell(word, screen, after=after, draw=partial(_with_blanks, word, screen))


def _with_blanks(word: RackWord, screen: Screen, styles: list[str]) -> str:
    """The word with capitals where its blanks are, which shows with no styles too."""
    pieces = []
    for blank, run in groupby(enumerate(word.word, 1), lambda tile: tile[0] in word.blanks):
        text = "".join(letter for _, letter in run)
        pieces.append(
            screen.styled(screen.upper(text), UNDERLINE, *styles)
            if blank
            else screen.styled(text, *styles)
        )
    return "".join(pieces)
