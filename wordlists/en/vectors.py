"""Makes vectors.bin.gz: `python -m wordlists.en.vectors`, with pyproject.toml's `models` group.

Run it whenever a refresh changes the stems of senses.bin.gz. It takes ten minutes or so, and uses
floating point, so its output doesn't repeat byte for byte.

Each stem starts from its embedding by a pretrained model. The vectors are then trained so that the
sum of a gloss's, an example's, a synonym's or a neighbouring word's is near its headword's. No
crossword clue is used.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, chain

import numpy
import torch
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from wordlists.en.committed import HERE, section, write_section
from wordlists.en.dictionary import Dictionary
from wordlists.graded import offensive_words
from wordlists.languages import ENGLISH
from wordrack.language import phrase_model as phrases
from wordrack.language import senses, vectors
from wordrack.language.stems import FIRST_CODE, Stems
from wordrack.language.written import words_of

MODEL = "sentence-transformers/all-mpnet-base-v2"
# These were chosen on the reference clues that are not held out. A low SHARPNESS keeps the vectors
# from learning the glosses by heart.
EPOCHS, BATCH, LEARNING_RATE, SHARPNESS, WHITENING = 5, 2048, 0.003, 8, 0.15
LIGHTEST_IN_A_PAIR, WEAKEST_LINK = 25, -150

Bag = list[int]  # Stems, by their places.


def embedded(words: list[str]) -> torch.Tensor:
    """The model's embedding of each word, by itself."""
    tokens = AutoTokenizer.from_pretrained(MODEL)(words)["input_ids"]
    model = AutoModel.from_pretrained(MODEL).to(torch.bfloat16).eval()
    by_size = defaultdict(list)
    for place, each in enumerate(tokens):
        by_size[len(each)].append(place)
    rows = torch.zeros(len(words), model.config.hidden_size)
    with torch.no_grad():
        for places in by_size.values():
            for batch in torch.tensor(places).split(512):
                ids = torch.tensor([tokens[place] for place in batch])
                rows[batch] = model(ids).last_hidden_state.float().mean(1)
    return rows


def reduced(rows: torch.Tensor) -> torch.Tensor:
    """The rows' chief components, turned at random so that each sign holds as much as another."""
    rows = functional.normalize(rows - rows.mean(0))
    sizes, axes = torch.linalg.eigh(rows.T @ rows / len(rows))
    chief = rows @ axes[:, -vectors.BITS :] / sizes[-vectors.BITS :] ** WHITENING
    turn = torch.linalg.qr(torch.randn(vectors.BITS, vectors.BITS))[0]
    return functional.normalize(chief @ turn)


def _places(coded: str) -> Bag:
    return [ord(char) - FIRST_CODE for char in coded if ord(char) >= FIRST_CODE]


def _bag(text: str, stems: Stems) -> Bag:
    readings = map(stems.readings, words_of(text.replace("'s", "")))
    return _places("".join(each[0][0] for each in readings if each))


def dictionary_pairs(coded: senses.Senses) -> Iterator[tuple[Bag, Bag]]:
    """Each gloss, synonym and example, with a headword."""
    for number, sense in enumerate(Dictionary(offensive_words(HERE)).senses):
        _, written, gloss, neighbours = coded[number]
        forms = list(map(_places, written.split(";")))
        examples = [_bag(each, coded.stems) for each in sense.examples]
        for form in filter(None, forms):
            others = [each for each in forms if each is not form]
            texts = [[*_places(gloss + neighbours), *chain(*others)]]
            texts += [each for each in examples if form[0] in each]
            yield from (([stem for stem in text if stem not in form], form) for text in texts)
            if others:
                yield random.choice(others), form


def neighbour_pairs(model: phrases.PhraseModel, stems: Stems) -> Iterator[tuple[Bag, Bag]]:
    """Telling words that often stand together."""
    bags = [_bag(word, stems) for word in model.words]
    bags = [[each for each in bag if _weight(each, stems) >= LIGHTEST_IN_A_PAIR] for bag in bags]
    tables = model.tables
    for first, bag in enumerate(bags):
        for pair in range(tables.pair_starts[first], tables.pair_starts[first + 1]):
            if tables.pair_links[pair] * phrases.LINK_UNIT < WEAKEST_LINK:
                yield bag, bags[tables.second_words[pair]]


def _weight(place: int, stems: Stems) -> int:
    return stems.weight(chr(FIRST_CODE + place))


def trained(start: torch.Tensor, pairs: list[tuple[Bag, Bag]], stems: Stems) -> torch.Tensor:
    """Vectors by which each pair's first bag picks out its second from the rest of a batch."""
    table = start.clone().requires_grad_()
    weights = torch.tensor([1.0 + _weight(place, stems) for place in range(len(table))])
    optimizer = torch.optim.SparseAdam([table], lr=LEARNING_RATE)

    def summed(bags: tuple[Bag, ...]) -> torch.Tensor:
        places = torch.tensor(list(chain(*bags)))
        starts = torch.tensor(list(accumulate(map(len, bags[:-1]), initial=0)))
        distinct, again = places.unique(return_inverse=True)
        rows = functional.normalize(functional.embedding(distinct, table, sparse=True))
        sums = functional.embedding_bag(
            again, rows, starts, mode="sum", per_sample_weights=weights[places]
        )
        return functional.normalize(sums)

    for _ in range(EPOCHS):
        random.shuffle(pairs)
        for at in range(0, len(pairs), BATCH):
            firsts, seconds = map(summed, zip(*pairs[at : at + BATCH], strict=True))
            scores = (firsts.bfloat16() @ seconds.bfloat16().T).float() * SHARPNESS
            optimizer.zero_grad()
            functional.cross_entropy(scores, torch.arange(len(scores))).backward()
            optimizer.step()
    return table.detach()


def main() -> None:
    """Write the file."""
    random.seed(0)
    torch.manual_seed(0)
    coded = senses.Senses(section(senses.PART), ENGLISH.inflections)
    model = phrases.PhraseModel(section(phrases.PART))
    pairs = chain(dictionary_pairs(coded), neighbour_pairs(model, coded.stems))
    useful = [(first, second) for first, second in pairs if first and second and first != second]
    table = trained(reduced(embedded(coded.stems.words)), useful, coded.stems)
    signs = numpy.packbits((table > 0).numpy(), axis=1).tobytes()
    write_section(vectors.PART, signs)


if __name__ == "__main__":
    main()
