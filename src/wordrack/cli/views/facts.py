"""Verdicts, definitions and the list of lexicons as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, Screen
from wordrack.cli.views.layout import Params
from wordrack.errors import counted
from wordrack.operations.check import Verdict
from wordrack.operations.define import Definition
from wordrack.operations.lexicons import LexiconList


def verdict_lines(result: Verdict, params: Params, screen: Screen) -> Iterator[str]:
    """Whether the word is valid."""
    left_out = any(note.code in ("too-rare", "other-dialect") for note in result.notes)
    verdicts = {
        None: "is valid",
        "unknown-word": "is not allowed here" if left_out else "is not in the word list",
        "missing-letters": "can't be made from these letters",
    }
    yield f"{screen.styled(result.word, BOLD)} {verdicts[result.reason]}."


def definition_lines(result: Definition, params: Params, screen: Screen) -> Iterator[str]:
    """A line for each sense."""
    for each in result.senses:
        yield f"{screen.styled(each.of, BOLD)} ({each.part}): {each.text}"


def lexicon_lines(result: LexiconList, params: Params, screen: Screen) -> Iterator[str]:
    """Each lexicon with its credits."""
    for each in result.lexicons:
        facts = f"{counted(each.size, 'word')}, alphabet {each.language}, version {each.version}"
        yield f"{screen.styled(each.name, BOLD)}: {facts}"
        yield from (f"  {line}" for line in each.credits.splitlines())
