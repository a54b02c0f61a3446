"""Bytes to text, for the documents, playbooks and settings that people save."""

# What editors and Word save English and Chinese in. Rarer ones would only be mistaken for these.
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = ("ascii", *_UNICODE, "cp1252", "gb18030", "big5")


def text_of(data: bytes) -> str | None:
    """None if it is not text in one of these encodings."""
    from chardet import detect

    guess = detect(
        data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, no_match_encoding=None
    )
    return data.decode(guess["encoding"], "replace") if guess["encoding"] else None
