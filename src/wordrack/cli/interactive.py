"""`wordrack wordle --interactive`: advice a turn at a time."""

import sys
from collections.abc import Mapping
from typing import Any

from wordrack.cli.terminal import FOUND, Screen, ask_line
from wordrack.cli.views import wordle as view
from wordrack.errors import WordrackError
from wordrack.operations.wordle import WordleAdvice
from wordrack.puzzles.wordle.feedback import are_marks
from wordrack.solver import Solver

HELP = (
    'Type your guess and its colours, as in "crane -Y--G", or only the colours if you played the '
    'first suggestion.\n"no WORD" says that the game refused a word. There are also "undo" and '
    '"quit".'
)
BOARDS_HELP = (
    'Put / between the boards, as in "crane -Y--G/G----". Leave out those that are solved.'
)


def run(solver: Solver, params: Mapping[str, Any]) -> int:
    """Advise until the game is won, or input ends."""
    screen = Screen(sys.stdout)
    screen.is_terminal = True  # Someone is reading, even if through a pipe.
    history = [{"suggest": 5, **params}]
    advice = solver.wordle(**history[-1])
    print(HELP)
    if len(advice.boards) > 1:
        print(BOARDS_HELP)
    while not any(note.code == "solved" for note in advice.notes):
        print("", *view.lines(advice, params, screen), sep="\n")
        for text in [each.text for each in advice.notes] + ["No word fits."] * (not advice.total):
            screen.remark(text)
        while True:
            line = ask_line(f"Turn {len(history[-1].get('rows', ())) + 1}> ")
            if line is None or line.lower() in ("quit", "q"):
                return FOUND
            if not line:
                continue
            try:
                changed = _after(line, history, advice)
                advice, history = solver.wordle(**changed[-1]), changed
                break
            except WordrackError as error:
                Screen(sys.stderr).complain(error.detail)
    print(next(note.text for note in advice.notes if note.code == "solved"))
    return FOUND


def _after(line: str, history: list[dict[str, Any]], advice: WordleAdvice) -> list[dict[str, Any]]:
    now, words = history[-1], line.replace(":", " ").split()
    if line.lower() == "undo":
        return history[:-1] or history
    if words and words[0].lower() == "no":
        refused = words[1:] or [each.word for each in advice.suggestions[:1]]
        return [*history, now | {"exclude": [*now.get("exclude", ()), *refused]}]
    if advice.suggestions and are_marks(line):
        words.insert(0, advice.suggestions[0].word)
    row = f"{words[0]}:{''.join(words[1:])}" if len(words) > 1 else line
    return [*history, now | {"rows": [*now.get("rows", ()), row]}]
