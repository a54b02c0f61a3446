"""When the contract was made: the date in its preamble, or else that of its last signature."""

import re
from itertools import islice

from ....domain.answer import Status
from ....domain.document import Span
from ..values.mentions import after, before
from .clause import HEAD, Candidate, Clause, Contract, Reading, ranked
from .start import ANOTHER_CONTRACT, ON, defined_date, undated

_MADE = (
    before(
        rf"\b(?:dated?|made|entered(?: into)?|executed|signed)(?: and effective| this \w+)?{ON}", 2
    ),
    before(
        r"(?:\bis|\"\),?|\bthis agreement,?) (?:hereby )?(?:made|entered into|dated|executed)"
        rf"(?: and entered into)?,?(?: and)?(?: effective)?{ON}",
        3,
    ),
    before(r"(?:签订|签署|签约|订立)(?:日期|时间|日)?[为于:： ]*", 5),
    before(r"日期[:： ]*", 2),
    after(r"(?:在\w{2,12})?(?:签订|签署|订立)", 5),
    before(rf"\beffective(?: date)?{ON}", 1),
    before(r"\b(?:until|through|expir\w+|ending)( on)?|至", -5),
    after(r"[ ,]*(?:\((?:the|as) )?[^.;]{0,12}(?:\"(?:original|prior)|as amended)", -4),
    ANOTHER_CONTRACT,
)
_FORMULA = 5
# What else speaks for a date, on the scale of the signs above.
_CITED_FIRST, _CITED, _GUESSED, _INCOMPLETE = 5, 3, 2, -4
_ENOUGH = 2
_CONTEXT = 160

_SIGNED = re.compile(r"/s/|\b(?:By|BY) ?:|Signature|SIGNATURE|签字|盖章")
_SIGNATURE_DATE = (
    before(r"(?<!effective )\bdated?:?[ _]*|日期[:：]|/\d{2,4}", 1),
    after(r"\d{1,2}/", 1),
)
_SIGNATURES_TRIED = 12
_BLOCK = 500  # characters between two parties' signatures
_SIGNING_DAYS = 120  # a date further off belongs to another paper


def read_agreement_date(clause: Clause) -> Reading:
    contract = clause.contract
    best = max(_candidates(clause), key=lambda candidate: candidate.score, default=None)
    if best and (best.score >= _ENOUGH or (best.score > 0 and not best.mention.value.date)):
        reading = contract.pinpointed(best)
        formula = best.score >= _FORMULA and contract.document.language == "zh"
        return _last_signature(contract, reading) or reading._replace(formula=formula)
    refers_on = "effective date" in clause.passages[0].text.lower()
    if refers_on and (defined := defined_date(contract, "Effective Date")):
        return defined
    for mark in islice(_SIGNED.finditer(contract.document.text), _SIGNATURES_TRIED):
        for signed in _signature_dates(contract, Span(*mark.span()))[:1]:
            first = contract.pinpointed(signed)._replace(note="This is the date of a signature.")
            return _last_signature(contract, first) or first
    return undated(clause)


def _candidates(clause: Clause) -> list[Candidate]:
    """The dates that the finder cites and those of the first page, each weighed in its context."""
    contract = clause.contract
    cited = [passage.evidence.span for passage in clause.passages]
    windows = [Span(max(0, span.start - _CONTEXT), span.end + _CONTEXT) for span in cited]
    candidates = []
    for each in ranked(contract.passages([*windows, Span(0, HEAD // 2)]), contract.dates, _MADE):
        place = contract.place_of(each)
        ranks = [rank for rank, span in enumerate(cited) if span.overlaps(place)]
        if not ranks and place.start > HEAD // 2:
            continue
        # A blank where the date belongs says more than a whole date from somewhere else.
        is_usable = each.mention.value.date or each.mention.doubt or ranks[:1] == [0]
        bonus = 0 if is_usable else _INCOMPLETE
        if ranks and clause.answer.status is Status.FOUND:
            bonus += _CITED if ranks[0] else _CITED_FIRST
        elif ranks and clause.answer.trained:
            bonus += _GUESSED
        candidates.append(each._replace(score=each.score + bonus))
    return candidates


def _signature_dates(contract: Contract, near: Span) -> list[Candidate]:
    block = contract.passages([Span(max(0, near.start - _BLOCK), near.end + _BLOCK)])
    if not _SIGNED.search(block[0].text):
        return []
    return [each for each in ranked(block, contract.dates, _SIGNATURE_DATE) if each.score > 0]


def _last_signature(contract: Contract, reading: Reading) -> Reading | None:
    """None unless the date is a signature's, and another party signed later."""
    if not (reading.source and reading.value and (day := reading.value.date)):
        return None
    signed = {
        each.mention.value.date: each for each in _signature_dates(contract, reading.source.span)
    }
    last = max(each for each in (day, *signed) if each and (each - day).days < _SIGNING_DAYS)
    if day not in signed or last == day:
        return None
    note = "This is the date of the last signature."
    return contract.pinpointed(signed[last])._replace(note=note)
