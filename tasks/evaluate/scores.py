"""The scores of ContractEval (arXiv 2508.03080), ignoring case, spacing and punctuation."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from ...domain.answer import Answer, Status
from .labels import Labelled

_BANDS = (0, 0.1, 0.3, 0.5, 0.7, 0.9, 1)
_WORD = re.compile(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+")


@dataclass(frozen=True, slots=True)
class Cell:
    """How one question was answered for one document."""

    document: str
    question: str
    status: Status
    labelled: bool
    complete: bool = False  # found, with every label inside the quotes
    jaccard: float = 0
    in_top_three: bool = False  # one of the three best sentences overlaps a label
    confidence: float | None = None
    right_value: bool | None = None  # None where the labels give no plain value
    cause: str | None = None  # of a miss


@dataclass(frozen=True, slots=True)
class Scores:
    """A share is None where it would be a share of nothing."""

    cells: int
    labelled: int
    f1: float | None
    jaccard: float | None
    precision: float | None
    silent_misses: float | None
    review_load: float | None
    top_three: float | None
    right_values: float | None

    @property
    def worth(self) -> float:
        """One number by which to choose between two sets of weights, from 0 to 1."""
        return 0.5 * (self.f1 or 0) + 0.25 * (self.jaccard or 0) + 0.25 * (self.top_three or 0)


@dataclass(frozen=True, slots=True)
class Band:
    """The cells given a chance from `start` to `end` of holding a clause."""

    start: float
    end: float
    cells: int
    stated: float  # their mean chance
    actual: float  # the share of them that is labelled


def words_of(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold())


def squeezed(text: str) -> str:
    return "".join(words_of(text))


def compare_quotes(quotes: Sequence[str], labels: Sequence[str]) -> tuple[bool, float]:
    """Whether each label lies inside one quote, and the Jaccard overlap of their words."""
    quoted, wanted = [words_of(quote) for quote in quotes], [words_of(text) for text in labels]
    joined = " ".join("".join(words) for words in quoted)
    ours, theirs = set().union(*quoted), set().union(*wanted)
    complete = all("".join(words) in joined for words in wanted)
    return complete, len(ours & theirs) / max(1, len(ours | theirs))


def score_cell(source: Labelled, answer: Answer) -> Cell:
    labels = source.labels[answer.question]
    complete, jaccard = False, 0.0
    if labels and answer.status is Status.FOUND:
        quotes = [evidence.quote for evidence in answer.evidence]
        complete, jaccard = compare_quotes(quotes, [label.text for label in labels])
    ranked = answer.shortlist if answer.trained else [each.span for each in answer.evidence]
    in_top_three = any(
        (label.span and label.span.overlaps(span)) or label.text in source.document[span]
        for label in labels
        for span in ranked[:3]
    )
    return Cell(
        source.name,
        answer.question,
        answer.status,
        bool(labels),
        complete,
        jaccard,
        in_top_three,
        answer.confidence,
    )


def pool(cells: Sequence[Cell]) -> Scores:
    labelled = [cell for cell in cells if cell.labelled]
    found = [cell for cell in cells if cell.status is Status.FOUND]
    right = sum(cell.complete for cell in labelled)
    wrong = len(labelled) - right + sum(not cell.labelled for cell in found)
    return Scores(
        cells=len(cells),
        labelled=len(labelled),
        f1=2 * right / (2 * right + wrong) if right or wrong else None,
        jaccard=_mean(cell.jaccard for cell in labelled),
        precision=_mean(cell.labelled for cell in found),
        silent_misses=_mean(cell.status is Status.NOT_FOUND for cell in labelled),
        review_load=_mean(cell.status in (Status.NEEDS_REVIEW, Status.FAILED) for cell in cells),
        top_three=_mean(cell.in_top_three for cell in labelled),
        right_values=_mean(cell.right_value for cell in cells if cell.right_value is not None),
    )


def by_question(cells: Sequence[Cell]) -> dict[str, Scores]:
    groups: dict[str, list[Cell]] = {}
    for cell in cells:
        groups.setdefault(cell.question, []).append(cell)
    return {question: pool(group) for question, group in groups.items()}


def calibration(cells: Sequence[Cell]) -> list[Band]:
    groups: dict[int, list[tuple[float, bool]]] = {}
    for cell in cells:
        if cell.confidence is not None:
            chance = 1 - cell.confidence if cell.status is Status.NOT_FOUND else cell.confidence
            groups.setdefault(bisect_right(_BANDS[1:-1], chance), []).append(
                (chance, cell.labelled)
            )
    return [
        Band(_BANDS[n], _BANDS[n + 1], len(group), *map(fmean, zip(*group, strict=True)))
        for n, group in sorted(groups.items())
    ]


def shared_cells(first: Sequence[Cell], second: Sequence[Cell]) -> tuple[list[Cell], list[Cell]]:
    """Each run's cells for the documents and questions that both runs have."""
    places = [{(cell.document, cell.question): cell for cell in run} for run in (first, second)]
    shared = [place for place in places[1] if place in places[0]]
    return [places[0][place] for place in shared], [places[1][place] for place in shared]


def _mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return fmean(listed) if listed else None
