"""The list of lexicons as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, Screen
from wordrack.cli.views.layout import Params
from wordrack.messages.prose import counted
from wordrack.operations.lexicons import LexiconList


def lines(result: LexiconList, params: Params, screen: Screen) -> Iterator[str]:
    """Each lexicon with its credits."""
    for each in result.lexicons:
        facts = f"{counted(each.size, 'word')}, language {each.language}, version {each.version}"
        yield f"{screen.styled(each.name, BOLD)}: {facts}"
        yield f"  Letters: {each.alphabet}"
        yield from (f"  {line}" for line in each.credits.splitlines())
