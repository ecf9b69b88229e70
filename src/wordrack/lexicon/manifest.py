"""The manifest: which lexicons an index has, and the hash of each of their sections.

It is JSON: `magic`, `format`, `lexicons` (each as `Edition` has it), and `sha256`, the hash of
`lexicons` in canonical form. So every byte that an answer depends on is covered by a hash.

A lexicon has its `language`'s code and its `alphabet`, so a release can use an index in a
language that it has never heard of.

A lexicon's `remark` is English text, or null. `remark_message` may stand beside it, with the same
remark as a message, in JSON text. A reader that doesn't know that field, or that message, has the
English. `is_selection` and `is_own` are written only where they are true.
"""

import json
from collections.abc import Iterable
from hashlib import sha256
from typing import Any, NamedTuple, TypeVar

from wordrack.errors import WordrackError
from wordrack.lexicon.alphabet import FACTS, MOST_LETTERS, Alphabet
from wordrack.messages import Message

MANIFEST = "manifest.json"  # Its name in a folder.
MAGIC = "wordrack-index"
FORMAT = 1  # Covers the manifest and the sections. A reader takes its own format only.
VERSION_DIGITS = 8
NAME_DIGITS = 16
# The names under which a user's files join an index. Wordle uses the last two if they are there.
WORDS_FILE, ANSWERS_FILE, GUESSES_FILE = "words-file", "answers-file", "guesses-file"
# The parts that hold a user's phrases, laid out as a word section, and their definitions.
OWN_PHRASES, OWN_DEFINITIONS = "own-phrases", "own-definitions"
LANGUAGE = "language"  # All else that is known of the language: see `language.languages`.
OPENERS = "openers"  # Wordle's. They suit one set of words, so no other list borrows them.
LEAVES = "leaves-"  # With a board game's name after it.
_FLAGS = ("is_selection", "is_own")

T = TypeVar("T")


class Section(NamedTuple):
    """A part of a lexicon that is fetched and verified alone; `lengths` are its words' lengths."""

    part: str
    sha256: str
    size: int
    lengths: tuple[int, ...] = ()

    @property
    def name(self) -> str:
        """What a source calls it. Other content has another name, so a name is never reused."""
        return f"{self.part}.{self.sha256[:NAME_DIGITS]}.bin"

    def matches(self, data: bytes) -> bool:
        """Whether these are the section's bytes."""
        return len(data) == self.size and sha256(data).hexdigest() == self.sha256


class Remark(NamedTuple):
    """A message as a manifest keeps it: its English, and its JSON form if that was kept too."""

    text: str
    json_form: str = ""

    @staticmethod
    def of(message: Message) -> "Remark":
        """The remark that keeps a message."""
        return Remark(str(message), json.dumps(message.to_dict()))

    def message(self) -> Message:
        """The message that was kept, or only its English if this release can't say it."""
        try:
            message = Message.from_dict(json.loads(self.json_form))
            str(message).encode()
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return Message("plain-text", text=self.text)
        return message


class Edition(NamedTuple):
    """One version of one lexicon. `remark` is a note on its making that every result repeats.

    A selection is a built-in list of some of a language's words, such as `enable`. A list that
    `is_own` is the user's, even if it has its language's name.
    """

    name: str
    alphabet: Alphabet
    size: int
    credits: str
    sections: tuple[Section, ...]
    remark: Remark | None = None
    is_selection: bool = False
    is_own: bool = False

    @property
    def language(self) -> str:
        """The code of its language, such as en."""
        return self.alphabet.language

    @property
    def is_built_in(self) -> bool:
        """Whether it came with wordrack, and is no list of the user's."""
        return not self.is_own and (self.name == self.language or self.is_selection)

    @property
    def lent(self) -> tuple[Section, ...]:
        """The sections that serve any list in its language."""
        return tuple(each for each in self.sections if not each.lengths and each.part != OPENERS)

    @property
    def version(self) -> str:
        """A digest of the word data: equal words give an equal version."""
        digests = (each.sha256 for each in self.sections if each.part != LANGUAGE)
        return sha256(" ".join([self.language, *digests]).encode()).hexdigest()[:VERSION_DIGITS]


