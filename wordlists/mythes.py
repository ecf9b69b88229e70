"""Reads LibreOffice's thesauri, which Debian packages as mythes-*."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from wordlists.packages import Package

_LABEL = re.compile(r"\([^()]*\)")


class Sense(NamedTuple):
    """Some words or phrases, the `heads`, and what they mean or what describes them."""

    heads: list[str]
    words: list[str]
    is_description: bool = False


class Mythes(NamedTuple):
    """A thesaurus: its file in /usr/share/mythes, and patterns for the labels that it uses.

    `broader` marks what the headword is a kind of, and `narrower` a kind of the headword.
    `unwanted` marks what is left out, such as opposites and vulgar words.
    """

    package: Package
    file: str
    broader: str = "(?!)"
    narrower: str = "(?!)"
    unwanted: str = "(?!)"

    def senses(self) -> Iterator[Sense]:
        """Each meaning once. Its heads are the headwords that list just those words."""
        listing: dict[tuple[frozenset[str], frozenset[str]], set[str]] = defaultdict(set)
        read: dict[str, dict[str, list[str]]] = {}
        for key, line in self._lines():
            found = read[line] = read.get(line) or self._by_label(line)
            # Some write every headword in lower case, and list it again as it should be.
            head = next((each for each in found["same"] if each.lower() == key.lower()), key)
            listing[frozenset([head, *found["same"]]), frozenset(found["broader"])].add(head)
            if found["narrower"]:
                yield Sense(found["narrower"], [head], is_description=True)
        for (same, broader), heads in listing.items():
            yield Sense(sorted(heads), sorted(same - heads))
            if broader:
                yield Sense(sorted(heads), sorted(broader), is_description=True)

    def _by_label(self, line: str) -> dict[str, list[str]]:
        patterns = {"unwanted": self.unwanted, "broader": self.broader, "narrower": self.narrower}
        found: dict[str, list[str]] = {kind: [] for kind in (*patterns, "same")}
        for item in line.split("|")[1:]:
            labels = "".join(_LABEL.findall(item))
            kinds = (kind for kind, pattern in patterns.items() if re.search(pattern, labels))
            found[next(kinds, "same") if labels else "same"].append(_bare(item))
        return found

    def _lines(self) -> Iterator[tuple[str, str]]:
        """After its encoding, a file has each headword with a count, and then so many lines."""
        encoding, _, data = self.package.files[f"usr/share/mythes/{self.file}"].partition(b"\n")
        key = ""
        for line in data.decode(encoding.decode("utf-8-sig").strip(), "replace").splitlines():
            if heading := re.fullmatch(r"([^|]*)\|\d+\s*", line):
                key = "" if re.search(self.unwanted, "".join(_LABEL.findall(line))) else heading[1]
            elif key:
                yield _bare(key), line


def _bare(item: str) -> str:
    return " ".join(_LABEL.sub(" ", item).split())
