"""Makes an alphabet that is not built in, from a list's own letters or from typed ones."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress

from wordrack.errors import refusal, suggestion
from wordrack.lexicon import customs
from wordrack.lexicon.alphabet import LETTER_KINDS, MOST_LETTERS, Alphabet, is_space, normalized
from wordrack.messages import Message, clipped

FEWEST_LETTERS = 2
# An accented letter that is rarer than one in this many comes from a few foreign words.
STRAY_ONE_IN = 50_000
_AFTER_ANY_ACCENT, _AFTER_THE_ALPHABETS = 0x1000, 0x2000  # In Unicode.


def language_code(typed: object, built_in: Mapping[str, Alphabet]) -> str:
    """The code of a language that a user named: pt for pt-BR, and nb for Norwegian."""
    name = typed.strip().lower() if isinstance(typed, str) else ""
    found = re.fullmatch("([a-z]{2,3})(?:[-_][a-z0-9]{2,8}){0,2}", name)
    code = found[1] if found else name
    if code in built_in or code in customs.LANGUAGE_OF_NAME:
        return customs.LANGUAGE_OF_NAME.get(code, code)
    called = [each.language for each in built_in.values() if code and each.is_called(code)]
    if not (called or found):
        remedy = suggestion(name, built_in)
        said = Message("no-such-alphabet", language=clipped(str(typed)), remedy=remedy)
        raise refusal("language", said)
    return called[0] if called else code


def script_of(counts: Mapping[str, int]) -> str:
    """The script of most of the letters among some counted characters. Empty if there are none."""
    scripts: Counter[str] = Counter()
    for char in sorted(filter(_is_letter, counts)):
        scripts[_script(char)] += counts[char]
    return max(scripts, key=scripts.__getitem__, default="")


def alphabet_from(counts: Mapping[str, int], language: str | None) -> Alphabet:
    """The alphabet of a text, given how often it has each character. It has one script's letters:
    the text's, and those of its language if `customs` has them.

    >>> alphabet_from(Counter("Tükör, tár!"), None).letters
    'ákörtü'
    """
    script = script_of(counts)
    language = language or _language_of(script)
    lower = _cases(counts, language).lower
    written: Counter[str] = Counter()
    for char in filter(_is_letter, counts):
        written[lower(char)] += counts[char] if _script(char) == script else 0
    written = +written
    native = {each for each in customs.LETTERS.get(language, "") if _script(each) == script}

    def is_folded(letter: str) -> bool:
        is_stray = letter not in native and written[letter] * STRAY_ONE_IN < written.total()
        return _folds_by_custom(letter, language) or is_stray or _other_form(letter) != letter

    def letters_with(folded: Iterable[str]) -> set[str]:
        return set(written).difference(folded).union(native, *map(_plain, folded))

    folded = [each for each in written if is_folded(each)]
    for rarest in sorted(written, key=lambda each: (written[each], each)):
        if len(letters_with(folded)) > MOST_LETTERS and rarest not in folded:
            folded.append(rarest)
    # Folding is for a few foreign letters. Vietnamese, say, would lose its own.
    strays = sum(written[each] for each in folded if not is_folded(each) and _plain(each) != each)
    letters = set(written) if 100 * strays > written.total() else letters_with(folded)
    if not letters:
        raise refusal("language", Message("alphabet-has-no-letters"))
    if len(letters) > MOST_LETTERS:
        said = Message("alphabet-too-large", count=len(written), most=MOST_LETTERS)
        raise refusal("language", said)
    return _alphabet(language, _in_order(letters, language), written, counts)


def alphabet_typed(typed: object, language: str | None) -> Alphabet:
    """The alphabet whose letters a user typed, in order and in either case."""
    chars = [c for c in normalized(str(typed)) if not is_space(c) and c not in ",;"]
    for char in chars:
        if not _is_letter(char):
            raise refusal("alphabet", Message("alphabet-strange-character", text=clipped(char)))
    language = language or _language_of(script_of(Counter(chars)))
    smalls = dict.fromkeys(map(_cases(chars, language).lower, chars))
    # The final sigma, say, is no further letter.
    letters = "".join(c for c in smalls if (form := _other_form(c)) == c or form not in smalls)
    if not FEWEST_LETTERS <= len(letters) <= MOST_LETTERS:
        size = Message(
            "alphabet-size", count=len(letters), fewest=FEWEST_LETTERS, most=MOST_LETTERS
        )
        raise refusal("alphabet", size)
    return _alphabet(language, letters, smalls, chars)


def widest(language: str) -> Alphabet:
    """An alphabet that keeps every letter as it is, for text that has no lexicon."""
    letters = (each for each in map(chr, range(_AFTER_THE_ALPHABETS)) if _is_letter(each))
    smalls = "".join(each for each in letters if each == each.lower())
    return Alphabet(language, smalls, capitals=_cases("", language).capitals)


def _alphabet(language: str, letters: str, written: Iterable[str], seen: Iterable[str]) -> Alphabet:
    """Some letters, with all that custom says of them. `written` may have others that fold."""
    script = script_of(Counter(letters))
    is_turkic = bool(_cases(seen, language).capitals)
    usual = {*written, "\u00df", *filter(None, map(_final_form, letters))} - set(letters)
    folds = {c: form for c in sorted(usual) if (form := _other_form(c)) != c}
    folds = {char: form for char, form in folds.items() if not form.strip(letters)}
    capitals = {c: big for c, big in customs.CAPITALS.items() if _is_cased_so(c, letters)}
    consonants = customs.SEMIVOWELS + "y" * is_turkic
    vowels = (c for c in letters if _plain(c) in customs.VOWELS and c not in consonants)
    accented = (c for c in sorted(written) if c in folds or _folds_by_custom(c, language))
    return Alphabet(
        language,
        letters,
        vowels="".join(vowels),
        accented="".join(each for each in accented if each not in letters),
        folds=folds,
        capitals=capitals | (customs.TURKIC_CAPITALS if is_turkic else {}),
        keyboard=_keyboard(letters, language, script),
    )


def _folds_by_custom(letter: str, language: str) -> bool:
    is_listed = letter in customs.FOLDED.get(language, "")
    return is_listed or _script(letter) in customs.SCRIPTS_THAT_FOLD


def _is_cased_so(char: str, letters: str) -> bool:
    """Whether a capital of `customs` applies: to a letter whose own is two, or to a folded one."""
    if len(char.upper()) > 1 and char in letters:
        return True
    return char not in letters and _plain(char) in set(letters)


def _cases(seen: Iterable[str], language: str) -> Alphabet:
    """An alphabet that is right about nothing but case."""
    is_turkic = language in customs.TURKIC or not {"\u0130", "\u0131"}.isdisjoint(seen)
    capitals = customs.TURKIC_CAPITALS if is_turkic else {}
    return Alphabet(language, "".join(capitals), capitals=capitals)


def _in_order(letters: Iterable[str], language: str) -> str:
    """Each letter sorts by its plain form, and then by its place in a run or else its accents."""
    parted = {each: unicodedata.normalize("NFD", each) for each in letters}
    places = {each: (parts[0], parts[1:]) for each, parts in parted.items()}
    for run in f"{customs.RUNS} {customs.RUNS_BY_LANGUAGE.get(language, '')}".split():
        later = enumerate(run[1:], _AFTER_ANY_ACCENT)
        places |= {each: (run[0], chr(n)) for n, each in later if each in places}
    return "".join(sorted(places, key=places.__getitem__))


def _keyboard(letters: str, language: str, script: str) -> str:
    keys = customs.KEYBOARDS.get(language) or customs.KEYBOARDS.get(script, "")
    rest = "".join(each for each in letters if each not in keys)
    rows = ["".join(filter(set(letters).__contains__, row)) for row in keys.split()]
    return " ".join(filter(None, [*rows, *re.findall(".{1,11}", rest)]))


def _language_of(script: str) -> str:
    return customs.LANGUAGE_OF_SCRIPT.get(script, customs.UNKNOWN_LANGUAGE)


def _is_letter(char: str) -> bool:
    return unicodedata.category(char) in LETTER_KINDS


def _script(char: str) -> str:
    return unicodedata.name(char, "").partition(" ")[0].lower()


def _plain(letter: str) -> str:
    """What a letter folds into: itself, if it has no accent and is no other's form."""
    return _other_form(unicodedata.normalize("NFD", letter)[0])


def _other_form(letter: str) -> str:
    """The letters of which one is only a form, as the German sharp s and a final sigma are."""
    with suppress(KeyError, ValueError):
        letter = unicodedata.lookup(unicodedata.name(letter).replace("FINAL ", ""))
    return letter if unicodedata.decomposition(letter) else letter.casefold()


def _final_form(letter: str) -> str | None:
    with suppress(KeyError, ValueError):
        return unicodedata.lookup(unicodedata.name(letter).replace("LETTER ", "LETTER FINAL "))
    return None
