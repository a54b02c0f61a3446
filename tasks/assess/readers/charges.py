"""When payment is due, what paying late costs, and how long a warranty lasts."""

import re

from ....domain.answer import Value
from ..values.amounts import find_money, find_rates
from ..values.mentions import Mention, after, apart, before, excerpt, score, with_withheld
from ..values.periods import find_periods, period
from .clause import Clause, Reading, first_fitting

_CHARGE = r"interest|late|charges?|fees?|penalty|rate|surcharge"
_RATE = (
    before(rf"\b(?:{_CHARGE})\b[^;]*|(?:利率|利息|违约金|滞纳金|逾期|迟延|延迟)[^。]*", 1),
    after(
        rf"[^;]{{0,40}}\b(?:{_CHARGE}|per (?:month|annum|year|day))\b|[^。]{{0,20}}"
        r"(?:违约金|滞纳金|利息)",
        1,
    ),
    before(
        r"\b(?:underpa\w+|discrepancy|audit)\b[^;]{0,50}\b(?:than|exceeds?|of)|不超过[^，。]*", -2
    ),
)
_FEE = (
    before(r"\b(?:late \w+|fee|penalty|charge) (?:of|equal to)|(?:违约金|滞纳金)为?", 1),
    after("late|的?(?:违约金|滞纳金)", 1),
)
_BASE_RATE = re.compile(
    r"\b(prime|base rate|libor|sofr|euribor|sonia|federal funds|LPR)\b|贷款市场报价利率", re.I
)
_OF_ANOTHER_RATE = (
    before(r"\brate\b[^,;]{0,60}\bplus", 1),
    after(r"(?:per \w+ )?(?:above|over|in excess of|of) the [^,;]{0,40}\b(?:rates?|charges)\b", 1),
)
_LATE_PAYMENT = re.compile(
    r"(?:逾期|迟延|延迟|未按[期时约])[^。；，]{0,8}(?:付款|支付|付清|缴)|滞纳金|欠款|未付"
)
_CHINESE_DUE = re.compile(
    "(?:发票|验收|签订|生效|交付)[^。；]{0,30}内[^。；]{0,20}(?:支付|付清)(?![^。；]*违约金)"
)
_SPEAKS_OF_PAYING = re.compile(
    r"\b(?:pa(?:y|id)|due\b|remit|invoic|bill|net\b|fee|reimburs|settle|rent)|付|结", re.I
)
_NET = re.compile(r"\bnet[ -](?:\w+ \()?(\d{1,3})\b(?![%.,]\d)", re.I)
_DUE = (
    before(r"\b(?:pa(?:y|id)\w*|due|remit\w*|invoic\w+)\b[^;]*", 1),
    after(
        r"(?:of|after|from|following)[^;]{0,40}\b(?:invoice|receipt)|以?内[^。；]{0,30}"
        r"(?:支付|付清|付款|结清)",
        2,
    ),
    before(r"\bnet", 3),
    before(r"\b(?:within|later than|net|due|payable)|[后起]", 1),
    before("", -1),
    after(r"'?s?'? ?(?:prior|written|notice|past due|overdue|late)", -4),
    before(r"\bnot (?:been )?(?:paid|received|made)\b[^,;]{0,40}", -4),  # a time of grace
)
_WARRANTED = (
    before(r"\b(?:warrant\w*|guarant\w+|defects?)\b[^;]*|(?:质保|保修|保证|责任)期[^。]*", 2),
    before(r"\b(?:period of|for|within)", 1),
    # The time for a repair is not how long the warranty lasts.
    before(r"\b(?:return|repair|replac|correct|remed)\w*\b[^.;]{0,90}\bwithin", -3),
    after(r"(?:limited )?warranty|[^;]{0,60}\"Warranty Period", 3),
)
_OPEN_WARRANTY = re.compile(
    r"warrant[^;]{0,200}(?:\bterm\b|period|shelf.life|lifetime|expir)|defect|non.?conform", re.I
)


def read_late_charge(clause: Clause) -> Reading:
    # In Chinese the penalty for late delivery has nearly the same words.
    passages = [each for each in clause.passages if _LATE_PAYMENT.search(each.text)]
    passages = passages or clause.trusted
    charge = first_fitting(passages, find_rates, _RATE) or first_fitting(passages, find_money, _FEE)
    if not charge:
        return clause.in_own_words()
    reading = charge.reading(formula=bool(_LATE_PAYMENT.search(charge.passage.text)))
    if base := _BASE_RATE.search(charge.passage.text):
        # A margin over a moving rate is no rate of its own, so it gets no number.
        start = max(0, min(base.start(), charge.mention.start) - 12)
        words = charge.passage.text[start : max(base.end(), charge.mention.end) + 12]
        if re.search(r"plus|above|over|excess|\+", words, re.I) and not re.search(r"\bor\b", words):
            return reading._replace(value=Value(f"{base[0]} + {charge.mention.value.text}"))
        return reading._replace(value=excerpt(charge.passage.text))
    if score(charge.passage.text, charge.mention, _OF_ANOTHER_RATE):
        return reading._replace(value=excerpt(charge.passage.text))
    return reading


def read_payment_terms(clause: Clause) -> Reading:
    sentences = (each for passage in clause.trusted for each in passage.sentences())
    paying = [each for each in sentences if _SPEAKS_OF_PAYING.search(each.text)]
    if not paying:
        return Reading(None, "The passage says nothing of payment.")
    due = first_fitting(paying, _days_to_pay, _DUE)
    if not due:
        return clause.in_own_words()
    formula = due.mention.value.number and _CHINESE_DUE.search(due.passage.text)
    return due.reading(formula=bool(formula))


def read_warranty(clause: Clause) -> Reading:
    lasts = first_fitting(clause.trusted, find_periods, _WARRANTED)
    lasts = lasts or first_fitting(clause.trusted, lambda text: with_withheld(text, ()), _WARRANTED)
    if lasts:
        return lasts.reading(
            formula=bool(re.search("(?:质保|保修|质量保证)期[为自:：]", lasts.passage.text))
        )
    if _OPEN_WARRANTY.search(clause.passages[0].text):
        return clause.in_own_words()
    return Reading(None, "No warranty period could be read from the passage.")


def _days_to_pay(text: str) -> list[Mention]:
    net = (Mention(*match.span(1), period(int(match[1]), "days")) for match in _NET.finditer(text))
    return apart([*find_periods(text), *net])
