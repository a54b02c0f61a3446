"""Accuracy by position, and whether one method beats another by more than chance."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from ...configs.settings.model import Profile

_Z = 1.96  # 95% intervals
_BY_CHANCE = 0.05  # that a setting changes though none of its values is any better


@dataclass(frozen=True, slots=True)
class Trial:
    case: int
    position: int
    answer: str
    right: bool
    computed: int | None  # prompt tokens; None if a stop cut their count short
    document_tokens: int


@dataclass(frozen=True, slots=True)
class Accuracy:
    share: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Curve:
    method: str
    accuracy: dict[int, Accuracy]  # by position
    token_cost: float | None

    @property
    def worst(self) -> float:
        return min(each.share for each in self.accuracy.values())


def accuracy(right: int, asked: int) -> Accuracy:
    """With Wilson's interval, which stays honest for few questions and near 0 or 1."""
    centre = (right + _Z**2 / 2) / (asked + _Z**2)
    half = _Z * math.sqrt(right * (asked - right) / asked + _Z**2 / 4) / (asked + _Z**2)
    return Accuracy(right / asked, max(centre - half, 0), min(centre + half, 1))


def curve(method: str, trials: Sequence[Trial], middle: int) -> Curve:
    """The cost is that of the middle, which is asked first: the rest find much of it cached."""
    asked = Counter(trial.position for trial in trials)
    right = Counter(trial.position for trial in trials if trial.right)
    counted = [t for t in trials if t.position == middle and t.computed is not None]
    read = sum(trial.document_tokens for trial in counted)
    return Curve(
        method,
        {position: accuracy(right[position], asked[position]) for position in sorted(asked)},
        sum(trial.computed or 0 for trial in counted) / read if read else None,
    )


def better_settings(
    profile: Profile,
    rivals: Mapping[str, Mapping[str | int, str]],
    trials: Mapping[str, Sequence[Trial]],
) -> dict[str, str | int]:
    """The settings for which another value beat the present one beyond the noise, with the best."""
    changes = {}
    for setting, methods in rivals.items():
        present = trials[methods[getattr(profile, setting)]]
        winners = {
            value: _right(trials[method]).total()
            for value, method in methods.items()
            if _chance_of_lead(trials[method], present) < _BY_CHANCE / (len(methods) - 1)
        }
        if winners:
            changes[setting] = max(winners, key=lambda value: winners[value])
    return changes


def _chance_of_lead(rival: Iterable[Trial], present: Iterable[Trial]) -> float:
    """A one-sided sign test. A question counts once: its positions are not independent."""
    ours, theirs = _right(rival), _right(present)
    wins, differing = len(ours - theirs), len(ours - theirs) + len(theirs - ours)
    return sum(math.comb(differing, n) for n in range(wins, differing + 1)) / 2**differing


def _right(trials: Iterable[Trial]) -> Counter[int]:
    return Counter(trial.case for trial in trials if trial.right)
