"""Inline XBRL as a second witness: it confirms, corrects or stands in for the printed rows."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from math import isclose

from ....configs.finance import load
from ....domain.document import Document, TaggedFact
from ....domain.review import Figure

_YEAR_DAYS = range(350, 380)  # 52 and 53 weeks included


def with_tags(document: Document, printed: Sequence[Figure]) -> list[Figure]:
    by_concept: dict[str, dict[date | None, TaggedFact]] = {}
    for fact in filter(_is_annual, document.facts):
        by_concept.setdefault(fact.concept, {}).setdefault(fact.period_end, fact)
    ends = {fact.period_end for fact in document.facts if fact.period_start and _is_annual(fact)}
    years = {end: end.year - ((end.month, end.day) <= (1, 7)) for end in sorted(ends)[::-1][:3]}
    named = {figure.period_end: figure.fiscal_year for figure in printed}
    years = {end: named.get(end, year) for end, year in years.items()}

    figures = []
    for name, concepts in load("rows")["concepts"].items():
        tags = [by_concept[concept] for concept in concepts if concept in by_concept]
        rows = [figure for figure in printed if figure.name == name]
        for figure in rows:
            fact = next((tag[figure.period_end] for tag in tags if figure.period_end in tag), None)
            figures.append(_compared(document, figure, fact) if fact else figure)
        current = next((tag for tag in tags if years and max(years) in tag), None)
        if current and not rows:
            figures += (
                _from_tag(document, name, year, current[end])
                for end, year in years.items()
                if end in current
            )
    return figures


def _is_annual(fact: TaggedFact) -> bool:
    return not fact.period_start or (fact.period_end - fact.period_start).days in _YEAR_DAYS


def _compared(document: Document, figure: Figure, fact: TaggedFact) -> Figure:
    tagged = _from_tag(document, figure.name, figure.fiscal_year, fact)
    if isclose(fact.number, figure.number):
        return replace(figure, unit=tagged.unit, doubt=tagged.doubt and figure.doubt)
    if figure.doubt and not tagged.doubt:
        return tagged
    in_cited_row = len(figure.evidence) == 1 and figure.evidence[0].span.overlaps(fact.span)
    if tagged.doubt and not in_cited_row:
        return figure
    doubt = f"The filing tags {fact.concept} as {fact.number:,.15g}, unlike this row."
    return replace(figure, doubt=doubt)


def _from_tag(document: Document, name: str, year: int, fact: TaggedFact) -> Figure:
    # A taxonomy's lesser concepts also tag parts, such as revenue from contracts without the rest.
    taxonomy = fact.concept.split(":")[0]
    best = next(each for each in load("rows")["concepts"][name] if each.startswith(taxonomy))
    doubt = f"Taken from the tag {fact.concept}, which may be a part only."
    sentence = document.sentence_number(fact.span.start)
    return Figure(
        name,
        fact.number,
        fact.unit.split("/")[0].split(":")[-1].upper(),
        year,
        fact.period_end,
        (document.cite(document.sentences[sentence]),),
        doubt=None if fact.concept == best else doubt,
    )
