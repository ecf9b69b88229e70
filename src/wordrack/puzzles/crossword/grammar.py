"""What a clue's grammar says of its answer. The words in its patterns are model-labelled.

A clue is mostly a verb with its object, or a noun with words on either side.
"""

import re
from typing import NamedTuple

from wordrack.language.inflections import ADJECTIVE, ED, ER, EST, ING, NOUN, PLAIN, VERB, S
from wordrack.language.stems import Stems

# The first of these ends the phrase that the answer stands for: "Folds | in clothing".
_AFTER_THE_HEAD = re.compile(
    "of|in|on|at|for|from|with|to|that|who|whose|which|where|when|by|as|like|or|near|after|before"
    "|without|between|about|under|over|into|around|during|you|one|that's|[,:;(]"
)
_BEFORE_AN_OBJECT = re.compile("an?|the|one's|oneself|some|up|out|off|down|away|back|it|[a-z]+ly")
# First words that settle the matter.
_OPENINGS = [
    (re.compile(words), ending, part)
    for words, ending, part in (
        ("they|they're|they'll|these|those|some|ones|people|men|women", S, NOUN),
        ("it|it's|its|he|she|he's|she's|one|what|where|something|someone|an?|many", PLAIN, NOUN),
        ("is|isn't|has|does|doesn't|goes", S, VERB),
        ("was|wasn't|were|had|did|didn't", ED, VERB),
        ("more|less", ER, ADJECTIVE),
        ("most|least", EST, ADJECTIVE),
        ("like|having|full|lacking|without|very|relating", PLAIN, ADJECTIVE),
    )
]
_SAME_IN_THE_PAST = re.compile("put|set|let|cut|hit|shut|beat|cast|hurt|quit|read|spread|split|bet")


class Grammar(NamedTuple):
    """The inflection that the answer should have, and the parts of speech that it may be.

    `other_ending` is that of a less likely way to read the clue. `head` is the word that the answer
    would stand in for. Each is empty or None if the clue doesn't say.
    """

    ending: str | None = None
    other_ending: str | None = None
    parts: str = ""
    head: str = ""


def grammar_of(tokens: list[str], stems: Stems) -> Grammar:
    """The grammar of a clue's words and pauses."""
    ends = (at for at, each in enumerate(tokens) if at and _AFTER_THE_HEAD.fullmatch(each))
    phrase = tokens[: next(ends, None)]
    if not phrase:
        return Grammar()
    first, last = stems.readings(phrase[0]), stems.readings(phrase[-1])
    ends_in_a_plural = any(ending == S for _, ending in last) and not phrase[-1].endswith("ss")
    as_a_noun = S if ends_in_a_plural or "and" in phrase[1:3] else PLAIN
    for words, ending, part in _OPENINGS if len(tokens) > 1 else ():
        if words.fullmatch(phrase[0]):
            return Grammar(ending, PLAIN if ending in (ER, EST) else as_a_noun, part)
    parts = "".join(stems.parts(code) for code, _ in first)
    has_object = VERB in parts and len(phrase) > 1 and _BEFORE_AN_OBJECT.fullmatch(phrase[1])
    parts += NOUN * any(NOUN in stems.parts(code) for code, _ in last)
    parts, head = (VERB, phrase[0]) if has_object else (parts, phrase[-1])
    for code, ending in first:
        is_verb = VERB in stems.parts(code) and ending in (S, ED, ING)
        if ending != PLAIN and (len(phrase) == 1 or (is_verb and has_object)):
            return Grammar(ending, None, parts + ADJECTIVE * (ending in (ED, ING)), head)
        if is_verb:  # "Rowing implements" are things, and "Rowing hard" is a deed.
            is_a_thing = ending == ING and ends_in_a_plural
            return Grammar(*((S, ING) if is_a_thing else (ending, as_a_noun)), parts, head)
    if _SAME_IN_THE_PAST.fullmatch(phrase[0]):
        return Grammar(PLAIN, ED, parts, head)
    if has_object:
        return Grammar(PLAIN, None, parts, head)
    return Grammar(as_a_noun, PLAIN if VERB in parts else None, parts, head)
