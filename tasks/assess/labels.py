"""Whether a value is the one in CUAD's master_clauses.csv."""

import re
from difflib import SequenceMatcher

from ...domain.answer import Value
from .values import find_dates, find_periods, find_places, tidy
from .values.companies import core_of
from .values.mentions import BLANK, REDACTED
from .values.periods import in_days
from .values.places import country_of

LABELLED_VALUES = (
    "parties",
    "agreement_date",
    "effective_date",
    "expiration_date",
    "renewal_term",
    "notice_period_to_terminate_renewal",
    "governing_law",
)
_PLAIN_DATE = re.compile(r"\d{1,2}/\d{1,2}/(\d\d|\d{4})")
_PLAIN_PERIOD = re.compile(r"(?:suc\w+ )?[\d.]+ (?:day|week|month|year)s?", re.I)
_SHORT_NAME = re.compile(r'\([^()]*"[^()]*(?:\([^()]*\)[^()]*)*\)')
_REMARK = re.compile(r"\bpart(?:y|ies)\b|collectively|together", re.I)
_SAME_SPELLING = 0.85  # the labels have slips of typing


def matches_label(question: str, value: Value | None, label: str) -> bool | None:
    """None where the label is not one plain value, so that the cell is not scored."""
    label = tidy(label)
    if question not in LABELLED_VALUES:
        return None
    if question == "governing_law":
        return _same_law(value, label)
    if question == "parties":
        return _same_parties(value, label)
    if _PLAIN_DATE.fullmatch(label):
        dates = find_dates(label, lambda month_first, *_: month_first)
        return bool(value and value.date == dates[0].value.date) if dates else None
    if _PLAIN_PERIOD.fullmatch(label):
        return bool(value and in_days(value) == in_days(find_periods(label)[0].value))
    return None


def _same_law(value: Value | None, label: str) -> bool | None:
    places = {mention.value.text for mention in find_places(label)}
    places -= {country_of(place) for place in places}
    if len(places) > 1 or not label or re.search(r"[;\[]", label):
        return None
    return bool(value and value.text.casefold() == next(iter(places), label).casefold())


def _same_parties(value: Value | None, label: str) -> bool | None:
    """Each name must be in the other list. A label also has entries such as "Buyer and Seller"."""
    short_words = {"and", *re.findall(r"\w+", " ".join(_SHORT_NAME.findall(label)))}
    entries = (
        entry for entry in _SHORT_NAME.sub("", label).split(";") if not _REMARK.search(entry)
    )
    wanted = [
        core_of(entry)
        for entry in entries
        if core_of(entry).strip("_")
        and not (" and " in entry and short_words.issuperset(re.findall(r"\w+", entry)))
    ]
    if not wanted:
        return None
    names = value.text.split("; ") if value else []
    given = [core_of(name) for name in names if name not in (REDACTED.text, BLANK.text)]
    return all(
        any(_same_name(one, other) for other in others)
        for ones, others in ((given, wanted), (wanted, given))
        for one in ones
    )


def _same_name(one: str, other: str) -> bool:
    """A label may add a trade name to the name, or give only its first words."""
    is_begun = one.startswith(other) or other.startswith(one)
    return is_begun or SequenceMatcher(None, one, other).ratio() >= _SAME_SPELLING
