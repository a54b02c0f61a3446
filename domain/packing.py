"""The stored form of a document as read: compressed JSON."""

import zlib
from functools import cache

from pydantic import TypeAdapter

from .document import Document


@cache
def _codec() -> TypeAdapter[Document]:
    return TypeAdapter(Document)


def pack(document: Document) -> bytes:
    return zlib.compress(_codec().dump_json(document), level=1)


def unpack(packed: bytes) -> Document:
    return _codec().validate_json(zlib.decompress(packed))
