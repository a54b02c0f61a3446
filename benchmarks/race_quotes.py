"""Turns what the peers return into quotes for the scorer, with the benefit of the doubt."""

import re
from collections.abc import Iterable

from everypage.tasks.evaluate.scores import squeezed, words_of

_DENIAL = re.compile(r"(none|no|not|n a|there (is|are) no|(the|this) \w+ (does not|has no))\b")
_OPENING = 6  # words; enough to tell a quote such as "No party may assign ..." from a denial


def passages(text: str, spans: Iterable[tuple[int, int]]) -> list[str]:
    """Spans with no word between them are joined, as a label must lie inside one quote."""
    joined: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if joined and not squeezed(text[joined[-1][1] : start]):
            start, earlier_end = joined.pop()
            end = max(end, earlier_end)
        joined.append((start, end))
    return [text[start:end] for start, end in joined]


def denies(reply: str, contract: str) -> bool:
    """Whether a reply in free text says that the contract has no such clause."""
    words = words_of(reply)
    if not words or reply.rstrip(" \n.*\"'").endswith("NONE"):
        return True
    is_a_quote = len(words) >= _OPENING and "".join(words[:_OPENING]) in squeezed(contract)
    return bool(_DENIAL.match(" ".join(words))) and not is_a_quote
