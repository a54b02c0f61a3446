"""The grid of documents by questions, and its export."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Literal, cast, get_args
from urllib.parse import quote, unquote, urlencode

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from ...configs.playbooks import playbook_names
from ...domain.errors import UsageError
from ...domain.playbook import Question
from ...flows.export import ExportFormat
from ...flows.recipes import UNSORTED
from ...storage import grid
from ...storage.columns import playbooks_in_view, questions_in_view
from ...storage.grid import Holds, Order, Selection, Test
from ...storage.results import Filters, select_results
from ...storage.views import results
from ...storage.waiting import waiting_for
from ..api.parameters import Tag, Text, parse_tags
from ..context import AppDatabase, AppSettings
from .downloads import results_download
from .rendering import DeskRoute, PageNumber, Paging, render

router = APIRouter(route_class=DeskRoute)

HOLDS_WORDS: dict[Holds, str] = {
    "any": "Any",
    "found": "Found",
    "not_found": "Not found",
    "needs_review": "Needs review",
    "failed": "Failed",
    "high": "High risk",
    "medium": "Medium risk",
    "decided": "Decided by a person",
}
ROWS = 25  # with fifty questions, over a thousand cells for the browser to lay out
TAGS_OFFERED = 200
BY_QUESTION = "by:"  # so that no question's id can pass for one of the other orders

# Each column's order, label, style and hint.
_FIXED_HEADINGS = (
    ("name", "Document", "document", "Sort by name"),
    ("risk", "Risks", "risks", "Sort by the gravest risks"),
    ("unsure", "To review", "unsure", "Sort by the answers that need review"),
)

Pairs = list[tuple[str, str]]


class GridQuery(BaseModel):
    playbook: Text = ""
    search: Text = ""
    # The filter form adds one of each, so these three go in step.
    question: list[Text] = []
    holds: list[Holds] = []
    text: list[Text] = []
    tag: list[Tag] = []
    sort: Text = "newest"
    reverse: bool = False
    page: PageNumber = 1
    format: ExportFormat = "xlsx"

    def selection(self, playbook: str) -> Selection:
        if not len(self.question) == len(self.holds) == len(self.text):
            raise UsageError("Each filter needs a question, what it holds, and a text.")
        tests = map(Test, self.question, self.holds, map(str.strip, self.text), strict=True)
        asked = [test for test in dict.fromkeys(tests) if test != Test()]
        latest_tags = {tag.partition("=")[0]: tag for tag in self.tag}.values()
        return Selection(playbook, self.search.strip(), asked, parse_tags(latest_tags))

    def order(self, questions: Sequence[Question]) -> Order | Question:
        if self.sort in get_args(Order):
            return cast(Order, self.sort)
        return {BY_QUESTION + q.id: q for q in questions}.get(self.sort) or "newest"


@router.get("/")
def grid_page(
    request: Request,
    database: AppDatabase,
    settings: AppSettings,
    query: Annotated[GridQuery, Query()],
) -> Response:
    paging = Paging(request.url, query.page, ROWS)
    with database.read() as connection:
        tabs = playbooks_in_view(connection)
        tabs = dict(sorted(tabs.items(), key=lambda tab: tab[0] == UNSORTED.name))
        playbook = query.playbook if query.playbook in tabs else next(iter(tabs), "")
        selection, questions = query.selection(playbook), questions_in_view(connection, playbook)
        order = query.order(questions)
        rows, total = grid.page_of(connection, selection, order, query.reverse, paging.rows)
        waiting = waiting_for(connection, playbook, [row.review.document_id for row in rows])
        tags = grid.tags_in_use(connection, TAGS_OFFERED)

    hidden, fixed = _hidden(request, playbook), _FIXED_HEADINGS
    if playbook == UNSORTED.name:  # its rows only say why there are no answers
        questions, fixed = [], fixed[:1]
    shown = [question for question in questions if question.id not in hidden]
    sorting = [("sort", query.sort), *[("reverse", "1")] * query.reverse]

    def sort_link(key: str) -> str:
        flipped = [("reverse", "1")] * (key == query.sort and not query.reverse)
        return "?" + urlencode([*_pairs(selection), ("sort", key), *flipped])

    return render(
        request,
        "grid.html",
        query=query,
        paging=paging,
        tabs=tabs,
        playbook=playbook,
        questions=questions,
        hidden=hidden,
        columns=[(question.id, quote(question.id)) for question in shown],
        columns_cookie=_cookie(playbook),
        headings=[*fixed, *((BY_QUESTION + q.id, q.label, q.type, q.ask) for q in shown)],
        direction=_direction(order, query.reverse),
        sort_link=sort_link,
        rows=rows,
        total=total,
        waiting=waiting,
        tags=tags,
        kept=[*_pairs(selection), *sorting],
        chips=[
            (label, "?" + urlencode([*_pairs(without), *sorting]))
            for label, without in _chips(selection, questions)
        ],
        holds_words=HOLDS_WORDS,
        playbook_names=playbook_names(settings.playbooks_folder),
    )


@router.get("/export")
def export_grid(
    request: Request, database: AppDatabase, query: Annotated[GridQuery, Query()]
) -> Response:
    """The documents that the grid has selected, and the columns that it shows."""
    playbook, hidden = query.playbook, _hidden(request, query.playbook)
    with database.read() as connection:
        selected = grid.select_documents(connection, query.selection(playbook))
        shown = [q.id for q in questions_in_view(connection, playbook) if q.id not in hidden]
    answers = select_results(Filters(playbook=[playbook]))
    answers = answers.where(results.c.document_id.in_(selected), results.c.question.not_in(hidden))
    return results_download(database, answers, query.format, shown)


def _cookie(playbook: str) -> str:
    return "hidden_columns_" + hashlib.sha256(playbook.encode()).hexdigest()[:8]


def _hidden(request: Request, playbook: str) -> set[str]:
    """The hidden ones are what is remembered, so that a new question shows."""
    return set(unquote(request.cookies.get(_cookie(playbook), "")).replace("\0", "").split())


def _direction(order: Order | Question, reverse: bool) -> Literal["ascending", "descending"]:
    most_first = order in ("newest", "risk", "unsure")
    return "descending" if most_first != reverse else "ascending"


def _pairs(selection: Selection) -> Pairs:
    pairs = [("playbook", selection.playbook)]
    pairs += [("search", selection.search)] * bool(selection.search)
    for test in selection.tests:
        pairs += [("question", test.question), ("holds", test.holds), ("text", test.text)]
    return pairs + [("tag", f"{name}={value}") for name, value in selection.tags.items()]


def _chips(selection: Selection, questions: Sequence[Question]) -> Iterator[tuple[str, Selection]]:
    """Each filter in words, and the selection without it."""
    labels = {"": "Any question"} | {question.id: question.label for question in questions}
    if selection.search:
        yield f"“{selection.search}”", replace(selection, search="")
    for test in selection.tests:
        holds = HOLDS_WORDS[test.holds].lower() * (test.holds != "any" or not test.text)
        words = ", ".join(filter(None, (holds, test.text and f"“{test.text}”")))
        others = [other for other in selection.tests if other != test]
        yield (
            f"{labels.get(test.question, test.question)}: {words}",
            replace(selection, tests=others),
        )
    for name, value in selection.tags.items():
        tags = {other: text for other, text in selection.tags.items() if other != name}
        yield f"{name}: {value}", replace(selection, tags=tags)
