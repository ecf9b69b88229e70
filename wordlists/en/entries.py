"""The "entries" section, as `wordrack.language.entries` describes it."""

import re
import string
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from wordlists.en import wordnet
from wordlists.en.dictionary import LONGEST_ENTRY, Dictionary, is_writable
from wordlists.en.scowl import grade_of_level, scowl_lists
from wordlists.languages import ENGLISH
from wordrack.language import inflections
from wordrack.language import phrase_model as phrases
from wordrack.language.entries import RARITY_UNIT, UNVETTED
from wordrack.language.written import kind_of, tiles_of, words_of
from wordrack.lexicon.entry import GRADE_BITS, OFFENSIVE, UK_ONLY, US_ONLY, Entry, grade_marks
from wordrack.lexicon.tables import join_tables

FROM_WORDFREQ = 100_000
LEVEL_TAKEN_WHOLE = 70  # SCOWL's rarer names are taken only if they have been counted.
UNSEEN = 900
GRADE_UP_TO_RARITY = {
    520: "common",
    600: "familiar",
    680: "uncommon",
    780: "rare",
    UNSEEN: "obscure",
}
RAREST_WITH_PLURAL = 760
# A misspelling is one slip away from a word that is so much commoner, in centibels.
SLIP_GAP, SHORTEST_SLIP = 120, 6
LONGEST_WITH_S, RAREST_WITH_S = 6, 660
RAREST_CONTRACTION, RAREST_EVERYDAY = 440, 690
MOST_FORMS = 3
UNSURE = 3  # From this precedence on, no ordinary dictionary has a form.
# Model-labelled: text that is offensive inside any word that only wordfreq knows.
OFFENSIVE_INSIDE = re.compile(
    "fuck|fuk|shit|nigg|cunt|fag|bitch|whore|slut|cock|dick|puss|tard|porn|jizz|cum"
)


class Form(NamedTuple):
    """One way to write an entry. Forms sort from the likeliest."""

    is_offensive: bool
    precedence: int  # Lower for a source that is surer of how it is written.
    grade: int
    rarity: int
    written: str


