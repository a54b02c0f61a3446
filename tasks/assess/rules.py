"""The playbook's risk rules. An unsure input gives an unsure risk."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date, timedelta
from enum import IntEnum
from operator import attrgetter
from typing import NamedTuple

from ...domain.answer import Answer, RiskLevel, Status, Value
from ...domain.playbook import DAYS_IN, PLACEHOLDER, Condition, Limit, Playbook, Question, Rule
from ...domain.review import Review, Risk
from .doubts import ELSEWHERE
from .readers.by_type import NO
from .values.mentions import tidy
from .values.places import place_named

_GRAVITY = {level: place for place, level in enumerate(RiskLevel)}
_BY_RANK = attrgetter("rank")
# A risk that rests on a clause less likely than this is rated low, so that it buries no finding.
_FAINT, _FAINT_IF_CRITICAL = 0.2, 0.05


class _Certainty(IntEnum):
    """How surely a condition holds. A rule holds as surely as its weakest condition."""

    NO = 0
    FAINT = 1
    UNSURE = 2
    SURE = 3


class _Raised(NamedTuple):
    risk: Risk
    certainty: _Certainty
    rule: Rule | None = None

    @property
    def gravity(self) -> int:
        return _GRAVITY[(self.rule or self.risk).level]

    @property
    def rank(self) -> tuple[int, int, int]:
        return _GRAVITY[self.risk.level], -self.certainty, self.gravity


def apply_rules(
    playbook: Playbook, answers: Mapping[str, Answer], review: Review, today: date
) -> tuple[dict[str, Answer], tuple[Risk, ...]]:
    """The answers with their risk, and one list of these risks and the review's, gravest first."""
    questions = {question.id: question for question in playbook.questions}
    raised = []
    for rule in playbook.rules:
        tests = ((each, questions[each.question], answers[each.question]) for each in rule.when)
        certainty = min(_holds(*test, today) for test in tests)
        # What an amendment or an order form lacks may well stand in the main contract.
        absent = [answers[each.question] for each in rule.when if each.status == "not_found"]
        if any(review.amends or answer.reason == ELSEWHERE for answer in absent):
            certainty = min(certainty, _Certainty.UNSURE)
        if certainty:
            raised.append(_Raised(_risk(rule, answers, certainty), certainty, rule))
    own = sorted((each for each in raised if not _is_outdone(each, raised)), key=_BY_RANK)
    rated = dict(answers)
    for risk, *_ in reversed(own):
        reason = risk.reason if risk.sure else f"Unsure: {risk.reason}"
        id = risk.question or ""
        rated[id] = replace(answers[id], risk=risk.level, risk_reason=reason)
    titles = {each.risk.title.casefold() for each in own}
    rest = (
        _Raised(risk, _Certainty.SURE if risk.sure else _Certainty.UNSURE)
        for risk in review.risks
        if risk.title.casefold() not in titles
    )
    return rated, tuple(each.risk for each in sorted([*own, *rest], key=_BY_RANK))


def next_change(playbook: Playbook, answers: Mapping[str, Answer], today: date) -> date | None:
    """The last day on which every `within` test still gives what it gives today."""
    days = []
    for condition in (condition for rule in playbook.rules for condition in rule.when):
        value = answers[condition.question].value
        if condition.within and value and value.date and value.date >= today:
            wait = (value.date - today).days - _days(condition.within)
            days.append(today + timedelta(days=wait - 1) if wait > 0 else value.date)
    return min(days, default=None)


def _risk(rule: Rule, answers: Mapping[str, Answer], certainty: _Certainty) -> Risk:
    present = [answers[each.question] for each in rule.when if each.status == "found"]
    cited = (
        each
        for answer in present
        for each in (answer.evidence if answer.status is Status.FOUND else answer.evidence[:1])
    )
    reason = PLACEHOLDER.sub(
        lambda id: (answers[id[1]].value or Value("unknown")).text, rule.reason
    )
    level = rule.level
    if certainty is _Certainty.FAINT:
        level = RiskLevel.LOW
        reason += f" Little speaks for this, but if it is so, the risk is {rule.level}."
    evidence, sure = tuple(dict.fromkeys(cited)), certainty is _Certainty.SURE
    return Risk(rule.title, level, reason, evidence, "rule", rule.when[0].question, sure)


