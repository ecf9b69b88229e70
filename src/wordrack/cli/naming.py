"""What parameters are called on a command line."""

from wordrack.errors import WordrackError, message_of
from wordrack.messages import Message

# The parameters that a message may name in its advice, between backticks.
ADVISED = ("ignore_scores", "lexicon", "tiles")
# Added to an error, by its message, since a sentence that the page shows too can't name a flag.
HINTS = {
    "bag-not-empty": Message("option-hint-opponent"),
    "pattern-holds-a-clue": Message("option-hint-shape"),
}
# Added when a command that takes one argument gets more: what the others most often are.
HINTS_FOR_MORE = {
    "check": Message("option-hint-also"),
    "crossword": Message("option-hint-clue"),
}


def flag(name: str) -> str:
    """A parameter's flag."""
    return "--" + name.replace("_", "-")


def in_flags(error: WordrackError, positional: str | None = None) -> WordrackError:
    """The error with its parameter, and any that it advises on, named as they are typed here."""
    named, hint = _renamed(error, positional), HINTS.get(error.message)
    if error.message == "command-takes-one":
        hint = HINTS_FOR_MORE.get(error.values["command"])
    if hint is None:
        return named
    said = Message("option-with-hint", fault=message_of(named), hint=hint)
    return WordrackError(error.code, said, error.param)


def _renamed(error: WordrackError, positional: str | None) -> WordrackError:
    if advised := [each for each in ADVISED if f"`{each}`" in error.detail]:
        detail = error.detail
        for each in advised:
            detail = detail.replace(f"`{each}`", flag(each))
        return WordrackError(error.code, detail, error.param)
    name = error.param
    if not name or error.values.get("subject") != name:
        return error
    if not name[0].islower():  # A command's own argument, such as --port, is named as typed.
        return error
    typed = name.upper() if name == positional else flag(name)
    return WordrackError(error.code, message_of(error).about(typed), name)
