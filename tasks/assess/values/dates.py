"""Dates as contracts write them. A date that is incomplete or ambiguous has text but no `date`."""

import re
from calendar import monthrange
from collections.abc import Callable, Iterator
from datetime import date
from functools import cache
from itertools import islice

from ....domain.answer import Value
from .mentions import HAN, WITHHELD, Mention, apart, stretches, tidy, withheld
from .numerals import ORDINAL, number_of, ordinal_of

# Chooses between a date's month-first and day-first readings, given its separator.
Tiebreak = Callable[[date, date, str], date | None]

_MONTHS = (  # noqa: SIM905
    "January February March April May June July August September October November December"
).split()
_MONTH_NUMBER = {name[:3].lower(): number for number, name in enumerate(_MONTHS, 1)}
_MONTH = rf"(?<![a-z])(?P<month>{'|'.join(_MONTHS)}|sept|{'|'.join(_MONTH_NUMBER)})(?![a-z])"
# A raised "th" often comes out of a PDF with spaces in it.
_DAY = rf"(?P<day>(?<![\d.])\d{{1,2}}(?!\d)(?: ?(?:s ?t|n ?d|r ?d|t ?h)\b)?|\b{ORDINAL})"
_YEAR = r"(?P<year>(?:19|2[01])\d\d)(?!\d)"
_APART = r"[ ,._\[\]-]{0,12}"
_DAY_OF = r"(?: \(\w{1,4}\))?[ _\]]{0,6}(?:day ?)?(?:of)?"
_WRITTEN = tuple(
    re.compile(pattern, re.I)
    for pattern in (
        rf"{_MONTH}[ ._\[]{{0,6}}(?:the )?{_DAY}{_APART}(?:of )?{_YEAR}",
        rf"{_DAY}{_DAY_OF}{_APART}{_MONTH}{_APART}(?:of |in the year (?:of )?)?{_YEAR}",
        rf"(?<!\d)(?P<day>\d{{1,2}})[-/]{_MONTH}[-/](?P<year>\d\d(?:\d\d)?)(?!\d)",
        rf"(?<![\d.]){_YEAR}(?P<mark>[-/.])(?P<month>\d{{1,2}})(?P=mark)(?P<day>\d{{1,2}})(?!\d)",
    )
)
_MONTH_END = re.compile(rf"(?:last day|end) (?:of|in) {_MONTH}{_APART}{_YEAR}", re.I)
_PART = r"[\d〇○零一二三四五六七八九十壹贰叁肆伍陆柒捌玖拾]"
_CHINESE = re.compile(
    rf"(?P<year>{_PART}{{4}})[ _\]】]*年[ _\[【]*(?P<month>{_PART}{{1,3}})[ _\]】]*月"
    rf"[ _\[【]*(?P<day>{_PART}{{1,4}})[ _\]】]*[日号]"
)
_NUMERIC = re.compile(
    r"(?<![\d./-])(\d{1,2}) ?(?:/ ?(\d{1,2}) ?/ ?|-(\d{1,2})-|\.(\d{1,2})\.(?=\d{4}))"
    r"((?:19|2[01])?\d\d)(?![\d/-])"
)
_NO_DAY = re.compile(
    rf"{_MONTH}[ ,]{{0,2}}(?:{WITHHELD}[ ,]{{0,3}}|of )?{_YEAR}"
    rf"|(?:{WITHHELD} ?|\bthis )day of[ ,]{{0,3}}{WITHHELD}?[ ,]{{0,3}}(?:{WITHHELD}|\d{{2,4}})"
    rf"|(?:{WITHHELD}[ ,]{{0,3}}|(?:^| ), )(?:19|20)(?:\d\d\b|_+)|\[(?:insert )?date\]"
    rf"|(?:{_PART}{{4}}|{WITHHELD}) ?年 ?(?:{_PART}{{1,3}}|{WITHHELD})? ?月(?: ?{WITHHELD}? ?日)?"
    r"|年 月 日",
    re.I,
)
_YEARS_TRIED = 200
_NO_YEAR = re.compile(rf"{_DAY} day of {_MONTH}", re.I)
_TRACE = re.compile(r"19\d\d|2[01]\d\d|[-/] ?\d\d|年|[dD](?i:ay of|ate\])|20_")
_DATE_LENGTH = 60


