"""Who made the contract. A list is stated as sure only if it is whole and each name is one."""

import re
from collections.abc import Sequence

from ....domain.answer import Value
from ....domain.document import Evidence, Span
from ..values.companies import Party, cleaned, core_of, is_company, name_at
from ..values.mentions import BLANK, REDACTED, usual_forms
from ..values.parties import FIRST_PAGES, distinct
from ..values.party_lines import signers
from .clause import Clause, Contract, Reading

_ONE_LIST = 2000  # characters; names farther apart are not quoted together


def read_parties(clause: Clause) -> Reading:
    contract = clause.contract
    parties, start, is_own = contract.roster
    if len(parties) < 2 or not all(party.named for party in parties):
        return _from_signatures(clause, parties if is_own else [])
    value = _listed(parties)
    if contract.document.language == "zh":
        source = _where_named(contract, parties, start)
        return Reading(value, source=source, formula=source is not None)
    uncited = [party for party in parties if not _is_cited(party, clause)]
    source = _where_named(contract, parties, start) if uncited else None
    if strays := [party.name for party in parties if not _is_borne_out(party, contract)]:
        return Reading(value, f"“{strays[0]}” may be no party's full name.", source=source)
    if uncited and not (is_own and start < FIRST_PAGES):
        return Reading(value, "These may be the parties to another contract.", source=source)
    return Reading(value, source=source)


def _from_signatures(clause: Clause, listed: list[Party]) -> Reading:
    """Where the preamble is missing, or refers to a schedule or to the signature page."""
    named = [party for party in listed if party.named]
    parties = distinct([*named, *signers(clause.contract.document.text)])
    if unnamed := [party.name for party in listed if not party.named]:
        if len(unnamed) == 1 and named and unnamed[0].lower() == "you":
            return Reading(_listed(listed))  # standard terms have no other name for the customer
        doubt = f"The preamble does not name “{unnamed[0]}”."
        return Reading(_listed(parties if len(parties) > len(named) else listed), doubt)
    if len(parties) < 2:
        names = (name_at(passage.text, 0) for passage in clause.trusted)
        cited = (Party(cleaned(name[0])) for name in names if name and is_company(name[0]))
        parties = distinct([*parties, *cited])
    if not parties:
        return Reading(None, "The parties' names could not be read from the passage.")
    return Reading(_listed(parties), "No full list of the parties was found.")


def _listed(parties: Sequence[Party]) -> Value:
    return Value("; ".join(party.name for party in parties))


def _is_cited(party: Party, clause: Clause) -> bool:
    quoted = re.sub(r"\W", "", re.sub(r"(?i)\b(?:the|and)\b", "", clause.words).casefold())
    return party.name in (REDACTED.text, BLANK.text) or core_of(party.name) in quoted


def _is_borne_out(party: Party, contract: Contract) -> bool:
    """A party has a legal form or a short name, or else its name comes again where it signs."""
    if party.short_names or is_company(party.name) or party.name in (REDACTED.text, BLANK.text):
        return True
    mentions = _spelling_of(party).finditer(contract.document.text)
    return " " in party.name and all(next(mentions, None) for _ in range(2))


def _where_named(contract: Contract, parties: Sequence[Party], start: int) -> Evidence | None:
    text = usual_forms(contract.document.text[start : start + 3 * _ONE_LIST])
    names = [name for party in parties if (name := _spelling_of(party).search(text))]
    if not names:
        return None
    first, last = min(name.start() for name in names), max(name.end() for name in names)
    if last - first > _ONE_LIST:
        return None
    lines = contract.sentences(Span(start + first, start + last))
    return contract.document.cite(Span(lines[0].start, lines[-1].end))


def _spelling_of(party: Party) -> re.Pattern[str]:
    return re.compile(r"\s+".join(map(re.escape, party.name.split())), re.I)
