"""What a clue says, and what its grammar and its conventions say of the answer."""

import re
from typing import NamedTuple

from wordrack.language.stems import Stems
from wordrack.language.written import plain_letters
from wordrack.lexicon.alphabet import APOSTROPHES
from wordrack.puzzles.crossword.grammar import Grammar, grammar_of

BLANK = "_"
MOST_KEYWORDS = 8

# Dots or dashes that stand alone. One dash between words is a pause, unless a noun must follow.
_DOTS_FOR_A_BLANK = re.compile(
    r"(?<!\w)(?:(?:\.\.\.+|\. \. \.|--+)(?!\w)|[-\u2013\u2014]+$)|^[-\u2013\u2014]+ |\u2014\u2014+"
    r"|(?:(?<=\ba )|(?<=\bthe )|(?<=\bof )|(?<=\band ))[-\u2013\u2014](?= )"
)
# The words in these patterns are model-labelled.
_EXAMPLE = re.compile(r"\b(?:e\.g\b|for (?:one\W*$|example|instance))|, (?:say|maybe|perhaps)\b")
_ASIDES = re.compile(
    r"\b(?:abbr|var|for short|in (?:brief|short|slang)|briefly|(?:kind|type|sort) of)\b"
    r"|, (?:informally|slangily|familiarly|often|usually|in a way|so to speak)\b"
    f"|{_EXAMPLE.pattern}"
)
_ASKS_FOR_SHORT = re.compile(
    r"(?i)\b(?:abbrs?|for short|in (?:brief|short)|briefly|initially|initials|inits|letters"
    r"|acronym|monogram|org|grp|agcy|assn)\b"
)
_HAS_SHORT = re.compile(r"\b[A-Z]{2}|[A-Za-z]{2}\.(?!\.)|[A-Z]\.[A-Z]")
_LANGUAGES = {"fr": "french", "sp": "spanish", "ger": "german", "it": "italian", "lat": "latin"}
_LANGUAGE_TAG = re.compile(rf"(?<=: )({'|'.join(_LANGUAGES)})\.")
# "Prefix with watt" is a way to write "___watt", and "Word after hot" one to write "hot ___".
_BLANK_FIRST = re.compile(
    r"^(?:(?:prefix|lead-in|start|beginning|intro) (?:with|for|to)"
    r"|word (?:before|preceding|that can precede)) \W?(\w+)"
)
_BLANK_LAST = re.compile(
    r"^(?:(?:suffix|ending) (?:with|for|to)|word (?:after|following|that can follow)) \W?(\w+)"
)
# A word often goes with its opposite or its partner, as in "hot and ___".
_OPPOSITE = re.compile(
    r"^(?:the )?(?:opposite|antonym) of \W?(\w+)\W*$|^(\w+)(?:'s?)? opposite\W*$"
)
_PARTNER = re.compile(
    r"^(?:partner|counterpart|companion) (?:of|for|to) \W?(\w+)\W*$"
    r"|^\W?(\w+)\W?(?:'s?)? (?:partner|counterpart|companion|go-with)\W*$"
)
_DENIED = re.compile(
    r"^(?:not|hardly|far from|no longer|anything but|less)(?: at all| so)? (\w+)\W*$"
)
_KIND = re.compile(r"^(?:an? )?(?:kind|type|sort|variety|breed|species) of (\w+)\W*$")
_INITIAL = re.compile(r"""^(?:the )?["\u201c]?([b-z]|a(?=\W ))["\u201d]? (?:of|in) """)
_INNER_LINK = re.compile(r"-(?:to|of|in|on|at|for|by)-")
_WORD = re.compile(r"_+|[a-z]+(?:'[a-z]+)*|[,:;(]")
_NUMBER = re.compile(r"\b[0-9]{1,4}(?![0-9])")


class Keyword(NamedTuple):
    """A word of the clue that tells something. `codes` are its stems, the likeliest first."""

    word: str
    codes: str
    weight: int


