"""What the model writes about a document: its sections, its summary and its risk analysis."""

import asyncio
from collections.abc import Awaitable, Sequence
from dataclasses import replace

from ...domain.answer import Status
from ...domain.document import Document
from ...domain.errors import ModelMisbehaviour, ServerFailure
from ...domain.playbook import Playbook
from ...domain.review import Point, Review, SectionSummary
from ..ask import Reading
from ..split import one_line
from .extracted import sentence_at
from .grounding import Source
from .outline import outline
from .points import Note, Writer, supported

SUMMARY_POINTS = 8
_ANALYSIS_POINTS = 3
_QUOTES_WEIGHED = 2  # for each question: the rule, and an exception to it


async def summarize(
    writer: Writer, playbook: Playbook, review: Review, readings: Sequence[Reading], trusted: bool
) -> Review:
    """The extracted summary stays, unless a trusted model wrote one from every section."""
    document = writer.document
    notes = await asyncio.to_thread(_section_notes, document, readings)
    sections = tuple(_section(document, note) for note in notes)
    review = replace(review, sections=sections)
    if any(reading.failure for reading in readings):
        return review
    clauses = _clauses(document, playbook, review)
    written = [note for note in notes if note.text]
    summary, analysis = await asyncio.gather(
        # Section summaries that are few enough already would only be written out again.
        _attempt(writer.points("summary", written, SUMMARY_POINTS, few=SUMMARY_POINTS)),
        _attempt(writer.points("analysis", clauses if len(clauses) > 1 else (), _ANALYSIS_POINTS)),
    )
    for task, outcome in (("summary", summary), ("analysis", analysis)):
        if isinstance(outcome, ServerFailure):
            review = replace(review, error=review.error or str(outcome))
        elif isinstance(outcome, ModelMisbehaviour):
            review = replace(review, notes=(*review.notes, f"No {task} by the model: {outcome}."))
    if isinstance(summary, tuple) and summary:
        if not trusted:
            marked = (replace(point, text=f"By the model: {point.text}") for point in summary)
            summary = (*review.summary, *marked)
        review = replace(review, summary=summary)
    return replace(review, analysis=analysis) if isinstance(analysis, tuple) else review


async def _attempt(
    writing: Awaitable[tuple[Point, ...]],
) -> tuple[Point, ...] | ServerFailure | ModelMisbehaviour:
    try:
        return await writing
    except (ServerFailure, ModelMisbehaviour) as error:
        return error


def _section_notes(document: Document, readings: Sequence[Reading]) -> list[Note]:
    """One for each section. One that was halved before it was summed up gives way to its halves."""
    notes: list[Note] = []
    for reading in readings:
        sentences = reading.section.sentences
        if notes and sentences[0].start < notes[-1].sentences[-1].end:
            if notes[-1].text:
                continue
            notes.pop()
        notes.append(Note(supported(reading.summary, Source(document, sentences)), sentences))
    return notes


def _section(document: Document, note: Note) -> SectionSummary:
    first, last = document.cite(note.sentences[0]), note.sentences[-1]
    last_page = document.page_at(last.end - 1)
    return SectionSummary(
        first.span._replace(end=last.end),
        first.section,
        first.page,
        last_page.number if last_page else None,
        note.text,
    )


def _clauses(document: Document, playbook: Playbook, review: Review) -> list[Note]:
    weighed = {id for topic in outline(playbook.kind) if topic.weigh for id in topic.questions}
    sentences = {
        sentence_at(document, evidence.span.start)
        for answer in review.answers
        if answer.question in weighed and answer.status is Status.FOUND
        for evidence in answer.evidence[:_QUOTES_WEIGHED]
    }
    return [Note(one_line(document[span]), (span,)) for span in sorted(sentences)]
