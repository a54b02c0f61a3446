"""One document's review as people see it, with all that a page or a report says about it."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from ...domain.answer import Answer, Status
from ...domain.document import Document, Evidence, Span
from ...domain.playbook import Playbook, Question
from ...domain.review import Figure, Review
from .wording import ranges


@dataclass(frozen=True)
class Dossier:
    document_id: int
    name: str
    path: str
    version: int
    sha256: str | None  # of the content that was reviewed
    playbook: Playbook
    review: Review  # with decisions, amendments and risk rules applied
    document: Document | None  # None if it could not be read
    attempted_at: datetime
    failure: str | None  # of the latest attempt, which need not be the one in view
    stale: bool
    vanished: bool

    @cached_property
    def questions(self) -> dict[str, Question]:
        return {question.id: question for question in self.playbook.questions}

    @cached_property
    def answers(self) -> dict[str, Answer]:
        return {answer.question: answer for answer in self.review.answers}

    @property
    def tally(self) -> Counter[Status]:
        return Counter(answer.status for answer in self.review.answers)

    @property
    def warnings(self) -> list[str]:
        """What must be known before any answer is relied on."""
        warnings = []
        if self.failure:
            earlier = self.failure != self.review.error
            lead = "The latest run failed, so this is an earlier review" if earlier else None
            warnings.append(f"{lead or 'The review was not completed'}: {self.failure}")
        if self.stale:
            warnings.append("The file has changed since this review.")
        if self.vanished:
            warnings.append("The file is no longer at its source.")
        if self.document and self.document.unread:
            warnings.append(f"Part of the file could not be read: {self.document.unread}")
        unread: dict[str | None, list[int]] = {}
        for page in self.document.unread_pages if self.document else ():
            unread.setdefault(page.unread, []).append(page.number)
        warnings += (
            f"Page{'s' * (len(pages) > 1)} {ranges(pages)} could not be read: {cause}"
            for cause, pages in unread.items()
        )
        return warnings

    @property
    def figures(self) -> tuple[list[int], dict[str, dict[int, Figure]]]:
        """The years, latest first, and each figure by year."""
        by_name: dict[str, dict[int, Figure]] = {}
        for figure in self.review.figures:
            by_name.setdefault(figure.name, {})[figure.fiscal_year] = figure
        return sorted({year for years in by_name.values() for year in years})[::-1], by_name

    def label(self, question: str) -> str:
        known = self.questions.get(question)
        return known.label if known else question.replace("_", " ").capitalize()

    def place(self, evidence: Evidence) -> Evidence | None:
        """The quote in this text, if it is there: a decision may quote an earlier version."""
        if self.document is None:
            return None
        if self.document[evidence.span] == evidence.quote:
            return evidence
        start = self.document.text.find(evidence.quote)
        return None if start < 0 else self.document.cite(Span(start, start + len(evidence.quote)))
