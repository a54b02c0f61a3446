"""Who the parties are, and what the contract calls them.

A cover page, a recital and a clause about another contract list names too, so every list near the
start is read, and the one that is most like this contract's preamble is taken.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from .companies import Party, cleaned, has_legal_form, is_company, name_at, same_company
from .mentions import BLANK, REDACTED, tidy, usual_forms
from .party_lines import addressee, in_chinese_preamble, in_fields
from .preambles import introduced

FIRST_PAGES = 6000  # characters
_PAST_THE_CONTENTS = 40_000
_LIST = 2400  # from "between" to the last party's short name
_LEAD = 400  # before "between", in which a sentence says what it is about
_OPENINGS_TRIED = 12

_BETWEEN = re.compile(
    r"\b(?:(?i:between|among(?:st)?)(?:\s+and\s+among)?|by(?!\s+and)|PARTIES|Parties(?=\s*[:(\n]))\b"
    r"\s*:?(?i:\s*the\s+(?:following|undersigned|parties)[^:.]{0,30}:|\s*parties\b)?"
)
_MADE_BY = re.compile(r"(?:made|into)(?: [^.]{0,80}?)? $")
_GREETING = re.compile(r"(?:Ladies and |Dear )?(?:Gentlemen|Dear [A-Z][\w. ]{1,30})[:,]\s*")
# A sentence that starts with its parties: `Acme, Inc. ("Acme") and Bo Li agree as follows`.
_SUBJECT = re.compile(
    r"(?:\A|(?<![a-z,])\n|\n\n|AGREEMENT|Date\"\))\s*(?=[A-Z][^\n(\"]{2,90}?"
    r"(?:,\s+an?\s|\s*\((?:[a-z ,]{0,30}\"|herein)|,?\s+(?:with|having|hereinafter)\s))"
)
_OWN = re.compile(
    r"(?i:\bthis (?:\S+ ){0,10}?\"?(?:agreement|contract|amendment|addendum|deed|lease|order)"
    r"|\b(?:is|are) (?:made|entered)|\bdated\b|\b(?:made|effective) (?:and|as of|on|this)\b)"
    r"|\b(?:AGREEMENT|CONTRACT|Agreement)\b[^a-z]{0,40}(?:entered into )?(?:by and )?$|(?:^|[.:] )$"
)
_ANOTHER = re.compile(
    r"(?i:that certain|entered into an? |parties to |pursuant to |whereas|\" means|part of )"
    r"(?!.*(?i:\bthis (?:\w+ ){0,5}\"?(?:agreement|amendment)|\bis (?:made|entered|by|between)))"
)
_OF_ANOTHER = re.compile(r"\b(?:of|under|in) the (?:[A-Z]\w+ |and ){1,8}Agreement,? (?:by and )?$")
_SENTENCE_START = re.compile(r"(?<=[a-z)\"]{3}\. )(?=[A-Z])")


class Roster(NamedTuple):
    parties: list[Party]
    start: int = 0  # about where in the text they are named
    is_own: bool = True  # the words say that this contract is made between them, and not another

    @property
    def merit(self) -> tuple[bool, bool, bool, bool]:
        """A cover page names the parties too, but only the preamble gives their short names."""
        credible = [each for each in self.parties if each.short_names or is_company(each.name)]
        is_list = len(self.parties) >= 2 and any(each.named for each in credible)
        defined = sum(bool(each.short_names) for each in self.parties)
        return is_list, self.is_own, defined >= 2, bool(credible)


def find_parties(text: str) -> Roster:
    opening = usual_forms(text[:_PAST_THE_CONTENTS])
    best = Roster([], is_own=False)
    for roster in _lists_in(opening):
        roster = roster._replace(parties=distinct(roster.parties))
        if roster.parties and roster.merit > best.merit and not _contradicts(roster, best):
            best = roster
        if all(best.merit[:3]):
            break
    return best._replace(parties=distinct(_in_full(party, opening) for party in best.parties))


def _contradicts(later: Roster, earlier: Roster) -> bool:
    """A preamble repeats the names on the cover, while an attached form has parties of its own."""
    names = [party.name for party in earlier.parties if is_company(party.name)]
    is_repeated = any(same_company(party.name, name) for party in later.parties for name in names)
    return all(earlier.merit[:2]) and bool(names) and not is_repeated


def _lists_in(text: str) -> Iterator[Roster]:
    """The likelier kinds first, and each kind in the order of the text."""
    head = text[:FIRST_PAGES]
    yield Roster(in_chinese_preamble(head))
    if greeting := _GREETING.search(head):
        writers, reader = _introduced_at(text, greeting.end()), addressee(text, greeting.start())
        if reader and writers and is_company(writers[0].name):
            yield Roster([*writers, reader._replace(short_names=("you",))], greeting.start())
    yield from islice(_lists_between(text, 0, FIRST_PAGES), _OPENINGS_TRIED)
    yield Roster(in_fields(head))
    for subject in islice(_SUBJECT.finditer(head), _OPENINGS_TRIED):
        parties = _introduced_at(text, subject.end())
        if any(is_company(party.name) for party in parties):
            yield Roster(parties, subject.end(), not _is_in_recitals(subject))
    yield from islice(_lists_between(text, FIRST_PAGES, len(text)), _OPENINGS_TRIED)


def _lists_between(text: str, start: int, end: int) -> Iterator[Roster]:
    for opening in _BETWEEN.finditer(text, start, end):
        lead = text[max(0, opening.start() - _LEAD) : opening.start()]
        if opening[0].startswith("by") and not _MADE_BY.search(tidy(lead[-100:]) + " "):
            continue
        lead = _SENTENCE_START.split(tidy(lead) + " ")[-1].lstrip()
        is_heading = opening[0][0].isupper() and start == 0
        is_another = _ANOTHER.search(lead) or _OF_ANOTHER.search(lead)
        if is_heading or is_another or _OWN.search(lead):
            yield Roster(_introduced_at(text, opening.end()), opening.start(), not is_another)


def _introduced_at(text: str, offset: int) -> list[Party]:
    return introduced(tidy(text[offset : offset + _LIST]))


def _is_in_recitals(subject: re.Match[str]) -> bool:
    return bool(re.search("(?i)whereas|recitals", subject.string[: subject.start()]))


def _in_full(party: Party, text: str) -> Party:
    """A list may give only a role or a short name, which another place spells out."""
    if party.named and (party.short_names or is_company(party.name)):
        return party
    for short in (party.name.removeprefix("the above-named "), *party.short_names):
        fields = (each for each in in_fields(text[:FIRST_PAGES]) if short in each.short_names)
        if name := next((each.name for each in fields), None) or _defined_as(short, text):
            return Party(name, (short,) if party.named else party.short_names or (short,))
    return party


def _defined_as(short: str, text: str) -> str | None:
    quoted = rf"\"{re.escape(short)}\""
    if means := re.search(rf"{quoted}\s+(?:shall\s+)?means?\s+(?:the\s+)?", text):
        name = name_at(tidy(text[means.end() : means.end() + _LEAD]), 0)
    elif brackets := re.search(rf"\([a-z\s]{{0,30}}{quoted}", text):
        lead = tidy(text[max(0, brackets.start() - _LEAD // 2) : brackets.start()])
        starts = re.finditer(r"(?:^|(?<=[a-z,:] ))(?=[A-Z])", lead)
        names = (name for start in starts if (name := name_at(lead, start.start())))
        ends = (name for name in names if re.fullmatch(r",?|, an? [^,]*", lead[name.end() :]))
        name = next(ends, None)
    else:
        return None
    return cleaned(name[0]) if name and is_company(name[0]) else None


def distinct(parties: Iterable[Party]) -> list[Party]:
    """Drops a party's second mention, by its name or its short name."""
    kept: dict[str, Party] = {}
    for number, party in enumerate(parties):
        known = (name for each in kept.values() for name in (each.name, *each.short_names))
        # "Acme LP" and "Acme LLC" are two parties.
        is_new = has_legal_form(party.name) or not any(same_company(party.name, n) for n in known)
        if party.name in (REDACTED.text, BLANK.text):
            kept[str(number)] = party
        elif party.short_names or is_new:
            kept.setdefault(re.sub(r"\W", "", party.name.casefold()), party)
    return list(kept.values())
