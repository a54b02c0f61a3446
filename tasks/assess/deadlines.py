"""The dates that follow from other answers: the next renewal, and the last day for notice."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta

from ...domain.answer import Answer, Status, Value
from ...domain.playbook import DERIVED_FROM, Question
from .doubts import doubted
from .readers.clause import passages_of
from .readers.expiry import UNSURE_START
from .readers.renewal import has_one_length, number_of_renewals, renews_by_itself
from .readers.term import COMPUTED, term_in
from .values.dates import dated
from .values.periods import in_days, shifted

_DAY = timedelta(days=1)
_NAMES = {
    "expiration_date": "the end of the term",
    "renewal_term": "the renewal term",
    "notice_period_to_terminate_renewal": "the notice period",
}


def derive(question: Question, answers: Mapping[str, Answer], today: date) -> Answer:
    inputs = [answers[id] for id in DERIVED_FROM[question.derive or ""]]
    expiry, renewal, *notice = inputs
    if failed := [each for each in inputs if each.status is Status.FAILED]:
        return Answer(question.id, Status.FAILED, reason=failed[0].reason)
    if renewal.status is Status.NOT_FOUND:
        return Answer(question.id, Status.NOT_FOUND, reason="The contract has no renewal clause.")
    passages = passages_of(renewal.evidence)
    words = " ".join(passage.text for passage in passages)
    automatic = renews_by_itself(words) if words else True
    if renewal.status is Status.FOUND and automatic is False:
        reason = "It renews only if a party chooses to."
        return Answer(question.id, Status.NOT_FOUND, renewal.evidence, reason=reason)

    cited = (each for answer in reversed(inputs) if answer.value for each in answer.evidence[:1])
    answer = Answer(question.id, Status.NEEDS_REVIEW, tuple(dict.fromkeys(cited)))
    end = expiry.value.date if expiry.value else None
    lengths = [each.value for each in inputs[1:] if each.value and (in_days(each.value) or 0) >= 1]
    if not end or len(lengths) < len(inputs) - 1:
        lacking = [] if end else [expiry]
        lacking += [each for each in inputs[1:] if each.value not in lengths]
        return replace(answer, reason=f"It cannot be computed without {_named(lacking)}.")
    try:
        times = number_of_renewals(words) if words else None
        answer = _rolled(answer, end, lengths[0], lengths[1] if notice else None, times, today)
    except ValueError, OverflowError:
        return replace(answer, reason="It would fall outside the calendar.")
    if unsure := [each for each in inputs if each.status is not Status.FOUND]:
        return doubted(answer, f"It rests on {_named(unsure)}, which needs review.")
    if expiry.value and expiry.value != dated(end):
        return doubted(answer, f"The term may end on another day: {expiry.value.text}.")
    if not renewal.reviewed_by and not (automatic and has_one_length(passages)):
        return doubted(answer, "The clause may not renew by itself, or not always for this long.")
    confidences = [each.confidence for each in inputs if each.confidence is not None]
    return replace(answer, confidence=min(confidences, default=None))


def recounted_expiry(answers: Mapping[str, Answer]) -> Answer:
    """An expiry that was counted from the start date follows a reviewer's word on that date."""
    expiry = answers["expiration_date"]
    counted = expiry.value and (not expiry.value.date or COMPUTED in (expiry.reason or ""))
    term = term_in(passages_of(expiry.evidence)) if counted else None
    if not term or not term.start_question or term.length.mention.value.number is None:
        return expiry
    start = answers.get(term.start_question)
    if not start or (start.status is not Status.FOUND and not start.reviewed_by):
        start = answers.get("agreement_date")
    if not start or not start.reviewed_by:
        return expiry
    if start.status is not Status.FOUND or not start.value or not start.value.date:
        return doubted(expiry, UNSURE_START) if expiry.status is Status.FOUND else expiry
    end = term.end(start.value.date)
    others = (expiry.reason or "").replace(UNSURE_START, "").partition(COMPUTED)[0].strip()
    doubt = others or end.doubt
    status = Status.NEEDS_REVIEW if doubt else Status.FOUND
    return replace(expiry, status=status, value=end.value, reason=doubt or end.note)


def _rolled(
    answer: Answer, end: date, term: Value, notice: Value | None, times: int | None, today: date
) -> Answer:
    """The first renewal, or the first deadline for one, that is today or later."""
    missed = ""
    renewals = max(0, int((today - end).days / (1.05 * (in_days(term) or 1))) - 2)  # surely past
    while True:
        # Each is counted from the first, or a term that ends on the 31st would drift to the 28th.
        renews = shifted(end + _DAY, term, renewals)
        day = shifted(renews - _DAY, notice, -1) if notice else renews
        if times is not None and renewals >= times:
            spent = f"The clause provides for {times} renewal{'s' * (times > 1)}, and none is left"
            return replace(answer, reason=f"{missed}{spent}{' to stop' * bool(notice)}.")
        if day >= today:
            break
        if renews >= today:
            missed = missed or f"It is too late to stop the renewal on {renews}. "
        renewals += 1
    how = (
        f"{notice.text} before the term that ends on {renews - _DAY}"
        if notice
        else f"It renews for {term.text}"
    )
    assumed = ", if the contract has not been ended" if end < today else ""
    return replace(answer, status=Status.FOUND, value=dated(day), reason=f"{missed}{how}{assumed}.")


def _named(answers: list[Answer]) -> str:
    return " and ".join(_NAMES[answer.question] for answer in answers)
