"""Makes usage.bin.gz: `python -m wordlists.en.usage`, with pyproject.toml's `models` group.

It fetches spaCy's large English model from conda-forge with `micromamba`, and reads only its word
vectors. It uses floating point, so its output doesn't repeat byte for byte.
"""

import json
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import msgpack
import numpy

from wordlists.en.committed import HERE, entries_in, section, write_section
from wordlists.frequencies import rarities
from wordlists.languages import ENGLISH
from wordlists.packages import DOWNLOADS
from wordrack.language import entries, senses, usage
from wordrack.language.written import tiles_of, words_of
from wordrack.lexicon.tables import join_tables
from wordrack.lists.packed import read_words

MODEL, VERSION = "en_core_web_lg", "3.8.0"
WORDS, FINE_WORDS = 88_000, 26_000  # What fits in about 4.5 MB.
LONGEST, UNSEEN = 15, 820
# In centibels: what a word loses for each letter past four, for being in no list, and so on.
PER_LETTER, UNLISTED, INFLECTED, HYPHENATED = 13, 10, 35, 30
WHITENING = 0.4  # Chosen on the reference clues that are not held out.
GLOSSES_SAMPLED, TURNS = 3000, 6


class Choice(NamedTuple):
    """A word that might be kept. They sort from the most useful."""

    cost: int
    word: str
    row: int
    rarity: int


def model_folder() -> Path:
    """Where the model is, once it is fetched."""
    prefix = DOWNLOADS / MODEL
    if not prefix.exists():
        options = ["--yes", "--no-deps", "--channel", "conda-forge", "--prefix", str(prefix)]
        subprocess.run(
            ["micromamba", "create", *options, f"spacy-model-{MODEL}={VERSION}"], check=True
        )
    return next(prefix.rglob(f"{MODEL}-{VERSION}"))


def _key(text: str) -> int:
    """The number by which spaCy knows a text: its MurmurHash64A, with a seed of 1."""
    data, factor, mask = text.encode(), 0xC6A4A7935BD1E995, 2**64 - 1
    state, whole = (1 ^ len(data) * factor) & mask, len(data) // 8 * 8
    for at in range(0, whole, 8):
        mixed = int.from_bytes(data[at : at + 8], "little") * factor & mask
        state = (state ^ (mixed ^ mixed >> 47) * factor & mask) * factor & mask
    if data[whole:]:
        state = (state ^ int.from_bytes(data[whole:], "little")) * factor & mask
    state = (state ^ state >> 47) * factor & mask
    return state ^ state >> 47


def _rows(folder: Path) -> dict[str, int]:
    """The row of each text that has a vector."""
    rows = msgpack.unpackb((folder / "vocab/key2row").read_bytes(), strict_map_key=False)
    texts = json.loads((folder / "vocab/strings.json").read_bytes())
    return {text: rows[key] for text in texts if (key := _key(text)) in rows}


def _choices(rows: Mapping[str, int], coded: senses.Senses) -> Iterator[Choice]:
    counted, listed = rarities("en"), entries_in(section(entries.PART))
    games = {each.word: each for each in read_words(HERE)}
    spellings = defaultdict(list)
    for text in rows:
        if re.fullmatch(r"[^\W\d_]+(?:['-][^\W\d_]+)*", text):
            spellings[tiles_of(text)].append(text)
        elif re.fullmatch("[0-9]{1,3}|1[0-9]{3}|20[0-2][0-9]", text):
            yield Choice(600, text, rows[text], 450 + 30 * len(text))
    for tiles, texts in spellings.items():
        entry, is_game_word = listed.get(tiles), tiles in games and games[tiles].grade != "obscure"
        written = [form.rstrip(".") for form in entry.spellings] if entry else []
        preferred = [tiles] * is_game_word + written + [tiles.title(), tiles, tiles.upper()]
        text = next((each for each in preferred if each in rows), texts[0])
        rarity = min(counted.get(each, UNSEEN) for each in (tiles, text.lower()))
        if entry and len(words_of(text)) > 1:
            rarity = min(rarity, entry.rarity + HYPHENATED)
        cost = rarity + PER_LETTER * max(0, len(tiles) - 4)
        cost += UNLISTED * (not entry and tiles not in games)
        cost += INFLECTED * (tiles not in coded.stems.codes and bool(coded.stems.readings(tiles)))
        if 1 < len(tiles) <= LONGEST:
            yield Choice(cost, tiles, rows[text], rarity)


