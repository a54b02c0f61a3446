"""Sums of money, rates and plain numbers. A number is unscaled: 1.5 million is 1500000."""

import re
from functools import cache

from ....configs.vocabulary import load_vocabulary
from ....domain.answer import Value
from .mentions import HAN, WITHHELD, Mention, apart, withheld
from .numerals import CHINESE, DIGITS, NUMERAL, WORDS, disagreement, number_of, shown

SCALES = {
    **dict.fromkeys(("thousand", "k", "千"), 1e3),
    **dict.fromkeys(("million", "m", "mm", "mn", "百万"), 1e6),
    **dict.fromkeys(("billion", "b", "bn"), 1e9),
    **{"trillion": 1e12, "万": 1e4, "千万": 1e7, "亿": 1e8, "万亿": 1e12},
}
_SCALE = (
    r"(?: ?(?P<scale>(?:thousand|[mb]illion|trillion|m[mn]|bn|(?<=\d)[kmb])\b|万亿|[百千]?万|亿"
    r"|千))?"
)
_MINUS = r"(?P<minus>(?<![\w%)])-)?"
_NUMBER = re.compile(rf"{_MINUS}(?P<number>{DIGITS}|{WORDS}){_SCALE}", re.I)
_CENTS = re.compile(r"零?(?:(\w)角)?(?:(\w)分)?")
_RESTATED = re.compile(r"[整正]?[ ,，]?\(?(?:[大小]写[:：]?)? ?")

_PERCENT = r"(?: ?(?:%|per ?cent(?:um)?\b|percentage points?\b))"
_RATE = re.compile(
    rf"(?:{_MINUS}(?<!/)(?P<number>{DIGITS}|{WORDS})|(?P<withheld>{WITHHELD}))"
    rf"(?:(?: ?\((?P<inner>{DIGITS})\))?{_PERCENT}(?: ?\( ?(?P<again>{DIGITS}) ?%? ?\))?"
    rf"| \((?P<only>{DIGITS}) ?%\){_PERCENT}?| ?(?P<per>[‰‱]))"
    rf"|(?P<parts>[百千万])分之(?P<of>{CHINESE}|{DIGITS})",
    re.I,
)
_PERCENT_PER_PART = {"百": 1, "千": 0.1, "‰": 0.1, "万": 0.01, "‱": 0.01}
_INTERVAL_AFTER = re.compile(
    r"[^.;%，。；]{0,60}?(?:(?:\b(?:per|each|every)|^ a|^ ?/) ?(?:calendar |full )?"
    r"(annum|year|month|week|day|日|天|月|年)|^ (?:interest )?(annual|yearly|monthly|daily|p\.a))",
    re.I,
)
_INTERVAL_BEFORE = re.compile(
    r"\b(annual|annum|yearly|monthly|weekly|daily)(?:ized)? (?:\w+ ){1,5}$"
    r"|每(?:逾期|延迟|迟延|延期)?[一1]?个?(日|天|周|月|年)[^。；]*$"
    r"|按(日|月|年)[^。；，]*$|(日|月|年)(?:化?利率|化|息|费率)?为?$",
    re.I,
)
_INTERVALS = {
    "day": ("da", "日", "天"),
    "week": ("week", "周"),
    "month": ("month", "月"),
    "year": ("annu", "year", "p.a", "年"),
}


def find_money(text: str) -> list[Mention]:
    matches = (match for pattern in _money_patterns() for match in pattern.finditer(text))
    sums = apart(mention for match in matches if (mention := _sum(text, match)))
    kept: list[Mention] = []
    for mention in sums:
        last = kept[-1] if kept else None
        if last and _restates(text, last, mention):
            words = text[last.start : mention.end]
            doubt = disagreement(last.value.number, mention.value.number, words)
            named = mention if last.value.unit == "USD" else last
            kept[-1] = Mention(last.start, mention.end, named.value, doubt)
        else:
            kept.append(mention)
    return kept


