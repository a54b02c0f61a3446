"""The queries behind the grid: a page of documents, and their answers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from ..domain.playbook import DAYS_IN, Question
from .results import Filters, conditions
from .tables import answer_rows, documents, review_records, review_states, risk_rows, tags

Holds = Literal["any", "found", "not_found", "needs_review", "failed", "high", "medium", "decided"]
Order = Literal["newest", "name", "risk", "unsure"]

CELL_CHARACTERS = 160  # more than a cell can show


@dataclass(frozen=True, slots=True)
class Test:
    """A document passes if one of its answers does."""

    question: str = ""  # any, if empty
    holds: Holds = "any"
    text: str = ""  # in the answer or its best quote


@dataclass(frozen=True, slots=True)
class Selection:
    playbook: str
    search: str = ""  # in the file name, an answer or its best quote
    tests: Sequence[Test] = ()
    tags: Mapping[str, str] = field(default_factory=dict)


class Cell(NamedTuple):
    document_id: int
    question: str
    status: str
    risk: str | None
    reviewed_by: str | None
    answer: str | None


@dataclass(frozen=True, slots=True)
class GridRow:
    review: sa.Row[Any]
    cells: dict[str, Cell]
    risks: dict[str, tuple[int, int]]  # by level: how many were raised, and how many are sure

    @property
    def unsure(self) -> int:
        return sum(cell.status == "needs_review" for cell in self.cells.values())

    @property
    def unanswered(self) -> bool:
        """Whether every cell would only repeat why the document was not reviewed."""
        all_failed = all(cell.status == "failed" for cell in self.cells.values())
        return self.review.status == "no_playbook" or (all_failed and bool(self.review.error))


def select_documents(connection: sa.Connection, selection: Selection) -> sa.Select[Any]:
    """The ids of those selected."""
    return (
        sa.select(review_states.c.document_id)
        .where(review_states.c.playbook == selection.playbook)
        .where(*_conditions(connection, selection))
    )


def page_of(
    connection: sa.Connection,
    selection: Selection,
    order: Order | Question,
    reverse: bool,
    rows: slice,
) -> tuple[list[GridRow], int]:
    """Those rows of the selection, and how many it has in all."""
    playbook = selection.playbook
    ids, total = _ids(connection, selection, order, reverse, rows)

    def of_page(table: sa.Table) -> sa.ColumnElement[bool]:
        return sa.and_(table.c.document_id.in_(ids), table.c.playbook == playbook)

    heads = sa.select(
        *review_states.c["document_id", "status", "error"],
        *documents.c["name", "path", "vanished"],
        (review_records.c.sha256 != documents.c.sha256).label("stale"),
    ).select_from(
        review_states.join(documents).join(
            review_records, review_records.c.id == review_states.c.record_id
        )
    )
    found = {
        row.document_id: GridRow(row, {}, {})
        for row in connection.execute(heads.where(of_page(review_states)))
    }
    cells = sa.select(
        *answer_rows.c["document_id", "question", "status", "risk", "reviewed_by"],
        sa.func.substr(answer_rows.c.answer, 1, CELL_CHARACTERS).label("answer"),
    )
    for cell in map(Cell._make, connection.execute(cells.where(of_page(answer_rows)))):
        if row := found.get(cell.document_id):
            row.cells[cell.question] = cell
    key = risk_rows.c["document_id", "level"]
    sure = sa.func.count().filter(risk_rows.c.sure).label("sure")
    counts = sa.select(*key, sa.func.count().label("raised"), sure)
    for count in connection.execute(counts.where(of_page(risk_rows)).group_by(*key)):
        if row := found.get(count.document_id):
            row.risks[count.level] = count.raised, count.sure
    return [found[each] for each in ids if each in found], total


def tags_in_use(connection: sa.Connection, most: int) -> list[tuple[str, str]]:
    pair = tags.c["name", "value"]
    query = sa.select(*pair).group_by(*pair).order_by(sa.func.count().desc(), *pair).limit(most)
    return sorted((row.name, row.value) for row in connection.execute(query))


def _ids(
    connection: sa.Connection,
    selection: Selection,
    order: Order | Question,
    reverse: bool,
    rows: slice,
) -> tuple[Sequence[int], int]:
    selected = select_documents(connection, selection)
    query = _ordered(selected, selection.playbook, order, reverse)
    query = query.order_by(review_states.c.document_id.desc())
    if selection.search or selection.tests:
        # Every id, since counting them in a second query would repeat the search.
        ids = connection.scalars(query).all()
        return ids[rows], len(ids)
    total = connection.scalar(selected.with_only_columns(sa.func.count(review_states.c.playbook)))
    return connection.scalars(query.slice(rows.start, rows.stop)).all(), total or 0


def _of_review(table: sa.Table) -> sa.ColumnElement[bool]:
    return sa.and_(*(table.c[key.name] == key for key in review_states.primary_key))


def _conditions(
    connection: sa.Connection, selection: Selection
) -> Iterator[sa.ColumnElement[bool]]:
    def passing(test: Test) -> sa.ColumnElement[bool]:
        return sa.exists().where(_of_review(answer_rows), *_passes(connection, test))

    yield from map(passing, selection.tests)
    if selection.search:
        named = _contains(connection, documents.c.name, selection.search)
        by_name = review_states.c.document_id.in_(sa.select(documents.c.id).where(named))
        yield sa.or_(by_name, passing(Test(text=selection.search)))
    yield from conditions(review_states, Filters(tags=selection.tags))


def _passes(connection: sa.Connection, test: Test) -> Iterator[sa.ColumnElement[bool]]:
    status, risk = answer_rows.c.status, answer_rows.c.risk
    if test.question:
        yield answer_rows.c.question == test.question
        # Its index leads to one row. As plain columns, these would lead SQLite through dozens.
        status, risk = status.concat(""), risk.concat("")
    if test.holds == "decided":
        yield answer_rows.c.reviewed_by.is_not(None)
    elif test.holds != "any":
        yield (risk if test.holds in ("high", "medium") else status) == test.holds
    if test.text and test.holds == "any":  # only these have words, and an index skips the rest
        yield status.in_(("found", "needs_review"))
    if test.text:
        yield sa.or_(
            *(_contains(connection, c, test.text) for c in answer_rows.c["answer", "quote"])
        )


def _contains(
    connection: sa.Connection, column: sa.ColumnElement[Any], text: str
) -> sa.ColumnElement[bool]:
    exactly = column.icontains(text, autoescape=True)
    if connection.dialect.name != "sqlite":
        return exactly
    # SQLite's own LIKE is far faster than our lower(), but knows the case of ASCII letters only.
    escaped = re.sub("[/%_]", r"/\g<0>", text)
    pattern = "".join(c if c.isascii() or c.lower() == c.upper() else "_" for c in escaped)
    roughly = column.like(f"%{pattern}%", escape="/")
    return roughly if pattern == escaped else sa.and_(roughly, exactly)


def _ordered(
    query: sa.Select[Any], playbook: str, order: Order | Question, reverse: bool
) -> sa.Select[Any]:
    """Rows without a value come last either way."""

    def by(*keys: sa.ColumnElement[Any], descending: bool = False) -> list[Any]:
        return [(key.desc() if descending != reverse else key.asc()).nulls_last() for key in keys]

    if isinstance(order, Question):
        answers = (
            sa.select(answer_rows)
            .where(answer_rows.c.question == order.id, answer_rows.c.playbook == playbook)
            .subquery()
        )
        joined = query.outerjoin(answers, answers.c.document_id == review_states.c.document_id)
        status = sa.case(
            {"found": 0, "needs_review": 1, "failed": 2}, value=answers.c.status, else_=3
        )
        return joined.order_by(*by(*_sort_keys(order, answers)), status)
    if order == "name":
        named = query.join_from(review_states, documents)
        return named.order_by(*by(sa.func.lower(documents.c.name)))
    if order == "risk":
        weight = sa.case({"high": 1_000_000, "medium": 1000}, value=risk_rows.c.level, else_=1)
        total = sa.select(sa.func.coalesce(sa.func.sum(weight), 0)).where(_of_review(risk_rows))
        return query.order_by(*by(total.scalar_subquery(), descending=True))
    if order == "unsure":
        unsure = _of_review(answer_rows), answer_rows.c.status == "needs_review"
        total = sa.select(sa.func.count()).where(*unsure)
        return query.order_by(*by(total.scalar_subquery(), descending=True))
    return query.order_by(*by(review_states.c.document_id, descending=True))


def _sort_keys(question: Question, answers: sa.Subquery) -> Iterator[sa.ColumnElement[Any]]:
    if question.type == "date":
        yield answers.c.answer_date
    elif question.type == "duration":
        days = {unit: float(length) for unit, length in DAYS_IN.items()}
        yield answers.c.answer_number * sa.case(days, value=answers.c.unit)
    elif question.type in ("money", "number"):
        yield answers.c.answer_number
    yield sa.func.lower(answers.c.answer)
