"""Which sentences to quote: enough to hold the whole answer, and little else."""

from collections.abc import Sequence

import numpy as np

from ...domain.document import Span
from .words import Floats, Indices

# What a quote free of needless words is worth, where one that leaves nothing out is worth 1.
BREVITY = 0.5
_NEW_WORDS = 0.8  # a passage of n words has about n ** 0.8 different ones


def choose_sentences(chances: Floats, lengths: Indices, present: float) -> Indices:
    """The places of the sentences whose quotation has the best expected worth, likeliest first.

    `chances` descend. They are taken as independent once the clause is known to be present.
    """
    needed = np.minimum(chances / max(present, chances[0]), 0.99)
    size = (lengths + 1) ** _NEW_WORDS
    order = np.argsort(-needed / np.sqrt(size), kind="stable")
    order = np.append(0, order[order != 0])
    needed, size = needed[order], size[order]
    complete = np.append(np.cumprod(1 - needed[::-1])[-2::-1], np.float64(1))
    useful = np.cumsum(needed * size)
    overlap = useful / (np.cumsum(size) + useful[-1] - useful)
    return np.sort(order[: np.argmax(complete + BREVITY * overlap) + 1])


def passages(spans: Indices, chosen: Sequence[int]) -> list[Span]:
    """Sentences that follow one another become one quote, ranked as the best of them."""
    left, joined = set(chosen), []
    for sentence in chosen:
        if sentence not in left:
            continue
        first = last = sentence
        while first - 1 in left:
            first -= 1
        while last + 1 in left:
            last += 1
        left -= set(range(first, last + 1))
        joined.append(Span(int(spans[first, 0]), int(spans[last, 1])))
    return joined
