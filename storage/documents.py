"""Which documents there are: their identity, versions and tags."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa

from ..domain.errors import UsageError
from . import tables
from .database import in_parts, insert, upsert
from .replies import UNATTACHED
from .tables import documents, tags, tombstones, versions


@dataclass(frozen=True, slots=True)
class Entry:
    """A document at its current version."""

    id: int
    path: str
    name: str
    sha256: str | None
    version: int
    vanished: bool = False


_ENTRIES = sa.select(*(documents.c[name] for name in Entry.__slots__))


def entries(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[Entry]:
    rows = connection.execute(_ENTRIES.where(*conditions).order_by(documents.c.id))
    return [Entry(*row) for row in rows]


def by_ids(connection: sa.Connection, ids: Iterable[int]) -> list[Entry]:
    return [e for among in in_parts(documents.c.id, ids) for e in entries(connection, among)]


def lock(connection: sa.Connection, document_id: int) -> Entry | None:
    """Keeps other writers off the document until the transaction ends. None if it was deleted."""
    query = _ENTRIES.where(documents.c.id == document_id).with_for_update(key_share=True)
    row = connection.execute(query).first()
    return Entry(*row) if row else None


def under(connection: sa.Connection, root: str, separator: str) -> list[Entry]:
    """The document at `root`, or those in that folder."""
    prefix = root.rstrip(separator) + separator
    inside = sa.func.substr(documents.c.path, 1, len(prefix)) == prefix
    return entries(connection, inside) or entries(connection, documents.c.path == root)


def named(connection: sa.Connection, name: str) -> Entry:
    """The one document that a user means by a path, a file name or an id."""
    ways = [documents.c.path.in_([name, str(Path(name).resolve())]), documents.c.name == name]
    if name.isdecimal() and len(name) < 10:
        ways.append(documents.c.id == int(name))
    found = next(filter(None, (entries(connection, way) for way in ways)), [])
    if not found:
        near = entries(connection, documents.c.name.icontains(name, autoescape=True))
        hint = f". Did you mean {' or '.join(entry.name for entry in near[:3])}?" if near else ""
        raise UsageError(f"{name}: no such document has been reviewed{hint}")
    if len(found) > 1:
        choices = "".join(f"\n  {entry.id}  {entry.path}" for entry in found)
        raise UsageError(f"{name} names several documents. Give its id or its path:{choices}")
    return found[0]


def was_deleted(connection: sa.Connection, path: str, sha256: str | None) -> bool:
    row = connection.execute(sa.select(tombstones).where(tombstones.c.path == path)).first()
    return row is not None and sha256 in (row.sha256, None)


def register(
    connection: sa.Connection,
    path: str,
    name: str,
    sha256: str | None,
    is_gone: Callable[[str], bool] = lambda path: False,
) -> Entry:
    """Notes that `path` holds this content; None if it could not be read.

    A new path takes over a document with the same content whose own path `is_gone`: it was moved.
    """
    at_path = documents.c.path == path
    if not entries(connection, at_path):
        connection.execute(sa.delete(tombstones).where(tombstones.c.path == path))
        twins = entries(connection, documents.c.sha256 == sha256) if sha256 else []
        twins.sort(key=lambda twin: twin.name != name)
        if moved := next((twin for twin in twins if is_gone(twin.path)), None):
            connection.execute(
                sa.update(documents).where(documents.c.id == moved.id).values(path=path)
            )
        else:
            new = insert(connection, documents).values(path=path, name=name, version=0)
            connection.execute(new.on_conflict_do_nothing())
    old = Entry(*connection.execute(_ENTRIES.where(at_path).with_for_update(key_share=True)).one())
    changed = sha256 is not None and sha256 != old.sha256
    entry = Entry(old.id, path, name, sha256 or old.sha256, old.version + changed)
    if changed:
        connection.execute(
            sa.insert(versions).values(document_id=entry.id, version=entry.version, sha256=sha256)
        )
    if entry != old:
        connection.execute(
            sa.update(documents)
            .where(at_path)
            .values(name=name, sha256=entry.sha256, version=entry.version, vanished=False)
        )
    return entry


def mark_vanished(connection: sa.Connection, gone: Iterable[Entry]) -> None:
    for entry in gone:
        # By path, as the document may have turned up elsewhere since it was missed.
        at_path = documents.c.path == entry.path
        connection.execute(sa.update(documents).where(at_path).values(vanished=True))


def set_tags(connection: sa.Connection, document_id: int, values: Mapping[str, str]) -> None:
    for name, value in values.items():
        upsert(connection, tags, document_id=document_id, name=name, value=value)


def replace_tags(connection: sa.Connection, document_id: int, values: Mapping[str, str]) -> None:
    connection.execute(sa.delete(tags).where(tags.c.document_id == document_id))
    set_tags(connection, document_id, values)


def add_tag(connection: sa.Connection, ids: Collection[int], name: str, value: str) -> None:
    """A document that has a tag of this name keeps its value."""
    if ids:
        new = insert(connection, tags).values(name=name, value=value).on_conflict_do_nothing()
        connection.execute(new, [{"document_id": document_id} for document_id in ids])


def delete(connection: sa.Connection, entry: Entry) -> list[str]:
    """Removes all that is stored about it. Returns the hashes of the files left unused."""
    hashes = set(
        connection.scalars(sa.select(versions.c.sha256).where(versions.c.document_id == entry.id))
    )
    connection.execute(sa.delete(documents).where(documents.c.id == entry.id))
    upsert(connection, tombstones, path=entry.path, sha256=entry.sha256)
    unattached = tables.replies.c.sha256.startswith(UNATTACHED)
    connection.execute(sa.delete(tables.replies).where(unattached))
    return purge_unused(connection, hashes)


def purge_unused(connection: sa.Connection, hashes: set[str]) -> list[str]:
    """Removes the text and the replies of those contents that no document has, and names them."""
    shared = connection.scalars(sa.select(versions.c.sha256).where(versions.c.sha256.in_(hashes)))
    unused = sorted(hashes - set(shared))
    for table in (tables.texts, tables.replies):
        connection.execute(sa.delete(table).where(table.c.sha256.in_(unused)))
    return unused
