"""What parameters are called on a command line."""

from wordrack.errors import WordrackError, message_of

# The parameters that a message may name in its advice, between backticks.
ADVISED = ("ignore_scores", "lexicon", "tiles")


def flag(name: str) -> str:
    """A parameter's flag."""
    return "--" + name.replace("_", "-")


def in_flags(error: WordrackError, positional: str | None = None) -> WordrackError:
    """The error with its parameter, and any that it advises on, named as they are typed here."""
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
