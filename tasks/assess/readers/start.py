"""When the contract takes effect, and what its defined dates stand for."""

import re
from collections.abc import Callable
from itertools import islice

from ....domain.answer import Status
from ....domain.document import Span
from ..values.mentions import Mention, after, before, excerpt, with_withheld
from .clause import (
    Candidate,
    Clause,
    Contract,
    Passage,
    Reading,
    first_fitting,
    passages_of,
    ranked,
)

ON = r"[ ,:]*(?:(?:as of|as at|as from|on|upon|from|this|the|is|of|shall be|will be) ?)*"
# So strong that no other sign outweighs it: recitals date other contracts in the same words.
ANOTHER_CONTRACT = before(
    r"\b(?:that certain|entered into (?:an?|the)|parties to)\b[^;]{0,75}"
    r"|\b(?:to|under|of|in|into|with|and|through|replaces|super[sc]edes) (?:the|an?) "
    r"(?:(?!this )[^.;]){0,60}?"
    r"(?:agreements?|contract|plan|memorandum)\b"
    r"(?:(?!\b(?:this|is|shall|will) |\"amendment)[^.;]){0,70}",
    -9,
)
STARTS = r"(?:effective|commenc\w+|begin\w*|start\w*|(?:in)?to (?:force|effect)|takes? effect)"
_IN_FORCE = (
    after(r"[ ,]*\((?:the |hereinafter )?[^()]{0,25}?\"? ?(?:Effective|Commencement) Date", 4),
    before(rf"\b{STARTS}(?: date\"?)?(?: of this \w+| shall mean| means)?{ON}", 3),
    before(r"\bfrom|生效日期?[为:： ]*|[自从]", 2),
    after(r"起?(?:开始|正式)?生效", 4),
    before(r"\b(?:until\b[^.;]{0,30}|(?:through|to|expir\w+|end\w*|terminat\w+)(?: on)?)|至", -4),
    ANOTHER_CONTRACT,
)
_FORMULA = 4
ON_SIGNING = re.compile(
    r"date (?:hereof|first|(?:set forth |written )?above|of (?:this|the) (?:\w+ )?"
    r"(?:agreement|contract))"
    r"|date (?:last|noted|set forth|written) (?:\w+ )?below"
    r"|execution|signing|signature|\b(?:signed|executed)\b|签[字订署章]|盖章",
    re.I,
)
_CONDITIONAL = re.compile(
    r"\b(?:earlier|later|latest|earliest|last) (?:of|to occur)|whichever", re.I
)
_ALSO_ENDS = re.compile(r"continu|until|expir|terminat")
_DAYS_LATER = re.compile(
    r"\bdays? (?:after|following) (?:the )?(?:date of )?(?:\w+ )?(?:sign|exec)|\(ii?\)|\(b\)"
)
_TAKES_EFFECT = (
    before(
        r"\b(?:this (?:\w+ ){0,3}(?:agreement|contract|amendment)|the (?:initial )?term|^it)\b"
        rf"(?:(?!\bagreement|\bif\b)[^.;]){{0,60}}\b{STARTS}{ON}",
        1,
    ),
)
_DEFINITIONS_READ = 6
_REFERS_BACK = re.compile(r"preamble|introduct|meaning|above|cover")
_DEFINED_IN_WORDS = re.compile(
    r"\"(?i:Effective Date)\"(?: of this \w+)?(?::| shall mean| means) .+"
    r"|Effective Date(?: of this \w+)? (?:is|shall be) the .+"
    r"|\b(?:as of|on|upon) (?:the|that) (?:date|day|late\w+|last|first|earli\w+)[^;]{0,160}?"
    r"\(\"?(?:the )?\"?Effective Date.*"
)
_SPEAKS_OF_A_START = re.compile("ffective|FFECTIVE|ommence|OMMENCE|tart [Dd]ate|生效")
_COMES_INTO_FORCE = re.compile(
    rf"(?:shall|will|is|(?<!to )be|become|come|enter)s? {STARTS}.*|^.*生效"
    r"|(?:commencement|start) date\"? (?:shall )?means? .*",
    re.I,
)