class EntryList:
    """Every entry's forms, by tiles. `cussed` are further words that are surely offensive, and
    `slurs` further entries."""

    def __init__(
        self,
        words: Sequence[Entry],
        dictionary: Dictionary,
        rarities: Mapping[str, int],
        model: phrases.PhraseModel,
        cussed: set[str],
        slurs: Sequence[str],
    ) -> None:
        self.forms: dict[str, list[Form]] = defaultdict(list)
        self._words = {entry.word: entry for entry in words}
        self._dictionary, self._rarities, self._model = dictionary, rarities, model
        self._offensive = {entry.word for entry in words if entry.marks & OFFENSIVE}
        self._cussed = cussed - set(self._words)
        self._slurs = set(map(tiles_of, slurs))
        self._inflections = inflections.Inflections(ENGLISH.inflections, dictionary.irregulars)
        # SCOWL's surer names, such as Jerry, stand even where WordNet has them only as insults.
        self._graded = {
            written
            for _, level, listed in (*scowl_lists("proper-names"), *scowl_lists("upper"))
            for written in listed
            if level <= LEVEL_TAKEN_WHOLE and written.lower() not in self._offensive
        }
        self._add_scowl()
        self._add_headwords()
        self._add_plural_names()
        self._add_counted()
        for written in slurs:
            self._add(written, 0)

    def spellable(self) -> Iterator[Entry]:
        """The names and contractions that a dictionary vouches for."""
        for tiles, forms in self.forms.items():
            best = min(forms)
            is_word = kind_of(best.written) != "abbreviation" and len(words_of(best.written)) == 1
            if is_word and not best.is_offensive and best.precedence < UNSURE:
                yield Entry(tiles, min(form.grade for form in forms), best.rarity)

    def is_everyday(self, word: str) -> bool:
        """Whether a word is fairly common, and harmless."""
        is_counted = self._rarities.get(word, UNSEEN) <= RAREST_EVERYDAY
        return is_counted and word not in self._offensive and word not in self._cussed

    def section(self) -> bytes:
        """The section's bytes."""
        rows = defaultdict(list)
        for tiles, forms in self.forms.items():
            best = min(forms)._replace(grade=min(form.grade for form in forms))
            # Of forms that differ only in punctuation, the likeliest will do.
            alike: dict[object, str] = {}
            for form in sorted(forms):
                if form.is_offensive == best.is_offensive:
                    alike.setdefault((*words_of(form.written), kind_of(form.written)), form.written)
            rarity = round(min(form.rarity for form in forms) / RARITY_UNIT)
            written = "/".join(islice(alike.values(), MOST_FORMS))
            flags = OFFENSIVE * best.is_offensive | UNVETTED * (best.precedence >= UNSURE)
            dialects = {self._dialect(word) for word in words_of(best.written)} - {0}
            flags |= dialects.pop() if len(dialects) == 1 and best.written.islower() else 0
            rows[len(tiles)].append((best.grade, rarity, tiles, flags, written))
        tables = []
        for length in range(1, LONGEST_ENTRY + 1):
            ranked = sorted(rows[length])
            tables.append(bytes(grade | flag for grade, _, _, flag, _ in ranked))
            tables.append(bytes(rarity for _, rarity, *_ in ranked))
            tables.append("\n".join(written for *_, written in ranked).encode())
        return join_tables(tables)

    def _dialect(self, word: str) -> int:
        return self._words[word].marks & (US_ONLY | UK_ONLY) if word in self._words else 0

    def _add(self, written: str, precedence: int, grade: int = 0, rarity: int = 0) -> None:
        """With no grade or rarity, it is given those that its words have."""
        words = words_of(written)
        tiles = "".join(words)
        game_word = self._words.get(tiles)
        if not is_writable(written) or (game_word and written in (tiles, *game_word.spellings)):
            return
        if len(tiles) == 1 and written != "I":
            return
        rarity = rarity or self._rarity(written)
        grade = grade or _grade_of_rarity(rarity)
        if game_word and len(words) == 1 and "'" not in written:
            # It was counted together with the game word, so it is taken to be no commoner.
            grade = max(grade, min(game_word.marks & GRADE_BITS, grade_marks("familiar")))
        is_defined = written in self._dictionary.lemmas
        is_name = written[0].isupper() and kind_of(written) == "name"
        is_insult = written in self._dictionary.insults and not is_defined
        is_offensive = (is_insult and not (is_name and written in self._graded)) or (
            not (is_name and (is_defined or written in self._graded))
            and bool(
                self._offensive.intersection([tiles, *words])
                or self._cussed.intersection([tiles, *words])
            )
        )
        is_offensive |= tiles in self._slurs
        self.forms[tiles].append(Form(is_offensive, precedence, grade, rarity, written))

    def _add_scowl(self) -> None:
        for category in ("upper", "proper-names", "abbreviations", "contractions"):
            for dialect, level, listed in scowl_lists(category):
                for written in listed if dialect in ("english", "american", "british") else ():
                    is_possessive = written.endswith("'s") and category != "contractions"
                    is_counted = written.lower() in self._rarities
                    if is_possessive or (level > LEVEL_TAKEN_WHOLE and not is_counted):
                        continue
                    if level > LEVEL_TAKEN_WHOLE and tiles_of(written) in self._words:
                        continue
                    needs_stop = category == "abbreviations" and kind_of(written) != "abbreviation"
                    by_rarity = _grade_of_rarity(self._rarity(written))
                    grade = (
                        min(by_rarity, grade_of_level(level) + 1)
                        if level <= LEVEL_TAKEN_WHOLE
                        else max(by_rarity, 3)
                    )
                    self._add(
                        written + "." * needs_stop,
                        1 + needs_stop + 2 * (level > LEVEL_TAKEN_WHOLE),
                        grade,
                    )

    def _add_headwords(self) -> None:
        dictionary = self._dictionary
        for written in sorted({*dictionary.lemmas, *dictionary.insults}):
            words = words_of(written)
            is_bare = written.islower() and written.isalpha()
            if is_bare and any(
                each.written == f"{written}." for each in self.forms.get(written, ())
            ):
                continue
            # WordNet has "oreo" in lower case, where SCOWL knows better.
            self._add(written, 2 if is_bare else 0 if written.islower() else 1)
            if not written.islower() or (is_bare and written in self._words):
                continue
            rarity = min(UNSEEN, self._rarity(written) + 40)
            parts = dictionary.parts.get(written, set())
            if inflections.VERB in parts and len(words) > 1 and "-" not in written:
                for ending in (inflections.S, inflections.ED, inflections.ING):
                    self._add_inflected(written, 0, ending, rarity)
            if (
                inflections.NOUN in parts
                and rarity <= RAREST_WITH_PLURAL
                and not written.endswith("s")
                and " of " not in written
            ):
                self._add_inflected(written, -1, inflections.S, rarity)

    def _add_inflected(self, written: str, at: int, ending: str, rarity: int) -> None:
        pieces = re.split("([ -])", written)
        if not pieces[at].isalpha():
            return
        forms = self._inflections.forms(pieces[at], ending)
        real = [form for form in forms if form in self._words or len(pieces) == 1]
        for form in real[:-1] or real:  # The regular form is last, and wrong if there are others.
            pieces[at] = form
            self._add("".join(pieces), 2, rarity=rarity)

    def _add_plural_names(self) -> None:
        """Setters end short names and abbreviations with an s whenever the grid needs one."""
        for tiles, forms in list(self.forms.items()):
            is_offensive, _, _, rarity, written = min(forms)
            is_short = written.rstrip(".").isalpha() and len(tiles) <= LONGEST_WITH_S
            is_new = (
                not tiles.endswith("s")
                and f"{tiles}s" not in self.forms
                and f"{tiles}s" not in self._words
            )
            if (
                is_short
                and is_new
                and rarity <= RAREST_WITH_S
                and kind_of(written) != "word"
                and not is_offensive
            ):
                plural = re.sub(r"(\.?)$", r"s\1", written, count=1)
                self._add(plural, 4, grade_marks("rare"), rarity + 160)

    def _add_counted(self) -> None:
        """Newer names, slang and foreign words. wordfreq doesn't say which have capitals."""
        for word in islice(self._rarities, FROM_WORDFREQ):
            if word.endswith("'s") and self._rarities[word] <= RAREST_CONTRACTION:
                self._add(word, 1)  # SCOWL files "it's" among its possessives.
            is_new = word not in self._words and word not in self.forms
            if not (is_new and re.fullmatch("[a-z]{2,}", word)) or self._is_slip(word):
                continue
            if not OFFENSIVE_INSIDE.search(word):
                is_initials = not re.search("[aeiouy]", word)
                grade = max(grade_marks("uncommon"), _grade_of_rarity(self._rarities[word]))
                self._add(word.upper() if is_initials else word, 5, grade)

    def _is_slip(self, word: str) -> bool:
        bound = self._rarities[word] - SLIP_GAP
        is_likelier = (
            each in self._words and self._words[each].rarity < bound for each in _slips(word)
        )
        return len(word) >= SHORTEST_SLIP and any(is_likelier)

    def _rarity(self, written: str) -> int:
        """A word's by wordfreq; a phrase's by the model, and by how many dictionaries have it."""
        words, model = words_of(written), self._model
        if len(words) == 1:
            return min(
                self._rarities.get(each, UNSEEN)
                for each in (written.lower(), written.lower().rstrip("."))
            )
        if not all(word in model.ids for word in words):
            return UNSEEN
        cost, last, pair = 0, phrases.UNKNOWN, phrases.UNKNOWN
        for word in map(model.ids.__getitem__, words):
            link, pair = model.link(last, pair, word)
            cost, last = cost + model.tables.rarities[word] * phrases.RARITY_UNIT + link, word
        is_used = any(wordnet.uses()[written.lower(), part] for part in wordnet.PARTS)
        fame = self._dictionary.lemmas[written] + is_used
        return min(UNSEEN, max(cost + 110 - 30 * fame, min(cost, 600) + 20))


def _grade_of_rarity(rarity: int) -> int:
    return grade_marks(next(grade for most, grade in GRADE_UP_TO_RARITY.items() if rarity <= most))


def _slips(word: str) -> Iterator[str]:
    """The texts that are one letter's change, or one swap, away."""
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        yield from (head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:])
        for letter in string.ascii_lowercase:
            yield from (head + letter + tail, head + letter + tail[1:])
