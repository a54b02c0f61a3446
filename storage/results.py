"""The filtered query behind `everypage results`, the Python call and the API."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import chain, groupby
from operator import itemgetter
from typing import Any

import sqlalchemy as sa

from ..domain.errors import UsageError
from .database import Database
from .tables import answer_rows, documents, review_states, tags
from .views import results, reviews

# Rows fetched at a time, so that an export of any size needs little memory.
STREAM_ROWS = 2000


@dataclass(frozen=True, slots=True)
class Filters:
    """A row must pass every filter that is given, on any one of that filter's values."""

    document: Sequence[str] = ()  # part of a file name, in any case, or a whole path
    document_id: Sequence[int] = ()
    playbook: Sequence[str] = ()
    question: Sequence[str] = ()
    status: Sequence[str] = ()
    risk: Sequence[str] = ()
    tags: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Listing:
    """One review's answers, as `everypage results` prints them."""

    playbook: str
    document: str
    engine: str
    model: str | None
    stale: bool
    vanished: bool
    # Question, status, risk, page, answer, and the quote if it was found or else the reason.
    answers: list[tuple[Any, ...]]


def conditions(view: sa.TableClause, filters: Filters) -> Iterator[sa.ColumnElement[bool]]:
    """The filters that apply to this view's columns."""
    if filters.document:
        named = sa.or_(
            documents.c.path.in_(filters.document),
            *(documents.c.name.icontains(part, autoescape=True) for part in filters.document),
        )
        yield view.c.document_id.in_(sa.select(documents.c.id).where(named))
    for name in ("document_id", "playbook", "question", "status", "risk"):
        if (values := getattr(filters, name)) and name in view.c:
            yield view.c[name].in_(values)
    for name, value in filters.tags.items():
        tagged = sa.select(tags.c.document_id).where(tags.c.name == name, tags.c.value == value)
        yield view.c.document_id.in_(tagged)


def select_results(filters: Filters) -> sa.Select[Any]:
    return (
        sa.select(results)
        .where(*conditions(results, filters))
        .order_by(results.c.document_id, results.c.playbook, results.c.position)
    )


def listings(database: Database, filters: Filters) -> Iterator[Listing]:
    """In half the time of the `results` view, which repeats a review's columns on every row."""
    heads = sa.select(
        *reviews.c["document_id", "playbook", "document", "engine", "model", "stale", "vanished"]
    ).where(*conditions(reviews, replace(filters, status=())))
    more = sa.case(
        (answer_rows.c.status == "found", answer_rows.c.quote), else_=answer_rows.c.reason
    )
    query = (
        sa.select(*answer_rows.c["document_id", "playbook", "question", "status", "risk"])
        .add_columns(answer_rows.c.page, answer_rows.c.answer, more)
        .where(*conditions(answer_rows, filters))
        .order_by(*answer_rows.primary_key)
    )
    with database.read() as connection:
        known: dict[Any, Any] = {head[:2]: head[1:] for head in connection.execute(heads)}
        for key, rows in groupby(_fetched(connection, query), itemgetter(slice(2))):
            if key in known:  # else it was stored a moment ago
                yield Listing(*known[key], answers=[row[2:] for row in rows])


def check_names(database: Database, filters: Filters) -> None:
    """A misspelt question must not pass for a clause that no document has."""
    with database.read() as connection:
        for column in (review_states.c.playbook, answer_rows.c.question):
            for name in getattr(filters, column.name):
                if connection.scalar(sa.select(column).where(column == name).limit(1)):
                    continue
                if known := list(connection.scalars(sa.select(column).distinct())):
                    close = get_close_matches(name, known, 1)
                    hint = f" Did you mean {close[0]}?" if close else ""
                    raise UsageError(f"No review has the {column.name} {name}.{hint}")


def stream(database: Database, query: sa.Select[Any]) -> Iterator[dict[str, Any]]:
    names = query.selected_columns.keys()
    with database.read() as connection:
        for row in _fetched(connection, query):
            yield dict(zip(names, row, strict=True))


def _fetched(connection: sa.Connection, query: sa.Select[Any]) -> Iterator[sa.Row[Any]]:
    rows = connection.execute(query, execution_options={"yield_per": STREAM_ROWS})
    return chain.from_iterable(rows.partitions())
