"""A parse as a solver would write it, and as the parts of the clue with what each does."""

from typing import Literal, NamedTuple

from wordrack.puzzles.crossword.wordplay.parser import Parse
from wordrack.puzzles.crossword.wordplay.ways import Way
from wordrack.puzzles.crossword.wordplay.words import ClueWords

Role = Literal["definition", "indicator", "fodder", "link", "unused"]
Device = Literal[
    "anagram", "hidden", "charade", "container", "reversal", "deletion", "first-letters",
    "last-letters", "middle-letters", "outer-letters", "alternate-letters", "homophone",
    "substitution", "double-definition", "abbreviation",
]  # fmt: skip

# For each device of a `Way`: its public name, and how it is written around its parts.
_DEVICES: dict[str, tuple[Device | None, str]] = {
    "anagram": ("anagram", "anagram of {}"),
    "more_fodder": (None, "{} and {}"),
    "less_fodder": ("deletion", "{} less {}"),
    "hidden": ("hidden", "hidden in {}"),
    "hidden_backwards": ("reversal", "reversal of {}"),
    "charade": ("charade", "{} + {}"),
    "after": ("charade", "{} + {}"),
    "container": ("container", "{1} inside {0}"),
    "container_signalled_aside": ("container", "{1} inside {0}"),
    "reversal": ("reversal", "reversal of {}"),
    "sound": ("homophone", "sounds like {}"),
    "behead": ("deletion", "{} less its first letter"),
    "curtail": ("deletion", "{} less its last letter"),
    "peel": ("deletion", "{} less its ends"),
    "gut": ("deletion", "{} less its middle"),
    "half": ("deletion", "half of {}"),
    "without": ("deletion", "{} less {}"),
    "substitution": ("substitution", "{0} with {2} for {1}"),
    "first": ("first-letters", "first letter{s} of {}"),
    "last": ("last-letters", "last letter{s} of {}"),
    "middle": ("middle-letters", "middle of {}"),
    "ends": ("outer-letters", "outer letters of {}"),
    "alternate": ("alternate-letters", "alternate letters of {}"),
}
_ROLES: dict[str, Role] = {
    "definition": "definition",
    "indicator": "indicator",
    "link": "link",
    "unused": "unused",
}


class Part(NamedTuple):
    """Some of a clue's text. What lies between its words has no role."""

    text: str
    role: Role | None = None
    letters: str | None = None  # What fodder stands for, if not for itself.
    device: Device | None = None  # What an indicator signals.


class Working(NamedTuple):
    """What is known of how a clue works: its definition, and perhaps its wordplay too."""

    definition: str
    wordplay: str | None
    devices: list[Device]  # The outermost first.
    parts: list[Part]  # Together they are the clue.


def working_of(parse: Parse, words: ClueWords) -> Working:
    """A parse as it is shown. Of one that is not whole, that is only the definition."""
    definition = parse.definition
    text, marks = words.text(definition.start, definition.end), _marks(definition, None)
    if not parse.is_whole:
        return Working(text, None, [], _parts(marks, words))
    (way,) = parse.ways
    devices: list[Device] = ["double-definition"]
    if parse.is_double:
        written = f'two definitions: "{text}" and "{words.text(way.start, way.end)}"'
    else:
        written, devices = _written(way, words), _devices(way)
    found = [mark for each in (way, *parse.glue) for mark in _marks(each, None)]
    if unused := [words.text(e.start, e.end) for e, _ in found if e.device == "unused"]:
        written += f'; "{" ".join(unused)}" is left over'
    is_all = definition.end - definition.start == len(words)
    return Working(text, written, devices, _parts(found + marks * (not is_all), words))


def _devices(way: Way) -> list[Device]:
    named = (_DEVICES[each.device][0] for each in way.tree() if each.parts)
    found: list[Device] = list(dict.fromkeys(filter(None, named)))
    is_short = any(each.device == "abbreviation" for each in way.tree())
    return [*found, "abbreviation"] if is_short else found


def _written(way: Way, words: ClueWords) -> str:
    letters, text = words.alphabet.upper(way.letters), words.text(way.start, way.end)
    if not way.parts:
        meant = f"{letters} ({words.gloss(way.start, way.end)})"
        return {"fodder": f'"{text}"', "literal": letters}.get(way.device, meant)
    device, form = _DEVICES[way.device]
    if device == "reversal" and way.parts[0].device == "hidden":
        return f"hidden backwards in {_written(way.parts[0].parts[0], words)}"
    if device == "reversal" and way.parts[0].device == "literal":
        return form.format(_written(way.parts[0]._replace(device="fodder"), words))
    return form.format(
        *(_within(each, device, words) for each in way.parts), s="s" * (len(letters) > 1)
    )


def _within(way: Way, outer: Device | None, words: ClueWords) -> str:
    """A part of a larger way. One that has parts of its own says first what it comes to."""
    written = _written(way, words)
    if (
        not way.parts
        or way.device.endswith("_fodder")
        or _DEVICES[way.device][0] == outer == "charade"
    ):
        return written
    return f"{words.alphabet.upper(way.letters)} [{written}]"


def _marks(way: Way, device: Device | None) -> list[tuple[Way, Device | None]]:
    """The leaves of a tree, each with the device that it serves."""
    if not (way.parts or way.glue):
        return [(way, device)] * (way.start < way.end)
    own = _DEVICES[way.device][0] if way.parts else device
    return [mark for each in way.parts + way.glue for mark in _marks(each, own)]


def _parts(marks: list[tuple[Way, Device | None]], words: ClueWords) -> list[Part]:
    parts, done = [], 0
    for way, device in sorted(marks, key=lambda mark: mark[0].start):
        role = _ROLES.get(way.device, "fodder")
        letters = way.letters if way.device in ("synonym", "abbreviation") else None
        parts.append(Part(words.clue[done : words[way.start].start]))
        text, done = words.text(way.start, way.end), words[way.end - 1].end
        parts.append(Part(text, role, letters, device if role == "indicator" else None))
    return [each for each in (*parts, Part(words.clue[done:])) if each.text]
