"""What the views of a codeword and of a cryptogram share."""

from collections.abc import Iterator, Mapping, Sequence

from wordrack.cli.views.layout import Params
from wordrack.messages.prose import series
from wordrack.operations.deciphering import Deciphered

SWITCHES = {"hint": "Give one letter, and keep the rest hidden."}


def hint_lines(result: Deciphered) -> Iterator[str]:
    """The one letter that a hint gives, as --known takes it."""
    return iter([result.hint] if result.hint else [])


def doubts(result: Deciphered, keys: Sequence[Mapping[str, str]], params: Params) -> Iterator[str]:
    """The letters that each unsure symbol may be; or, after a hint, how to get the next."""
    if params.get("hint"):
        if not result.hint:
            yield "You have every letter."
        elif result.hint.partition("=")[0] in result.unsure:
            yield "That is a guess, as no letter that is left is sure."
        else:
            yield "Give it as --known for the next hint."
    elif result.unsure:
        choices = {each: dict.fromkeys(key[each] for key in keys) for each in result.unsure}
        said = "; ".join(f"{symbol} is {series(letters)}" for symbol, letters in choices.items())
        yield f"Unsure: {said}. Settle one with --known."
