"""Scanners that find every value of one kind in a passage. Each expects text from `tidy`."""

from .amounts import find_money, find_numbers, find_rates
from .dates import find_dates
from .mentions import Mention, tidy
from .periods import find_periods
from .places import find_places

__all__ = [
    "Mention",
    "find_dates",
    "find_money",
    "find_numbers",
    "find_periods",
    "find_places",
    "find_rates",
    "tidy",
]
