"""The kinds of value that a parameter takes: how each is checked, typed as text, and described."""

import re
from collections.abc import Sequence
from typing import Any

from wordrack.errors import WordrackError, refusal, suggestion
from wordrack.lexicon.entry import LONGEST_WORD
from wordrack.messages import Message, clipped, typed_text
from wordrack.messages.prose import series

LONGEST_TEXT = 256
LONGEST_LIST = 100
_THOUSANDS = r"[1-9],0[0-9]{2}\b"  # 1,000 is one number. 1,100 may be two, so it stays two.


class Kind:
    """A kind of value. `name` is the parameter's, for messages."""

    placeholder: str | None = None  # What help shows for a value, if not the parameter's name.
    is_list = False
    joins_arguments = False  # Whether several arguments on a command line are one text.
    dash_remedy: Message | None = None  # What to say if a value was taken for an option.

    def how_to_type(self) -> str:
        """What help adds on giving a value to an option."""
        return ""

    def remark(self, value: Any) -> str | None:
        """The command line's warning about a valid value that is probably a mistake."""
        return None

    def check(self, value: object, name: str) -> object:
        """The value, given in JSON or Python, if it is a valid one."""
        raise NotImplementedError

    def parse(self, texts: Sequence[str], name: str) -> object:
        """The value that a command line or a query string gave, once for each of `texts`."""
        if len(texts) > 1:
            raise refusal(name, Message("given-more-than-once"))
        return self._from_text(texts[0])

    def schema(self) -> dict[str, Any]:
        """The JSON Schema of the valid values."""
        raise NotImplementedError

    def _from_text(self, text: str) -> object:
        """What the text stands for, or else the text itself, for `check` to refuse."""
        return text


class Text(Kind):
    """Typed text. What its characters mean is the operation's business."""

    longest = LONGEST_TEXT

    def check(self, value: object, name: str) -> str:
        if not isinstance(value, str):
            raise _mistyped(name, "text", value)
        if len(value) > self.longest:
            fault = Message("too-many-characters", count=len(value), most=self.longest)
            raise refusal(name, fault, "too-large")
        # JSON can spell half an emoji, and a shell pass a stray byte. No reply could hold either.
        if not value.isascii() and (half := re.search("[\ud800-\udfff]", value)):
            raise refusal(name, Message("broken-character", number=f"U+{ord(half[0]):04X}"))
        return value

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "maxLength": self.longest}


class Name(Text):
    """The name of a word list. All of those are in lower case."""

    def check(self, value: object, name: str) -> str:
        return super().check(value, name).lower()


class WordOrWords(Text):
    """A word, or several: as a list, or as one text with commas. It is checked into that text."""

    def how_to_type(self) -> str:
        return "Put commas between them."

    def check(self, value: object, name: str) -> str:
        if isinstance(value, list | tuple):
            value = ",".join(map(str, Texts().check(value, name)))
        return super().check(value, name)

    def parse(self, texts: Sequence[str], name: str) -> str:
        return ",".join(texts)

    def schema(self) -> dict[str, Any]:
        return {"anyOf": [super().schema(), Texts().schema()]}


class ShapeText(Text):
    """The lengths of some words. That of one word may be given as a number."""

    def check(self, value: object, name: str) -> str:
        is_number = isinstance(value, int | float) and not isinstance(value, bool)
        return super().check(str(_LENGTH.check(value, name)) if is_number else value, name)

    def schema(self) -> dict[str, Any]:
        return super().schema() | _LENGTH.schema() | {"type": ["string", "integer"]}


class Spaced(Text):
    """Text that may have spaces, and needs no quotes for them: phrases clint eastwood."""

    joins_arguments = True


class Passage(Spaced):
    """A few sentences."""

    longest = 1000


class Document(Text):
    """The whole text of a file."""

    longest = 100_000


class Tiles(Spaced):
    """Letters on a rack, where spaces and punctuation mean nothing."""

    def remark(self, value: str) -> str | None:
        has_gap = "." in value.strip(". ")
        return "Dots in letters are ignored; type ? for a blank." if has_gap else None


class PatternText(Text):
    """A crossword pattern."""

    dash_remedy = Message("dash-in-a-pattern")

    def remark(self, value: str) -> str | None:
        digits = re.findall("[0-9]", value)
        is_a_length = 0 < len(digits) == len(set(digits)) <= 2  # They repeat nothing.
        return "In a pattern a digit is one unknown letter, and no length." if is_a_length else None


class Choice(Kind):
    """One of a few names, in any case."""

    def __init__(self, *names: str) -> None:
        self.names = names

    def how_to_type(self) -> str:
        return f"Takes {series(self.names)}."

    def check(self, value: object, name: str) -> str:
        if not isinstance(value, str):
            raise refusal(name, Message("mistyped-choice", choices=self.names, given=_named(value)))
        if value.lower() not in self.names:
            remedy = suggestion(value, self.names)
            raise refusal(name, Message("no-such-choice", text=clipped(value), remedy=remedy))
        return value.lower()

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "enum": list(self.names)}


