"""Recognising a file that amends another, which one it amends, and which answers it touches."""

import re
from collections.abc import Iterable, Sequence
from datetime import date

from ...configs.vocabulary import load_vocabulary
from ...domain.answer import Answer, Status
from ...domain.document import Document
from ...domain.playbook import Playbook, Question
from ...domain.review import Amendment, Review
from .readers.clause import HEAD, Contract
from .readers.identity import AMENDING, AMENDMENT_HEADING, HEADING_REACH, TITLE
from .values.companies import same_company
from .values.mentions import BLANK, REDACTED, tidy

# An amendment has a title, parties and dates of its own, which leave the original's standing.
_IDENTITY = ("document_name", "parties", "agreement_date", "effective_date")
_LIKELY = 0.3  # an unsure finding this likely counts as touching its question
_OPENING = 1500  # characters in which a document says what it is

_CALLS_ITSELF = re.compile(
    rf"\bthis (?:\w+ ){{0,3}}?(?:{AMENDING})\b|\b(?:the|this) \"(?:\w+ )?(?:{AMENDING})\b"
    r"|本(?:补充|变更|续签)(?:协议|合同)",
    re.I,
)
_RESTATED = re.compile(r"\bamended (?:and|&) restated (?!(?:certificate|articles|bylaws))", re.I)
_RESTATES = re.compile(r"\bamends?,? (?:and )?restates?\b", re.I)
_CHANGES = re.compile(
    r"\bamend|\bmodif|\bextend|\breplace|\bdelete|\bvar(?:y|ied)|\bsupplement|补充|变更|修改|延长",
    re.I,
)
_NAMED_CONTRACT = re.compile(rf"{TITLE}|《[^《》]{{2,40}}(?:合同|协议)书?》")
_OWN_PREFIX = re.compile(rf"^.*\b(?:{AMENDING})\b.{{0,14}}?\b(?:to|of) (?:the )?|^to ", re.I)
_DATED = re.compile(r"\b(?:dated|effective|entered into|made|executed|signed|as of)\b|,", re.I)
_OWN_DATE = re.compile(rf"(?:{AMENDING})\"|\bthis (?:\w+ )?(?:{AMENDING})", re.I)
_SUBORDINATE = re.compile(
    r"\bthis (?:(?:work |purchase |service )?order(?: form)?|statement of work|SOW|schedule)\b"
    r"[^.]{0,120}?\b(?:governed by|subject to|under|pursuant to|part of|incorporates)\b"
    r"[^.]{0,80}?\b(?-i:Agreement|Terms)\b",
    re.I,
)
_CLAUSES = re.compile(
    r"\b(?:section|clause|article|paragraph)s? "
    r"((?:\d+(?:\.\d+)*|[IVX]+\b)(?:(?:\(\w+\))*(?:,| and|, and) \d+(?:\.\d+)*)*)"
    r"|第 ?([\d.]+|[一二三四五六七八九十]+) ?条",
    re.I,
)
_NUMBERED = re.compile(
    r"(?:section |clause |article |第 ?)?(\d+(?:\.\d+)*|[IVX]+\b|[一二三四五六七八九十]+)", re.I
)
_NOT_TELLING = frozenset(
    ("agreement", "contract", "the", "and", "of", "for", "to", "original", "existing", "prior")
)
_OWN_LAW = re.compile(
    r"(?:governing law\W+)?this (?:\w+ )?(?:amendment|addendum)[^.]{0,80}(?:govern|constru)[^.]*",
    re.I,
)


def recognise_amendment(contract: Contract, playbook: Playbook) -> Amendment | None:
    document = contract.document
    opening = tidy(document.text[:_OPENING])
    amending = _CALLS_ITSELF.search(opening) or AMENDMENT_HEADING.search(
        document.text[:HEADING_REACH]
    )
    if not amending and not _RESTATED.search(opening):
        return None
    head = tidy(document.text[: 2 * HEAD])  # the recitals may follow a cover and contents
    if not (_CHANGES if amending else _RESTATES).search(head):
        return None
    title, dated = _original(contract, head)
    parties = tuple(party.name for party in contract.roster.parties if party.named)
    if not amending or document.unread or document.unread_pages:  # it may have changed anything
        return Amendment(title, dated, parties, _ids(playbook.questions))
    text = tidy(document.text)
    touches = _touched(playbook, contract.answers.values(), text)
    return Amendment(title, dated, parties, touches, _clauses_named(text))


def rests_on_another(document: Document) -> bool:
    """As an order form or a statement of work does on a master agreement."""
    opening = tidy(document.text[: 2 * _OPENING])
    return bool(_SUBORDINATE.search(opening)) and not re.search(r"(?i)\bthis agreement", opening)


def touched_by(playbook: Playbook, review: Review) -> Amendment:
    """For a file that the user links by hand, from its own assessed review.

    Its text is no longer at hand, so the term counts as touched whatever was found in it.
    """
    if review.amends:
        return review.amends
    text = tidy(" ".join(each.quote for answer in review.answers for each in answer.evidence))
    touches = ("expiration_date", *_touched(playbook, review.answers, text))
    return Amendment(touches=tuple(dict.fromkeys(touches)), clauses=_clauses_named(text))


