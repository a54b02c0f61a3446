"""How a contract renews, and how much notice stops it."""

import re
from collections.abc import Iterable

from ....domain.answer import Status, Value
from ..values.mentions import Mention, after, before, with_withheld
from ..values.numerals import CHINESE, DIGITS, WORDS, number_of
from ..values.periods import find_periods, find_rolling_periods, in_days
from .clause import Candidate, Clause, Passage, Reading, first_fitting, passages_of, ranked
from .notice_words import AHEAD, CHINESE_NOTICE, NOT_A_TERM, NOTICE_FOLLOWS
from .term import term_in

_NOTICE = (
    after(NOTICE_FOLLOWS, 4),
    after(AHEAD, 4),
    before(CHINESE_NOTICE, 4),
    before(r"\b(?:notice|notif\w+)\b[^.;]{0,60}\b(?:of|least|than|within)", 2),
    before(r"\bnotice(?: period)?(?: is| shall be|:)|通知期为?", 3),
    before(r"\b(?:at least|(?:less|later|fewer) than|minimum of)", 1),
    before(r"\b(?:more|earlier|sooner) than", -1),
    after(r"[^.;]{0,50}\b(?:expir|end of|then.current|renewal|anniversary)", 1),
    after(r"[^.;]{0,30}\b(?:cure|breach|default)", -2),
)
_RENEWS = r"renew\w*|exten[ds]\w*|prolong\w*|success\w+|additional|consecutive|subsequent|further"
_RENEWAL = (
    before(rf"\b(?:{_RENEWS}|thereafter)\b[^;]{{0,70}}", 2),
    before(r"\b(?:successive|additional|consecutive|subsequent|further|another)\b[^,;]{0,30}", 1),
    before(r"(?:续[期展约签延]?|顺延|延长|延续)(?:期限?)?[为:：]?", 3),
    after(
        r"(?:\w+ )?(?:periods|terms|renewals?|extensions?|each|increments|basis|thereafter)\b", 2
    ),
    before(r"\b(?:initial|original|first)(?: (?:term|period))?(?: of| shall be| is)?", -4),
    before(r"\bwithin(?: a period of)?", -4),
    *NOT_A_TERM,
)
_SAME_LENGTH = re.compile(
    r"\b(?:same|like|equal|similar) (?:duration|length|periods?|terms?\b(?! and))", re.I
)
_NO_END = re.compile(r"indefinite|perpetu|until (?:\S+ ){0,20}(?:terminat|cancel)", re.I)
_AUTOMATIC = re.compile(r"automatic|tacit|evergreen|自动|视为[^。]{0,8}续", re.I)
_NOT_AUTOMATIC = re.compile(
    r"\b(?:not|no|never)(?: be)?(?: renew\w*| extend\w*)? automatic|不(?:会|再)?自动", re.I
)
_BY_CHOICE = re.compile(
    r"\b(?:may|option|right to|elect|mutual|renewable|agree to|negotiat)|协商|另行|重新签"
    r"|可以?续|优先",
    re.I,
)
_BY_DEFAULT = re.compile(
    r"\b(?:shall|will) (?:\w+ ){0,3}(?:renew|exten|prolong|continu|remain)|non-?renewal|顺延", re.I
)
_ON_CONDITION = re.compile(r"\bprovided\b(?! (?:for|in|herein|below|above|by))|so long as", re.I)
_COUNT = rf"(?:{WORDS}|(?<![\d.])\d{{1,2}})"
_TIMES = re.compile(
    rf"(?P<count>{_COUNT})(?: \(\d+\))? (?:(?:additional|successive|consecutive|further|more) )*"
    rf"(?:{_COUNT}(?: ?\(\d+\))?[ -]{{1,2}}(?:year|month) )?"
    rf"(?:renewal )?(?:terms|periods|times|renewals)\b|(?P<chinese>{CHINESE}|{DIGITS})次",
    re.I,
)
_OF_THE_TERM = re.compile(r"renew|extension|then.current|expir|end of (?:the|any|such)", re.I)
_PLAIN_NOTICE = 4
_REPEATS = re.compile(
    r"successive|consecutive|\b(?:periods|terms|renewals|each(?! (?:party|a ))|every|annual\w*"
    r"|then.current)\b"
    r"|[ -]to[ -](?:year|month)"
    r"|\bany (?:\w+ )?(?:renewal|extension)|until (?:terminated|cancel)|每次|每期|类推|次数不限"
    r"|逐年",
    re.I,
)


