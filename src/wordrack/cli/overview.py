"""What `wordrack --help` prints."""

from wordrack.cli.commands import summaries
from wordrack.cli.flags import command_line
from wordrack.cli.terminal import BOLD, Screen
from wordrack.solver import OPERATIONS


def overview(screen: Screen) -> str:
    """Every command in a line, and an example of each puzzle."""
    about = summaries()
    width = max(map(len, about))
    examples = [command_line(op, op.examples[0].params) for op in OPERATIONS.values()]
    return "\n".join(
        [
            "usage: wordrack COMMAND [arguments]",
            "",
            "A word-puzzle solver that puts the right answer first.",
            "",
            screen.styled("commands:", BOLD),
            *(f"  {name:{width}}  {summary}" for name, summary in about.items()),
            "",
            screen.styled("examples:", BOLD),
            *(f"  {example}" for example in examples),
            "",
            '"wordrack COMMAND --help" shows its options, and "wordrack --version" the version.',
            "The exit status is 0 if something was found, 1 if nothing was, and 2 for an error.",
        ]
    )
