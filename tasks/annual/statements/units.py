"""The scale and the currency of a statement's numbers."""

import re
from collections import Counter
from functools import cache

from ....configs.finance import load

_CLAUSE_END = re.compile(r"[;()\n]|,(?!\d)")
_SHARES = re.compile(r"\bshares?\b|which", re.IGNORECASE)
_MONEY = re.compile(r"dollar|amount|euro|[$€£]", re.IGNORECASE)
# A label may name shares or bonds in another currency: "Ordinary shares, €0.01 par value".
_AMOUNT_SYMBOL = re.compile(r"([A-Z]{0,2}[$€£₹₩])(?![^\n]*[a-z]{3})")
_PRESENTED_IN = re.compile(
    r"(?:statements (?:are|have been) (?:presented|expressed|stated) in|presentation currency is)"
    r" [^\n]{0,50}"
)


def scale_of(head: str) -> int | None:
    """The first scale that is not about share counts: "shares in thousands, $ in millions"."""
    for clause in _CLAUSE_END.split(head):
        for scale, pattern in load("statements")["scales"]:
            if match := re.search(pattern, clause, re.IGNORECASE):
                before = clause[: match.start()]
                if _MONEY.search(before) or not _SHARES.search(before):
                    return int(scale)
    return None


def currency_of(head: str, body: str, report: str) -> str | None:
    """The head's word, else the amounts' usual symbol. The notes say what a bare dollar is."""
    if named := _currency_in(head):
        return named
    symbols = Counter(_AMOUNT_SYMBOL.findall(body)).most_common(1)
    if symbols and (symbol := _currency_in(symbols[0][0])):
        return symbol
    stated = (_currency_in(match[0]) for match in _PRESENTED_IN.finditer(report))
    if "$" in body or "$" in head or "dollar" in head.lower():
        return next((code for code in stated if code and code.endswith("D")), "USD")
    return next(filter(None, stated), None)


def _currency_in(text: str) -> str | None:
    match = _currencies().search(text)
    return match.lastgroup if match else None


@cache
def _currencies() -> re.Pattern[str]:
    patterns = load("statements")["currencies"]
    return re.compile("|".join(f"(?P<{code}>{each})" for code, each in patterns.items()), re.I)
