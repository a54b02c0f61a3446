"""A value as it stands in a passage, and the choice among several by the words around them."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ....domain.answer import Value

REDACTED = Value("Redacted")
BLANK = Value("Left blank")

REDACTION = (
    r"(?:\[ ?(?:[….]{0,3}\*[* ….]{0,40}|[Xx]{3,9}|(?i:redacted|omitted|confidential)[^\]]{0,80})\]"
    r"|(?<!\*)\*{3,40}|\* \* \*|█{1,40})"
)
GAP = r"(?:(?<!_)_{2,80}|\[[ _●•·.]{0,40}\]|\{\{[^{}]{0,40}\}\}|\{\w{1,40}\})"
WITHHELD = rf"(?:{REDACTION}|{GAP})"
HAN = re.compile(r"[\u4e00-\u9fff]")

# One character for one, so that offsets hold.
_USUAL_FORMS = tuple(
    zip(
        "０１２３４５６７８９％．（）［］＿／＄￥“”‘’‐‑–−",
        "0123456789%.()[]_/$¥\"\"''----",
        strict=True,
    )
)
_REACH = 120  # how far, in characters, the words around a value can say what it is
_EXCERPT = 160
_CLAUSE_NUMBER = re.compile(r"^(?:\d+(?:\.\d+)+\.?|\d+[.、](?!\d)|\(\w{1,4}\)|第\w{1,5}条) ?")


class Mention(NamedTuple):
    start: int
    end: int
    value: Value
    doubt: str | None = None  # why the words can be read in more than one way


class Sign(NamedTuple):
    """Words next to a mention that speak for it or, with a negative weight, against it."""

    pattern: re.Pattern[str]
    leads: bool
    weight: float


def before(pattern: str, weight: float) -> Sign:
    return Sign(re.compile(rf"(?:{pattern}) ?$", re.I), True, weight)


def after(pattern: str, weight: float) -> Sign:
    return Sign(re.compile(rf" ?(?:{pattern})", re.I), False, weight)


def score(text: str, mention: Mention, signs: Sequence[Sign]) -> float:
    return sum(
        sign.weight
        for sign in signs
        if (
            sign.pattern.search(text, max(0, mention.start - _REACH), mention.start)
            if sign.leads
            else sign.pattern.match(text, mention.end, mention.end + _REACH)
        )
    )


def usual_forms(text: str) -> str:
    # Many times as fast as `str.translate`, which looks up every character.
    for unusual, usual in () if text.isascii() else _USUAL_FORMS:
        text = text.replace(unusual, usual)
    return text


def tidy(text: str) -> str:
    """The form that every scanner expects: single spaces, straight quotes, ASCII digits."""
    return " ".join(usual_forms(text).split())


def excerpt(text: str) -> Value:
    """The document's own words, where they hold no shorter value."""
    text = _CLAUSE_NUMBER.sub("", text) or text
    if len(text) > _EXCERPT:
        cut = text.rfind(" ", _EXCERPT // 2, _EXCERPT)
        text = text[: cut if cut > 0 else _EXCERPT].rstrip(",;，；") + "…"
    return Value(text)


def withheld(words: str) -> Value:
    return REDACTED if re.search(REDACTION, words) else BLANK


def with_withheld(text: str, mentions: Iterable[Mention]) -> list[Mention]:
    """Adds each redaction or blank, since it may stand where the value would."""
    marks = (Mention(*mark.span(), withheld(mark[0])) for mark in re.finditer(WITHHELD, text))
    return apart([*mentions, *marks])


def stretches(text: str, trace: re.Pattern[str], back: int, ahead: int) -> list[list[int]]:
    """The start and end of the text around each trace. A slow pattern is run only there."""
    found: list[list[int]] = []
    for match in trace.finditer(text):
        start, end = max(0, match.start() - back), match.end() + ahead
        if found and start <= found[-1][1]:
            found[-1][1] = end
        else:
            found.append([start, end])
    return found


def apart(mentions: Iterable[Mention]) -> list[Mention]:
    """In the order of the text; of two that overlap, the one that starts first or is longer."""
    kept: list[Mention] = []
    for mention in sorted(mentions, key=lambda mention: (mention.start, -mention.end)):
        if not kept or mention.start >= kept[-1].end:
            kept.append(mention)
    return kept
