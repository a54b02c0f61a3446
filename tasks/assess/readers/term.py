"""The initial term: which sentences state it, how long it is and what it is counted from."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from ..values.dates import dated
from ..values.mentions import Mention, after, before, with_withheld
from ..values.periods import find_periods, in_days, shifted
from .clause import Candidate, Passage, Reading, passages_of, ranked
from .notice_words import NOT_A_TERM
from .start import ON_SIGNING, STARTS

COMPUTED = "Computed as"
NAMED_DAY = re.compile(
    r"(?:the |this )?[ \"-]*(?:(?i:effective date)"
    r"|((?:[A-Z][A-Za-z]+ ){1,3}Date|commencement date))|\w{0,8}生效"
)

_ITSELF = (
    r"(?:(?:this|the|your) (?:[\w&-]+ ){0,5}?(?:agreement|contract|amendment|addendum|lease"
    r"|order|sow|licen[cs]e|franchise|appointment|engagement|employment|subscription|venture)"
    r"|^it|hereunder)"
)
# A contract has many periods: a warranty, an exclusivity, a time to cure. These words mark its own.
_OWN_TERM = re.compile(
    rf"(?<!any )\b(?:term|duration|period) (?:of|for) (?:{_ITSELF}|this|the parties)"
    r"|\bterm (?:hereof|is|shall|will|means)\b"
    r"|\b(?:initial|original|contract|subscription|effective|primary) (?:\w+ )?(?:term|period)\b"
    r"|(?:\"|\(|the )term[\")]|\bterm:|^(?:[\d.]+ )?term\b"
    r"|(?<!period )(?:expir\w+|end|termination) date(?:[\":]| is\b| shall| means| \|| \d)"
    rf"|(?<!\bin )(?<!\bby ){_ITSELF}\b(?:(?!\bmay\b).){{0,300}}?"
    r"\b(?:continu|remain|expir|ends?\b|runs?\b|lasts?\b"
    r"|terminates?\b(?! if)|(?:be|is|become) (?:in (?:full )?(?:force|effect)|effective|valid|for)"
    r"|commenc|(?:a|the) (?:\w+ )?(?:term|duration))|期",
    re.I,
)
# The definition of another period, or a right to end the contract early.
_BESIDE_THE_POINT = re.compile(
    r"\"(?!(?:initial |original |contract )?(?:term|period)\"|(?:expir\w+|end|termination) date)"
    r"[^\"]{1,40}\" (?:shall )?mean"
    r"|\bmay (?:be )?terminate(?!.*\b(?:term|continue|remain)\b)",
    re.I,
)
_LASTS = (
    before(
        r"\b(?:term|period|duration|for|be|is|until|expires?|ends?|ending|terminates?)\b[^;]{0,25}",
        2,
    ),
    before(r"\b(?:on|upon) the|\bterm:|(?:期限|有效期|期)[为是:：共计]*|[,，]共计?", 2),
    after(r"(?:term|period|from|after|following|commencing|beginning)\b|of\b", 1),
    before(
        r"\b(?:renew\w*|exten(?!ds? for)[ds]\w*|successive|additional)\b[^,;.]{0,30}"
        r"|(?:续|延).{0,4}",
        -4,
    ),
    before(r"\b(?:automatically|then|thereafter) extends? for[^,;.]{0,25}", -4),
    after(r"\((?:the |an? |each,? an? )?\"?(?:Exten|Renewal)", -4),
    before(r"\bwithin(?: a period of)?|\bsuch", -4),
    after(r"(?:after|following|from|of) [^,;.]{0,40}\b(?:notice|breach|default)", -4),
    *NOT_A_TERM,
)
_RENEWS = re.compile(r"additional|successive|further|subsequent|another", re.I)
_COUNTED_FROM = re.compile(
    r"(?: ?\([^()]{0,40}\))?(?: (?:period|term))?,? ?"
    r"(?:(?P<exclusive>(?:as )?from(?: and after)?|after|following|of)"
    r"|(?:commencing|beginning|starting|effective|to commence)"
    r"(?: on| upon| from| as of| with)?)\b ?",
    re.I,
)
_STARTED = re.compile(
    rf"\b{STARTS}(?! date| term| of)(?: on| upon| from| as of| as from)? |\bfrom |[自从]", re.I
)
_SAME_DAY = re.compile(r"(?:such|that|said) date|there(?:of|after)", re.I)
_OWN_DATE = re.compile(rf"{ON_SIGNING.pattern}|^this (?:agreement|contract)", re.I)
_START_NAMES = ("", "commencement date", "start date")
_OPENING = 160  # characters in which a sentence shows what it is about
_START_WORDS = 70  # characters in which the start must be named
_AT_LEAST = re.compile(
    r"\b(?:later|latest|last|longer) (?:of|to occur)|whichever (?:\w+ )?(?:later|last|longer)", re.I
)
_AT_MOST = re.compile(
    r"\b(?:earlier|earliest|first|sooner) (?:of|to occur)|\bno event later than"
    r"|whichever (?:\w+ )?(?:earlier|first|sooner)",
    re.I,
)


class Term(NamedTuple):
    length: Candidate
    start: str  # the words that say when it starts; empty if none do
    counts_first_day: bool

    @property
    def start_question(self) -> str | None:
        """The question whose answer is the start, unless the clause names a day of its own."""
        named = NAMED_DAY.match(self.start)
        if not self.start or (named and (named[1] or "").lower() in _START_NAMES):
            return "effective_date"
        return "agreement_date" if not named and _OWN_DATE.search(self.start[:40]) else None

    def end(self, start: date) -> Reading:
        """A year "beginning on 1 May" ends on 30 April; a year "from 1 May" on 1 May."""
        length = self.length.mention.value
        try:
            last_day = shifted(start, length) - timedelta(days=self.counts_first_day)
        except ValueError, OverflowError:
            return Reading(None, f"{length.text} from {start} is past the calendar's end.")
        note = f"{COMPUTED} {length.text} from {start}."
        end = self.length.reading()._replace(value=dated(last_day), note=note)
        return as_bound(end, self.length.passage)


def on_the_term(passages: Iterable[Passage]) -> list[Passage]:
    """The sentences that say how long the contract itself lasts."""
    sentences = (sentence for passage in passages for sentence in passage.sentences())
    return [
        sentence
        for sentence in sentences
        if _OWN_TERM.search(sentence.text)
        and not _BESIDE_THE_POINT.search(sentence.text[:_OPENING])
    ]


def term_in(passages: Iterable[Passage]) -> Term | None:
    passages = list(passages)
    return next(filter(None, map(term_of, on_the_term(passages) or passages)), None)


def term_of(sentence: Passage) -> Term | None:
    lengths = [each for each in ranked([sentence], _lengths, _LASTS) if each.score > 0]
    if not lengths:
        return None
    text, mention = sentence.text, lengths[0].mention
    rivals = (each.mention.value for each in lengths if each.score >= lengths[0].score)
    if len({in_days(value) for value in rivals if value.unit in ("months", "years")}) > 1:
        mention = mention._replace(doubt="The clause gives several periods.")
    anniversary = text[: mention.end].lower().endswith("anniversary")
    counted = _COUNTED_FROM.match(text, mention.end)
    if not counted or _SAME_DAY.match(text, counted.end()):
        started = _STARTED.search(text) or _STARTED.search(passages_of([sentence.evidence])[0].text)
    else:
        started = counted
    start = started.string[started.end() : started.end() + _START_WORDS] if started else ""
    counts_first_day = not (anniversary or (counted and counted["exclusive"]))
    return Term(lengths[0]._replace(mention=mention), start, counts_first_day)


def as_bound(reading: Reading, sentence: Passage) -> Reading:
    """A day that is one of two ways to end is only a bound."""
    for choice, bound in ((_AT_LEAST, "at the earliest"), (_AT_MOST, "at the latest")):
        ways = (way for way in choice.finditer(sentence.text) if not _is_of_the_start(way))
        if reading.value and reading.value.date and any(ways):
            value = replace(reading.value, text=f"{reading.value.text} {bound}")
            return reading._replace(value=value)
    return reading


def _is_of_the_start(way: re.Match[str]) -> bool:
    return bool(re.search(rf"{STARTS} (?:on|upon|as of) the $", way.string[: way.start()][-40:]))


def _lengths(text: str) -> list[Mention]:
    periods = (each for each in find_periods(text) if not _RENEWS.search(text, *each[:2]))
    return with_withheld(text, periods)