def write_manifest(editions: Iterable[Edition], *, alphabets: bool = True) -> bytes:
    """The manifest of an index that has these lexicons. A committed one lacks their `alphabets`."""
    lexicons = list(map(_row, editions))
    for row in [] if alphabets else lexicons:
        del row["alphabet"]
    manifest = {"magic": MAGIC, "format": FORMAT, "sha256": _digest(lexicons), "lexicons": lexicons}
    return json.dumps(manifest, separators=(",", ":")).encode()


def read_manifest(data: bytes, alphabet: Alphabet | None = None) -> list[Edition]:
    """The lexicons of a manifest. One that was written without their `alphabet` is given it."""
    try:
        manifest = json.loads(data)
        if manifest["magic"] != MAGIC:
            raise ValueError("wrong magic")
        if manifest["format"] != FORMAT:
            raise WordrackError("unavailable", Message("index-other-release"))
        if manifest["sha256"] != _digest(manifest["lexicons"]):
            raise ValueError("wrong hash")
        return [_edition(row, alphabet or _alphabet(row)) for row in manifest["lexicons"]]
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise WordrackError("unavailable", Message("index-manifest-damaged")) from error


def read_alphabet(language: str, data: Any) -> Alphabet:
    """The alphabet of some `Alphabet.data`. Anything else raises TypeError or ValueError."""
    given = _typed(data, dict)
    facts = {name: _typed(given[name], kind) for name, kind in FACTS.items() if name in given}
    for table in (facts[name] for name in ("folds", "capitals") if name in facts):
        _typed("".join([*map(chr, map(ord, table)), *table.values()]), str)  # Keys are letters.
    alphabet = Alphabet(language, **facts)
    letters = alphabet.letters
    if not 0 < len(set(letters)) == len(letters) <= MOST_LETTERS or not letters.isalpha():
        raise ValueError("not an alphabet's letters")
    if "".join(alphabet.folds.values()).strip(letters):
        raise ValueError("a fold gives no letter")
    return alphabet


def unreadable_manifest(error: OSError) -> WordrackError:
    """The error for a manifest that can't be read."""
    reason = error.strerror or Message("index-no-reason")
    return WordrackError("unavailable", Message("index-manifest-unreadable", reason=reason))


def damaged_section(name: str) -> WordrackError:
    """The error for a section that doesn't match its hash."""
    return WordrackError("unavailable", Message("index-section-damaged", section=name))


def _row(edition: Edition) -> dict[str, Any]:
    row: dict[str, Any] = {"name": edition.name, "language": edition.language} | edition._asdict()
    row["alphabet"] = edition.alphabet.data()
    row["sections"] = [section._asdict() for section in edition.sections]
    for flag in _FLAGS:
        if not row[flag]:
            del row[flag]
    if remark := edition.remark:
        row["remark"] = remark.text
        if remark.json_form:
            row["remark_message"] = remark.json_form
    return row


def _alphabet(row: dict[str, Any]) -> Alphabet:
    language = _typed(row["language"], str)
    if "alphabet" not in row:  # Earlier releases had their alphabets in their code.
        raise WordrackError("unavailable", Message("index-other-release"))
    return read_alphabet(language, row["alphabet"])


def _edition(row: dict[str, Any], alphabet: Alphabet) -> Edition:
    sections = tuple(map(_section, row["sections"]))
    name, credits = _typed(row["name"], str), _typed(row["credits"], str)
    remark = None
    if row["remark"] is not None:
        remark = Remark(_typed(row["remark"], str), _typed(row.get("remark_message", ""), str))
    size, flags = _typed(row["size"], int), (_typed(row.get(each, False), bool) for each in _FLAGS)
    return Edition(name, alphabet, size, credits, sections, remark, *flags)


def _section(row: dict[str, Any]) -> Section:
    """Every start-up reads some hundreds of these, so each check is one call."""
    part, digest, size, lengths = row["part"], row["sha256"], row["size"], tuple(row["lengths"])
    if not str.replace(part + digest, "-", "").isalnum():  # They make a file's name.
        raise ValueError("not a section's name")
    if type(sum(lengths, size)) is not int:
        raise TypeError("not whole numbers")
    return tuple.__new__(Section, (part, digest, size, lengths))


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"not of type {kind.__name__}")
    str(value).encode()  # JSON can spell half a character, which no reply could hold.
    return value


def _digest(lexicons: object) -> str:
    return sha256(json.dumps(lexicons, sort_keys=True).encode()).hexdigest()
