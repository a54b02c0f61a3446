"""Everything about an answer that takes the document to decide."""

from collections.abc import Sequence
from dataclasses import replace

from ...domain.answer import Answer, Status
from ...domain.document import Document
from ...domain.playbook import Playbook, Question
from ...domain.review import Review
from .amendments import recognise_amendment, rests_on_another
from .binding import Sides, sides_of
from .doubts import ELSEWHERE, doubted
from .readers import Contract, Reading, read_value, reading_order

# Below this mean OCR confidence, a misread digit is too likely for a value to be stated as sure.
_POOR_LEGIBILITY = 0.8
_FORMULA_HOLDS = 0.9  # as measured for notice periods on CUAD's training contracts
_PAGES_NAMED = 5
_PASSAGES_OFFERED = 3


def assess(
    document: Document, playbook: Playbook, review: Review, own_companies: Sequence[str] = ()
) -> Review:
    contract = Contract(document, review.answers)
    questions = [question for question in playbook.questions if question.id in contract.answers]
    for question in sorted(questions, key=reading_order):
        answer = contract.answers[question.id]
        answer = _with_value(contract, question, answer, review.engine == "embedded")
        contract.answers[question.id] = _allowing_for_scans(document, answer)

    gaps = _gaps(document)
    answers = [_allowing_for_gaps(document, contract.answers[each.id], gaps) for each in questions]
    if playbook.kind == "annual_report":
        return replace(review, answers=tuple(answers))

    notes = review.notes
    if own_companies and (sides := sides_of(contract.roster.parties, own_companies)):
        answers = [_with_binding(*pair, sides) for pair in zip(questions, answers, strict=True)]
    elif own_companies and playbook.kind == "contract":
        notes += ("None of your companies was found among the parties.",)
    amendment = recognise_amendment(contract, playbook)
    if rests_on_another(document):
        answers = [
            replace(each, reason=ELSEWHERE) if each.status is Status.NOT_FOUND else each
            for each in answers
        ]
    return replace(review, answers=tuple(answers), amends=amendment, notes=notes)


def _with_value(contract: Contract, question: Question, answer: Answer, embedded: bool) -> Answer:
    if answer.value or question.lookup or answer.status is Status.FAILED:
        return answer
    # No finder is trained on Chinese, but its contracts state their key terms in fixed formulas.
    # So does a renewal clause its notice period, which the finder often takes for a part of it.
    by_search = embedded and contract.document.language == "zh" and not answer.trained
    is_notice = answer.trained and question.id == "notice_period_to_terminate_renewal"
    if (by_search or is_notice) and (found := _by_formula(contract, question, answer)):
        return found
    if answer.status is Status.NOT_FOUND:
        return answer
    if not answer.evidence:
        return doubted(answer, "No passage is cited.") if answer.status is Status.FOUND else answer
    if answer.status is Status.NEEDS_REVIEW and question.type == "yes_no":
        return answer  # whether it is a "Yes" is the very thing in doubt
    reading = read_value(contract, question, answer)
    if answer.status is Status.FOUND:
        answer = _citing(replace(answer, value=reading.value, reason=reading.note), reading)
        return doubted(answer, reading.doubt) if reading.doubt else answer
    if reading.verbatim or not (reading.source or answer.trained or answer.claimed):
        return answer  # the words of a passage that may be beside the point are no answer
    answer = _citing(replace(answer, value=reading.value), reading)
    return doubted(answer, reading.doubt) if reading.doubt and reading.value else answer


def _by_formula(contract: Contract, question: Question, answer: Answer) -> Answer | None:
    document = contract.document
    if answer.status is Status.FOUND or not document.sentences:
        return None
    # A title has no words to search for, so the readers look at the first page themselves.
    passages = answer.evidence or (document.cite(document.sentences[0]),)
    reading = read_value(contract, question, replace(answer, evidence=passages))
    if not reading.formula or not reading.source or reading.doubt:
        return None
    found = replace(answer, status=Status.FOUND, value=reading.value, reason=reading.note)
    return replace(found, evidence=(reading.source,), confidence=_FORMULA_HOLDS)


def _citing(answer: Answer, reading: Reading) -> Answer:
    """The words that give the value come first, since they are the quote that is shown."""
    if not (source := reading.source):
        return answer
    others = [each for each in answer.evidence if not source.span.holds(each.span)]
    source = next((each for each in others if each.span.holds(source.span)), source)
    return replace(answer, evidence=(source, *(each for each in others if each != source)))


def _allowing_for_scans(document: Document, answer: Answer) -> Answer:
    if answer.status is not Status.FOUND:
        return answer
    offsets = (at for each in answer.evidence for at in (each.span.start, each.span.end - 1))
    pages = filter(None, map(document.page_at, offsets))
    scanned = [(page.legibility, page.number) for page in pages if page.legibility is not None]
    if not scanned:
        return answer
    legibility, number = min(scanned)
    if answer.confidence is not None:
        answer = replace(answer, confidence=answer.confidence * legibility)
    if legibility < _POOR_LEGIBILITY:
        return doubted(answer, f"Page {number} is a poor scan, so its words may be misread.")
    return answer


def _gaps(document: Document) -> str | None:
    """Why the document cannot be said to lack a clause."""
    if document.unread:
        return f"It may be in a part that could not be read: {document.unread}."
    causes: dict[str, list[int]] = {}
    for page in document.pages:
        poor = page.legibility is not None and page.legibility < _POOR_LEGIBILITY
        if cause := page.unread or ("a poor scan" if poor else None):
            causes.setdefault(cause.rstrip("."), []).append(page.number)
    if not causes:
        return None
    listed = "; ".join(f"{_pages(numbers)} ({cause})" for cause, numbers in causes.items())
    return f"It may be on a page that could not be read: {listed}."


def _pages(numbers: list[int]) -> str:
    more = len(numbers) - _PAGES_NAMED
    named = ", ".join(map(str, numbers[:_PAGES_NAMED])) + (f" and {more} more" if more > 0 else "")
    return f"page {named}" if len(numbers) == 1 else f"pages {named}"


def _allowing_for_gaps(document: Document, answer: Answer, gaps: str | None) -> Answer:
    if not gaps or answer.status is Status.FOUND:
        return answer
    nearest = tuple(map(document.cite, answer.shortlist[:_PASSAGES_OFFERED]))
    if answer.status is Status.NOT_FOUND:
        answer = replace(answer, evidence=answer.evidence or nearest, value=None)
    return doubted(answer, gaps)


def _with_binding(question: Question, answer: Answer, sides: Sides) -> Answer:
    if question.type == "date" or question.id in ("document_name", "parties", "governing_law"):
        return answer
    if answer.status is Status.FOUND:
        return replace(answer, binds=sides.bound_by(answer.evidence))
    if answer.status is Status.NEEDS_REVIEW:
        return replace(answer, binds=sides.bound_by(answer.evidence[:1]))
    return answer
