"""The finder's answer and the model's findings, weighed into one.

A confident finder stands. A model in good standing settles the rest; any other can only confirm
the finder or send an answer to review. So a strong model adds findings and a weak one spoils none.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...domain.answer import Answer, Status
from ...domain.document import Document, Evidence, Span
from ...domain.playbook import Question
from ..ask import Finding
from .hearing import LIKELY_PASSAGES, Hearing, disagree, touches
from .standing import Standing

_MOST_IN_REVIEW = 5  # passages for a person to read
_LIKELY = 0.5  # from here on the finder holds a clause more likely there than not


def decide(document: Document, question: Question, hearing: Hearing, standing: Standing) -> Answer:
    draft, findings = hearing.draft, hearing.findings
    if draft.trained and not standing.passed:
        # A model that is known to guess gets a person's time only where the finder looked too.
        likely = draft.shortlist[:LIKELY_PASSAGES]
        findings = tuple(f for f in findings if f.is_pointed and touches(f.spans, likely))
        hearing = replace(hearing, findings=findings)
    if draft.status is Status.FAILED:
        return draft
    if draft.status is Status.FOUND:
        return draft if standing.doubt else _added_to(document, question, draft, findings)
    if any(finding.spans for finding in findings):
        return _claimed(document, question, hearing, standing)
    if findings:
        return _in_review(draft, "The model gave an answer, but cited sentences that do not exist.")
    return _silence(document, hearing, standing)


def _added_to(
    document: Document, question: Question, draft: Answer, findings: Sequence[Finding]
) -> Answer:
    """Further clauses of the kind, and other values such as an amendment's, join the evidence."""
    quoted = [evidence.span for evidence in draft.evidence]
    same = [finding for finding in findings if touches(finding.spans, quoted)]
    others = [finding for finding in findings if finding not in same]
    if question.lookup or not (question.type == "yes_no" or disagree(question, findings)):
        others = []
    return replace(
        draft,
        evidence=_merged(draft.evidence, _cite(document, others)),
        claimed=_value(question, same) if draft.value is None else None,
    )


def _claimed(
    document: Document, question: Question, hearing: Hearing, standing: Standing
) -> Answer:
    draft, findings = hearing.draft, [finding for finding in hearing.findings if finding.spans]
    if hearing.chosen and question.type not in ("text", "list"):
        findings = findings[:1]
    cited, claimed = _cite(document, findings), _value(question, findings)
    if draft.status is Status.NOT_FOUND:
        reason = "The model cites this, and the finder holds that there is no such clause."
        return replace(_in_review(draft, reason), evidence=cited[:_MOST_IN_REVIEW], claimed=claimed)

    spans = [evidence.span for evidence in cited]
    best = draft.evidence[:1] if draft.trained else ()
    confirms = touches((evidence.span for evidence in best), spans)
    doubt = hearing.failure or standing.doubt or hearing.doubt
    agreed = tuple(each for each in draft.evidence if draft.trained and touches([each.span], spans))
    if not doubt:
        # The finder's quotes are trimmed to the clause, and its best one is never taken away.
        return _found(draft, _merged(agreed, cited, best), claimed, keep_value=confirms)
    if confirms and not hearing.failure and (draft.confidence or 0) >= _LIKELY:
        return replace(draft, status=Status.FOUND, evidence=agreed, reason=None)
    if not standing.passed and (draft.trained or not hearing.chosen):
        # A guess gives no value, and pushes none of the likeliest passages down.
        best, claimed = draft.evidence[:LIKELY_PASSAGES], None
    return replace(
        draft,
        evidence=_merged(best, cited[:2], draft.evidence)[:_MOST_IN_REVIEW],
        claimed=claimed,
        reason=_also(draft, f"The model cites a passage, but {doubt}."),
    )


def _silence(document: Document, hearing: Hearing, standing: Standing) -> Answer:
    draft = hearing.draft
    if hearing.failure:
        answer = _in_review(draft, f"The model could not finish: {hearing.failure}.")
        return answer if draft.evidence or draft.trained else replace(answer, status=Status.FAILED)
    if draft.status is Status.NOT_FOUND or not (hearing.read_whole or hearing.showings):
        return draft
    doubt = standing.doubt or hearing.doubt
    if document.unread_pages:
        doubt = f"page {document.unread_pages[0].number} could not be read"
    elif not hearing.read_whole:
        doubt = "it saw only the likeliest passages"
    elif draft.trained and (draft.confidence is None or draft.confidence >= _LIKELY):
        doubt = doubt or "the finder holds it likely"
    if doubt:
        return replace(draft, reason=_also(draft, f"The model found no answer, but {doubt}."))
    return replace(
        draft, status=Status.NOT_FOUND, evidence=(), value=None, confidence=None, reason=None
    )


def _found(
    draft: Answer, evidence: tuple[Evidence, ...], claimed: str | None, *, keep_value: bool
) -> Answer:
    # The finder's confidence is calibrated for its own decisions, and the model has none.
    return replace(
        draft,
        status=Status.FOUND,
        evidence=evidence,
        value=draft.value if keep_value else None,
        claimed=claimed,
        confidence=None,
        reason=None,
    )


def _in_review(draft: Answer, reason: str) -> Answer:
    confidence = draft.confidence
    if draft.status is Status.NOT_FOUND and confidence is not None:
        confidence = 1 - confidence  # in review, it is the chance that the clause is there
    return replace(draft, status=Status.NEEDS_REVIEW, confidence=confidence, reason=reason)


def _also(draft: Answer, remark: str) -> str:
    return f"{draft.reason} {remark}" if draft.trained and draft.reason else remark


def _value(question: Question, findings: Sequence[Finding]) -> str | None:
    values = list(dict.fromkeys(finding.value for finding in findings if finding.value))
    return "; ".join(values if question.type == "list" else values[:1]) or None


def _cite(document: Document, findings: Iterable[Finding]) -> tuple[Evidence, ...]:
    spans: dict[Span, None] = dict.fromkeys(span for each in findings for span in each.spans)
    return tuple(document.cite(span) for span in spans)


def _merged(*lists: Iterable[Evidence]) -> tuple[Evidence, ...]:
    """In order, without what an earlier list has quoted."""
    kept: list[Evidence] = []
    for each in lists:
        quoted = [evidence.span for evidence in kept]
        kept += [evidence for evidence in each if not touches([evidence.span], quoted)]
    return tuple(kept)