class Clue:
    """A clue that defines its answer.

    `before` and `after` are the words on each side of a blank. `opposite_of` is the word whose
    antonym it asks for, `denied` the one that it says the answer is not, `kind_of` the one that it
    is a kind of, and `initial` the letter that it starts with. Each is empty if there is none.
    """

    def __init__(self, text: str, stems: Stems) -> None:
        self.text, self._stems = text, stems
        plain = re.sub(f"[{APOSTROPHES}]", "'", plain_letters(text))
        self.initial, self.kind_of = _found(_INITIAL, plain), _found(_KIND, plain)
        plain = _LANGUAGE_TAG.sub(lambda tag: _LANGUAGES[tag[1]], plain)
        plain = re.sub(r"(?<=\b[a-z])\.(?=[a-z]\b)", "", _ASIDES.sub(" ", plain))
        plain = _DOTS_FOR_A_BLANK.sub(" _ ", plain)
        self.is_affix = plain.startswith(("prefix", "suffix"))
        plain = _BLANK_LAST.sub(r"\1 _ ,", _BLANK_FIRST.sub(r"_ \1 ,", plain))
        self.opposite_of, self.denied = _found(_OPPOSITE, plain), _found(_DENIED, plain)
        if paired := self.opposite_of or _found(_PARTNER, plain):
            plain = f"{paired} and _"
        tokens = [BLANK if BLANK in each else each for each in _WORD.findall(plain)]
        self.numbers: list[str] = _NUMBER.findall(plain)
        self.words = [each.replace("'", "") for each in tokens if each[0].isalpha()]
        self.bare_words = [_bare(each) for each in tokens if each[0].isalpha()]
        keywords = {keyword.codes: keyword for each in tokens if (keyword := self._keyword(each))}
        telling = [each for each in keywords.values() if each.codes[0] not in stems.idle]
        self.keywords = sorted(telling or keywords.values(), key=lambda each: -each.weight)[
            :MOST_KEYWORDS
        ]
        self.weight = sum(each.weight for each in self.keywords)

        self.has_blank = BLANK in tokens
        at = tokens.index(BLANK) if self.has_blank else 0
        self.before = _run(tokens[:at][::-1])[::-1]
        self.after = _run(tokens[at + 1 :]) if self.has_blank else []
        self.asks_for_short = bool(_ASKS_FOR_SHORT.search(text))
        self.is_shortened = self.asks_for_short or bool(_HAS_SHORT.search(text.replace("e.g.", "")))
        self.has_name = bool(re.search(r"\s\W?[A-Z](?!bbr)", text))
        self.capitalized = set(map(plain_letters, re.findall(r"\b[A-Z]\w+", text)))
        self.may_be_foreign = self.has_name or not {*_LANGUAGES.values()}.isdisjoint(self.words)
        self.is_spoken = bool(re.fullmatch(r'["\u201c\[][^"_]*["\u201d\]]', text))
        self.grammar = Grammar()
        if not (self.has_blank or self.is_spoken):
            self.grammar = grammar_of(_WORD.findall(_INNER_LINK.sub(" ", plain)), stems)

    def _keyword(self, token: str) -> Keyword | None:
        word = _bare(token)
        codes = self._stems.codes_of(word)
        return Keyword(word, codes, 1 + self._stems.weight(codes[0])) if codes else None


def _found(pattern: re.Pattern[str], text: str) -> str:
    """What a pattern's group holds, whichever of them took part."""
    match = pattern.search(text)
    return "".join(match.groups("")) if match else ""


def _bare(token: str) -> str:
    return token.removesuffix("'s").replace("'", "")


def _run(tokens: list[str]) -> list[str]:
    """The words up to the first pause."""
    end = next((at for at, each in enumerate(tokens) if not each[0].isalpha()), None)
    return [each.replace("'", "") for each in tokens[:end]]
