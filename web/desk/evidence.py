"""The evidence pane: an answer, a risk or a figure, beside the words that it rests on."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import BaseModel, Field, StringConstraints

from ...configs.settings import Settings
from ...domain.answer import Answer, RiskLevel
from ...domain.document import Evidence, Span
from ...domain.errors import UnreadableDocument
from ...flows.decide import Superseded, proposed_evidence
from ...flows.dossier import NoSuchReview, open_dossier, pdf_of
from ...flows.service.viewing import Viewing
from ...storage import attempts, decisions
from ...tasks.export.dossier import Dossier
from ...tasks.export.wording import amount
from ...tasks.read.locate import locate, render_page
from ..api.parameters import Id, Text
from ..context import AppDatabase, AppSettings, AppViewing
from .rendering import DeskRoute, render
from .viewer import Viewer, match_viewer, page_viewer, text_viewer

router = APIRouter(route_class=DeskRoute)

SpanText = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,10}-[0-9]{1,10}$")]

PICTURE_WIDTH = 1400  # sharp in the pane on a dense screen
EXAMPLES = {
    "date": "As in 2027-03-31",
    "duration": "As in 90 days",
    "money": "As in USD 1.5 million",
    "number": "As in 12.5",
    "yes_no": "Yes or no",
}


class Opened(BaseModel):
    """One of these, or none for the document's start. Places in a list count from 1."""

    playbook: Text | None = None
    question: Text | None = None
    risk: Id | None = None
    figure: Id | None = None
    section: Id | None = None
    page: Id | None = None
    span: SpanText | None = None
    pane: bool = False  # without the page around it


class Viewed(BaseModel):
    playbook: Text
    content: Text  # the hash of the file that the offsets point into
    mode: Literal["pages", "text"]
    at: Id = 0
    find: Text = ""
    span: Annotated[list[SpanText], Field(max_length=200)] = []


@dataclass(frozen=True, slots=True)
class Subject:
    title: str
    evidence: Sequence[Evidence] = ()
    answer: Answer | None = None
    remark: str | None = None
    level: RiskLevel | None = None
    at: int = 0  # where to open the document if there is no quote


@router.get("/documents/{document_id}/evidence")
def evidence_pane(
    request: Request,
    database: AppDatabase,
    settings: AppSettings,
    viewing: AppViewing,
    document_id: Id,
    opened: Annotated[Opened, Query()],
) -> Response:
    with database.read() as connection:
        # Read first: should a new review land in between, a decision on this pane is refused.
        revisions = decisions.revisions(connection, document_id)
        dossier = open_dossier(connection, document_id, opened.playbook)
        minutes = decisions.history(connection, document_id, dossier.playbook.name)
    subject = _subject(dossier, opened)
    answer, quotes = subject.answer, list(filter(None, map(dossier.place, subject.evidence)))
    ticked = proposed_evidence(dossier, answer) if answer else quotes
    at = next((quote.span.start for quote in (*ticked, *quotes)), subject.at)
    minute = next((each for each in minutes if each.question == opened.question), None)
    return render(
        request,
        "pane.html" if opened.pane else "evidence.html",
        dossier=dossier,
        subject=subject,
        ticked=ticked,
        revision=revisions.get((dossier.playbook.name, opened.question or ""), ""),
        minute=minute if minute and minute.decision else None,
        suggested=_suggested(dossier, answer) if answer else "",
        examples=EXAMPLES,
        viewer=_viewer(settings, viewing, dossier, [quote.span for quote in quotes], at),
    )


@router.get("/documents/{document_id}/viewer")
def viewer_part(
    request: Request,
    database: AppDatabase,
    settings: AppSettings,
    viewing: AppViewing,
    document_id: Id,
    viewed: Annotated[Viewed, Query()],
) -> Response:
    with database.read() as connection:
        dossier = open_dossier(connection, document_id, viewed.playbook)
    if dossier.sha256 != viewed.content or dossier.document is None:
        raise Superseded("The document has a new version. Open the answer again.")
    quotes = list(map(_span, viewed.span))
    viewer = _viewer(settings, viewing, dossier, quotes, viewed.at, viewed.mode, viewed.find)
    return render(request, "viewer.html", dossier=dossier, viewer=viewer)


