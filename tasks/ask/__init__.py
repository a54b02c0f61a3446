"""Putting questions to the model: section by section, or about a few passages."""

from .alone import alone_prompt, ask_one_by_one
from .check import check_model
from .findings import Finding, Reading, StatedRisk
from .passages import Passage, ask_about_passages, in_context, passages_prompt, place
from .prompt import Wanted, is_no_answer
from .sections import SectionReader

__all__ = [
    "Finding",
    "Passage",
    "Reading",
    "SectionReader",
    "StatedRisk",
    "Wanted",
    "alone_prompt",
    "ask_about_passages",
    "ask_one_by_one",
    "check_model",
    "in_context",
    "is_no_answer",
    "passages_prompt",
    "place",
]
