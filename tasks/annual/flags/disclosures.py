"""The flags that a disclosure raises: going concern, material weakness and the like."""

import re
from collections import defaultdict
from dataclasses import dataclass, fields
from functools import cache

from ....configs.disclosures import load_wording
from ....domain.answer import Answer, Status, Value
from ....domain.document import Span
from ...kind import kind_of
from .passages import Passages
from .patterns import Patterns
from .stance import Stance, stance_on, supposes, tick_after

_MOST_QUOTES = 5
_TOPIC_REACH = 250  # characters: a heading, or the sentence before
_MEASURED_LANGUAGES = ("en", "zh")  # by benchmarks/flags.py
# An amount, or at least a date, marks the disclosure itself rather than a reference to it.
_AMOUNT, _DATE = re.compile(r"[$€£¥%]|[万亿]元"), re.compile(r"\b20\d\d\b|\d\s?年")
_TITLE = re.compile(r"(?:(?:[A-Z\d][\w’'.:-]*|[a-z–—-]{1,5}) ){1,14}[A-Z]\w+")


@dataclass(frozen=True, slots=True)
class Flag:
    """One entry of flags.yaml, which explains the fields."""

    subject: str
    words: list[str]
    ignore: Patterns
    boxes: Patterns
    states: Patterns
    softens: Patterns
    hints: Patterns
    topic: Patterns
    hints_on_topic: Patterns
    presumes: Patterns
    denies: Patterns


@cache
def flags() -> dict[str, Flag]:
    wording = load_wording("flags")
    lists = [field.name for field in fields(Flag) if field.type is Patterns]
    return {
        name: Flag(
            flag["subject"],
            flag["words"],
            *(Patterns(flag.get(key, ""), wording["terms"]) for key in lists),
        )
        for name, flag in wording["flags"].items()
    }


def look_for(flag: Flag, passages: Passages, question: str) -> Answer:
    document = passages.document
    readings: dict[Stance | None, list[Span]] = defaultdict(list)
    for sentence in passages.holding(flag.words):
        stance, span = _read_box(flag, passages, sentence) or _read_in_place(
            flag, passages, sentence
        )
        readings[stance].append(span)

    def answer(status: Status, spans: list[Span], sure: float, reason: str | None = None) -> Answer:
        best = sorted(spans, key=lambda span: _vagueness(document[span]))
        evidence = tuple(document.cite(span) for span in best[:_MOST_QUOTES])
        value = Value("Yes") if status is Status.FOUND else None
        shortlist = tuple(quote.span for quote in evidence)
        return Answer(
            question, status, evidence, value, sure, reason, trained=True, shortlist=shortlist
        )

    if raised := readings[Stance.ASSERTED]:
        return answer(Status.FOUND, raised, 0.95 if len(raised) > 1 else 0.85)
    if doubtful := readings[Stance.UNCLEAR]:
        reason = f"The report may disclose {flag.subject}, but its wording does not settle it."
        return answer(Status.NEEDS_REVIEW, doubtful, 0.4, reason)
    denied = readings[Stance.DENIED]
    if obstacle := _why_silence_proves_nothing(passages):
        reason = f"No sign of {flag.subject}, but {obstacle}."
        return answer(Status.NEEDS_REVIEW, denied or readings[Stance.SUPPOSED], 0.1, reason)
    if denied:
        return answer(Status.NOT_FOUND, denied, 0.95, "The report states the contrary.")
    return answer(Status.NOT_FOUND, [], 0.85)


def _vagueness(quote: str) -> tuple[bool, bool]:
    return not _AMOUNT.search(quote), not _DATE.search(quote)


def _read_in_place(flag: Flag, passages: Passages, sentence: Span) -> tuple[Stance | None, Span]:
    stance = _read(flag, passages, sentence)
    # An item that starts with a capital is a sentence of its own, whatever opens the list.
    lead_in = passages.lead_in(sentence, unless_capital=True) if stance else ""
    if stance in (Stance.ASSERTED, Stance.UNCLEAR) and supposes(lead_in):
        return Stance.SUPPOSED, sentence
    # A title only announces a subject: what stands below it may be a denial.
    if stance is Stance.ASSERTED and _TITLE.fullmatch(passages.document[sentence]):
        return Stance.UNCLEAR, sentence
    return stance, sentence


def _read(flag: Flag, passages: Passages, span: Span) -> Stance | None:
    """None if the sentence is not about the flag."""
    sentence = passages[span]

    def is_named(mention: re.Match[str]) -> bool:
        if "name" not in mention.re.groupindex:
            return True
        return " ".join(passages.document[span].split())[mention.start("name")].isupper()

    statements = list(filter(is_named, flag.states.matches(sentence)))
    hints = list(flag.hints.matches(sentence))
    if passages[Span(max(span.start - _TOPIC_REACH, 0), span.start)] in flag.topic:
        hints += filter(is_named, flag.hints_on_topic.matches(sentence))
    denials = [
        Span(*denial.span())
        for denial in flag.denies.matches(sentence)
        if stance_on(denial) is not Stance.SUPPOSED
    ]
    presumed = sentence in flag.presumes
    if not (statements or hints or denials or presumed) or sentence in flag.ignore:
        return None

    def stance(mention: re.Match[str]) -> Stance:
        within_denial = any(denial.start < mention.start() < denial.end for denial in denials)
        return Stance.DENIED if within_denial else stance_on(mention)

    stated, hinted = set(map(stance, statements)), set(map(stance, hints))
    if Stance.ASSERTED in stated:
        return Stance.UNCLEAR if sentence in flag.softens else Stance.ASSERTED
    if presumed:
        return Stance.UNCLEAR
    if Stance.DENIED in stated or denials:
        return Stance.DENIED
    if Stance.UNCLEAR in stated | hinted or Stance.ASSERTED in hinted:
        return Stance.UNCLEAR
    return Stance.DENIED if Stance.DENIED in hinted else Stance.SUPPOSED


def _read_box(flag: Flag, passages: Passages, sentence: Span) -> tuple[Stance, Span] | None:
    for topic in flag.boxes.matches(passages.text[sentence.start : sentence.end]):
        if tick := tick_after(passages.document.text, sentence.start + topic.end()):
            stance, end = tick
            return stance, passages.around(Span(sentence.start, end))
    return None


def _why_silence_proves_nothing(passages: Passages) -> str | None:
    document = passages.document
    if document.unread_pages:
        return f"page {document.unread_pages[0].number} could not be read"
    if document.language not in _MEASURED_LANGUAGES:
        return "only English and Chinese wording is recognised"
    if kind_of(document) != "annual_report":
        return "this does not look like a whole annual report"
    return None
