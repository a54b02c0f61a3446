"""Fits the chance that a clause is present, and how low it must be for `not_found`."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression

from ..linear import rounded, width_of
from ..presence import Genre, Presence, profile
from ..words import Floats, Mask
from .corpus import Corpus

_GENRE_FEATURES = 20_000
_RIDGE = 0.5
_OFFSET_SCALE = 0.5  # holds each question's own offset nearer to zero than the shared weights

_FEWEST_ABSENCES = 3
_CLEAR_LEAD = 0.25  # in first-stage score

_FEWEST_TO_RULE_OUT = 10  # examples; with fewer, a question's recall is not measured
_MISSED_OVERALL = 0.026  # the share of held-out clauses that may fall under the thresholds
_MISSED_PER_QUESTION = 0.25


def fit_genre(corpus: Corpus, matrices: Sequence[csr_array]) -> tuple[Genre, Floats]:
    """Ridge regression in its dual form, and each document's held-out leanings."""
    features = np.concatenate([np.unique(matrix.indices) for matrix in matrices])
    spread = np.bincount(features, minlength=width_of(matrices[0]))
    common = np.sort(np.argsort(-spread, kind="stable")[:_GENRE_FEATURES])
    rarity = np.log((len(matrices) + 1) / (spread[common] + 1)).astype(np.float32)
    profiles = np.array([profile(matrix, common, rarity) for matrix in matrices])
    likeness = profiles @ profiles.T

    def shares(taught: Mask) -> Floats:
        """Each taught document's say. Questions judged on the same ones are solved at once."""
        say = np.zeros(corpus.present.shape, np.float32)
        masks, group = np.unique(corpus.judged.T & taught, axis=0, return_inverse=True)
        for number, mask in enumerate(masks):
            if mask.any():
                cells = np.ix_(mask, group == number)
                system = likeness[np.ix_(mask, mask)] + _RIDGE * np.eye(mask.sum())
                present = corpus.present[cells]
                say[cells] = np.linalg.solve(system, present - present.mean(axis=0))
        return say

    held_out = np.zeros(corpus.present.shape, np.float32)
    for fold in np.unique(corpus.fold):
        held_out[corpus.fold == fold] = likeness[corpus.fold == fold] @ shares(corpus.fold != fold)
    return Genre(common, rarity, rounded(profiles.T @ shares(corpus.fold >= 0))), held_out


def fit_presence(corpus: Corpus, signs: Floats) -> Presence:
    """`signs` are by document and question."""
    _, questions, width = signs.shape
    own = _OFFSET_SCALE * np.eye(questions)[np.nonzero(corpus.judged)[1]]
    rows = np.hstack([signs[corpus.judged], own])
    # One imagined example of each outcome keeps a handful of labels from giving certainty.
    typical = rows.mean(axis=0)
    model = LogisticRegression(solver="newton-cholesky").fit(
        np.vstack([rows, typical, typical]), np.append(corpus.present[corpus.judged], [False, True])
    )
    weights = model.coef_[0].astype(np.float32)
    offsets = _OFFSET_SCALE * weights[width:] + np.float32(np.ravel(model.intercept_)[0])
    return Presence(weights[:width], offsets)


def absence_thresholds(chances: Floats, present: Mask) -> list[float]:
    """A threshold per question, from held-out chances by document and question."""
    overall = _lowest(chances[present], _MISSED_OVERALL)
    return [
        min(overall, _lowest(column[has], _MISSED_PER_QUESTION))
        if has.sum() >= _FEWEST_TO_RULE_OUT
        else 0
        for column, has in zip(chances.T, present.T, strict=True)
    ]


def score_to_beat(corpus: Corpus, scores: Sequence[Floats], column: int) -> float | None:
    """Shown only documents that have a clause, the finder would find it in any document.

    What one without it scores is then taken from the sentences that were not labelled.
    """
    present = corpus.present[:, column]
    if (corpus.judged[:, column] & ~present).sum() >= _FEWEST_ABSENCES:
        return None
    rivals = [
        scores[number][~corpus.examples[number].answers[:, column], column].max(initial=-1)
        for number in np.flatnonzero(present).tolist()
    ]
    return float(np.median(rivals)) + _CLEAR_LEAD


def _lowest(chances: Floats, share: float) -> float:
    return float(np.quantile(chances, share, method="lower"))