@router.get("/documents/{document_id}/pages/{sha256}/{number}")
def page_picture(
    database: AppDatabase,
    settings: AppSettings,
    viewing: AppViewing,
    document_id: Id,
    sha256: Annotated[str, Path(pattern="^[0-9a-f]{64}$")],
    number: Annotated[int, Path(ge=1, le=1_000_000)],
) -> Response:
    with database.read() as connection:
        name = attempts.name_of_version(connection, document_id, sha256)
    file = pdf_of(settings, sha256, name) if name else None
    if file is None:
        raise NoSuchReview("There is no such page.")
    picture = viewing.run(sha256, render_page, file, number, settings, PICTURE_WIDTH)
    return Response(picture, 200, {"cache-control": "private, max-age=600"}, "image/png")


def _subject(dossier: Dossier, opened: Opened) -> Subject:
    review, document = dossier.review, dossier.document
    if opened.question is not None:
        if (answer := dossier.answers.get(opened.question)) is None:
            raise NoSuchReview(f"{dossier.name} was not asked {opened.question}.")
        return Subject(dossier.label(answer.question), answer.evidence, answer)
    if opened.risk is not None:
        risk = _nth(review.risks, opened.risk, "risk")
        return Subject(risk.title, risk.evidence, remark=risk.reason, level=risk.level)
    if opened.figure is not None:
        figure = _nth(review.figures, opened.figure, "figure")
        remark = f"{amount(figure.number)} {figure.unit or ''}".strip()
        remark += f". Needs review: {figure.doubt}" if figure.doubt else ""
        title = f"{dossier.label(figure.name)}, {figure.fiscal_year}"
        return Subject(title, figure.evidence, remark=remark)
    if opened.section is not None:
        section = _nth(review.sections, opened.section, "section")
        return Subject(section.title or "Section", remark=section.summary, at=section.span.start)
    if opened.page is not None:
        page = _nth(document.pages if document else (), opened.page, "page")
        points = (p.text for p in (*review.summary, *review.analysis) if page.number in p.pages)
        return Subject(f"Page {page.number}", remark=" ".join(points), at=page.span.start)
    if opened.span and document:
        return Subject("Passage", [document.cite(_span(opened.span))])
    return Subject("Summary", remark=" ".join(point.text for point in review.summary))


def _nth[T](items: Sequence[T], place: int, noun: str) -> T:
    if not 1 <= place <= len(items):
        raise NoSuchReview(f"This review has no {noun} {place}.")
    return items[place - 1]


def _span(text: str) -> Span:
    return Span(*sorted(map(int, text.split("-"))))


def _suggested(dossier: Dossier, answer: Answer) -> str:
    if answer.value:
        return answer.value.text
    is_offered = answer.status == "needs_review" and answer.evidence
    return "Yes" if is_offered and dossier.questions[answer.question].type == "yes_no" else ""


def _viewer(
    settings: Settings,
    viewing: Viewing,
    dossier: Dossier,
    quotes: Sequence[Span],
    at: int,
    mode: str = "pages",
    find: str = "",
) -> Viewer | None:
    document, file = dossier.document, pdf_of(settings, dossier.sha256, dossier.name)
    if document is None:
        return None
    if find := find.strip():
        return match_viewer(document, find, at, file is not None)
    if file and mode == "pages":
        with suppress(UnreadableDocument):  # its text can still be shown
            located = viewing.run(dossier.sha256, locate, file, document, quotes, settings)
            return page_viewer(document, quotes, located, at)
        file = None
    return text_viewer(document, quotes, at, file is not None)
