"""The one way in which an answer goes to review, and a reason to doubt an absence."""

from dataclasses import replace

from ...domain.answer import Answer, Status

ELSEWHERE = "It may be in the agreement that this document is made under."


def doubted(answer: Answer, reason: str) -> Answer:
    """Earlier reasons are kept, and a failure stays a failure."""
    if answer.status is Status.FAILED:
        return answer
    confidence = answer.confidence
    if answer.status is Status.NOT_FOUND and confidence is not None:
        confidence = 1 - confidence  # in review it is the chance that the clause is there
    reasons = " ".join(filter(None, (reason, answer.reason)))
    return replace(answer, status=Status.NEEDS_REVIEW, reason=reasons, confidence=confidence)
