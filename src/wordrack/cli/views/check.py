"""A verdict as text."""

from collections.abc import Iterator

from wordrack.cli.terminal import BOLD, Screen
from wordrack.cli.views.layout import Params
from wordrack.messages import Message
from wordrack.operations.check import Verdict


def lines(result: Verdict, params: Params, screen: Screen) -> Iterator[str]:
    """Whether each word is valid, and then the play that makes them all."""
    left_out = {n.values["word"] for n in result.notes if n.code in ("too-rare", "other-dialect")}
    verdicts = {
        None: "is valid",
        "unknown-word": "is not in the word list",
        "missing-letters": "can't be made from these letters",
    }
    for each in result.words:
        verdict = "is not allowed here" if each.word in left_out else verdicts[each.reason]
        word = screen.with_finals(each.word) if screen.is_terminal else each.word
        yield f"{screen.styled(word, BOLD)} {verdict}."
    if len(result.words) > 1:
        yield screen.styled(f"The play is {'' if result.valid else 'not '}valid.", BOLD)
    elif screen.is_terminal and result.valid:
        for side, letters in (("Front", result.front_hooks), ("Back", result.back_hooks)):
            yield f"{side} hooks: {' '.join(letters) or 'none'}"


def remarks(result: Verdict, params: Params, screen: Screen) -> Iterator[str]:
    """A doubt, if what was refused as one word may be several."""
    is_several = len(params["word"].replace(",", " ").split()) > 1
    if is_several and result.words[0].reason == "unknown-word":
        yield f"That was read as one word. {Message('option-hint-also')}"
