"""What the linear models see of a sentence, and of a word within one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ...domain.document import Span
from .words import Hashes, Indices, Mask, Words, mix, offsets_within, read_words

_PROSE_WORDS = 12
_HEADING_WORDS = 8
_HEADING_REACH = 12  # sentences

# These are part of the weights' format: a change needs new weights.
_UNDERTAKINGS = read_words("shall will may must agrees hereby").word  # a party stands before them
_PARTY = read_words("party").stem
_NO_PARTY = read_words("agreement contract").word
_NUMBERS = read_words(
    "one two three four five six seven eight nine ten eleven twelve fifteen eighteen twenty "
    "thirty forty fifty sixty ninety hundred thousand million"
).word
_FILLERS = read_words(
    "the a an of to in and or by for with this that such its be is are as on at which hereunder "
    "herein hereof"
).word


@dataclass(frozen=True, slots=True)
class Bags:
    """A set of hashed features for each of `count` rows, as (row, key) pairs in key order."""

    count: int
    row: NDArray[np.int32]
    key: NDArray[np.uint32]

    @classmethod
    def of(cls, count: int, groups: Sequence[tuple[Indices, Hashes]]) -> Self:
        """Equal hashes in different groups are different features."""
        group = np.repeat(np.arange(len(groups), dtype=np.uint64), [len(g) for g, _ in groups])
        pairs = mix(group, np.concatenate([hashes for _, hashes in groups])) >> 32 << 32
        pairs |= np.concatenate([rows for rows, _ in groups]).astype(np.uint64)
        pairs.sort()
        pairs = pairs[np.diff(pairs, prepend=np.uint64(0)) != 0]
        return cls(count, pairs.astype(np.int32), (pairs >> 32).astype(np.uint32))


@dataclass(frozen=True, slots=True)
class Sentences:
    """Each array has one item per sentence."""

    words: Words
    spans: Indices  # start and end
    first_word: Indices
    length: Indices  # in words
    heading: Indices  # the nearest short sentence at or above this one that reads as a heading

    @classmethod
    def of(cls, text: str, spans: Sequence[Span]) -> Self:
        words = read_words(text)
        bounds = np.array(spans, np.intp).reshape(-1, 2)
        first, last = np.searchsorted(words.start, bounds.T)
        length = last - first
        # Found here and not taken from the reader, so that every format gives the same features.
        long_words = np.cumsum(np.append(0, words.end - words.start > 3))
        is_heading = (length <= _HEADING_WORDS) & (long_words[last] > long_words[first])
        heading = np.maximum.accumulate(np.where(is_heading, np.arange(len(bounds)), 0))
        return cls(words, bounds, first, length, heading)

    def __len__(self) -> int:
        return len(self.spans)

    def prose(self) -> Mask:
        """The sentences of running text, as against tables and lists of names."""
        return (self.length >= _PROSE_WORDS) & (2 * self.total(self.words.plain) > self.length)

    def total(self, by_word: Indices | Mask) -> Indices:
        running = np.cumsum(np.append(0, by_word))
        return running[self.first_word + self.length] - running[self.first_word]

    def words_of(self, chosen: Indices, most: int | None = None) -> tuple[Indices, Indices]:
        """For each word of the chosen sentences: its place in `chosen`, and its number."""
        length = self.length[chosen] if most is None else np.minimum(self.length[chosen], most)
        place = np.repeat(np.arange(len(chosen)), length)
        return place, self.first_word[chosen][place] + offsets_within(length)


def sentence_bags(sentences: Sentences, alone: bool = False) -> Bags:
    """Sentences that stand `alone`, as a playbook's examples do, have no heading or position."""
    words, every = sentences.words, np.arange(len(sentences))
    row, at = sentences.words_of(every)
    stem = words.stem[at]
    paired = row[1:] == row[:-1]
    unstemmed = words.word[at] != stem
    under = np.flatnonzero(every - sentences.heading <= _HEADING_REACH)
    heading_row, heading_at = sentences.words_of(sentences.heading[under], _HEADING_WORDS)
    opening_row, opening_at = sentences.words_of(every, 4)
    wording = [
        (row, stem),
        (row[unstemmed], words.word[at][unstemmed]),
        (row[1:][paired], mix(stem[:-1], stem[1:])[paired]),
        _loose_pairs(words, row, at),
    ]
    setting = [
        (under[heading_row], words.stem[heading_at]),
        (opening_row, words.stem[opening_at]),
        (row, mix(words.shape[at], words.marks[at])),
        (every, _magnitude(sentences.first_word // 20)),
        (every, _magnitude(sentences.length)),
    ]
    return Bags.of(len(sentences), wording if alone else wording + setting)


def stem_bags(words: Words) -> Bags:
    """A row for each word, with its stem as `sentence_bags` has it."""
    return Bags.of(len(words.stem), [(np.arange(len(words.stem)), words.stem)])


def _loose_pairs(words: Words, row: Indices, at: Indices) -> tuple[Indices, Hashes]:
    """Nearby words in either order, with all parties as one word and all numbers as another.

    So "Buyer may terminate on 30 days' notice" shares pairs with "Acme may on sixty days'
    notice terminate".
    """
    word = words.word[at]
    subjects = word[:-1][np.isin(word[1:], _UNDERTAKINGS) & ~words.plain[at[:-1]]]
    names, counts = np.unique(subjects, return_counts=True)
    parties = np.setdiff1d(names[counts >= max(2, len(subjects) / 25)], _NO_PARTY)
    meaning = words.stem[at]
    meaning[np.isin(word, parties)] = _PARTY
    meaning[words.numeric[at] | np.isin(word, _NUMBERS)] = _NUMBERS[0]
    telling = ~np.isin(word, _FILLERS)
    row, meaning = row[telling], meaning[telling]
    steps = [(step, row[step:] == row[:-step]) for step in (1, 2, 3)]
    return (
        np.concatenate([row[step:][same] for step, same in steps]),
        np.concatenate([(meaning[step:] + meaning[:-step])[same] for step, same in steps]),
    )


def word_bags(sentences: Sentences, chosen: Indices) -> Bags:
    """A row for each word of the chosen sentences, made of its neighbours and their shapes."""
    words = sentences.words
    place, at = sentences.words_of(chosen)
    first = sentences.first_word[chosen][place]
    length = sentences.length[chosen][place]

    window = at + np.arange(-6, 7)[:, None]  # the word itself is in row 6
    inside = (window >= first) & (window < first + length)
    word, shape, marks = (
        np.where(inside, hashes.take(window, mode="clip"), np.uint64(1))
        for hashes in (words.word, words.shape, words.marks)
    )
    form = mix(shape, marks)
    single = [
        *word[3:10],
        *form[3:10],
        *mix(word[4:8], word[5:9]),
        *mix(form[4:8], form[5:9]),
        *mix(form[6], word[5:8]),
        mix(marks[5], marks[6]),
        mix(_magnitude(at - first), _magnitude(length)),
    ]
    opening = words.word[first + np.minimum(np.arange(6)[:, None], length - 1)]
    rows = np.arange(len(at))
    unordered = [(np.tile(rows, 6), six.ravel()) for six in (word[:6], word[7:], opening)]
    return Bags.of(len(at), [*((rows, hashes) for hashes in single), *unordered])


def _magnitude(counts: Indices) -> Hashes:
    return np.log2(counts + 1).astype(np.uint64)
