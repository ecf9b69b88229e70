"""The evidence of what a clue's words call to mind: by their use, and by their relations."""

from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from wordrack.language.relations import Related
from wordrack.language.stems import CAPITAL
from wordrack.language.usage import BITS, Topic, Use
from wordrack.language.written import words_of
from wordrack.puzzles.crossword.clue import Clue
from wordrack.puzzles.crossword.dossier import EXCLAMATIONS, Dossier
from wordrack.puzzles.crossword.references import References

MOST_TERMS, TERMS_COMPARED = 12, 5
WEIGHTLESS, HEAVIEST = 190, 480  # A word weighs its rarity less the first, up to the second.
EXCLAMATIONS_A_CLUE = 25  # So many examples weigh as much as a spoken clue's own words.
FOR_A_PHRASE = 60  # The share of a clue that two of its words have together.


class UseEvidence(NamedTuple):
    """How near in use an answer is to the clue; see `language.usage`."""

    topic_nearness: int = 0
    topic_nearness_to_several: int = 0  # None of that for one word, half for two, and so on.
    topic_nearness_of_a_phrase: int = 0  # The same, if it is only that of the answer's words.
    topic_nearness_of_its_stem: int = 0  # By how much that is nearer, if it is.
    use_nearness_of_the_head: int = 0
    use_nearness_of_nearest_word: int = 0
    use_nearness_of_furthest_word: int = 0


class Leads(NamedTuple):
    """The shares of the clue, in per cent, that lead to an answer in each way."""

    synonym_of_the_clue: int = 0
    loose_synonym_of_the_clue: int = 0
    synonym_share: int = 0
    loose_synonym_share: int = 0
    kind_of_the_head: int = 0
    kind_share: int = 0
    opposite_share: int = 0
    opposite_of_the_denied: int = 0
    partner_share: int = 0
    partner_of_a_name: int = 0
    rest_of_a_name: int = 0  # The dictionary has the two words together, as someone's name.
    partner_in_the_blank: int = 0


_NO_USE, _NO_LEADS = UseEvidence(), Leads()


class Associations:
    """What one clue's words call to mind."""

    def __init__(self, clue: Clue, references: References) -> None:
        self._clue, self._references = clue, references
        words = dict.fromkeys([*clue.bare_words, *clue.numbers])
        uses = {word: use for word in words if (use := self._use(word))}
        terms = sorted(uses.values(), key=lambda use: -use.rarity)[:MOST_TERMS]
        weighted = [(use, min(HEAVIEST, max(10, use.rarity - WEIGHTLESS))) for use in terms]
        if terms and clue.is_spoken:  # The answer is something that is said, too.
            weight = sum(each for _, each in weighted) // EXCLAMATIONS_A_CLUE
            examples = map(references.usage.get, EXCLAMATIONS.split())
            weighted += [(use, weight) for use in examples if use]
        self.topic = Topic(weighted) if terms else None
        head = uses.get(clue.grammar.head)
        self._head = Topic([(head, 1)]) if head and len(terms) > 1 else self.topic
        telling = [use for use in terms[:TERMS_COMPARED] if use.rarity > 2 * WEIGHTLESS]
        self._apart_from = [use.high.__xor__ for use in telling or terms[:1]]

    def nearness(self, dossier: Dossier) -> UseEvidence:
        """How near an answer is."""
        uses, topic, head = dossier.uses, self.topic, self._head
        if not (uses and topic and head):
            return _NO_USE
        nearness = sum(map(topic.nearness, uses)) // len(uses)
        distances = [apart(use.high).bit_count() for apart in self._apart_from for use in uses]
        fields = (
            nearness,
            nearness - nearness // len(self._apart_from),
            nearness * (len(uses) > 1),
            max(0, topic.nearness(dossier.stem_use) - nearness) if dossier.stem_use else 0,
            nearness if head is topic else max(map(head.nearness, uses)),
            BITS // 2 - min(distances),
            BITS // 2 - max(distances),
        )
        return tuple.__new__(UseEvidence, fields)  # Quicker than calling it.

    def leads_to(self, headwords: list[str]) -> tuple[int, ...]:
        """The `Leads` to an answer, by the headwords that it may be a form of."""
        found = [self.leads[each] for each in headwords if each in self.leads]
        return tuple(map(max, _NO_LEADS, *found)) if found else _NO_LEADS

    @cached_property
    def leads(self) -> dict[str, list[int]]:
        """The `Leads` to each word that has any."""
        clue, leads = self._clue, dict[str, list[int]]()

        def add(field: str, words: Iterable[str], share: int = 100) -> None:
            at = Leads._fields.index(field)
            for word in words:
                row = leads.get(word) or leads.setdefault(word, list(_NO_LEADS))
                row[at] = min(100, row[at] + share)

        whole = self._related(clue.words)
        add("synonym_of_the_clue", whole.synonyms)
        add("loose_synonym_of_the_clue", whole.loose_synonyms)
        parts = [([each.word], 100 * each.weight // clue.weight) for each in clue.keywords]
        parts += [(list(pair), FOR_A_PHRASE) for pair in pairwise(clue.words[:MOST_TERMS])]
        for words, share in parts:
            related = self._related(words)
            add("synonym_share", related.synonyms, share)
            add("loose_synonym_share", related.loose_synonyms, share)
            add("kind_share", related.kinds, share)
            add("kind_of_the_head", related.kinds * (words[-1] == clue.grammar.head))
            is_denied = words[0] == clue.denied
            add(
                "opposite_of_the_denied" if is_denied else "opposite_share",
                related.opposites,
                share,
            )
        shares = {words[0]: share for words, share in parts if len(words) == 1}
        for word in dict.fromkeys(clue.bare_words[:MOST_TERMS]):
            related = self._references.relations.of(word)
            partners = {*related.before, *related.after}
            add("partner_share", partners, shares.get(word, FOR_A_PHRASE))
            if clue.has_name and word in clue.capitalized:
                add("partner_of_a_name", partners)
                add("rest_of_a_name", self._rest_of_names(word))
            add("partner_in_the_blank", related.after if [word] == clue.before[-1:] else ())
            add("partner_in_the_blank", related.before if [word] == clue.after[:1] else ())
        return leads

    def _rest_of_names(self, surname: str) -> set[str]:
        senses = self._references.senses
        forms = (form for n in senses.of(surname) for form in senses[n].forms.split(";"))
        names = (words_of(senses.stems.spelled(form)) for form in forms if form[0] == CAPITAL)
        return {word for name in names if surname in name for word in name} - {surname}

    def _related(self, words: list[str]) -> Related:
        """What some words lead to together, as they stand or with no inflection."""
        inflections = self._references.senses.stems.inflections
        stems = [stem for stem, _ in inflections.phrase_stems(words)] if words else []
        first, *others = map(self._references.relations.of, ["".join(words), *stems])
        for other in others:
            first = Related(*(list({*a, *b}) for a, b in zip(first, other, strict=True)))
        return first

    def _use(self, word: str) -> Use | None:
        usage, stems = self._references.usage, self._references.senses.stems
        of_stems = (usage.get(stems.word(code)) for code, _ in stems.readings(word))
        return usage.get(word) or next(of_stems, None)