def find_dates(text: str, tiebreak: Tiebreak | None = None) -> list[Mention]:
    patterns = (*_WRITTEN, _CHINESE) if HAN.search(text) else _WRITTEN
    mentions = []
    for start, end in stretches(text, _TRACE, _DATE_LENGTH, _DATE_LENGTH):
        found = [_written(match) for each in patterns for match in each.finditer(text, start, end)]
        found += [_numeric(match, tiebreak) for match in _NUMERIC.finditer(text, start, end)]
        found += map(_month_end, _MONTH_END.finditer(text, start, end))
        whole = apart(mention for mention in found if mention)
        mentions += apart([*whole, *_incomplete(text, start, end, whole)])
    return mentions


def dated(day: date) -> Value:
    return Value(day.isoformat(), date=day)


def tiebreak_from(text: str) -> Tiebreak:
    """Goes by the text's other dates: ones that have only one order, or the same day in words."""

    @cache
    def orders() -> set[tuple[str, bool]]:
        plain = (match for match in _NUMERIC.finditer(text) if len(_readings(match)) == 1)
        return {
            (_separator(match), int(match[1]) <= 12)
            for match in plain
            if _readings(match)[0].day > 12
        }

    @cache
    def choose(month_first: date, day_first: date, separator: str) -> date | None:
        seen = [is_month_first for mark, is_month_first in orders() if mark == separator]
        if len(seen) == 1:
            return month_first if seen[0] else day_first
        spelled = [day for day in (month_first, day_first) if _is_spelled_out(day, text)]
        return spelled[0] if len(spelled) == 1 else None

    return choose


def _is_spelled_out(day: date, text: str) -> bool:
    month = re.compile(rf"{_MONTHS[day.month - 1][:3]}|月", re.I)
    for year in islice(re.finditer(str(day.year), text), _YEARS_TRIED):
        words = tidy(text[max(0, year.start() - 40) : year.end() + 8])
        if month.search(words) and any(each.value.date == day for each in find_dates(words)):
            return True
    return False


def _written(match: re.Match[str]) -> Mention | None:
    if match.re is _CHINESE:
        parts = [int(number_of(part.replace("○", "〇")) or 0) for part in match.groups()]
    else:
        month = _MONTH_NUMBER.get(match["month"][:3].lower()) or int(match["month"])
        parts = [_full_year(match["year"]), month, ordinal_of(match["day"])]
    if day := _real_date(*parts):
        return Mention(*match.span(), dated(day))
    return Mention(*match.span(), Value(match[0]), f"There is no such date as {match[0]}.")


def _month_end(match: re.Match[str]) -> Mention:
    year, month = int(match["year"]), _MONTH_NUMBER[match["month"][:3].lower()]
    return Mention(*match.span(), dated(date(year, month, monthrange(year, month)[1])))


def _numeric(match: re.Match[str], tiebreak: Tiebreak | None) -> Mention | None:
    readings = _readings(match)
    if (
        len(readings) == 2
        and tiebreak
        and (chosen := tiebreak(readings[0], readings[1], _separator(match)))
    ):
        readings = [chosen]
    if len(readings) == 2:
        either = " or ".join(f"{day.day} {_MONTHS[day.month - 1]} {day.year}" for day in readings)
        return Mention(*match.span(), Value(match[0]), f"{match[0]} is ambiguous: {either}.")
    return Mention(*match.span(), dated(readings[0])) if readings else None


def _separator(match: re.Match[str]) -> str:
    return "/" if match[2] else "-" if match[3] else "."


def _readings(match: re.Match[str]) -> list[date]:
    first, second = int(match[1]), int(match[2] or match[3] or match[4])
    year = _full_year(match[5])
    both = (_real_date(year, first, second), _real_date(year, second, first))
    return [day for day in dict.fromkeys(both) if day]


def _incomplete(text: str, start: int, end: int, whole: list[Mention]) -> Iterator[Mention]:
    taken = {offset for mention in whole for offset in range(mention.start, mention.end + 1)}
    for match in (*_NO_DAY.finditer(text, start, end), *_NO_YEAR.finditer(text, start, end)):
        if not taken.isdisjoint(range(*match.span())):
            continue
        if match.re is _NO_YEAR:
            value = Value(f"{ordinal_of(match['day'])} {match['month'].title()} (no year given)")
        elif match["month"]:
            value = Value(f"{match['month'].title()} {match['year']} (no day given)")
        elif re.fullmatch(rf"{_PART}+年{_PART}+月", match[0]):
            value = Value(f"{match[0]} (no day given)")
        else:
            value = withheld(match[0])
        yield Mention(*match.span(), value)


def _full_year(digits: str) -> int:
    year = int(digits)
    return year if year > 99 else year + (1900 if year >= 69 else 2000)  # as POSIX has it


def _real_date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None
