"""Reads hunspell's `.dic` files, with the plain prefix and suffix rules of their `.aff`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from wordrack.lists.reading.columns import Row
from wordrack.lists.reading.unpacking import decoded

NO_WORD = ("ONLYINCOMPOUND", "FORBIDDENWORD")
NO_WORD_ALONE = ("NEEDAFFIX", "PSEUDOROOT", "CIRCUMFIX")


class Affix(NamedTuple):
    """One rule. `crosses` says that it may be used together with one of the other kind."""

    is_prefix: bool
    crosses: bool
    strip: str
    add: str
    condition: re.Pattern[str]

    def applied(self, word: str) -> str | None:
        """The word with the affix, if the rule is for it."""
        if not self.condition.search(word):
            return None
        if self.is_prefix:
            return self.add + word[len(self.strip) :] if word.startswith(self.strip) else None
        return word.removesuffix(self.strip) + self.add if word.endswith(self.strip) else None


def is_dictionary(name: str, data: bytes) -> bool:
    """Whether a file is hunspell's: it starts with a count, and has the name or the flags."""
    counted = re.match(rb"(\xef\xbb\xbf)?\s*\d+\s*[\r\n]", data)
    return bool(counted and (name.lower().endswith(".dic") or re.search(rb"\w/\w", data[:10_000])))


def dictionary_rows(name: str, data: bytes, affix_data: bytes) -> Iterator[Row]:
    """Each word, and each form that its flags make."""
    named = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET\s+([\w-]+)", affix_data)
    encoding = named[1].decode().replace("microsoft-", "") if named else None
    rules = _Rules(decoded(name, affix_data, encoding))
    _count, *lines = decoded(name, data, encoding).strip().splitlines()
    for number, line in enumerate(lines, 2):
        if line[:1].strip() and not line.startswith("#"):
            word, _, flags = re.split(r"\t| +(?=\w\w:)", line)[0].strip().partition("/")
            yield from ((number, form, None) for form in rules.forms(word, flags))


class _Rules:
    def __init__(self, text: str) -> None:
        self._settings: dict[str, str] = {}
        self._aliases: list[str] = []  # The first is their count, so they are numbered from 1.
        self._affixes: dict[str, list[Affix]] = defaultdict(list)
        crossing: dict[tuple[str, str], bool] = {}
        for kind, flag, *rest in (f for f in map(str.split, text.splitlines()) if len(f) > 1):
            if kind == "AF":
                self._aliases.append(flag)
            elif kind not in ("PFX", "SFX"):
                self._settings[kind] = flag
            elif (kind, flag) not in crossing:
                crossing[kind, flag] = rest[:1] == ["Y"]
            elif len(rest) > 1:
                self._add(flag, kind == "PFX", crossing[kind, flag], *rest[:3])

    def forms(self, word: str, typed_flags: str) -> Iterator[str]:
        flags = self._flags(typed_flags)
        if self._has(flags, NO_WORD):
            return
        if not self._has(flags, NO_WORD_ALONE):
            yield word
        affixes = [affix for flag in flags for affix in self._affixes.get(flag, ())]
        prefixes = [affix for affix in affixes if affix.is_prefix and affix.crosses]
        for affix in affixes:
            if form := affix.applied(word):
                yield form
                if affix.crosses and not affix.is_prefix:
                    yield from filter(None, (prefix.applied(form) for prefix in prefixes))

    def _add(
        self, flag: str, is_prefix: bool, crosses: bool, strip: str, add: str, test: str = "."
    ) -> None:
        add, _, own_flags = add.partition("/")
        if self._has(self._flags(own_flags), NO_WORD + NO_WORD_ALONE):
            return
        pattern = re.sub(r"\[(\^?)([^]]+)\]|[^.]", _escaped, test)
        strip, add = ("" if each == "0" else each for each in (strip, add))
        condition = re.compile(f"^{pattern}" if is_prefix else f"{pattern}$")
        self._affixes[flag].append(Affix(is_prefix, crosses, strip, add, condition))

    def _flags(self, typed: str) -> list[str]:
        if typed.isdecimal() and len(typed) < 9 and int(typed) < len(self._aliases):
            typed = self._aliases[int(typed)]
        style = self._settings.get("FLAG")
        if style == "num":
            return typed.split(",")
        return re.findall(".." if style == "long" else ".", typed)

    def _has(self, flags: list[str], kinds: tuple[str, ...]) -> bool:
        return any(self._settings.get(kind) in flags for kind in kinds)


def _escaped(part: re.Match[str]) -> str:
    """A letter of a condition, or a choice of them such as [^aeiou], as a regular expression."""
    return f"[{part[1]}{re.escape(part[2])}]" if part[2] else re.escape(part[0])
