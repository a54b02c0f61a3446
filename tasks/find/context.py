"""The second stage's view: each likely sentence beside its neighbours and the other questions."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from .features import Sentences
from .words import Floats, Indices

CANDIDATES = 24  # per question
_ALWAYS = 3  # a question keeps this many, however poor
_CLEAR_NO = -1.0  # the margin of the first stage
_OUTSIDE = np.float32(-1.5)  # the score of the neighbour that the first or last sentence lacks
_STOP, _COLON, _SEMICOLON, _LOWER_CASE = 1, 2, 3, 4
_ENDINGS = {
    **dict.fromkeys('.。"”)', _STOP),
    **dict.fromkeys(":：", _COLON),
    **dict.fromkeys(";；", _SEMICOLON),
}


@dataclass(frozen=True, slots=True)
class Traits:
    """What the labels show of each question."""

    prevalence: Floats  # the share of documents that answer it
    sentences: Floats  # in a typical answer
    related: Floats  # [a, b]: how often a sentence that answers a also answers b


@dataclass(frozen=True, slots=True)
class Candidates:
    """A row per likely pair of question and sentence, in the questions' order."""

    question: Indices
    sentence: Indices
    features: Floats


def candidates(
    text: str, sentences: Sentences, matrix: csr_array, scores: Floats, traits: Traits
) -> Candidates:
    count = len(scores)
    ending, opening = _punctuation(text, sentences)
    # A lead-in and its list items are one statement.
    opens = np.append(True, ending[:-1] == _STOP)
    statement, leads = np.cumsum(opens) - 1, np.flatnonzero(opens)
    statement_best = np.maximum.reduceat(scores, leads)
    padded = np.pad(scores, ((2, 2), (0, 0)), constant_values=_OUTSIDE)
    beside = np.maximum(np.maximum(padded[1:-3], padded[3:-1]), statement_best[statement])
    question, at, rank = _likeliest(scores + 0.3 * np.maximum(beside + 0.8, 0))

    score = scores[at, question]
    top = -np.sort(-padded, axis=0)[:4]
    best = scores.argmax(axis=0)[question]
    lift = np.maximum(scores - _CLEAR_NO, 0)
    running = np.pad(lift.cumsum(axis=0), ((1, 0), (0, 0)))
    rivals = scores[at]
    rivals[np.arange(len(at)), question] = _OUTSIDE
    related = traits.related.T[question]

    def lifts(start: int, end: int) -> Floats:
        return running[(at + end).clip(0, count)] - running[(at + start).clip(0, count)]

    def own(by_question: Floats) -> Floats:
        return by_question[np.arange(len(at)), question]

    columns = [
        # The sentence
        score,
        rank,
        score - top[0, question],
        rivals.max(axis=1),
        lift[at].sum(axis=1),
        (lift[at] * related).sum(axis=1),
        sentences.length[at],
        ending[at],
        opening[at],
        at,
        at / count,
        # Its surroundings
        padded[at + 1, question],
        padded[at + 3, question],
        np.maximum(padded[at, question], padded[at + 4, question]),
        statement_best[statement[at], question],
        scores[leads[statement[at]], question],
        scores[sentences.heading[at], question],
        at - sentences.heading[at],
        own(lifts(-5, 0)),
        own(lifts(1, 6)),
        own(lifts(-20, 0) + lifts(1, 21)),
        ((lifts(-3, 0) + lifts(1, 4)) * related).sum(axis=1),
        np.maximum.accumulate(padded)[at + 1, question],
        np.maximum.accumulate(padded[::-1])[::-1][at + 3, question],
        ending[at - 1],
        sentences.length[at - 1],
        opening[(at + 1) % count],
        # The question's best sentence
        at - best,
        _cosine(matrix[at], matrix[best]),
        sentences.heading[at] == sentences.heading[best],
        statement[at] == statement[best],
        # The document
        *top[:, question],
        running[-1, question],
        scores.mean(axis=0)[question],
        related @ lift.max(axis=0),
        np.full(len(at), (top[0] > 0).sum()),
        np.full(len(at), count),
        # The question
        question,
        traits.prevalence[question],
        traits.sentences[question],
    ]
    return Candidates(question, at, np.column_stack(columns).astype(np.float32))


def _likeliest(promise: Floats) -> tuple[Indices, Indices, Indices]:
    best = np.argsort(-promise.T, axis=1, kind="stable")[:, :CANDIDATES]
    likely = np.take_along_axis(promise.T, best, axis=1) > _CLEAR_NO + 0.05
    likely[:, :_ALWAYS] = True
    question, rank = np.nonzero(likely)
    return question, best[question, rank], rank


def _punctuation(text: str, sentences: Sentences) -> tuple[Indices, Indices]:
    spans = sentences.spans.tolist()
    lasts = (text[end - 1] for _, end in spans)
    ending = [_ENDINGS.get(last, _LOWER_CASE * last.islower()) for last in lasts]
    firsts = (text[start] for start, _ in spans)
    opening = [(first in "(（") + 2 * first.islower() + 3 * first.isdigit() for first in firsts]
    return np.array(ending), np.array(opening)


def _cosine(rows: csr_array, others: csr_array) -> Floats:
    sizes = (rows * rows).sum(axis=1) * (others * others).sum(axis=1)
    return (rows * others).sum(axis=1) / np.sqrt(sizes + 1e-9)
