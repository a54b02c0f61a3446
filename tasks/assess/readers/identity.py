"""What the contract is called, and under which law it is made."""

import re
from itertools import islice

from ....domain.answer import Status, Value
from ....domain.document import Span
from ..values.mentions import Mention, after, before, excerpt, tidy, with_withheld
from ..values.places import country_of, find_places
from .clause import HEAD, Clause, Contract, Passage, Reading, first_fitting, ranked

_TITLE_WORD = r"(?:[A-Z][\w&'/.-]*|and|of|for|to|&|\d+|-)"
TITLE = (
    rf"(?!(?:This|THIS|The|THE|A|An|WHEREAS)\b)[A-Z][\w&'/-]*,?(?: {_TITLE_WORD},?){{0,10}}?"
    r" (?:Agreement|AGREEMENT|Contract|CONTRACT|Lease|LEASE)\b"
)
AMENDING = (
    r"amendment|addendum|amending agreement|(?:deed of )?variation"
    r"|(?:extension|renewal|modification) agreement|side letter"
)
AMENDMENT_HEADING = re.compile(
    rf"(?:^|(?<=  ))[ \t]*((?:\w+ )?(?:{AMENDING})(?: ?(?:no\.?|n°|number|#)? ?\w{{1,5}})?"
    r"(?: (?:to|of|and)\b[^\n]{0,90}?)?"
    r"|[^\n。，]{0,40}(?:补充|变更|续签)(?:协议|合同)书?[^\n。，]{0,6})[ \t]*(?:$|(?=  ))",
    re.I | re.M,
)
HEADING_REACH = 600  # characters
_KIND_OF_PAPER = re.compile(
    rf"{AMENDING}|agreement|contract|lease|deed|order|terms|licen[cs]e|statement|schedule|letter"
    r"|memorandum|guarant|note|policy|plan|certificate|confirmation|indenture|\b(?:NDA|MSA|SOW)\b"
    r"|合同|协议",
    re.I,
)
_REST_OF_TITLE = re.compile(rf"(?: {_TITLE_WORD})+(?=[ \t]*\n|  )")
_UNFINISHED = re.compile(r"\b(?:and|of|for|on|to)(?: (?!agreement|contract)\w+){0,3}$", re.I)
_AMENDMENT_TO = re.compile(rf"(?:{AMENDING})(?: (?:no\.? ?|#)?\d+)?\s+to\s+(?:the\s+)?$", re.I)
_CHINESE_TITLE = re.compile(r"《?([\w()·、 -]{2,40}(?:合同|协议)书?(?:\(\w{1,10}\))?)》?")
_FILING_LABEL = re.compile(
    r"^(?:(?:exhibit|ex-) ?[\d.()]+ |execution (?:copy|version) |this |for )+", re.I
)
_LONGEST_TITLE = 14  # words
_TITLE_LINES = 8
_LONGEST_LINE = 80  # characters

_KIND_OF_PLACE = (
    r"(?:the )?(?:(?:state|commonwealth|province|(?:federal )?republic|kingdom|territory) of ?)?"
    r"(?:the )?"
)
_LAW_SIGNS = (
    before(rf"\blaws?\b[^.;]{{0,60}}\b(?:of|in) {_KIND_OF_PLACE}", 2),
    before(rf"\b(?:laws?|legislation):? (?:of|in)? ?{_KIND_OF_PLACE}", 2),
    after(r"[^;]{0,100}\blaws? (?:thereof|of (?:that|such|said) )", 3),
    after(r"(?:'s )?(?:state |substantive |internal )*laws?\b", 3),
    after(r"(?:特别行政区|大陆地区|州|的|现行|有效|有关|相关|\([^()]{1,40}\))*法律", 3),
    before(r"\b(?:govern(?!ment)|constru|interpret)[^;]*|(?:适用|依据|依照|根据|按照|受).{0,8}", 1),
    before(r"\b(?:organi[sz]ed|incorporated|existing|formed) (?:under|in)[^,;]{0,40}", -6),
    before(rf"\b(?:courts?|arbitration|venue|located|sitting|held) (?:of|in) {_KIND_OF_PLACE}", -3),
    before(r"不(?:包括|含)[^()]{0,30}", -6),
)
_PLAIN_CHOICE = 3
_FORMULA = 4  # a law that is said both to be a law and to govern
_SPEAKS_OF_LAW = re.compile(r"\blaws?\b|legislation|法律", re.I)
_UNLISTED_PLACE = re.compile(rf"\blaws? of (?i:{_KIND_OF_PLACE})((?:[A-Z][a-z]+ ?){{1,3}})")
_NO_PLACE = re.compile(r"\b(?:State|Commonwealth|Province|Country|Jurisdiction|Territory)\b")