def amends(amendment: Amendment, original: Sequence[Answer]) -> bool:
    """Two of title, date and parties must agree, and none may disagree."""
    values = {answer.question: answer.value for answer in original if answer.value}
    title = values["document_name"].text if "document_name" in values else ""
    if re.search(rf"{AMENDING}|补充|变更", title, re.I):
        return False
    starts = (values[id].date for id in ("agreement_date", "effective_date") if id in values)
    dates = set(filter(None, starts))
    parties = values["parties"].text.split("; ") if "parties" in values else []
    agreed = [
        _same_title(amendment.title or "", title),
        amendment.dated in dates if amendment.dated and dates else None,
        _same_parties(amendment.parties, parties),
    ]
    return False not in agreed and agreed.count(True) >= 2


def is_touched(answer: Answer, amendment: Amendment) -> bool:
    if answer.question in amendment.touches:
        return True
    if answer.question in _IDENTITY or answer.status is not Status.FOUND:
        return False
    openings = (text for each in answer.evidence for text in (each.section or "", each.quote))
    numbers = [f"{match[1]}." for text in openings if (match := _NUMBERED.match(text))]
    # Changing clause 7 touches 7.2; so does changing 7.2.1, which is a part of it.
    named = [f"{clause}." for clause in amendment.clauses]
    return any(one.startswith(other) or other.startswith(one) for one in numbers for other in named)


def _ids(questions: Iterable[Question]) -> tuple[str, ...]:
    return tuple(each.id for each in questions if each.id not in _IDENTITY and not each.derive)


def _touched(playbook: Playbook, answers: Iterable[Answer], text: str) -> tuple[str, ...]:
    words = load_vocabulary("contracts")["amended_by"]
    # The law that governs the amendment itself changes nothing.
    rest = " " + _OWN_LAW.sub("", text).casefold()
    likely = {
        answer.question
        for answer in answers
        if answer.status in (Status.FOUND, Status.FAILED)
        or (answer.status is Status.NEEDS_REVIEW and (answer.confidence or 0) >= _LIKELY)
    } - ({"governing_law"} if _OWN_LAW.search(text) else set())
    return _ids(
        question
        for question in playbook.questions
        if question.id in likely
        or any(_begins_a_word(cue, rest) for cue in (*question.cues, *words.get(question.id, ())))
    )


def _begins_a_word(cue: str, text: str) -> bool:
    cue = cue.casefold()
    return any(lead + cue in text for lead in ' "(-') if cue.isascii() else cue in text


def _clauses_named(text: str) -> tuple[str, ...]:
    lists = (re.sub(r"\(\w+\)", "", match[1] or match[2]) for match in _CLAUSES.finditer(text))
    return tuple(
        dict.fromkeys(number for each in lists for number in re.split(", and |, | and ", each))
    )


def _original(contract: Contract, head: str) -> tuple[str | None, date | None]:
    """The first contract that is named, and the earliest date that is given to it."""
    named = [
        (match, _OWN_PREFIX.sub("", match[0]).strip("《》"))
        for match in _NAMED_CONTRACT.finditer(head)
    ]
    named = [
        (match, name)
        for match, name in named
        if _title_words(name) and not re.search(rf"{AMENDING}|补充|变更", name, re.I)
    ]
    if not named:
        return None, None
    title, days = named[0][1], []
    latest = max(filter(None, (each.value.date for each in contract.dates(head))), default=date.min)
    for match, name in named:
        day = _date_of(contract, head, match) if _same_title(name, title) else None
        # "Amendment to Lease dated 1 May" gives its own date, unless a later one does that.
        in_own_title = re.search(AMENDING, head[max(0, match.start() - 30) : match.end()], re.I)
        if day and (not in_own_title or day < latest):
            days.append(day)
    return title, min(days, default=None)


def _date_of(contract: Contract, head: str, named: re.Match[str]) -> date | None:
    if named[0].startswith("《"):
        leading = re.split("[。；]", head[max(0, named.start() - 40) : named.start()])[-1]
        if dates := contract.dates(leading):
            return dates[-1].value.date
    following = head[named.end() : named.end() + 220]
    for mention in contract.dates(following)[:1]:
        between = following[: mention.start]
        around = following[: mention.end + 25]
        is_own = re.search(
            rf"(?:{AMENDING})(?: date)?\"|\bis (?:made|entered|dated|effective)", around, re.I
        )
        if _DATED.search(between) and not is_own and not _OWN_DATE.search(between):
            return mention.value.date
    return None


def _title_words(title: str) -> set[str]:
    title = re.sub("合同|协议|书", "", _RESTATED.sub("", title).casefold())
    words = set(re.findall(r"[a-z]{2,}|[\u4e00-\u9fff]", title))
    return {word.removesuffix("s") for word in words - _NOT_TELLING}


def _same_title(one: str, other: str) -> bool | None:
    words, others = _title_words(one), _title_words(other)
    return (words <= others or others <= words) if words and others else None


def _same_parties(ones: Sequence[str], others: Sequence[str]) -> bool | None:
    """One shared party shows nothing: the user's company is in all of its contracts."""
    named = [name for name in ones if name not in (REDACTED.text, BLANK.text)]
    shared = sum(any(same_company(name, other) for other in others) for name in named)
    if shared >= 2:
        return True
    return False if len(named) >= 2 and len(others) >= 2 else None
