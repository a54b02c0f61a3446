"""Assets, liabilities, equity, cash and debt, from the balance sheet."""

from ..statements import Row, Statement
from .reading import Reading, agree, explained, negated, read, read_only, total, unsigned

_UNBALANCED = "Assets do not equal liabilities plus equity."


def read_balance_sheet(balance: Statement) -> dict[str, Reading | None]:
    assets = _assets(balance)
    equity = _equity(balance)
    liabilities = _liabilities(balance)
    mezzanine = _mezzanine(balance)
    other_side = balance.first("liabilities_and_equity")

    balances = bool(
        assets
        and equity
        and liabilities
        and explained(total([liabilities.numbers, equity.numbers]), assets.numbers, mezzanine)
    )
    if assets and equity and not liabilities:
        liabilities = _derived_liabilities(balance, assets, equity, mezzanine)
        equity = equity.doubted(liabilities.doubt)
    elif not balances:
        equity = equity and equity.doubted(_UNBALANCED)
        liabilities = liabilities and liabilities.doubted(_UNBALANCED)
    if assets and other_side and not agree(assets.numbers, other_side.numbers):
        assets = assets.doubted(_UNBALANCED)
    elif assets and not other_side and not balances:
        assets = assets.doubted("No total of liabilities and equity confirms it.")
    return {
        "total_assets": assets,
        "current_assets": _subtotal(balance, "current_assets"),
        "total_liabilities": liabilities,
        "current_liabilities": _subtotal(balance, "current_liabilities"),
        "total_equity": equity,
        "cash": read_only(balance, balance.all("cash")[:1]),
        "total_debt": _debt(balance),
    }


def _assets(balance: Statement) -> Reading | None:
    # A second row of this name belongs to a table of variable interest entities below.
    if row := balance.first("total_assets"):
        return read(balance, row)
    current, other = balance.first("current_assets"), balance.first("noncurrent_assets")
    return read(balance, other, current) if current and other else None


def _liabilities(balance: Statement) -> Reading | None:
    end = balance.first("liabilities_and_equity")
    rows = [row for row in balance.all("total_liabilities") if row in balance.between(None, end)]
    return unsigned(read(balance, rows[0])) if rows else None


def _subtotal(balance: Statement, name: str) -> Reading | None:
    row = balance.first(name)
    return unsigned(read(balance, row)) if row else None


def _equity(balance: Statement) -> Reading | None:
    """With non-controlling interests: the last total of equity, and any of them below it."""
    rows = balance.between(None, balance.first("liabilities_and_equity"))
    totals = [
        row for row in rows if row.is_a("total_equity") and not row.is_a("liabilities_and_equity")
    ]
    if not totals:
        return read_only(balance, balance.all("net_assets"))
    after = [row for row in rows if row.position == totals[-1].position + 1]
    minority = [row for row in after if row.says("minority") and not row.says("mezzanine")]
    return read(balance, totals[-1], *minority)


def _mezzanine(balance: Statement) -> list[Row]:
    """Redeemable stock and the like, which stand between liabilities and equity."""
    rows = balance.between(
        balance.first("total_liabilities"), balance.first("liabilities_and_equity")
    )
    return [row for row in rows if _is_mezzanine(row)]


def _is_mezzanine(row: Row) -> bool:
    # "Liabilities, redeemable interests and equity" heads the whole side, not only those interests.
    return row.says("mezzanine") or (row.under("mezzanine") and "liabilities" not in row.sub_head)


def _derived_liabilities(
    balance: Statement, assets: Reading, equity: Reading, mezzanine: list[Row]
) -> Reading:
    """Many balance sheets print no total. Assets less equity is sure once the rows add up to it."""
    current, other = balance.first("current_liabilities"), balance.first("noncurrent_liabilities")
    rest = total([assets.numbers, negated(equity.numbers)])
    if current and other:
        both = unsigned(read(balance, *sorted([current, other], key=lambda row: row.position)))
        if explained(both.numbers, rest, mezzanine):
            return both
    parts: list[Row] = [current] if current else []
    for row in balance.between(current or assets.rows[-1], equity.rows[0]):
        if row in mezzanine or row.says("equity_item"):
            break
        if not row.label.startswith("total") and row.label:
            parts.append(row)
        summed = total(part.numbers for part in parts)
        if parts and agree(summed, rest):
            return Reading(balance, (*assets.rows, *equity.rows), rest)
    if parts and explained(total(part.numbers for part in parts), rest, mezzanine):
        return read(balance, *parts)
    doubt = (
        "No total of liabilities is printed, and their rows do not add up to assets less equity."
    )
    return Reading(balance, (*assets.rows, *equity.rows), rest, doubt)


def _debt(balance: Statement) -> Reading | None:
    """The borrowings on the face of the balance sheet, without leases that have their own rows."""
    liabilities = [row for row in _liability_rows(balance) if not row.says("not_debt")]
    rows = [row for row in liabilities if row.says("debt")]
    if printed := [row for row in rows if row.says("total_debt") and row.numbers]:
        return read_only(balance, printed)
    parts = [row for row in rows if row.numbers and not row.label.startswith("total")]
    if not parts:
        return None
    reading = unsigned(read(balance, *parts))
    if any(not row.numbers for row in rows):
        return reading.doubted("A row of debt has a blank cell, so its year is not certain.")
    current = balance.first("current_liabilities")
    if current and len(parts) == 1 and parts[0].position > current.position:
        return reading.doubted("Debt due within a year has no row: it may be in other liabilities.")
    if any(row.label.startswith("less") for row in parts):
        return reading.doubted("Some rows of debt are deductions from others.")
    unclear = [row for row in liabilities if row.numbers and row not in rows and _may_be_debt(row)]
    return reading.doubted_by(unclear, "A row that may be debt as well is not counted.")


def _may_be_debt(row: Row) -> bool:
    if row.label.startswith("total") or row.says("lease"):
        return False
    return row.says("maybe_debt") or row.under("debt")


def _liability_rows(balance: Statement) -> tuple[Row, ...]:
    assets = balance.first("total_assets")
    end = balance.first("liabilities_and_equity") or balance.first("total_liabilities")
    start = assets.position if assets and end and assets.position < end.position else 0
    return balance.rows[start : end.position if end else None]
