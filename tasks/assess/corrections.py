"""A value as a reviewer types it."""

from ...domain.answer import Value
from ...domain.errors import UsageError
from ...domain.playbook import Question
from .readers.by_type import NO, YES
from .values import Mention, find_dates, find_money, find_numbers, find_periods, find_rates, tidy
from .values.mentions import BLANK, REDACTED
from .values.places import place_named

_SCANNERS = {
    "date": (find_dates, "a date, as in 2027-03-31"),
    "duration": (find_periods, "a period, as in 90 days"),
    "money": (find_money, "a sum with its currency, as in USD 1.5 million"),
    "number": (find_numbers, "a number, as in 12.5"),
}
_YES_OR_NO: dict[str, Value] = {
    **dict.fromkeys(("yes", "y", "true", "是"), YES),
    **dict.fromkeys(("no", "n", "false", "否"), NO),
}
# What any typed question may have in place of a value.
_IN_WORDS = {
    value.text.casefold(): value
    for value in (
        REDACTED,
        BLANK,
        Value("Perpetual"),
        Value("Perpetual, until terminated"),
        Value("Unlimited"),
    )
}
_LONGEST = 2000


def parse_value(question: Question, text: str) -> Value:
    """Raises UsageError, with what to type instead, unless the text has exactly one reading."""
    typed = tidy(text)
    try:
        if not 0 < len(typed) <= _LONGEST:
            raise ValueError(f"Give a value of up to {_LONGEST:,} characters.")
        return _parsed(question, typed)
    except ValueError as error:
        raise UsageError(f"{question.label}: {error}") from None


def _parsed(question: Question, typed: str) -> Value:
    if question.type in ("yes_no", "choice"):
        choices = {tidy(choice).casefold(): Value(choice) for choice in question.choices}
        if value := (choices or _YES_OR_NO).get(typed.casefold()):
            return value
        raise ValueError(f"Give one of: {', '.join(question.choices or ('yes', 'no'))}.")
    if question.type in _SCANNERS:
        scan, example = _SCANNERS[question.type]
        return _IN_WORDS.get(typed.casefold()) or _only(scan(typed), example)
    if question.id == "governing_law":
        return Value(place_named(typed))
    # Free text stays as typed, but a rule can still compare the one number in it.
    numbers = find_rates(typed) or find_money(typed) or find_periods(typed)
    if question.type == "text" and len(numbers) == 1 and not numbers[0].doubt:
        return Value(typed, numbers[0].value.number, unit=numbers[0].value.unit)
    return Value(typed)


def _only(mentions: list[Mention], example: str) -> Value:
    if len(mentions) != 1:
        raise ValueError(f"Give {example}.")
    if mentions[0].doubt:
        raise ValueError(f"{mentions[0].doubt} Give {example}.")
    if mentions[0].value.date is None and mentions[0].value.number is None:
        raise ValueError(f"Give {example}.")
    return mentions[0].value
