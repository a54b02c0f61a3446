"""Tell a contract from an annual report, so that a mixed folder needs no `--playbook`."""

import re
from functools import cache
from itertools import islice
from typing import Literal

from ..configs.disclosures import load_wording
from ..domain.document import Document

Kind = Literal["contract", "annual_report"]

_FIRST_PAGE, _OPENING = 2_500, 10_000  # characters
_BODY = 300_000  # past this, a filing is mostly its exhibits, and many of those are contracts
# A long text is sampled, so that the cost does not grow with it.
_SAMPLES, _SAMPLE_LENGTH = 40, 1_000
# How many different marks make a kind: under its title, and with less to go by.
_REPORT_MARKS_TITLED, _REPORT_MARKS = 4, 14
_CONTRACT_MARKS_TITLED, _CONTRACT_MARKS_NAMED, _CONTRACT_MARKS = 1, 3, 5
_CHANCE_MARK = 4_000  # characters of any prose hold about one more of a contract's words
_LONGEST_TITLE = 80
# Between them these two find what `\W` does, and far sooner.
_WIDE_PUNCTUATION = re.compile(r"[^\x00-\x7f](?<!\w)")
_ASCII_PUNCTUATION = re.sub(rb"[^\w\x80-\xff]", b" ", bytes(range(256)))
_GAP_IN_CHINESE = re.compile(r" (?<=[\u4e00-\u9fff] )(?=[\u4e00-\u9fff])")


def kind_of(document: Document) -> Kind | None:
    """None for anything else, quarterly reports and earnings releases included."""
    sample = _plain(_sample(document.text[:_BODY]))
    title = _first_title(_plain(document.text[:_FIRST_PAGE]))
    report = _marks("annual_report", sample)

    # A report may have contracts attached, but only a contract opens like one.
    titled = title in ("annual_report", "interim_report") and report >= _REPORT_MARKS_TITLED
    if titled and _marks("contract", _plain(document.text[:_OPENING])) <= report:
        return "annual_report" if title == "annual_report" else None
    if report >= _REPORT_MARKS and report > _marks("contract", sample):
        return "annual_report"
    needed = _marks_of_a_contract(document, len(sample))
    return "contract" if _marks("contract", sample, needed) == needed else None


def _marks(kind: Kind, text: str, most: int | None = None) -> int:
    return sum(islice((1 for mark in _wording()[kind]["marks"] if mark in text), most))


def _marks_of_a_contract(document: Document, length: int) -> int:
    """Few will do under a title such as "Lease", so that a short or foreign contract is one."""
    titles = _wording()["contract"]["titles"]
    lines = map(_plain, document.text[:_FIRST_PAGE].splitlines())
    naming = [line for line in lines if any(title in line for title in titles)]
    if any(len(line) <= _LONGEST_TITLE for line in naming):
        return _CONTRACT_MARKS_TITLED + length // (2 * _CHANCE_MARK)
    return (_CONTRACT_MARKS_NAMED if naming else _CONTRACT_MARKS) + length // _CHANCE_MARK


@cache
def _wording() -> dict[str, dict[str, list[str]]]:
    return load_wording("kinds")


def _plain(text: str) -> str:
    words = _WIDE_PUNCTUATION.sub(" ", text.lower()).encode().translate(_ASCII_PUNCTUATION).split()
    plain = f" {b' '.join(words).decode()} "
    # Chinese titles are often set with a space between characters.
    return plain if plain.isascii() else _GAP_IN_CHINESE.sub("", plain)


def _sample(text: str) -> str:
    step = max(_SAMPLE_LENGTH, len(text) // _SAMPLES)
    if step == _SAMPLE_LENGTH:
        return text
    return " ".join(text[start : start + _SAMPLE_LENGTH] for start in range(0, len(text), step))


def _first_title(first_page: str) -> str | None:
    places = [
        (first_page.index(title), kind)
        for kind, wording in _wording().items()
        for title in wording["titles"]
        if title in first_page
    ]
    return min(places)[1] if places else None