def read_title(clause: Clause) -> Reading:
    contract = clause.contract
    if contract.document.language == "zh":
        lines = islice(re.finditer(r"\S[^\n]*", contract.document.text[:HEAD]), _TITLE_LINES)
        for line in contract.passages(Span(*each.span()) for each in lines):
            if title := _CHINESE_TITLE.fullmatch(line.text):
                return Reading(Value(title[1].replace(" ", "")), source=line.evidence, formula=True)
    # A title that is cited from a later page is mostly an attachment's, or another contract's.
    early = (each for each in clause.trusted if each.evidence.span.start < HEAD // 2)
    passage = next((each for each in early if _KIND_OF_PAPER.search(each.text)), clause.passages[0])
    words = _FILING_LABEL.sub("", _widened(contract, passage))
    if len(words.split()) > _LONGEST_TITLE or re.search(r"\((?:\"|the |this )", words):
        named = re.search(TITLE, words)
        words = named[0] if named else words
    words = re.sub(r"^(.{8,}) \1$", r"\1", words.strip(' ."') or words, flags=re.I)
    heading = AMENDMENT_HEADING.search(contract.document.text[:HEADING_REACH])
    if (
        heading
        and heading.start() < passage.evidence.span.end
        and not re.search(AMENDING, words, re.I)
    ):
        return _title_of_amendment(contract, heading, words)
    doubt = None if _KIND_OF_PAPER.search(words) or words.isupper() else "This may be no title."
    return Reading(excerpt(words), doubt, source=passage.evidence)


def _widened(contract: Contract, passage: Passage) -> str:
    """The finder may leave out "Amendment to", or stop short in "Agreement for the Sale of"."""
    text, (start, end) = contract.document.text, passage.evidence.span
    amending = _AMENDMENT_TO.search(text, max(0, start - _LONGEST_LINE), start)
    rest = _REST_OF_TITLE.match(text, end, end + _LONGEST_LINE)
    is_cut = rest and _UNFINISHED.search(passage.text)
    return tidy(
        text[amending.start() if amending else start : rest.end() if rest and is_cut else end]
    )


def _title_of_amendment(contract: Contract, heading: re.Match[str], amended: str) -> Reading:
    """Under the name of the contract that it amends, it would pass for that contract."""
    title = tidy(heading[0])
    if not re.search(r"(?i)agreement|contract|lease", title):
        joint = "" if re.search(r"(?i)\b(?:to|of|the)$", title) else "to "
        title = f"{title} {joint}{amended}"
    return Reading(excerpt(title), source=contract.document.cite(Span(*heading.span(1))))


def read_law(clause: Clause) -> Reading:
    candidates = ranked(clause.passages, find_places, _LAW_SIGNS)
    # The first passage with a plain choice of law, or else the one that comes nearest to it.
    needed = min(_PLAIN_CHOICE, candidates[0].score) if candidates else 0
    laws = [candidate for candidate in candidates if candidate.score >= max(needed, 2)]
    if laws:
        passage = min((law.passage for law in laws), key=clause.passages.index)
        here = [law for law in laws if law.passage is passage]
        places = [
            each.mention for each in candidates if each.passage is passage and each.score >= 0
        ]
        value = _narrowest([law.mention for law in here], places)
        others = {law.mention.value.text for law in laws if law.passage in clause.trusted}
        others -= {place.value.text for place in places}
        note = f"Another clause names the law of {', '.join(sorted(others))}." if others else None
        return Reading(value, None, note, passage.evidence, here[0].score >= _FORMULA)
    if marks := first_fitting(
        clause.passages[:1], lambda text: with_withheld(text, ()), _LAW_SIGNS
    ):
        return marks.reading()
    unlisted = _UNLISTED_PLACE.search(clause.passages[0].text)
    if unlisted and not _NO_PLACE.search(unlisted[1]):
        return Reading(Value(unlisted[1].strip()))
    if clause.answer.status is Status.FOUND and not _SPEAKS_OF_LAW.search(clause.passages[0].text):
        return Reading(None, "The passage names no law.")
    return clause.in_own_words()


def _narrowest(laws: list[Mention], places: list[Mention]) -> Value:
    """The laws "of the United States and the State of Ohio" are Ohio's."""
    names = []
    for law in sorted(laws):
        parts = (
            place
            for place in places
            if country_of(place.value.text) == law.value.text
            and (place in laws or 0 <= place.start - law.end < 40)
        )
        names.append(next(parts, law).value.text)
    return Value("; ".join(dict.fromkeys(names)))
