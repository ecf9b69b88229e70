"""Each word's first sense in WordNet, for each part of speech."""

from collections import Counter
from collections.abc import Container

from wordlists.en.wordnet import PARTS, wordnet_lines

PART_NUMBERS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}


def definitions(words: Container[str]) -> bytes:
    """The "definitions" section, as `wordrack.puzzles.definitions` describes it."""
    uses: Counter[tuple[str, str]] = Counter()
    for line in wordnet_lines("cntlist.rev"):
        key, _, count = line.split()
        lemma, _, number = key.partition("%")
        uses[lemma, PART_NUMBERS[number[0]]] += int(count)

    rows = []
    for part, name in PARTS.items():
        senses = {line[:8]: line for line in wordnet_lines(f"data.{part}")}
        for line in wordnet_lines(f"index.{part}"):
            word, _, count, *fields = line.split()
            if word in words:
                own = [senses[offset] for offset in fields[-int(count) :]]
                # WordNet files names under their lower-case forms too, and tiles never mean those.
                sense = next((each for each in own if f" {word}" in each.partition("|")[0]), own[0])
                text = sense.partition("|")[2].partition('"')[0].strip(" ;:")
                rows.append((word, -uses[word, part], name, text))
        for line in wordnet_lines(f"{part}.exc"):
            word, headword, *_ = line.split()
            if word in words and headword != word:
                rows.append((word, -uses[headword, part], name, f"={headword}"))
    lines = (f"{word}\t{part}\t{text}\n" for word, _, part, text in sorted(rows) if text)
    return "".join(lines).encode()
