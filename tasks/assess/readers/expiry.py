"""When the initial term ends: on a stated day, or a length of time after its start."""

import re

from ....domain.answer import Status, Value
from ..values.mentions import after, before, excerpt
from .clause import Clause, Passage, Reading, first_fitting
from .start import defined_date
from .term import NAMED_DAY, Term, as_bound, on_the_term, term_of

UNSURE_START = "It is counted from a start date that needs review."
_ANOTHER_PERIOD = "This may be the end of another period, and not of the contract."

_ENDS = (
    before(
        r"\b(?:until|till|through|thru|to|including|expir\w+|end(?:s|ing)?|terminat\w+|conclud\w+)"
        r"(?: date\"?)?(?: (?:automatically|without notice|at|on|as of|midnight"
        r"|the close of business"
        r"|[\d:]+ ?[ap]\.?m\.?|\w+ time|is|of|shall be|means|shall mean|the))*[:,]?|[至到]"
        r"|到期日为?[:：]?",
        3,
    ),
    before(r"\d{4} ?[-~]|(?:earlier|later) (?:to occur )?of[^.;]*|no event later than", 2),
    after(r"止|届满|到期|[ ,]*\((?:the )?\"(?:Expir|Termination|End)", 3),
    before(r"\b(?:was|were|previously|currently|originally|would)\b[^.;,]{0,30}", -4),
    before(r"\b(?:prior to|renew\w*|dated)\b[^.;]{0,30}", -4),
    before(r"\bfrom and including", -4),
)
_CHINESE_TERM = re.compile(
    "本(?:合同|协议)[^。]{0,30}有效期|(?:合同|协议|合作|租赁)的?(?:有效期|期限)[为自:：至]"
)
_SPEAKS_OF_THE_TERM = re.compile(
    r"\b(?:term|duration|expir\w+|(?:shall|will|not) (?:\w+ )?termina\w+"
    r"|in (?:full )?(?:force|effect))\b|期限|有效期",
    re.I,
)
_PERPETUAL = re.compile(r"perpetu|indefinite|长期有效|无固定期限|永久有效", re.I)
_UNTIL = re.compile(
    r"\b(?:until|(?:for )?(?:so|as) long as|(?:terminate|expire|end)s? (?:up)?on) .+", re.I
)
_UNTIL_TERMINATED = re.compile(
    r"\b(?:until|unless) (?:it is |otherwise )?(?:terminated|cancell?ed)\b", re.I
)
_DEFINED_PERIOD = re.compile(
    r"\b(?:for|during|of|throughout) the ((?:[A-Z][a-z]+ )?(?:Term|Period))\b"
)
_BARE_DATE = 40  # characters


def read_expiry(clause: Clause) -> Reading:
    own = on_the_term(clause.passages)
    if end := _end_in(clause, own) or _end_in(clause, _definitions(clause, own[:1])):
        return end
    words = clause.passages[0].text
    if len(words) < _BARE_DATE and len(dates := clause.contract.dates(words)) == 1:
        return Reading(dates[0].value, dates[0].doubt)
    if own:
        return _in_words(clause, own[0])
    end = _end_in(clause, clause.passages) or _in_words(clause, clause.passages[0])
    return end._replace(doubt=_ANOTHER_PERIOD) if end.value else end


def _end_in(clause: Clause, sentences: list[Passage]) -> Reading | None:
    for sentence in sentences:
        formula = bool(_CHINESE_TERM.search(sentence.text))
        if stated := first_fitting([sentence], clause.contract.dates, _ENDS):
            return _after_its_start(clause, as_bound(stated.reading(formula), sentence))
        if term := term_of(sentence):
            return _computed(clause, term)._replace(formula=formula)
    return None


def _definitions(clause: Clause, sentences: list[Passage]) -> list[Passage]:
    """A contract that lasts "for the Service Period" says elsewhere how long that is."""
    contract = clause.contract
    names = [name for each in sentences for name in _DEFINED_PERIOD.findall(each.text)]
    defining = (
        use
        for name in names[:1]
        for use in contract.definitions(name)
        if contract.document.text[use.start - 1] in '"“' or contract.document[use].endswith(":")
    )
    return contract.passages(span for use in defining for span in contract.sentences(use))[:1]


def _in_words(clause: Clause, sentence: Passage) -> Reading:
    """An end that is no day: never, or on some event."""
    words = sentence.text
    if _PERPETUAL.search(words):
        return Reading(Value("Perpetual"))
    for name in re.findall(r"(?:Expiration|Expiry|Termination|End) Date", words)[:1]:
        if defined := defined_date(clause.contract, name):
            return defined
    until = _UNTIL.search(words)
    open_ended = _UNTIL_TERMINATED.match(until[0]) if until else _UNTIL_TERMINATED.search(words)
    if open_ended and not re.search(r"earlier|sooner|expir|\bend\b", words, re.I):
        return Reading(Value("Perpetual, until terminated"))
    if until:
        event = re.split(r",? (?:and (?:shall|will)|unless|provided)\b", until[0])[0]
        return Reading(excerpt(event[0].upper() + event[1:]))
    if _SPEAKS_OF_THE_TERM.search(words):
        return Reading(excerpt(words), verbatim=True)
    return Reading(None, "Neither an end date nor a term could be read from the passage.")


def _computed(clause: Clause, term: Term) -> Reading:
    length = term.length.mention.value
    if length.number is None:
        return term.length.reading()
    start = _start_of(clause, term)
    if start and start.value and start.value.date:
        end = term.end(start.value.date)
        return end._replace(doubt=end.doubt or start.doubt)
    since = re.split(r"[,;(，]|\. | (?:and|unless)\b", term.start)[0].strip(" .") or "its start"
    reading = term.length.reading()._replace(value=Value(f"{length.text} from {since}"))
    return reading._replace(doubt=reading.doubt or (start.doubt if start else None))


def _start_of(clause: Clause, term: Term) -> Reading | None:
    dates = clause.contract.dates(term.start)
    if dates and dates[0].start < 25:
        return Reading(dates[0].value, dates[0].doubt)
    named = NAMED_DAY.match(term.start)
    defined = named and named[1] and defined_date(clause.contract, named[1])
    if defined:
        return defined._replace(doubt=defined.doubt and UNSURE_START)
    questions = [term.start_question] if term.start_question else []
    effective = clause.known.get("effective_date")
    if questions == ["effective_date"] and not (effective and effective.status is Status.FOUND):
        questions.append("agreement_date")
    answers = [answer for id in questions if (answer := clause.known.get(id)) and answer.value]
    sure = [answer for answer in answers if answer.status is Status.FOUND]
    if sure:
        return Reading(sure[0].value)
    return Reading(answers[0].value, UNSURE_START) if answers else None


def _after_its_start(clause: Clause, reading: Reading) -> Reading:
    """An end before the start belongs to another contract, or is a slip."""
    answers = (clause.known.get(id) for id in ("effective_date", "agreement_date"))
    starts = [each.value.date for each in answers if each and each.value and each.value.date]
    if starts and reading.value and reading.value.date and reading.value.date < min(starts):
        return reading._replace(doubt=f"It lies before the contract's start, {min(starts)}.")
    return reading
