"""Turns the finder's chances into statuses, and knows where the finder cannot be trusted."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import numpy as np

from ...domain.answer import Answer, Status
from ...domain.document import Document, Span
from ...domain.playbook import Question
from ..kind import kind_of
from .catalog import Record, Weights
from .features import Sentences, sentence_bags, stem_bags
from .finder import FOUND_FROM, Finder, Lead
from .store import load_finder

_ABSENT_BELOW = 1 / 12  # at most; on CUAD, 2% to 3% of the clauses fall below it
_CRITICAL_CAUTION = 2  # a critical question must be this many times less likely to be `not_found`
_FEWEST_TO_FIND = 3  # examples
_PASSAGES = 5

# The share of letters in known words: nearly all in the trained language, far fewer in another.
_STRANGE_BELOW = 0.4
_STRANGE_WORDS = 60  # enough for a clause


def trained_answers(
    document: Document, questions: Sequence[Question], weights: Mapping[str, Weights]
) -> list[Answer]:
    """Leaves out the questions whose weights were trained on other documents than this."""
    usable = [q for q in questions if document.language in weights[q.id].manifest.languages]
    if not usable or not document.sentences:
        return []
    kind = kind_of(document)
    usable = [question for question in usable if kind in weights[question.id].manifest.kinds]
    if not usable:
        return []
    sentences = Sentences.of(document.text, document.sentences)
    bags = sentence_bags(sentences)
    answers = []
    for file, digest in {(weights[q.id].file, weights[q.id].manifest.digest) for q in usable}:
        finder = load_finder(file, digest)
        leads = finder.leads(document, sentences, bags)
        doubt = _strange_text(document, finder, sentences)
        for question in (question for question in usable if weights[question.id].file == file):
            column, record = weights[question.id].column, weights[question.id].record
            quote = partial(finder.quotes, document.text, sentences, column, leads[column])
            answers.append(answer_from(document, question, record, leads[column], quote, doubt))
    return answers


def answer_from(
    document: Document,
    question: Question,
    record: Record,
    lead: Lead,
    quote: Callable[[], Sequence[Span]],
    doubt: str | None = None,
) -> Answer:
    """`quote` gives a found answer's quotes; `doubt` is why nothing can be ruled out."""
    shortlist = tuple(document.sentences[number] for number in lead.ranked.tolist())
    absent_below = min(record.absent_below, _ABSENT_BELOW) / (
        _CRITICAL_CAUTION if question.critical else 1
    )
    confidence, reason = lead.present, None
    ordinary = record.found_above is not None and lead.score <= record.found_above
    if ordinary:
        confidence = min(confidence, FOUND_FROM)
    if not ordinary and confidence >= FOUND_FROM and record.examples >= _FEWEST_TO_FIND:
        status, spans = Status.FOUND, quote()
    elif lead.present < absent_below and not doubt:
        status, spans, confidence = Status.NOT_FOUND, (), 1 - lead.present
    else:
        status, spans = Status.NEEDS_REVIEW, shortlist[:_PASSAGES]
        reason = doubt if lead.present < absent_below else _why_unsure(record, confidence)
    return Answer(
        question.id,
        status,
        tuple(document.cite(span) for span in spans),
        confidence=round(min(max(confidence, 0.001), 0.999), 3),
        reason=reason,
        trained=True,
        shortlist=shortlist,
    )


def _why_unsure(record: Record, present: float) -> str:
    if record.absent_below and record.examples >= _FEWEST_TO_FIND:
        return (
            f"The finder is unsure: it gives a {max(present, 0.01):.0%} chance that this is here."
        )
    return (
        f"The finder has too few examples of this question ({record.examples}) to be sure. "
        "These passages are the closest."
    )


def _strange_text(document: Document, finder: Finder, sentences: Sentences) -> str | None:
    """A schedule in another language, or a garbled page, could hide any clause."""
    words = sentences.words
    letters = words.end - words.start
    known = finder.linear.vocabulary.knows(stem_bags(words))
    strange = sentences.total(letters * known) < _STRANGE_BELOW * sentences.total(letters)
    strange &= sentences.prose()
    if sentences.length[strange].sum() < _STRANGE_WORDS:
        return None
    page = document.page_at(document.sentences[int(np.argmax(strange))].start)
    where = f" (from page {page.number})" if page else ""
    return f"Some text{where} is unlike any that the finder was trained on, so it may be there."