def read_effective_date(clause: Clause) -> Reading:
    """What the contract defines goes before what it states, and that before the day it was made."""
    contract = clause.contract
    sentences = clause.whole_sentences() or clause.passages
    defined = defined_date(contract, "Effective Date")
    if defined and defined.value and defined.value.date:
        return defined
    if stated := first_fitting([*sentences, *_term_clause(clause)], _days(contract), _TAKES_EFFECT):
        return stated.reading()
    if in_words := _defined_in_words(contract):
        return _on_signing(clause, in_words.text) or Reading(
            excerpt(in_words.text), source=in_words.evidence
        )
    words = sentences[0].text
    if _CONDITIONAL.search(clause.passages[0].text) and not _ALSO_ENDS.search(words):
        return _on_signing(clause, words) or Reading(excerpt(words))
    starts = (start for each in sentences if (start := _COMES_INTO_FORCE.search(each.text)))
    start = next(starts, None)
    signed = _on_signing(clause, start[0]) if start else None
    if (chosen := _cited_date(clause)) and (chosen.score > 0 or not signed):
        return chosen.reading(formula=chosen.score >= _FORMULA)
    if defined:
        return defined
    for name in dict.fromkeys(re.findall(r"(?:Commencement|Start) Date", words)):
        if defined := defined_date(contract, name):
            return defined
    if start:
        return signed or Reading(excerpt(start.string))
    # A contract that never speaks of its start takes effect when it is made.
    is_silent = not _SPEAKS_OF_A_START.search(contract.document.text)
    return (_when_made(clause) if is_silent else _on_signing(clause, words)) or undated(clause)


def defined_date(contract: Contract, name: str) -> Reading | None:
    """The date that a term such as "Effective Date" is defined as, wherever that is."""
    term = re.escape(name)
    signs = (
        after(rf"[ ,]*\([^()]{{0,35}}?(?:(?<![a-z] )|the |amendment |addendum ){term}", 1),
        ANOTHER_CONTRACT,
        before(
            rf"{term}\"?(?: of this \w+)?(?: shall mean| means|:| is| shall be| will be)?{ON}", 1
        ),
    )
    for use in contract.definitions(name):
        around = contract.passages([Span(max(0, use.start - 120), use.end + 100)])
        if chosen := first_fitting(around, contract.dates, signs):
            return contract.pinpointed(chosen)
    return None


def undated(clause: Clause) -> Reading:
    marks = with_withheld(clause.passages[0].text, ())
    if marks:
        return Reading(marks[0].value)
    return Reading(None, "No date could be read from the passage.")


def _defined_in_words(contract: Contract) -> Passage | None:
    """As in `"Effective Date" means the day on which the Site goes live`."""
    for use in islice(contract.definitions("Effective Date"), _DEFINITIONS_READ):
        for sentence in contract.passages(contract.sentences(use)):
            words = _DEFINED_IN_WORDS.search(sentence.text)
            if words and not _REFERS_BACK.search(words[0][:120]):
                return None if contract.dates(words[0][:200]) else sentence._replace(text=words[0])
    return None


def _on_signing(clause: Clause, words: str) -> Reading | None:
    is_signing_day = ON_SIGNING.search(words[:100]) and not _DAYS_LATER.search(words)
    return _when_made(clause) if is_signing_day else None


def _when_made(clause: Clause) -> Reading | None:
    made = clause.known.get("agreement_date")
    if made and made.value and made.status is Status.FOUND:
        return Reading(made.value, note="It takes effect when made: see the agreement date.")
    return None


def _term_clause(clause: Clause) -> list[Passage]:
    expiry = clause.known.get("expiration_date")
    return passages_of(expiry.evidence[:1]) if expiry and expiry.status is Status.FOUND else []


def _days(contract: Contract) -> Callable[[str], list[Mention]]:
    return lambda text: [each for each in contract.dates(text) if each.value.date or each.doubt]


def _cited_date(clause: Clause) -> Candidate | None:
    """The finder trims a date to its own words, so each is weighed in its sentence."""
    contract = clause.contract
    cited = [passage.evidence.span for passage in clause.trusted if clause.answer.trained]
    sentences = contract.passages(
        span for passage in clause.passages for span in contract.sentences(passage.evidence.span)
    )
    operative = (each for each in sentences if "whereas" not in each.text[:12].lower())
    for each in ranked(operative, contract.dates, _IN_FORCE):
        is_cited = any(span.overlaps(contract.place_of(each)) for span in cited)
        if each.score >= (0 if is_cited else 1):
            return each
    return None