def find_rates(text: str) -> list[Mention]:
    """Always in per cent: 万分之五 a day is 0.05 with the unit `% per day`."""
    mentions = []
    for match in _RATE.finditer(text):
        if match["withheld"]:
            mentions.append(Mention(*match.span(), withheld(match[0])))
            continue
        first = number_of(match["number"] or match["of"])
        again = (
            number_of(digits)
            if (digits := match["again"] or match["inner"] or match["only"])
            else None
        )
        if (number := first if again is None else again) is None:
            continue
        number *= _PERCENT_PER_PART.get(match["parts"] or match["per"], 1)
        number = round(-number if match["minus"] else number, 8)
        unit = "%" + _interval(text, match)
        value = Value(shown(number) + unit, number, unit=unit)
        mentions.append(Mention(*match.span(), value, disagreement(first, again, match[0])))
    return mentions


def find_numbers(text: str) -> list[Mention]:
    plain = [
        Mention(*match.span(), Value(shown(number), number))
        for match in _NUMBER.finditer(text)
        if (number := _signed(match)) is not None
    ]
    return apart([*find_rates(text), *find_money(text), *plain])


def money(number: float, currency: str | None) -> Value:
    digits = f"{number:,.2f}" if number % 1 and round(number, 2) == number else shown(number)
    return Value(f"{currency} {digits}" if currency else digits, number, unit=currency)


@cache
def _currencies() -> dict[str, str]:
    listed = load_vocabulary("currencies").items()
    return {name.lower(): code for code, names in listed for name in (code, *names)}


@cache
def _money_patterns() -> tuple[re.Pattern[str], ...]:
    names = "|".join(map(re.escape, sorted([*_currencies(), "¥"], key=len, reverse=True)))
    amount = rf"(?:(?P<number>{NUMERAL}){_SCALE}|(?P<withheld>{WITHHELD}))"
    trail = rf" ?(?P<trail>{names})(?![a-z])(?! ?\d{{2}})"
    lead = rf"(?<![a-z])(?![元圆]|dollar)(?P<lead>{names}) ?(?:[$¥] ?)?"
    return (
        re.compile(rf"{_MINUS}{lead}(?P<open>[(-])?{amount}(?:{trail})?", re.I),
        re.compile(rf"{_MINUS}(?P<lead>)(?P<open>){amount}{trail}", re.I),
    )


def _sum(text: str, match: re.Match[str]) -> Mention | None:
    if match["withheld"]:
        return Mention(*match.span(), withheld(match[0]))
    number, end = _signed(match), match.end()
    if number is None:
        return None
    lead, trail = (_currencies().get((match[side] or "").lower()) for side in ("lead", "trail"))
    # "$" and 元 are shared by many currencies, so the other side may say which.
    currency = trail if trail and match["lead"] in ("", "$", "¥") else lead
    currency = currency or ("CNY" if HAN.search(text) else None)
    if (
        match["trail"] in ("元", "圆")
        and (cents := _CENTS.match(text, end))
        and any(cents.groups())
    ):
        number += (number_of(cents[1] or "0") or 0) / 10 + (number_of(cents[2] or "0") or 0) / 100
        end = cents.end()
    doubt = None if currency else f"{match[0]} may be in yuan or in yen."
    if currency == "EUR" and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", match["number"]):
        doubt = None if match["scale"] else f"The dot in {match[0]} may mark decimals or thousands."
    number = round(-abs(number) if match["open"] else number, 6)
    return Mention(match.start(), end, money(number, currency), doubt)


def _signed(match: re.Match[str]) -> float | None:
    if (number := number_of(match["number"])) is None:
        return None
    number = round(number * SCALES.get((match["scale"] or "").lower(), 1), 6)
    return -number if match["minus"] else number


def _restates(text: str, first: Mention, second: Mention) -> bool:
    """One Million Dollars ($1,000,000) is one sum."""
    in_digits = [bool(re.search(r"\d", text[part.start : part.end])) for part in (first, second)]
    between = text[first.end : second.start]
    marked = "(" in between or "写" in between
    return in_digits[0] != in_digits[1] and marked and bool(_RESTATED.fullmatch(between))


def _interval(text: str, rate: re.Match[str]) -> str:
    said = _INTERVAL_AFTER.match(text[rate.end() : rate.end() + 90]) or _INTERVAL_BEFORE.search(
        text[max(0, rate.start() - 60) : rate.start()]
    )
    if not said:
        return ""
    word = said[said.lastindex or 0].lower()
    return next(f" per {name}" for name, starts in _INTERVALS.items() if word.startswith(starts))
