"""Readers for a user's own questions, which go by the question's type alone."""

import re
from collections.abc import Callable

from ....domain.answer import Value
from ....domain.document import Document
from ..values.amounts import SCALES, find_money, find_numbers, money
from ..values.mentions import REDACTED, REDACTION, Mention, excerpt, tidy
from ..values.periods import find_periods
from .clause import Clause, Passage, Reading

YES, NO = Value("Yes"), Value("No")
NEGATION = re.compile(
    r"\b(?:not|no|nor|neither|never|none|nothing|cannot)\b|不得|不可|无权|禁止", re.I
)

_ENDLESS = re.compile(r"perpetu|indefinite|unlimited|无固定期限|永久|长期有效", re.I)
_ASKS_FOR_A_CLAUSE = re.compile(
    r"^(?:is|are) there\b|\b(?:clause|provision|contain|include|barred|prohibit|restrict|limit)"
    r"|是否有|有无|是否约定|是否禁止",
    re.I,
)
_TABLE_SCALE = re.compile(
    r"\bin (thousand|million|billion)s|单位\W{0,2}(?:人民币)?(千|百万|万|亿)元", re.I
)
_PER_SHARE = re.compile(r"per (?:\w+ )?share|\b(?:basic|diluted)\b|每股", re.I)


def read_by_type(clause: Clause) -> Reading:
    match clause.question.type:
        case "yes_no":
            return _yes_or_no(clause)
        case "choice":
            return _choice(clause)
        case "list":
            items = (excerpt(passage.text).text for passage in clause.trusted)
            return Reading(Value("; ".join(choices_named(clause) or dict.fromkeys(items))))
        case "text":
            return clause.in_own_words()
        case _:
            return _only_value(clause)


def scanner_for(clause: Clause) -> Callable[[str], list[Mention]] | None:
    return {
        "date": clause.contract.dates,
        "duration": find_periods,
        "money": find_money,
        "number": find_numbers,
    }.get(clause.question.type)


def values_in(clause: Clause, passage: Passage) -> list[Mention]:
    """Every value of the question's type, with the scale of the table that it stands in."""
    scan = scanner_for(clause)
    if scan in (find_money, find_numbers):
        scale = _table_scale(clause.contract.document, passage)
        if scale and not _PER_SHARE.search(passage.text):
            return _cells(passage.text, scale)
    return scan(passage.text) if scan else []


def choices_named(clause: Clause) -> list[str]:
    text = clause.words.casefold()
    named = []
    for choice in sorted(clause.question.choices, key=len, reverse=True):
        # Taken out, so that "non-exclusive" does not also count as "exclusive".
        words = re.escape(tidy(choice).casefold())
        text, count = re.subn(rf"(?<![a-z-]){words}(?![a-z])", " ", text)
        if count and choice.casefold() not in ("yes", "no", "none", "other"):
            named.append(choice)
    return named


def _yes_or_no(clause: Clause) -> Reading:
    """Words that match "May it subcontract?" are as likely to say that it may not."""
    by_words_alone = not clause.answer.trained and not clause.question.cues
    asks_for_clause = _ASKS_FOR_A_CLAUSE.search(clause.question.ask)
    if by_words_alone and not asks_for_clause and NEGATION.search(clause.passages[0].text):
        return Reading(None, "The passage has a negation, so the answer may be yes or no.")
    return Reading(YES)


def _choice(clause: Clause) -> Reading:
    named = choices_named(clause)
    if len(named) == 1:
        return Reading(Value(named[0]))
    which = f"several of the choices: {', '.join(named)}" if named else "none of the choices"
    return Reading(None, f"The passage names {which}.")


def _only_value(clause: Clause) -> Reading:
    for passage in clause.trusted:
        mentions = values_in(clause, passage)
        different = list(dict.fromkeys(mention.value.text for mention in mentions))
        if len(different) > 1:
            return Reading(None, f"The passage gives several values: {'; '.join(different[:5])}.")
        if mentions:
            return Reading(mentions[0].value, mentions[0].doubt, source=passage.evidence)
    best = clause.passages[0].text
    if re.search(REDACTION, best):
        return Reading(REDACTED)
    if clause.question.type in ("date", "duration") and _ENDLESS.search(best):
        return clause.in_own_words()
    kind = "sum of money" if clause.question.type == "money" else clause.question.type
    return Reading(None, f"No {kind} could be read from the passage.")


def _table_scale(document: Document, passage: Passage) -> float | None:
    for table in document.tables:
        if table.span.overlaps(passage.evidence.span):
            said = _TABLE_SCALE.search(document[table.header])
            return SCALES[(said[1] or said[2]).lower()] if said else None
    return None


def _cells(row: str, scale: float) -> list[Mention]:
    currency = next((mention.value.unit for mention in find_money(row)), None)
    cells = []
    for cell in find_numbers(row):
        if cell.value.number is not None and "%" not in (cell.value.unit or ""):
            bracketed = row[: cell.start].endswith("(") and row[cell.end :].startswith(")")
            number = cell.value.number * scale * (-1 if bracketed else 1)
            cell = cell._replace(value=money(round(number, 2), currency))
        cells.append(cell)
    return cells
