"""A figure as it stands in a statement, before scale and years are applied."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import combinations

from ..statements import Row, Statement

Numbers = tuple[Decimal, ...]  # one for each column

_ROUNDING = 2  # in the last printed digit: totals are rounded apart from their parts
_LONGEST_SUM = 15  # rows
_MOST_PARTS = 6  # bounds the search through subsets


@dataclass(frozen=True, slots=True)
class Reading:
    statement: Statement
    rows: tuple[Row, ...]  # one, unless the figure is computed from several
    numbers: Numbers
    doubt: str | None = None
    sure_columns: frozenset[int] = frozenset()  # those that the doubt does not touch
    per_share: bool = False

    def doubted(self, reason: str | None) -> Reading:
        if not reason:
            return self
        return replace(self, doubt=self.doubt or reason, sure_columns=frozenset())

    def doubted_by(self, rows: Sequence[Row], reason: str) -> Reading:
        """Doubted in the years for which any of the rows has an amount."""
        if self.doubt or not rows:
            return self
        columns = range(len(self.numbers))
        sure = frozenset(n for n in columns if not any(row.numbers[n] for row in rows))
        return replace(self, doubt=reason, sure_columns=sure)


def read(statement: Statement, *rows: Row) -> Reading:
    """The row, or the rows' sum."""
    doubt = None
    if any(row.irregular for row in rows):
        doubt = "The row has more numbers than the statement has columns."
    elif any(row.guessed and not _is_in_a_sum(statement, row) for row in rows):
        doubt = "The row's groups of digits can be read in more than one way."
    return Reading(statement, rows, total(map(signed, rows)), doubt)


def read_only(statement: Statement, rows: Sequence[Row]) -> Reading | None:
    """The first row, doubted if the others disagree with it."""
    if not rows:
        return None
    differ = any(signed(row) != signed(rows[0]) for row in rows)
    return read(statement, rows[0]).doubted("Several rows could be meant." if differ else None)


def signed(row: Row) -> Numbers:
    """A row labelled "Net loss" may be printed without a sign."""
    if row.says("loss_only") and not row.says("gain") and min(row.numbers) >= 0:
        return negated(row.numbers)
    return row.numbers


def unsigned(reading: Reading) -> Reading:
    """For payments, and for the liabilities that British balance sheets print in brackets."""
    return replace(reading, numbers=tuple(abs(number) for number in reading.numbers))


def total(parts: Iterable[Numbers]) -> Numbers:
    return tuple(sum(column, Decimal(0)) for column in zip(*parts, strict=True))


def negated(numbers: Numbers) -> Numbers:
    return tuple(-number for number in numbers)


def agree(left: Numbers, right: Numbers) -> bool:
    pairs = zip(left, right, strict=True)
    return all(abs(a - b) <= _ROUNDING * _last_digit(a - b) for a, b in pairs)


def explained(start: Numbers, end: Numbers, rows: Sequence[Row]) -> bool:
    """Whether some of the rows, all added or all taken away, lead from `start` to `end`."""
    parts = [row.numbers for row in rows[:_MOST_PARTS]]
    return any(
        agree(total([start, *subset]), end) or agree(start, total([end, *subset]))
        for size in range(len(parts) + 1)
        for subset in combinations(parts, size)
    )


def _is_in_a_sum(statement: Statement, row: Row) -> bool:
    """Whether the row is in a run of rows whose first or last is the sum of the others."""
    rows = statement.between(None, None)
    here, numbers = rows.index(row), [each.numbers for each in rows]
    runs = (
        numbers[start:end]
        for start in range(max(here - _LONGEST_SUM, 0), here + 1)
        for end in range(max(here + 1, start + 3), min(here + _LONGEST_SUM, len(rows)) + 1)
    )
    return any(agree(run[0], total(run[1:])) or agree(run[-1], total(run[:-1])) for run in runs)


def _last_digit(number: Decimal) -> Decimal:
    return Decimal(1).scaleb(int(number.as_tuple().exponent))
