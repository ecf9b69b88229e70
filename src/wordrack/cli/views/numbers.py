"""A numbers round as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, Screen
from wordrack.cli.views.layout import Params
from wordrack.operations.numbers import NumbersRound


def lines(result: NumbersRound, params: Params, screen: Screen) -> Iterator[str]:
    """The working, a step a line, and on a terminal the whole sum."""
    for step in result.steps:
        yield f"{step.left} {step.op} {step.right} = {step.result}"
    if not result.steps:
        yield str(result.value)
    elif screen.is_terminal and len(result.steps) > 1:
        yield screen.styled(f"{result.expression} = {result.value}", BOLD)


def remarks(result: NumbersRound, params: Params, screen: Screen) -> Iterator[str]:
    """What was drawn, and how near the answer is."""
    if not (params.get("numbers") and params.get("target")):
        drawn = f"The numbers are {' '.join(map(str, result.numbers))}, and the target"
        drawn = "The target" if params.get("numbers") else drawn
        yield f"{drawn} is {result.target} (--seed {result.seed} draws this again)."
    if result.off:
        yield f"{result.target} can't be made. This is {result.off} away: {result.points} points."
    if result.declared_points is not None:
        yield f"Your {params['declared']} scores {result.declared_points} points."
