"""The "cryptic" section, as `wordrack.language.cryptic` describes it.

To write it alone, after a change to its tables: `.venv/bin/python -m wordlists.en.cryptic.section`.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from wordlists.en.committed import section, write_section
from wordlists.languages import ENGLISH
from wordrack.language import cryptic, senses
from wordrack.language.inflections import ED, ING, Inflections, S
from wordrack.lexicon.tables import join_tables

HERE = Path(__file__).parent
# In the passive, a verb of one kind signals the other: "A holds B" is "B held by A".
PASSIVES = {"around": ("inside", ["by", "in", ""]), "inside": ("around", ["by", "with"])}


def cryptic_section(inflections: Inflections) -> bytes:
    """The section's bytes."""
    tables = [
        _indicators(inflections),
        *_letters("abbreviations.txt"),
        *_letters("stock-words.txt"),
    ]
    return join_tables(list(map(_table, tables)))


def _table(rows: Mapping[str, Iterable[str]]) -> bytes:
    lines = ([key, *sorted({re.sub(r"\W", "", each) for each in rows[key]} - {""})] for key in rows)
    return "".join(" ".join(line) + "\n" for line in lines).lower().encode()


def _text(name: str) -> str:
    return re.sub("(?m)^#.*\n", "", (HERE / name).read_text(encoding="utf-8"))


def _letters(name: str) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """For each run of letters, the usual words for it, and the rarer ones."""
    usual, rarer = {}, {}
    for line in _text(name).splitlines():
        letters, _, words = line.partition(":")
        usual[letters], rarer[letters] = (each.split(",") for each in words.partition(";")[::2])
    return usual, rarer


def _indicators(inflections: Inflections) -> dict[str, list[str]]:
    def forms(phrase: str, endings: Iterable[str]) -> Iterator[str]:
        verb, _, rest = phrase.partition("*")
        return (form + rest for each in endings for form in inflections.forms(verb, each))

    kinds = re.findall(r"\[(.+)\]\n([^\[]+)", _text("indicators.txt"))
    found: dict[str, list[str]] = {kind.replace(" ", "_"): [] for kind, _ in kinds}
    for kind, text in kinds:
        phrases = [each.strip() for each in text.split(",")]
        verbs = [each for each in phrases if "*" in each]
        own = found[kind.replace(" ", "_")]
        own += [*phrases, *(form for each in verbs for form in forms(each, (S, ED, ING)))]
        if kind in PASSIVES:
            other, endings = PASSIVES[kind]
            found[other] += [f + by for each in verbs for f in forms(each, [ED]) for by in endings]
    return found


if __name__ == "__main__":
    write_section(
        cryptic.PART,
        cryptic_section(senses.Senses(section(senses.PART), ENGLISH.inflections).stems.inflections),
    )