class Whole(Kind):
    """A whole number in a range. `excess` is the error's code for one above it."""

    placeholder = "N"
    in_list = False

    def __init__(self, least: int, most: int | None = None, excess: str = "bad-input") -> None:
        self.least, self.most, self.excess = least, most, excess

    def check(self, value: object, name: str) -> int:
        if isinstance(value, float) and value.is_integer():  # JSON has but one type of number.
            value = int(value)
        if not isinstance(value, int) or isinstance(value, bool):
            raise _mistyped(name, "number", value)
        if value < self.least:
            raise refusal(name, Message("too-small", least=self.least, in_list=self.in_list))
        if self.most is not None and value > self.most:
            fault = Message("too-large", most=self.most, in_list=self.in_list)
            raise refusal(name, fault, self.excess)
        return value

    def read(self, text: str, name: str) -> int:
        """The valid number that a text gives."""
        return self.check(self._from_text(text), name)

    def schema(self) -> dict[str, Any]:
        top = {} if self.most is None else {"maximum": self.most}
        return {"type": "integer", "minimum": self.least, **top}

    def _from_text(self, text: str) -> object:
        text = text.replace(",", "") if re.fullmatch(r"[1-9][0-9]{0,2}(,[0-9]{3})+", text) else text
        digits = text.removeprefix("-")
        is_number = digits.isascii() and digits.isdigit() and len(digits) <= LONGEST_TEXT
        return int(text) if is_number else text


_LENGTH = Whole(1, LONGEST_WORD, excess="too-large")


class Flag(Kind):
    """True or false."""

    def check(self, value: object, name: str) -> bool:
        if not isinstance(value, bool):
            raise _mistyped(name, "flag", value)
        return value

    def schema(self) -> dict[str, Any]:
        return {"type": "boolean"}

    def _from_text(self, text: str) -> object:
        return {"true": True, "false": False}.get(text.lower(), text)


class _List(Kind):
    """At most `most` values of one kind. `wanted` is how the message "mistyped" knows the list."""

    is_list = True

    def __init__(self, item: Kind, wanted: str, most: int) -> None:
        self.item, self.wanted, self.most = item, wanted, most

    def check(self, value: object, name: str) -> tuple[object, ...]:
        if not isinstance(value, list | tuple):
            raise _mistyped(name, self.wanted, value)
        if len(value) > self.most:
            fault = Message("too-many-items", count=len(value), most=self.most)
            raise refusal(name, fault, "too-large")
        if any(isinstance(each, list | dict) for each in value):
            raise refusal(name, Message("json-nested-item", wanted=self.wanted))
        return tuple(self.item.check(each, name) for each in value)

    def parse(self, texts: Sequence[str], name: str) -> list[object]:
        return [self.item.parse([text], name) for text in texts]

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": self.item.schema(), "maxItems": self.most}


class Texts(_List):
    """A list of typed texts. A comma is part of its text, as in the clue purep:1,3."""

    def __init__(self, most: int = LONGEST_LIST) -> None:
        super().__init__(Text(), "texts", most)

    def how_to_type(self) -> str:
        return "Give it once for each."


class _Lines(Text):
    longest = 20_000


class ClueLines(Texts):
    """A crossword's clues. Each text may hold one, or a line for each of many."""

    def __init__(self) -> None:
        super().__init__(most=400)
        self.item = _Lines()

    def how_to_type(self) -> str:
        return "Put each in quotes, or all in one text with a line for each."

    def check(self, value: object, name: str) -> tuple[object, ...]:
        return super().check([value] if isinstance(value, str) else value, name)


class Words(Texts):
    """A list of words, several of which may share a text. Read it with `words_in`."""

    def how_to_type(self) -> str:
        return "Put commas between them."


class ColouredGuesses(Texts):
    """The rows of a game of Wordle."""

    dash_remedy = Message("dash-in-a-row")


class Rows(Texts):
    """A grid. One text may hold several rows, with line ends or slashes between them."""

    placeholder = "ROWS"

    def how_to_type(self) -> str:
        return "Put / between the rows."

    def check(self, value: object, name: str) -> tuple[object, ...]:
        return super().check(self.parse([value], name) if isinstance(value, str) else value, name)

    def parse(self, texts: Sequence[str], name: str) -> list[object]:
        return [row for row in "\n".join(texts).replace("/", "\n").splitlines() if row.strip()]


class NumberRows(Rows):
    """A grid of numbers, which needs no quotes on a command line: 1 2 3 / 2 0 4."""

    def parse(self, texts: Sequence[str], name: str) -> list[object]:
        is_unquoted = "/" in texts or all(each.isdecimal() for each in texts)
        return super().parse([" ".join(texts)] if is_unquoted else texts, name)


class _Listed(Whole):
    in_list = True


class Wholes(_List):
    """A list of whole numbers. As text, several may share one, with commas or spaces between."""

    placeholder = "N"

    def __init__(self, item: Whole, most: int = LONGEST_LIST) -> None:
        super().__init__(_Listed(item.least, item.most, item.excess), "numbers", most)

    def how_to_type(self) -> str:
        return "Put commas between them."

    def parse(self, texts: Sequence[str], name: str) -> list[object]:
        return super().parse(re.findall(f"{_THOUSANDS}|[^\\s,]+", " ".join(texts)), name)


def _mistyped(name: str, wanted: str, value: object) -> WordrackError:
    return refusal(name, Message("mistyped", wanted=wanted, given=_named(value)))


def _named(value: object) -> Message:
    """What a message calls a value of the wrong type."""
    if isinstance(value, str):
        return typed_text(value)
    if isinstance(value, bool | float):
        return Message("plain-text", text=str(value).lower())
    in_json = {type(None): "null", int: "number", list: "list", dict: "object"}
    return Message("value-of-type", type=in_json.get(type(value), type(value).__name__))
