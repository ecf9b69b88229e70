"""Wordle's results as text."""

from collections.abc import Iterator, Sequence

from wordrack.cli.terminal import BOLD, DIM, Cell, Screen
from wordrack.cli.views.layout import Params
from wordrack.errors import counted
from wordrack.operations.wordle import WordleAdvice, WordleReview

ANSWERS_SHOWN = 24
PAINT = {"G": "30;42", "Y": "30;43", "-": "2"}


def advice_lines(result: WordleAdvice, params: Params, screen: Screen) -> Iterator[str]:
    """In a pipe, the possible answers, or the guesses if no answers are asked for."""
    if not screen.is_terminal:
        guesses = [each.word for each in result.suggestions]
        if result.words and guesses:
            yield f"guesses: {' '.join(guesses)}"
        yield from [each.word for each in result.words] or guesses
        return
    if result.suggestions:
        rows = [
            (
                screen.styled(each.word, *([] if rank else [BOLD])),
                *(f"{each.turns:.2f}", f"{each.remaining:.1f}", f"{each.entropy:.2f}"),
                *(f"{each.worst}", "may win" if each.possible else ""),
            )
            for rank, each in enumerate(result.suggestions)
        ]
        width = len(result.suggestions[0].word)
        yield from _table(("Play", "Turns", "Left", "Bits", "Worst", ""), rows, width, screen)
    if words := result.words if "limit" in params else result.words[:ANSWERS_SHOWN]:
        more = ", the likeliest:" if len(words) < result.total else ":"
        yield from [""] * bool(result.suggestions)
        yield screen.styled(counted(result.total, "possible answer") + more, BOLD)
        chances = [f"{each.chance:.0%}" if each.chance >= 0.005 else "<1%" for each in words]
        yield from screen.columns(
            [
                Cell(f"{each.word} {screen.styled(chance, DIM)}", len(f"{each.word} {chance}"))
                for each, chance in zip(words, chances, strict=True)
            ]
        )


def advice_remarks(result: WordleAdvice, params: Params) -> Iterator[str]:
    """That no word fits, if none does."""
    if not result.total:
        yield "No words found."


def review_lines(result: WordleReview, params: Params, screen: Screen) -> Iterator[str]:
    """A table of the guesses, and the adviser's game."""
    rows = [
        (
            "".join(map(screen.styled, row.guess, map(PAINT.__getitem__, row.colors))),
            *(row.colors, f"{row.before:,}", f"{row.after:,}", f"{row.skill}", f"{row.luck}"),
            row.best_guess or "none",
            "not legal in hard mode" if params.get("hard") and not row.legal else "",
        )
        for row in result.rows
    ]
    if rows:
        headings = ("Guess", "Colours", "Before", "After", "Skill", "Luck", "Best", "")
        yield from _table(headings, rows, len(result.rows[0].guess), screen)
    yield f"The adviser plays: {' '.join(result.bot)}"


def _table(
    headings: Sequence[str], rows: Sequence[Sequence[str]], first_width: int, screen: Screen
) -> Iterator[str]:
    """The first column may hold escape codes, and its cells are `first_width` wide."""
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)][1:-1]
    lead = max(first_width, len(headings[0]))

    def rest(row: Sequence[str]) -> str:
        return "".join(f"  {cell:>{n}}" for cell, n in zip(row[1:], [*widths, 0], strict=True))

    yield screen.styled(f"{headings[0]:{lead}}{rest(headings)}".rstrip(), DIM)
    yield from (f"{row[0]}{' ' * (lead - first_width)}{rest(row)}".rstrip() for row in rows)
