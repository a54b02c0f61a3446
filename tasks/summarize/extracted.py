"""A summary in the document's own words: a labelled sentence for each topic of its outline."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from ...domain.answer import Answer, Status
from ...domain.document import Document, Span
from ...domain.playbook import Playbook
from ...domain.review import Point
from ..kind import kind_of
from .outline import Topic, outline

_LONGEST = 420  # characters: most clauses fit whole, and a point stays readable
_FEWEST_POINTS = 3
_MOST_POINTS = 12
_SEARCHED = 400_000  # characters: what a summary quotes comes early in its chapter
_CLAUSE_NUMBER = re.compile(
    r"^(?:\d+(?:\.\d+)+\.?|\d+[.、]|\(?[a-zA-Z]\)|[A-Z]\.|[•·●])\s+|^\d+[.、](?=[一-鿿])"
)


def extract_summary(
    document: Document, playbook: Playbook, answers: Sequence[Answer]
) -> tuple[Point, ...]:
    found = {a.question: a for a in answers if a.status is Status.FOUND and a.evidence}
    titles = {q.id: q.label for q in playbook.questions}
    kind = playbook.kind or kind_of(document)
    chapters = _chapters(document) if kind == "annual_report" else {}
    points: dict[object, Point] = {}  # by what they quote, so that nothing is said twice

    def quote(label: str | None, sentences: Iterable[Span]) -> None:
        if sentence := next((each for each in sentences if each not in points), None):
            text = shorten(_CLAUSE_NUMBER.sub("", " ".join(document[sentence].split())), _LONGEST)
            page = document.cite(sentence).page
            points[sentence] = Point(f"{label}: {text}" if label else text, (page,) if page else ())

    for topic in outline(kind):
        label = topic.label_zh if document.language == "zh" else topic.label
        answered = [found[question] for question in topic.questions if question in found]
        if topic.values:
            if point := _values(answered, titles):
                points[label] = point
        elif answered:
            quote(label, _most_telling(document, topic, answered))
        elif not any(a.trained and a.question in topic.questions for a in answers):
            quote(label, _matches(document, topic, chapters))
    if playbook.kind is None:
        for answer in found.values():
            quote(titles[answer.question], [sentence_at(document, answer.evidence[0].span.start)])
    for _ in range(_FEWEST_POINTS - len(points)):
        quote(None, (each for each in document.sentences if _is_prose(document, each)))
    return tuple(islice(points.values(), _MOST_POINTS))


def sentence_at(document: Document, offset: int) -> Span:
    return document.sentences[document.sentence_number(offset)]


def shorten(text: str, length: int) -> str:
    """Cut at a pause or between words, and show that there is more."""
    if len(text) <= length:
        return text
    head = text[:length]
    cut = max(head.rfind(pause) for pause in (", ", "; ", "，", "；"))
    if cut < length * 2 // 3:
        cut = head.rfind(" ")
    return f"{head[:cut] if cut > length // 2 else head} …"


def _values(answers: Sequence[Answer], titles: Mapping[str, str]) -> Point | None:
    stated = [(answer, answer.value.text) for answer in answers if answer.value]
    pages = {page for answer, _ in stated if (page := answer.evidence[0].page)}
    text = "; ".join(f"{titles[answer.question]}: {value}" for answer, value in stated)
    return Point(text, tuple(sorted(pages))) if stated else None


def _most_telling(document: Document, topic: Topic, answers: Sequence[Answer]) -> list[Span]:
    """Evidence can be a heading or a list item. A whole sentence in the topic's words is better."""

    def fault(sentence: Span) -> tuple[bool, bool]:
        text = document[sentence]
        whole = _is_prose(document, sentence) and not text[0].islower()
        return not whole, not re.search(topic.wording or "", text.lower())

    quotes = (evidence for answer in answers for evidence in answer.evidence)
    return sorted((sentence_at(document, each.span.start) for each in quotes), key=fault)


def _chapters(document: Document) -> dict[str | None, Span]:
    from ..annual.chapters import chapters

    return {each.topic: each.span for each in reversed(chapters(document)) if each.topic}


def _matches(
    document: Document, topic: Topic, chapters: Mapping[str | None, Span]
) -> Iterator[Span]:
    if not topic.wording:
        return
    start = chapters[topic.chapter].start if topic.chapter in chapters else 0
    # Case folding may change a text's length; this keeps the offsets.
    text = document.text[start : start + (topic.within or _SEARCHED)].replace("İ", "I").lower()
    for match in re.finditer(topic.wording, text):
        sentence = sentence_at(document, start + match.start())
        if _is_prose(document, sentence):
            yield sentence


def _is_prose(document: Document, sentence: Span) -> bool:
    """Not a heading, a table row or a scrap."""
    shortest = 12 if document.language == "zh" else 50
    table = bisect_right(document.tables, sentence.start, key=lambda table: table.span.start)
    heading = document.heading_at(sentence.start)
    return (
        sentence.end - sentence.start >= shortest
        and not (table and document.tables[table - 1].span.holds(sentence))
        and not (heading and heading.span.holds(sentence))
    )
