"""The kinds of value that a parameter takes: how each is checked, typed as text, and described."""

from collections.abc import Sequence
from typing import Any

from wordrack.errors import WordrackError, quoted, series, suggestion

LONGEST_TEXT = 256
LONGEST_LIST = 100


class Kind:
    """A kind of value. `name` is the parameter's, for messages."""

    def check(self, value: object, name: str) -> object:
        """The value, given in JSON or Python, if it is a valid one."""
        raise NotImplementedError

    def parse(self, texts: Sequence[str], name: str) -> object:
        """The value that a command line or a query string gave, once for each of `texts`."""
        if len(texts) > 1:
            raise refusal(name, "is given more than once; give it once")
        return self._from_text(texts[0])

    def schema(self) -> dict[str, Any]:
        """The JSON Schema of the valid values."""
        raise NotImplementedError

    def _from_text(self, text: str) -> object:
        """What the text stands for, or else the text itself, for `check` to refuse."""
        return text


class Text(Kind):
    """Typed text. What its characters mean is the operation's business."""

    def check(self, value: object, name: str) -> str:
        if not isinstance(value, str):
            raise _mistyped(name, "text", value)
        if len(value) > LONGEST_TEXT:
            fault = f"has {len(value):,} characters; use at most {LONGEST_TEXT}"
            raise refusal(name, fault, "too-large")
        return value

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "maxLength": LONGEST_TEXT}


class Choice(Kind):
    """One of a few names."""

    def __init__(self, *names: str) -> None:
        self.names = names

    def check(self, value: object, name: str) -> str:
        if not isinstance(value, str):
            raise _mistyped(name, series(self.names), value)
        if value not in self.names:
            detail = f"{name} can't be {quoted(value)}; {suggestion(value, self.names)}"
            raise WordrackError("bad-input", detail, name)
        return value

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "enum": list(self.names)}


class Whole(Kind):
    """A whole number in a range. `excess` is the error's code for one above it."""

    def __init__(self, least: int, most: int | None = None, excess: str = "bad-input") -> None:
        self.least, self.most, self.excess = least, most, excess

    def check(self, value: object, name: str) -> int:
        if isinstance(value, float) and value.is_integer():  # JSON has but one type of number.
            value = int(value)
        if not isinstance(value, int) or isinstance(value, bool):
            raise _mistyped(name, "a whole number", value)
        if value < self.least:
            raise refusal(name, f"is too small; use {self.least} or more")
        if self.most is not None and value > self.most:
            raise refusal(name, f"is too large; use at most {self.most:,}", self.excess)
        return value

    def read(self, text: str, name: str) -> int:
        """The valid number that a text gives."""
        return self.check(self._from_text(text), name)

    def schema(self) -> dict[str, Any]:
        top = {} if self.most is None else {"maximum": self.most}
        return {"type": "integer", "minimum": self.least, **top}

    def _from_text(self, text: str) -> object:
        digits = text.removeprefix("-")
        is_number = digits.isascii() and digits.isdigit() and len(digits) <= LONGEST_TEXT
        return int(text) if is_number else text


class Flag(Kind):
    """True or false."""

    def check(self, value: object, name: str) -> bool:
        if not isinstance(value, bool):
            raise _mistyped(name, "true or false", value)
        return value

    def schema(self) -> dict[str, Any]:
        return {"type": "boolean"}

    def _from_text(self, text: str) -> object:
        return {"true": True, "false": False}.get(text.lower(), text)


class Texts(Kind):
    """A list of typed texts."""

    def __init__(self, most: int = LONGEST_LIST) -> None:
        self.most = most

    def check(self, value: object, name: str) -> tuple[str, ...]:
        if not isinstance(value, list | tuple):
            raise _mistyped(name, "a list of texts", value)
        if len(value) > self.most:
            raise refusal(name, f"has {len(value):,} items; use at most {self.most}", "too-large")
        return tuple(Text().check(item, name) for item in value)

    def parse(self, texts: Sequence[str], name: str) -> list[str]:
        return list(texts)

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": Text().schema(), "maxItems": self.most}


def refusal(name: str, fault: str, code: str = "bad-input") -> WordrackError:
    """An error about one parameter. Its name comes first, where the command line puts its flag."""
    return WordrackError(code, f"{name} {fault}.", name)


def _mistyped(name: str, wanted: str, value: object) -> WordrackError:
    if isinstance(value, str):
        given = quoted(value)
    elif isinstance(value, bool | float):
        given = str(value).lower()
    else:
        known = {type(None): "null", int: "a number", list: "a list", dict: "an object"}
        given = known.get(type(value), type(value).__name__)
    return refusal(name, f"must be {wanted}, not {given}")
