"""Documents as read, kept so that a re-run skips reading and a reviewer can pick sentences."""

from collections.abc import Collection

import sqlalchemy as sa

from ..domain.document import Document
from ..domain.packing import unpack
from .database import in_parts, upsert
from .tables import texts


def save(
    connection: sa.Connection, sha256: str, reader_version: int, kind: str | None, packed: bytes
) -> None:
    upsert(
        connection, texts, sha256=sha256, reader_version=reader_version, kind=kind, document=packed
    )


def load_packed(connection: sa.Connection, sha256: str, reader_version: int) -> bytes | None:
    return connection.scalar(
        sa.select(texts.c.document).where(
            texts.c.sha256 == sha256, texts.c.reader_version == reader_version
        )
    )


def load(connection: sa.Connection, sha256: str, reader_version: int) -> Document | None:
    packed = load_packed(connection, sha256, reader_version)
    return unpack(packed) if packed else None


def kinds(connection: sa.Connection, hashes: Collection[str]) -> dict[str, str | None]:
    """The kind of each of these contents that has been read, by the latest reader that read it."""
    query = sa.select(texts.c.sha256, texts.c.kind).order_by(texts.c.reader_version)
    return {
        row.sha256: row.kind
        for among in in_parts(texts.c.sha256, hashes)
        for row in connection.execute(query.where(among))
    }
