"""Reads the binary trigram model of CMU Sphinx.

After a header come tables of quantised values, the unigrams, two bit-packed arrays, and the words.
The trie runs backwards: a word's children are the words that come before it.
"""

import math
import struct
from array import array
from collections.abc import Iterator

HEADER = struct.Struct("<19sB3Ii")
UNIGRAM = struct.Struct("<ffI")
QUANTUM_BITS = 16
CENTIBELS = -100 * math.log10(1.0001)  # Sphinx keeps logarithms to base 1.0001.


class SphinxModel:
    """Words are numbers into `words`, and probabilities are costs in centibels."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        _, _, words, pairs, triples, _ = HEADER.unpack_from(data)
        at, table = HEADER.size, 4 << QUANTUM_BITS
        self._pair_costs, _, self._triple_costs = (
            [value * CENTIBELS for value in array("f", data[start : start + table])]
            for start in range(at, at + 3 * table, table)
        )
        at += 3 * table
        unigrams = list(UNIGRAM.iter_unpack(data[at : at + (words + 1) * UNIGRAM.size]))
        self.costs = [each[0] * CENTIBELS for each in unigrams]
        self.backoffs = [each[1] * CENTIBELS for each in unigrams]
        self._first_pair = [each[2] for each in unigrams]

        self._word_bits = words.bit_length()
        self._pair_bits = self._word_bits + 2 * QUANTUM_BITS + triples.bit_length()
        self._triple_bits = self._word_bits + QUANTUM_BITS
        self._pairs_at = at + (words + 1) * UNIGRAM.size
        self._triples_at = self._pairs_at + ((pairs + 1) * self._pair_bits + 7) // 8 + 8
        words_at = self._triples_at + ((triples + 1) * self._triple_bits + 7) // 8 + 8
        self.words = data[words_at + 4 :].decode().split("\0")[:words]

    def ngrams(self) -> Iterator[tuple[int, int, float, list[tuple[int, float]]]]:
        """Each pair: its words, the second's cost, and its cost after each word before the pair."""
        word_mask, quantum = (1 << self._word_bits) - 1, (1 << QUANTUM_BITS) - 1
        next_at = self._word_bits + 2 * QUANTUM_BITS
        for last in range(len(self.words)):
            for number in range(self._first_pair[last], self._first_pair[last + 1]):
                pair = self._record(self._pairs_at, number, self._pair_bits)
                end = self._record(self._pairs_at, number + 1, self._pair_bits) >> next_at
                triples = [
                    self._record(self._triples_at, each, self._triple_bits)
                    for each in range(pair >> next_at, end)
                ]
                yield (
                    pair & word_mask,
                    last,
                    self._pair_costs[pair >> self._word_bits + QUANTUM_BITS & quantum],
                    [(t & word_mask, self._triple_costs[t >> self._word_bits]) for t in triples],
                )

    def _record(self, start: int, number: int, bits: int) -> int:
        byte, shift = divmod(number * bits, 8)
        chunk = self._data[start + byte : start + byte + 12]
        return int.from_bytes(chunk, "little") >> shift & (1 << bits) - 1
