"""Wordle's advice as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, DIM, Cell, Screen
from wordrack.cli.views.layout import Params, table
from wordrack.messages.prose import counted
from wordrack.operations.wordle import PossibleAnswer, WordleAdvice

ANSWERS_SHOWN, SHOWN_FOR_A_BOARD = 24, 6
ABOUT_COST = "Cost adds to the turns for a risk of losing or an odd word."


def lines(result: WordleAdvice, params: Params, screen: Screen) -> Iterator[str]:
    """In a pipe, the possible answers, or the guesses if no answers are asked for.

    Several boards' answers come as a line for each board.
    """
    if not screen.is_terminal:
        guesses = [each.word for each in result.suggestions]
        if result.words and guesses:
            yield f"guesses: {' '.join(guesses)}"
        if result.words and len(result.boards) > 1:
            for number, board in enumerate(result.boards, 1):
                label = f"board {number}{' (solved)' * board.solved}:"
                yield " ".join([label, *(each.word for each in board.words)])
        else:
            yield from [each.word for each in result.words] or guesses
        return
    if result.suggestions:
        has_cost = result.suggestions[0].cost is not None
        rows = [
            (
                screen.styled(each.word, *([] if rank else [BOLD])),
                *([f"{each.cost:.2f}"] if has_cost else []),
                *(f"{each.turns:.2f}", f"{each.remaining:.1f}", f"{each.entropy:.2f}"),
                *(f"{each.worst}", "may win" if each.possible else ""),
            )
            for rank, each in enumerate(result.suggestions)
        ]
        width = len(result.suggestions[0].word)
        headings = ("Play", *["Cost"] * has_cost, "Turns", "Left", "Bits", "Worst", "")
        yield from table(headings, rows, width, screen)
        if any(each.cost not in (None, each.turns) for each in result.suggestions):
            yield screen.styled(ABOUT_COST, DIM)
    if len(result.boards) > 1:
        yield from [""] * bool(result.suggestions)
        yield from _boards(result, params, screen)
    elif words := result.words if "limit" in params else result.words[:ANSWERS_SHOWN]:
        yield from [""] * bool(result.suggestions)
        yield from _answers("", words, result.total, screen)


def _boards(result: WordleAdvice, params: Params, screen: Screen) -> Iterator[str]:
    if all(board == result.boards[0] for board in result.boards) and not result.boards[0].solved:
        named = [("Each board: ", result.boards[0])]
    else:
        named = [(f"Board {number}: ", board) for number, board in enumerate(result.boards, 1)]
    for name, board in named:
        if board.solved:
            yield screen.styled(", ".join([f"{name}solved", *(w.word for w in board.words)]), DIM)
        else:
            words = board.words if "limit" in params else board.words[:SHOWN_FOR_A_BOARD]
            yield from _answers(name, words, board.total, screen)


def _answers(name: str, words: list[PossibleAnswer], total: int, screen: Screen) -> Iterator[str]:
    more = "" if not words else ", the likeliest:" if len(words) < total else ":"
    yield screen.styled(name + counted(total, "possible answer") + more, BOLD)
    chances = [f"{each.chance:.0%}" if each.chance >= 0.005 else "<1%" for each in words]
    cells = [
        Cell(f"{each.word} {screen.styled(chance, DIM)}", len(f"{each.word} {chance}"))
        for each, chance in zip(words, chances, strict=True)
    ]
    yield from screen.columns(cells) if cells else ()


def remarks(result: WordleAdvice, params: Params, screen: Screen) -> Iterator[str]:
    """That no word fits, if none does."""
    if not result.total:
        yield "No words found."