def read_notice(clause: Clause) -> Reading:
    renewal = clause.known.get("renewal_term")
    renewing = passages_of(renewal.evidence) if renewal and renewal.status is Status.FOUND else []
    sequel = [clause.contract.next_sentence(passage) for passage in renewing[:1]]
    # Unless the finder is sure of its own passages, the renewal clause is the likelier place.
    places = [renewing, [*filter(None, sequel)], clause.passages]
    for passages in places[::-1] if clause.answer.status is Status.FOUND else places:
        candidates = ranked(passages, _periods, _NOTICE)
        if candidates and candidates[0].score >= 2:
            break
    else:
        return Reading(None, "No notice period could be read from the passage.")
    best = candidates[0]
    for other in candidates[1:]:
        lengths = {in_days(each.mention.value) for each in (best, other)}
        if other.score == best.score and len(lengths - {None}) == 2:
            both = f"{best.mention.value.text} and {other.mention.value.text}"
            return best.reading()._replace(doubt=f"The contract gives two notice periods: {both}.")
    # Where a contract renews by itself, notice tied to the end of its term can only be this.
    renews = renewing and renews_by_itself(" ".join(each.text for each in renewing)) is not False
    tied = renews and best.score >= _PLAIN_NOTICE and _OF_THE_TERM.search(best.passage.text)
    return best.reading(formula=bool(tied or re.search("自动[续延顺]|不再?续", best.passage.text)))


def read_renewal(clause: Clause) -> Reading:
    if length := renewal_length(clause.passages):
        return length.reading(formula=bool(re.search("自动[续延顺]", length.passage.text)))
    words = clause.words
    if _SAME_LENGTH.search(words):
        expiry = clause.known.get("expiration_date")
        if term := term_in(passages_of(expiry.evidence[:1]) if expiry else clause.trusted):
            return term.length.reading()._replace(note="It renews for the initial term's length.")
    if _NO_END.search(words):
        return Reading(Value("Perpetual, until terminated"))
    if re.search(rf"{_RENEWS}|续|延", words, re.I):
        return clause.in_own_words()
    return Reading(None, "No renewal term could be read from the passage.")


def renewal_length(passages: Iterable[Passage]) -> Candidate | None:
    passages = list(passages)
    return first_fitting(passages, _periods, _RENEWAL) or first_fitting(
        passages, find_rolling_periods, [before("", 1)]
    )


def renews_by_itself(words: str) -> bool | None:
    """None where the words do not say, or make it depend on something."""
    if _NOT_AUTOMATIC.search(words):
        return False
    by_choice = _BY_CHOICE.search(re.split("(?i)unless|until", words)[0])
    if _AUTOMATIC.search(words) or (_BY_DEFAULT.search(words) and not by_choice):
        return None if _ON_CONDITION.search(words) else True
    return False if by_choice and not re.search("(?i)non-?renewal", words) else None


def has_one_length(passages: Iterable[Passage]) -> bool:
    """Not so where it renews for five years, and after that for two."""
    fitting = (each for each in ranked(passages, find_periods, _RENEWAL) if each.score >= 3)
    return len({in_days(each.mention.value) for each in fitting}) < 2


def number_of_renewals(words: str) -> int | None:
    """None where it renews until someone stops it."""
    if re.search(r"\bonce\b", words, re.I):
        return 1
    for times in _TIMES.finditer(words):
        if count := number_of(times["count"] or times["chinese"]):
            return int(count)
    return None if _REPEATS.search(words) else 1


def _periods(text: str) -> list[Mention]:
    return with_withheld(text, find_periods(text))
