"""The `language` section: all that a lexicon knows of its language, but for the alphabet.

It is a JSON object with the keys of `wordlists/CODE/language.toml`, which are the fields of
`Language`. Any may be missing, and one from a later release is passed over.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from wordrack.language.inflections import Rule
from wordrack.language.language import Language
from wordrack.lexicon.alphabet import Alphabet
from wordrack.lexicon.index import Lexicon
from wordrack.lexicon.manifest import LANGUAGE


def language_of(lexicon: Lexicon) -> Language:
    """A lexicon's language. Without the section, nothing is known of it but its alphabet."""
    alphabet = lexicon.alphabet
    found = lexicon.part(LANGUAGE, lambda data: language_from(json.loads(data), alphabet))
    return found or Language(alphabet)


def language_section(facts: Mapping[str, object]) -> bytes:
    """The section that holds some facts."""
    return json.dumps(facts, ensure_ascii=False, separators=(",", ":")).encode()


def language_from(facts: Mapping[str, Any], alphabet: Alphabet) -> Language:
    """The language that has some facts."""
    known = {name: facts[name] for name in Language._fields[1:] if name in facts}
    rules = known["inflections"] = [Rule(**each) for each in known.get("inflections", ())]
    unlisted = dict(known.get("unlisted_forms", {})).items()
    known["unlisted_forms"] = {part: _rules(named, rules) for part, named in unlisted}
    return Language(alphabet, **known)


def _rules(named: Sequence[Any], regular: Sequence[Rule]) -> list[Rule]:
    """Each item is a rule, or an ending that stands for all its regular rules."""
    found = []
    for each in named:
        is_ending = isinstance(each, str)
        found += [rule for rule in regular if rule.ending == each] if is_ending else [Rule(**each)]
    return found
