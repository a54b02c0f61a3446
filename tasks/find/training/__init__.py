"""Fits a finder to labelled documents. Each stage learns from the last one's held-out scores."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from ....domain.document import Span
from ....domain.playbook import Question
from ...evaluate.labels import Labelled
from ...evaluate.scores import Cell, pool, score_cell
from ...kind import kind_of
from ..answers import answer_from
from ..catalog import Manifest, Record, digest_of, wording_of
from ..context import candidates
from ..finder import Finder, quote_sentences, rank_leads
from ..presence import signs_of_presence
from .calibration import absence_thresholds, fit_genre, fit_presence, score_to_beat
from .corpus import Corpus
from .stages import fit_ranker, fit_sentences, learn_traits
from .words import fit_trimmer

__all__ = ["Trained", "train_finder"]


@dataclass(frozen=True, slots=True)
class Trained:
    finder: Finder
    manifest: Manifest
    cells: tuple[tuple[Labelled, Cell], ...]  # cross-validated


def train_finder(
    documents: Sequence[Labelled],
    questions: Sequence[Question],
    announce: Callable[[str], object] = lambda step: None,
) -> Trained:
    """Needs two or more documents, and for each question at least one that answers it."""
    corpus = Corpus.of(documents, questions)
    announce("Learning the wording")
    linear, matrices, scores = fit_sentences(corpus)

    announce("Learning the context")
    traits = learn_traits(corpus)
    found = [
        candidates(example.text, example.sentences, matrix, held_out, traits)
        for example, matrix, held_out in zip(corpus.examples, matrices, scores, strict=True)
    ]
    forest, log_odds = fit_ranker(corpus, found)

    announce("Calibrating")
    genre, leanings = fit_genre(corpus, matrices)
    evidence = zip(found, log_odds, leanings, strict=True)
    signs = np.array([signs_of_presence(*parts, traits) for parts in evidence])
    presence = fit_presence(corpus, signs)
    chances = presence.chances(signs)
    leads = [rank_leads(*parts) for parts in zip(found, log_odds, chances, strict=True)]
    trimmer, trimmed = fit_trimmer(corpus, leads)

    def quotes(number: int, column: int) -> list[Span]:
        sentences = corpus.examples[number].sentences
        return trimmed.get((number, column)) or quote_sentences(sentences, leads[number][column])

    records, cells = [], []
    for column, threshold in enumerate(absence_thresholds(chances, corpus.present)):
        question = questions[column]
        record = Record(
            id=question.id,
            wording=wording_of(question),
            examples=int(corpus.present[:, column].sum()),
            worth=0,
            absent_below=threshold,
            # A name or a title recurs unlabelled, so its rivals say nothing of its absence.
            found_above=None
            if column in trimmer.questions
            else score_to_beat(corpus, scores, column),
        )
        scored = []
        for number in np.flatnonzero(corpus.judged[:, column]).tolist():
            source, quote = corpus.examples[number].source, partial(quotes, number, column)
            answer = answer_from(source.document, question, record, leads[number][column], quote)
            scored.append((source, score_cell(source, answer)))
        records.append(record.model_copy(update={"worth": pool([c for _, c in scored]).worth}))
        cells += scored

    manifest = Manifest(
        questions=tuple(records),
        languages=_usual(each.document.language for each in documents),
        kinds=_usual(kind_of(each.document) for each in documents),
        documents=tuple(sorted({digest_of(each.document.text) for each in documents})),
    )
    return Trained(Finder(linear, traits, forest, genre, presence, trimmer), manifest, tuple(cells))


def _usual[T: Hashable](values: Iterable[T]) -> tuple[T, ...]:
    """One stray document does not teach the finder its language or kind."""
    counts = Counter(values)
    return tuple(value for value, count in counts.most_common() if count >= counts.total() / 5)