def _normalized(rows: numpy.ndarray) -> numpy.ndarray:
    found: numpy.ndarray = rows / (numpy.linalg.norm(rows, axis=1, keepdims=True) + 1e-9)
    return found


def _spread(rows: numpy.ndarray) -> numpy.ndarray:
    """The rows' chief components, turned so that their signs hold as much as they can."""
    rows = rows - rows.mean(0)
    sizes, axes = numpy.linalg.eigh(rows.T @ rows / len(rows))
    chief = _normalized(rows @ axes[:, -usage.BITS :] / sizes[-usage.BITS :] ** WHITENING)
    noise = numpy.random.default_rng(0).normal(size=(usage.BITS, usage.BITS))
    turn = numpy.linalg.qr(noise)[0].astype(numpy.float32)
    for _ in range(TURNS):
        left, _, right = numpy.linalg.svd(chief.T @ numpy.sign(chief @ turn))
        turn = left @ right
    found: numpy.ndarray = chief @ turn
    return found


def _blandnesses(rows: numpy.ndarray, chosen: list[Choice], coded: senses.Senses) -> numpy.ndarray:
    """Each word's mean nearness to some glosses, and a third of its spread, as a byte."""
    places, sums = {each.word: place for place, each in enumerate(chosen)}, []
    for number in range(0, len(coded), len(coded) // GLOSSES_SAMPLED):
        words = words_of(coded.stems.spelled(coded[number].gloss))
        bag = [places[word] for word in words if word in places]
        sums.append(numpy.float32([chosen[each].rarity - 150 for each in bag]) @ rows[bag])
    topics = _normalized(numpy.array(sums))
    spread = numpy.sqrt(((rows @ (topics.T @ topics / len(topics))) * rows).sum(1))
    nearness = 200 * (rows @ topics.mean(0) + spread / 3)
    found: numpy.ndarray = (nearness + 40).clip(0, 255).astype(numpy.uint8)
    return found


def main() -> None:
    """Write the file, and its licence."""
    folder, coded = model_folder(), senses.Senses(section(senses.PART), ENGLISH.inflections)
    table = _normalized(numpy.load(folder / "vocab/vectors"))
    chosen = sorted(_choices(_rows(folder), coded))[:WORDS]
    rows = _spread(table[[each.row for each in chosen]])
    blandnesses = _blandnesses(rows, chosen, coded)
    levels = (numpy.floor(rows * usage.BITS**0.5) + 2).clip(0, 3).astype(numpy.uint8)
    highs, lows = numpy.packbits(levels >> 1, axis=1), numpy.packbits(levels & 1, axis=1)
    tables = []
    for length in range(1, LONGEST + 1):
        places = [place for place, each in enumerate(chosen) if len(each.word) == length]
        places.sort(key=lambda place: (place >= FINE_WORDS, chosen[place].word))
        tables += [
            "\n".join(chosen[place].word for place in places).encode(),
            bytes(chosen[place].rarity // usage.RARITY_UNIT for place in places),
            blandnesses[places].tobytes(),
            highs[places].tobytes(),
            lows[[place for place in places if place < FINE_WORDS]].tobytes(),
        ]
    write_section(usage.PART, join_tables(tables))
    _, heading, terms = (folder / "LICENSES_SOURCES").read_bytes().partition(b"# Explosion Vectors")
    (HERE / "licences/spacy.txt").write_bytes((folder / "LICENSE").read_bytes() + heading + terms)
    print(f"The last words are {chosen[FINE_WORDS - 1]} and {chosen[-1]}.")


if __name__ == "__main__":
    main()
