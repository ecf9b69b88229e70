"""The tile game's racks as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, Screen
from wordrack.cli.views.layout import Params, cell
from wordrack.messages.prose import counted
from wordrack.operations.rack import GameRacks


def lines(result: GameRacks, params: Params, screen: Screen) -> Iterator[str]:
    """Each rack with its words."""
    for each in result.racks:
        if screen.is_terminal:
            counts = f"{counted(len(each.words), 'word')}, {len(each.bonus):,} bonus"
            yield f"{screen.styled(screen.upper(each.letters), BOLD)}  {counts}"
            yield from screen.columns([cell(word, screen) for word in each.words])
        else:
            yield f"{each.letters}\t{' '.join(word.word for word in each.words)}"
