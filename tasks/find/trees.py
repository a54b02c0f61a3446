"""Boosted trees as plain arrays, so that a review needs neither scikit-learn nor pickle."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .words import Floats, Mask

_DEPTH = 6


@dataclass(frozen=True, slots=True)
class Forest:
    """Tree by node. Every tree is complete: the children of node n are 2n and 2n + 1."""

    feature: NDArray[np.int16]
    threshold: Floats  # and, in the last level, the leaf's value

    def log_odds(self, rows: Floats) -> Floats:
        trees, nodes = self.feature.shape
        tree = np.arange(trees, dtype=np.int32) * np.int32(nodes)
        row = np.arange(0, rows.size, rows.shape[1], dtype=np.int32)[:, None]
        node = np.ones((len(rows), trees), np.int32)
        for _ in range(_DEPTH):
            at = tree + node
            node += node + (rows.take(row + self.feature.take(at)) > self.threshold.take(at))
        return self.threshold.take(tree + node).sum(axis=1)


def fit_forest(rows: Floats, answers: Mask, trees: int) -> Forest:
    """The first feature must be the first stage's score: more of it never lowers the odds."""
    from sklearn.ensemble import HistGradientBoostingClassifier

    if answers.all() or not answers.any():
        return export_forest([], np.log((answers.sum() + 1) / ((~answers).sum() + 1)))
    model: Any = HistGradientBoostingClassifier(
        max_iter=trees,
        learning_rate=0.05,
        max_depth=_DEPTH,
        min_samples_leaf=int(np.clip(len(rows) // 100, 2, 40)),
        l2_regularization=5,
        max_features=0.3,
        max_bins=127,
        monotonic_cst=[1] + [0] * (rows.shape[1] - 1),
        early_stopping=False,  # pyright: ignore[reportArgumentType]
        random_state=0,
    ).fit(rows, answers)
    # scikit-learn has no public view of these trees; a test holds the export to its predictions.
    nodes = [predictor.nodes for (predictor,) in model._predictors]
    return export_forest(nodes, model._baseline_prediction.item())


def export_forest(trees: list[Any], baseline: float) -> Forest:
    shape = (len(trees) + 1, 2 << _DEPTH)
    feature, threshold = np.zeros(shape, np.int16), np.zeros(shape, np.float32)
    threshold[-1] = baseline
    for number, nodes in enumerate(trees):
        level = nodes[:1]
        for _ in range(_DEPTH):
            width = len(level)
            feature[number, width : 2 * width] = level["feature_idx"]
            threshold[number, width : 2 * width] = level["num_threshold"]
            children = nodes[np.column_stack([level["left"], level["right"]]).ravel()]
            # A leaf above the last level stands in for both its children.
            level = np.where(level["is_leaf"].repeat(2), level.repeat(2), children)
        threshold[number, len(level) :] = level["value"]
    return Forest(feature, threshold)


def chance(log_odds: Floats) -> Floats:
    return 1 / (1 + np.exp(-log_odds.clip(-30, 30)))
