"""Text from documents stays text in a terminal."""

import re

from ..tasks.export.wording import counted as count

__all__ = ["count", "one_line", "printable"]

# Control characters, and those that reverse the direction of what follows.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    return text if text.isprintable() else _UNPRINTABLE.sub(" ", text)


def one_line(text: str | None) -> str:
    return " ".join(printable(text or "").split())