def _is_outdone(one: _Raised, raised: list[_Raised]) -> bool:
    """A bare "there is a non-compete" adds nothing to a graver "we may not compete"."""
    is_bare = one.rule and one.rule.when == (Condition(question=one.rule.when[0].question),)
    return bool(is_bare) and any(
        other.risk.question == one.risk.question
        and other.gravity < one.gravity
        and other.certainty >= one.certainty
        for other in raised
    )


def _holds(condition: Condition, question: Question, answer: Answer, today: date) -> _Certainty:
    if answer.status is Status.FAILED and not answer.evidence:
        return _Certainty.NO  # nothing is known, and the answer's own row says so
    if answer.status in (Status.NEEDS_REVIEW, Status.FAILED):
        is_likely = condition.status == "not_found" or _shows_a_sign(question, answer)
        certainty = _Certainty.UNSURE if is_likely else _Certainty.FAINT
    else:
        is_present = answer.status is Status.FOUND and answer.value != NO
        certainty = (
            _Certainty.SURE if is_present == (condition.status == "found") else _Certainty.NO
        )
    if condition.status == "not_found":
        return certainty
    if condition.binds and answer.binds not in (condition.binds, "both"):
        return _Certainty.NO
    if not condition.tests_value:
        return certainty
    if not answer.value:
        return min(
            certainty, _Certainty.UNSURE if answer.status is Status.FOUND else _Certainty.FAINT
        )
    outcomes = set(_value_tests(condition, answer.value, today))
    if False in outcomes:
        return _Certainty.NO
    return min(certainty, _Certainty.UNSURE) if None in outcomes else certainty


def _shows_a_sign(question: Question, answer: Answer) -> bool:
    """An answer can be in review only because nothing could rule the clause out."""
    if answer.confidence is not None:
        return answer.confidence >= (_FAINT_IF_CRITICAL if question.critical else _FAINT)
    if answer.trained or answer.value or answer.claimed or question.lookup:
        return True
    # A search always cites its best passages, however poor.
    words = tidy(" ".join(each.quote for each in answer.evidence)).casefold()
    return any(tidy(cue).casefold() in words for cue in question.cues or ("",)) and bool(words)


def _value_tests(condition: Condition, value: Value, today: date) -> Iterator[bool | None]:
    """None for a test that cannot be made on this value."""
    if condition.over:
        excess = _excess(value, condition.over)
        yield None if excess is None else excess > 0
    if condition.under:
        excess = _excess(value, condition.under)
        yield None if excess is None else excess < 0
    if condition.within:
        yield 0 <= (value.date - today).days <= _days(condition.within) if value.date else None
    items = {_comparable(item) for item in value.text.split("; ")}
    if condition.one_of:
        yield not items.isdisjoint(map(_comparable, condition.one_of))
    if condition.not_one_of:
        yield not items.issubset(map(_comparable, condition.not_one_of))


def _excess(value: Value, limit: Limit) -> float | None:
    """None where the two cannot be compared, as with a redacted value or another currency."""
    if value.number is None:
        return None
    if limit.unit in (None, value.unit):
        return value.number - limit.number
    (kind, size), (limit_kind, limit_size) = _measure(value.unit), _measure(limit.unit)
    return round(value.number * size - limit.number * limit_size, 9) if kind == limit_kind else None


def _measure(unit: str | None) -> tuple[str | None, float]:
    if unit and unit in DAYS_IN:
        return "days", DAYS_IN[unit]
    if unit and unit.startswith("% per "):
        return "% per day", 1 / DAYS_IN[unit.removeprefix("% per ") + "s"]
    return unit, 1


def _days(limit: Limit) -> int:
    return round(limit.number * _measure(limit.unit)[1])


def _comparable(item: str) -> str:
    return place_named(item.strip()).casefold()
