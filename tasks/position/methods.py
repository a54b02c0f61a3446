"""The names of the ways to ask. Some carry a number, as in `best-5` and `sections-2000`."""

import re
from collections.abc import Mapping

from ...configs.settings.model import Placement, Profile
from ...domain.errors import UsageError

PLAIN, PIPELINE = "plain", "pipeline"
BASELINES = ("closed-book", "right-passage")  # the same at every position
PLACEMENTS: Mapping[Placement, str] = {"head": "head", "tail": "tail", "both": "head-and-tail"}
_WORDINGS = ("question-twice", "mind-the-middle")
_COUNTED = re.compile(r"(best|sections)-([1-9]\d{0,5})")
_PASSAGE_COUNTS = (2, 3, 5, 10)
_SECTION_SIZES = (500, 1000, 2000, 4000)


def default_methods(profile: Profile) -> list[str]:
    remedies = (f"best-{profile.passages}", "head-and-tail", f"sections-{profile.section_tokens}")
    return [*BASELINES, PLAIN, *_WORDINGS, *remedies, PIPELINE]


def check_method(method: str) -> None:
    fixed = (*BASELINES, PLAIN, *_WORDINGS, *PLACEMENTS.values(), PIPELINE)
    if method not in fixed and not _COUNTED.fullmatch(method):
        raise UsageError(f"--method {method}: give {', '.join(fixed)}, best-N or sections-N")


def split_method(method: str) -> tuple[str, int]:
    counted = _COUNTED.fullmatch(method)
    return (counted[1], int(counted[2])) if counted else (method, 0)


def rivals(profile: Profile, longest_section: int) -> dict[str, dict[str | int, str]]:
    """For each setting: its present value and others, with the method that tries each."""
    sizes = [size for size in _SECTION_SIZES if size <= longest_section]
    return {
        "placement": {**PLACEMENTS},
        "passages": {n: f"best-{n}" for n in sorted({profile.passages, *_PASSAGE_COUNTS})},
        "section_tokens": {n: f"sections-{n}" for n in sorted({profile.section_tokens, *sizes})},
    }
