"""Whose duty or liability a clause states: the user's side, the other, or both."""

import re
from collections.abc import Iterable, Sequence

from ...domain.document import Evidence
from .readers.clause import passages_of
from .values.companies import Party, same_company

_MUTUAL = (
    r"(?i:(?:each|either|neither|both|no|any|a|one|the (?:receiving|indemnifying|other))"
    r"(?: of the)?"
    r" part(?:y|ies)|the parties)|双方|各方|任何一方|任一方|一方"
)
_ASIDE = r"(?:,? (?:and|or|nor) (?:its|any|their)[^,.;]{0,50}?|,[^,.;]{1,70},| ?\([^()]{1,60}\))?"
_ADVERBS = r"(?: (?:hereby|further|also|expressly|irrevocably))*"
# What follows a party's name when the clause gives it a right, and so binds the other.
_RIGHT = (
    r" (?:may(?! not| only)|is entitled|(?:has|reserves) the|(?:shall|will) "
    r"(?:own|receive|be entitled"
    r"|be (?:the|\w+'s) (?:sole|exclusive)|have (?:the|an?) (?:\w+ ){0,3}(?:right|option)))\b"
    r"|均?(?:有权|可以|享有)"
)
_DUTY = (
    r" (?:shall|will|must|may|cannot|agrees?|covenants?|undertakes?|commits?|grants?|assigns?"
    r"|appoints?"
    r"|warrants?|is (?:liable|responsible|obligated|obliged|required))\b"
    r"|'s? (?:\w+ ){0,3}(?:liability|obligations?|breach)"
    r"|的[^，。]{0,6}(?:责任|赔偿)|(?:[^，。；甲乙]{0,20}的，[^。；甲乙]{0,10}?)?"
    r"[^，。；甲乙]{0,16}?(?:不得|应|须|承诺|同意|保证|负责|负有|承担|授予)"
)
_NO_EVENT = re.compile(
    r"\b(?:event|circumstances?) (?:shall|will) (?:the )?$|\bliability of (?:the )?$", re.I
)
_IN_A_CONDITION = re.compile(r"\b(?:if|unless|until|when|which|as|whom?) (?:the )?$", re.I)
_NEITHER = re.compile(r"\bneither (?:the )?$", re.I)
_JOINED = re.compile(r" (?:and|or|nor) (?:the )?|[和与及、]", re.I)


class Sides:
    def __init__(self, ours: Iterable[str], theirs: Iterable[str]) -> None:
        self._side = {name.casefold(): "them" for name in theirs}
        self._side |= {name.casefold(): "us" for name in ours}
        # As defined or in capitals: "Customer" is a party, and "customer" is anyone's.
        names = sorted(self._side, key=len, reverse=True)
        spelled = "|".join(map(re.escape, names))
        self._actor = re.compile(
            rf"(?<![A-Za-z])(?:(?P<mutual>{_MUTUAL})|(?=[^a-z]|we\b|you\b)"
            rf"(?P<name>(?i:{spelled})))(?![A-Za-z])"
        )
        self._act = re.compile(rf"{_ASIDE}{_ADVERBS}(?:(?P<right>{_RIGHT})|{_DUTY})", re.I)

    def bound_by(self, evidence: Iterable[Evidence]) -> str | None:
        """None where the text does not show it."""
        sentences = (each for passage in passages_of(evidence) for each in passage.sentences())
        parts = (part for sentence in sentences for part in sentence.text.split("；"))
        bound = {self._bound_in(part) for part in parts} - {None}
        return "both" if len(bound) > 1 else next(iter(bound), None)

    def _bound_in(self, sentence: str) -> str | None:
        previous = None
        for actor in self._actor.finditer(sentence):
            side = self._side_of(actor)
            joined = previous and _JOINED.fullmatch(sentence, previous.end(), actor.start())
            if previous and joined and self._side_of(previous) != side:
                side = "both"
            previous = actor
            leading = sentence[max(0, actor.start() - 30) : actor.start()]
            if _NO_EVENT.search(leading) and not _JOINED.match(sentence, actor.end()):
                return side
            if _NEITHER.search(leading):
                nor = _JOINED.match(sentence, actor.end())
                rival = nor and self._actor.match(sentence, nor.end())
                return "both" if rival and self._side_of(rival) != side else side
            act = self._act.match(sentence, actor.end())
            if act and (joined or not _IN_A_CONDITION.search(leading)):
                return {"us": "them", "them": "us"}.get(side, side) if act["right"] else side
        return None

    def _side_of(self, actor: re.Match[str]) -> str:
        return self._side.get(actor["name"].casefold(), "both") if actor["name"] else "both"


def sides_of(parties: Sequence[Party], own_companies: Sequence[str]) -> Sides | None:
    """None if no party is one of the user's companies."""
    ours: list[str] = []
    theirs: list[str] = []
    for party in parties:
        is_ours = any(
            same_company(own, party.name) or _is_known_as(party, own) for own in own_companies
        )
        (ours if is_ours else theirs).extend((party.name, *party.short_names))
    return Sides(ours, theirs) if ours else None


def _is_known_as(party: Party, name: str) -> bool:
    return any(same_company(name, short) for short in party.short_names)
