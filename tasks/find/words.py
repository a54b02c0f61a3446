"""A text as arrays of hashed words. Weights see only hashes, so they hold no document text."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

Hashes = NDArray[np.integer]  # always uint64
# Exact types: on abstract ones such as np.floating, pyright never gets through NumPy's overloads.
Floats = NDArray[np.float32]
Indices = NDArray[np.int64]
Mask = NDArray[np.bool_]

_STEM_LETTERS = 6  # "terminate" and "termination" meet; "licensor" and "licensee" keep their words
_ODD = np.uint64(0x9E3779B97F4A7C15)  # multiplying by it spreads the bits and loses none
_OTHER, _SPACE, _LOWER, _UPPER, _DIGIT, _IDEOGRAPH = range(6)
_SAME_MARKS = str.maketrans("“”‘’–—", "\"\"''--")


@dataclass(frozen=True, slots=True)
class Words:
    """Each array has one item per word."""

    start: Indices
    end: Indices
    word: Hashes  # in lower case, with every digit as 0
    stem: Hashes
    shape: Hashes  # lower case, capitalised, capitals or digits
    marks: Hashes  # the punctuation between this word and the next
    plain: Mask  # an ordinary word, and not a name, a code or a number
    numeric: Mask


def mix(*parts: Hashes) -> Hashes:
    """One well-spread hash of several, the same on every machine and in every release."""
    mixed = (parts[0] + 1) * _ODD
    for part in parts[1:]:
        mixed = ((mixed ^ (mixed >> 29)) + part) * _ODD
    mixed = (mixed ^ (mixed >> 32)) * _ODD
    return mixed ^ (mixed >> 29)


def read_words(text: str) -> Words:
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    distinct = np.flatnonzero(np.bincount(codes, minlength=1))
    table = np.zeros((distinct.max(initial=0) + 1, 2), np.uint32)
    table[distinct] = np.reshape([_classify(code) for code in distinct.tolist()], (-1, 2))
    kind, folded = table[:, 0].astype(np.uint8)[codes], table[:, 1][codes]

    # Chinese has no spaces, so each ideograph is a word.
    joins = np.pad((kind >= _LOWER) & (kind != _IDEOGRAPH), 1)
    continues = joins[1:] & joins[:-1]
    in_word = kind >= _LOWER
    start = np.flatnonzero(in_word & ~continues[:-1])
    end = np.flatnonzero(in_word & ~continues[1:]) + 1

    length = end - start
    first = np.cumsum(length) - length
    place = offsets_within(length)
    letters = mix(folded[in_word].astype(np.uint64) + (place.astype(np.uint64) << np.uint64(32)))
    running = _running_sum(letters)
    marks = _running_sum(np.where(kind == _OTHER, folded.astype(np.uint64) ** np.uint64(3), 0))
    return Words(
        start,
        end,
        word=running[first + length] - running[first],
        stem=running[first + np.minimum(length, _STEM_LETTERS)] - running[first],
        shape=(kind[start] * 8 + kind[end - 1]).astype(np.uint64),
        marks=marks[np.append(start, len(codes))[1:]] - marks[end],
        plain=(kind[start] == _LOWER) | (kind[start] == _IDEOGRAPH),
        numeric=kind[start] == _DIGIT,
    )


def offsets_within(lengths: Indices) -> Indices:
    """Counts from zero within each run: lengths 2, 3 give 0, 1, 0, 1, 2."""
    return np.arange(lengths.sum()) - np.repeat(np.cumsum(lengths) - lengths, lengths)


def _running_sum(hashes: Hashes) -> Hashes:
    return np.concatenate([np.zeros(1, np.uint64), np.cumsum(hashes, dtype=np.uint64)])


@cache
def _classify(code: int) -> tuple[int, int]:
    character = chr(code)
    if character.isdigit():
        return _DIGIT, ord("0")
    if character.isspace():
        return _SPACE, code
    if not character.isalpha():
        return _OTHER, ord(character.translate(_SAME_MARKS))
    if code >= 0x2E80 and character.lower() == character.upper():
        return _IDEOGRAPH, code
    return _UPPER if character.isupper() else _LOWER, ord(character.lower()[0])
