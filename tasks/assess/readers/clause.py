"""What a reader is given, and what it gives back."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from ....domain.answer import Answer, Status, Value
from ....domain.document import Document, Evidence, Span
from ....domain.playbook import Question
from ..values.dates import find_dates, tiebreak_from
from ..values.mentions import Mention, Sign, excerpt, score, tidy, usual_forms
from ..values.parties import Roster, find_parties

HEAD = 6000  # characters that hold the title and the preamble, unless contents come first
_LONGEST_PASSAGE = 6000  # a value is read from this much of one quote
_DEFINITIONS_TRIED = 40
_SENTENCE_END = re.compile(r"(?<=[a-z\d)\"]{2}\.) (?=[A-Z]|\(\w\) [A-Z]|\d+\.\d)|(?<=。)")
# The foot of a page from a public filing: `Source: ACME INC, 10-K, 3/21/2019`.
_FILED_ON = re.compile(
    r"\b(?:\d{1,2}-\d{0,2}[A-Z]{1,2}|[SF]-\d|DRS|POS AM)(?:/A)?(?: \([^()]+\))?, $"
)


class Reading(NamedTuple):
    value: Value | None
    doubt: str | None = None  # sends the answer to review
    note: str | None = None  # how the value was reached, where the quote does not show it
    source: Evidence | None = None  # the words that give the value
    formula: bool = False  # the wording is a fixed formula that can answer nothing else
    verbatim: bool = False  # no value was recognised, so it is just the passage's opening words


class Passage(NamedTuple):
    text: str
    evidence: Evidence

    def sentences(self) -> list[Passage]:
        """Each keeps the whole passage as its evidence."""
        return [Passage(text, self.evidence) for text in _SENTENCE_END.split(self.text) if text]


class Candidate(NamedTuple):
    score: float
    mention: Mention
    passage: Passage

    def reading(self, formula: bool = False) -> Reading:
        return Reading(self.mention.value, self.mention.doubt, None, self.passage.evidence, formula)


class Contract:
    """One document, and what has been learned about it so far."""

    def __init__(self, document: Document, answers: Iterable[Answer] = ()) -> None:
        self.document = document
        self.answers = {answer.question: answer for answer in answers}
        self._tiebreak = tiebreak_from(document.text)

    def dates(self, text: str) -> list[Mention]:
        dates = find_dates(text, self._tiebreak)
        return [
            day for day in dates if not _FILED_ON.search(text, max(0, day.start - 24), day.start)
        ]

    def sentences(self, span: Span) -> Sequence[Span]:
        sentences = self.document.sentences
        first = bisect_right(sentences, span.start, key=lambda sentence: sentence.end)
        return sentences[first : bisect_left(sentences, span.end, key=lambda each: each.start)]

    def next_sentence(self, passage: Passage) -> Passage | None:
        end = passage.evidence.span.end
        following = (each for each in self.sentences(Span(end, end + 100)) if each.start >= end)
        return next(iter(self.passages(following)), None)

    def passages(self, spans: Iterable[Span]) -> list[Passage]:
        return passages_of(self.document.cite(span) for span in dict.fromkeys(spans))

    def definitions(self, term: str) -> Iterator[Span]:
        """Where a term such as "Effective Date" is in quotes or brackets, or is said to mean."""
        words = f"{term}|{term.upper()}".replace(" ", r"\s+")
        uses = re.finditer(
            rf"(?:{words})(?:[\"”):]|\s+(?:of this|means|is|shall|will))", self.document.text
        )
        return (Span(*use.span()) for use in islice(uses, _DEFINITIONS_TRIED))

    def place_of(self, candidate: Candidate) -> Span:
        """Where in the document the mention stands, whose passage has had its spaces tidied."""
        text, evidence = candidate.passage
        start, end = candidate.mention[:2]
        words = r"\s+".join(map(re.escape, text[start:end].split()))
        # Tidying only shortens, so the mention starts no earlier in the quote than in the text.
        found = re.compile(words).search(usual_forms(evidence.quote), start)
        offset = evidence.span.start
        return Span(offset + found.start(), offset + found.end()) if found else evidence.span

    def pinpointed(self, candidate: Candidate) -> Reading:
        """Cites the value's own words and no more."""
        return candidate.reading()._replace(source=self.document.cite(self.place_of(candidate)))

    @cached_property
    def roster(self) -> Roster:
        return find_parties(self.document.text)


@dataclass(frozen=True, slots=True)
class Clause:
    contract: Contract
    question: Question
    answer: Answer
    passages: list[Passage]  # best first; never empty

    @property
    def known(self) -> Mapping[str, Answer]:
        return self.contract.answers

    @property
    def trusted(self) -> list[Passage]:
        """All the passages of a finding; of a guess, only the best."""
        return self.passages if self.answer.status is Status.FOUND else self.passages[:1]

    @property
    def words(self) -> str:
        return " ".join(passage.text for passage in self.trusted)

    def in_own_words(self) -> Reading:
        return Reading(excerpt(self.passages[0].text), verbatim=True)

    def whole_sentences(self) -> list[Passage]:
        """The finder trims a name or a date to its own words."""
        spans = (self.contract.sentences(passage.evidence.span) for passage in self.trusted)
        return self.contract.passages(span for each in spans for span in each)


def passages_of(evidence: Iterable[Evidence]) -> list[Passage]:
    return [Passage(tidy(each.quote[:_LONGEST_PASSAGE]), each) for each in evidence]


def ranked(
    passages: Iterable[Passage], scan: Callable[[str], list[Mention]], signs: Sequence[Sign]
) -> list[Candidate]:
    """Best first; among equals, the better passage and then the earlier mention."""
    candidates = [
        Candidate(score(passage.text, mention, signs), mention, passage)
        for passage in passages
        for mention in scan(passage.text)
    ]
    return sorted(candidates, key=lambda candidate: -candidate.score)


def first_fitting(
    passages: Iterable[Passage], scan: Callable[[str], list[Mention]], signs: Sequence[Sign]
) -> Candidate | None:
    """From the best passage that has one, the mention for which the signs speak most."""
    for passage in passages:
        candidates = ranked([passage], scan, signs)
        if candidates and candidates[0].score > 0:
            return candidates[0]
    return None
