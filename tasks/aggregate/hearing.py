"""All that the model has to say on one question, with a second look where that is unclear."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ...domain.answer import Answer, Status
from ...domain.document import Document, Span
from ...domain.errors import ModelMisbehaviour, ServerFailure
from ...domain.playbook import Question
from ...domain.replies import ReplyStore
from ...domain.trace import Showing
from ..ask import Finding, Passage, Reading, ask_about_passages, ask_one_by_one, in_context
from ..model import Model
from .standing import Standing

LIKELY_PASSAGES = 3  # trained weights nearly always have the clause among so many
_CITED_PASSAGES = 5
_AHEAD_OF_GUESSES = 2  # of the search's best sentences


@dataclass(frozen=True, slots=True)
class Hearing:
    draft: Answer  # the finder's, with its passages reranked if they could be
    findings: tuple[Finding, ...] = ()  # best first
    read_whole: bool = True  # False when only the finder's passages were shown
    chosen: bool = False  # a second look picked the first finding over the others
    failure: str | None = None  # why some of the text, or the second look, went unheard
    doubt: str | None = None  # why the model's findings, or its silence, settle nothing
    showings: tuple[Showing, ...] = ()


async def hear(
    model: Model,
    document: Document,
    question: Question,
    draft: Answer,
    readings: Sequence[Reading],
    standing: Standing,
    replies: ReplyStore,
) -> Hearing:
    findings = [f for reading in readings for f in reading.findings if f.question == question.id]
    doubt = next((r.doubts[question.id] for r in readings if question.id in r.doubts), None)
    hearing = Hearing(
        draft,
        _in_order_of(draft.shortlist, _claims(question, draft, findings)),
        read_whole=bool(readings),
        failure=_unread(document, question, readings),
        doubt=doubt,
    )
    if draft.status is not Status.NEEDS_REVIEW or hearing.failure:
        return hearing
    try:
        if not draft.trained:
            hearing = await _reranked(model, document, question, hearing, replies)
        if standing.shortfall and not draft.trained:
            return await _one_by_one(model, document, question, hearing, replies)
        if _needs_second_look(model, question, hearing, standing):
            hearing = await _second_look(model, document, question, hearing, replies)
    except ServerFailure as error:
        return replace(hearing, failure=str(error))
    except ModelMisbehaviour as error:
        return replace(hearing, doubt=str(error))
    return hearing


def disagree(question: Question, findings: Sequence[Finding]) -> bool:
    """Free text differs in every wording, and a list has many items."""
    return question.type not in ("text", "list") and _differ(findings)


def touches(spans: Iterable[Span], others: Sequence[Span]) -> bool:
    return any(span.overlaps(other) for span in spans for other in others)


def likely_passages(model: Model, draft: Answer) -> list[Passage]:
    count = model.settings.passages
    if draft.trained:
        # After a full reading this is only a safeguard, and must cost little.
        count = min(count, LIKELY_PASSAGES if model.settings.fast else LIKELY_PASSAGES - 1)
    return [(span,) for span in draft.shortlist[:count]]


def _differ(findings: Sequence[Finding]) -> bool:
    return len({finding.value.casefold().strip(" .") for finding in findings if finding.spans}) > 1


def _claims(question: Question, draft: Answer, findings: Iterable[Finding]) -> list[Finding]:
    """A built-in question asks whether a clause is there, so "no" claims nothing."""
    denies = draft.trained and question.type == "yes_no"
    return [f for f in findings if not (denies and f.value.lower().strip(" .。") in ("no", "否"))]


def _in_order_of(ranked: Sequence[Span], findings: Iterable[Finding]) -> tuple[Finding, ...]:
    def rank(finding: Finding) -> int:
        places = (place for place, span in enumerate(ranked) if touches(finding.spans, [span]))
        return next(places, len(ranked) + (not finding.spans))

    return tuple(sorted(findings, key=rank))


def _unread(document: Document, question: Question, readings: Sequence[Reading]) -> str | None:
    unread = [reading for reading in readings if question.id in reading.unanswered]
    if not unread:
        return None
    page = document.page_at(unread[0].section.span.start)
    where = f", from page {page.number}" if page else ""
    return f"{len(unread)} of {len(readings)} sections went unread{where}: {unread[0].failure}"


async def _reranked(
    model: Model, document: Document, question: Question, hearing: Hearing, replies: ReplyStore
) -> Hearing:
    if model.reranker is None:
        return hearing
    cited = (span for finding in hearing.findings for span in finding.spans)
    spans = list(dict.fromkeys([*hearing.draft.shortlist, *cited]))
    vocabulary = await model.vocabulary()
    texts = [in_context(model, vocabulary, document, (span,)) for span in spans]
    order = await model.rerank(question.ask, texts, replies)
    ranked = tuple(spans[place] for place in order)
    evidence = tuple(document.cite(span) for span in ranked[:_CITED_PASSAGES])
    draft = replace(hearing.draft, shortlist=ranked, evidence=evidence)
    return replace(hearing, draft=draft, findings=_in_order_of(ranked, hearing.findings))


def _needs_second_look(
    model: Model, question: Question, hearing: Hearing, standing: Standing
) -> bool:
    draft, cited = hearing.draft, [span for f in hearing.findings for span in f.spans]
    if model.settings.fast:
        return True
    if draft.trained and standing.doubt:
        return False  # whatever it said could not outweigh the finder
    if disagree(question, hearing.findings) or not cited:
        return True
    if not draft.trained:
        # Only one wording can be the answer, and no finder says which.
        return question.type == "text" and _differ(hearing.findings)
    return not touches(cited, draft.shortlist[:LIKELY_PASSAGES])


async def _one_by_one(
    model: Model, document: Document, question: Question, hearing: Hearing, replies: ReplyStore
) -> Hearing:
    """A model that guesses among many sentences can still read one passage."""
    if question.type == "yes_no":
        return hearing  # its "yes" would not be shown
    sentences = list(hearing.draft.shortlist)
    if model.reranker is None:
        sentences[_AHEAD_OF_GUESSES:_AHEAD_OF_GUESSES] = (
            span for finding in hearing.findings for span in finding.spans
        )
    finding, showings = await ask_one_by_one(model, document, question, sentences, replies)
    hearing = replace(hearing, showings=tuple(showings))
    return replace(hearing, findings=(finding,), chosen=True) if finding else hearing


async def _second_look(
    model: Model, document: Document, question: Question, hearing: Hearing, replies: ReplyStore
) -> Hearing:
    """Seen alone, a passage cannot be lost in the middle, nor talked away by the text around it."""
    passages = [finding.spans for finding in hearing.findings if finding.spans]
    cited = [span for passage in passages for span in passage]
    if not disagree(question, hearing.findings):
        passages += [p for p in likely_passages(model, hearing.draft) if not touches(p, cited)]
    if not passages:
        return hearing
    finding, showings = await ask_about_passages(model, document, question, passages, replies)
    hearing = replace(hearing, showings=tuple(showings))
    if finding and _claims(question, hearing.draft, [finding]):
        others = (other for other in hearing.findings if not touches(other.spans, finding.spans))
        return replace(hearing, findings=(finding, *others), chosen=True)
    if hearing.findings:
        return replace(hearing, doubt="did not confirm it at a second look")
    return hearing
