"""The list of parties in a sentence: `Acme, Inc., a Delaware corporation ("Acme"), and Bo Li`.

Each party is a name and then a description, which holds addresses and other names too. So a name
starts a new party only after words that join two parties.
"""

import re

from .companies import (
    Party,
    cleaned,
    could_be_a_party,
    has_legal_form,
    is_company,
    is_role,
    is_withheld,
    name_at,
)
from .places import find_places

_BRACKETS = re.compile(r"\((?:[^()]|\([^()]{0,200}\)){0,400}\)")
_NUMBER = r"(?:\((?:\d|[a-eA-E]|i{1,3}|i?v)\)|(?<![\w(.-])\d[.)](?= [A-Z]))"
_CLOSING = re.compile(
    r"\b(?:WHEREAS|Whereas|RECITALS?|Recitals|W ?I ?T ?N ?E ?S|Witnesseth|BACKGROUND|Background"
    r"|INTRODUCTION|NOW,? THEREFORE|In consideration|IN CONSIDERATION|ARTICLE|AGREED|CONTENTS"
    r"|(?<!this )(?:Agreement|AGREEMENT)|promulgated"
    r"|(?:agrees?|confirms?|means|desires?|understands?|entered into)\b)"
    r"|(?:(?<=[)\"])|(?<=[a-z\d]{5})|(?<=[A-Z]{5}))\.\"? (?![- ]*(?i:and\b|herein)|[(\da-z])"
    r"|\. (?=(?:The|This|Each|For|In|It|Under) |1\.)"
)
_JOINT = re.compile(
    r"(?:[,;.]? ?(?:- ?)*(?P<and>\b(?:and|AND|And|together with|in favou?r of)\b(?!/)|(?<=[)\"] )&)"
    rf"|[,;]|(?<=\)) (?=[A-Z])|(?={_NUMBER}))[ ,:-]*(?:{_NUMBER} ?)?"
)
# What may stand before a name: an article, a label such as "Party B:", or a trade.
_LEAD_IN = re.compile(
    r"(?:on the (?:one|other) (?:hand|part), |[Tt]he undersigned, (?=[A-Z])"
    r"|its (?:[\w-]+ ){0,2}(?:subsidiary|affiliate|parent),? (?=[A-Z]))?"
    r"(?:(?:the )?(?!You)[A-Z]\w+(?: [A-Z]\w*)?: |\([A-Z]\w+\) "
    r"|(?!an? )(?:[a-z]+ )?[a-z]+er, (?=[A-Z]))?"
    r"(?:the (?=[A-Z]))?"
)
_SHORT_NAME = re.compile(
    r"\" ?([A-Z][^\"()]{0,40}?|[a-z][\w-]{1,20})[,. ]{0,2}\""
    r"|\((?:[Tt]he |hereinafter,? |as )?'?([A-Z][\w&-]*(?: [A-Z][\w&-]*)?)'?\)"
    r"|(?:referred to as|called) (?:the )?([A-Z][\w-]*(?: [A-D]\b)?)"
)
_DESCRIBED = re.compile(
    r",? ?(?:\(|(?:an?|An?|being|herein\w*|whose|having|residing|located|incorporated|of|with) )"
)
_KIND_OF_PERSON = re.compile(r",? (?:an?|An?) | ?\((?:[a-z ,]{0,40})\"")
_ENDS_A_PARTY = re.compile(r"(?:[)\";]|\b(?:hand|part|side))[ ,;.\d]{0,3}$", re.I)
_SEVERAL = re.compile(
    r"\b(?:(?:together|collectively)(?! with)|jointly|each|both|one (?:hand|part))\b"
)
_OPENS_A_NAME = re.compile(rf"(?:(?i:and)|{_NUMBER}) $")
_IN_A_NAME = re.compile(r"(?:[A-Z][\w.]* ){0,2}[A-Z][a-z]+$")
_REFERS_ELSEWHERE = re.compile(
    r"(?:[Tt]he|[Ee]ach|[Tt]hose|[Cc]ertain) (?:(?![A-Z]\w* and )[^,;()\"]){0,80}?\b(?:listed"
    r"|identified|named|set forth|set out|specified|signator|part(?:y|ies) (?:here|there)to)"
    r"(?:(?! and )[^,;()\"]){0,60}|the (?:undersigned|above.named)(?: [A-Z]\w+)?|you\b"
    r"|THE [A-Z ]{3,60}(?:HERE|THERE)(?:TO|IN)\b"
)
_NAMELESS = re.compile(r"[Aa]n? (?![^,;()]{0,40}(?:subsidiary|affiliate|member))[^,;()\"]{3,80}")


def introduced(text: str) -> list[Party]:
    """The parties of the list with which `text` starts. It must come from `tidy`."""
    outside = _BRACKETS.sub(_blanked, text)
    if closing := _CLOSING.search(outside, 5):
        text, outside = text[: closing.start() + 1], outside[: closing.start() + 1]
    opening = re.match(rf"[ ,:-]*(?:{_NUMBER} ?)?", text)
    if not (first := opening and _head_at(text, opening.end())):
        return []
    heads = [first]
    for joint in _JOINT.finditer(outside):
        if joint.start() < heads[-1].end() - 1:
            continue
        head = _head_at(text, joint.end())
        if not head and joint["and"] and _is_set_off(joint):
            head = _NAMELESS.match(text, joint.end())
        if head and _starts_a_party(head, joint, heads[-1]):
            heads.append(head)
    return _parties(heads, text)


def short_names(description: str) -> tuple[str, ...]:
    found = (match[match.lastindex or 0] for match in _SHORT_NAME.finditer(description))
    return tuple(filter(could_be_a_party, found))


def _blanked(brackets: re.Match[str]) -> str:
    """What stands in brackets joins no parties and ends no list."""
    is_number = re.fullmatch(_NUMBER, brackets[0])
    return brackets[0] if is_number else f"({'·' * (len(brackets[0]) - 2)})"


def _head_at(text: str, offset: int) -> re.Match[str] | None:
    lead_in = _LEAD_IN.match(text, offset)
    start = lead_in.end() if lead_in else offset
    is_named_here = text[offset:start].lower().endswith("undersigned, ")
    elsewhere = None if is_named_here else _REFERS_ELSEWHERE.match(text, offset)
    return elsewhere or name_at(text, start) or name_at(text, offset)


def _is_set_off(joint: re.Match[str]) -> bool:
    """Whether the joint follows a bracket, a semicolon or "of the one part"."""
    return bool(_ENDS_A_PARTY.search(joint.string, max(0, joint.start() - 8), joint.start() + 1))


def _is_name(head: re.Match[str]) -> bool:
    return head.re not in (_REFERS_ELSEWHERE, _NAMELESS) and not is_role(head[0])


def _parties(heads: list[re.Match[str]], text: str) -> list[Party]:
    parties: list[Party] = []
    end = len(text)
    shared: tuple[str, ...] = ()  # as in `A and B (together, the "Sellers")`
    for number, head in reversed(list(enumerate(heads))):
        description = text[head.end() : end]
        if _is_half_a_name(heads, number):
            parties[0] = parties[0]._replace(name=head[0] + description + parties[0].name)
        else:
            own = short_names(description)
            parties.insert(0, Party(cleaned(head[0].strip()), own or shared, _is_name(head)))
            shared = (own[-1:] if _SEVERAL.search(description) else ()) if own else shared
        end = head.start()
    return parties


def _is_half_a_name(heads: list[re.Match[str]], number: int) -> bool:
    """As "Lund" in `Lund and Hale Ltd ("Seller") and Acme`: a list does not have two "and"s."""
    if len(heads) < 3 or not _runs_on(heads, number) or _runs_on(heads, number - 1):
        return False
    following = heads[number + 1]
    text, end = following.string, following.end()
    is_first = number == 0 or _OPENS_A_NAME.search(text[: heads[number].start()][-8:])
    is_one = (
        has_legal_form(following[0])
        or _KIND_OF_PERSON.match(text, end)
        or _runs_on(heads, number + 1)
    )
    return bool(is_first and is_one and not _SEVERAL.search(text, end, end + 60))


def _runs_on(heads: list[re.Match[str]], number: int) -> bool:
    """Whether a name without a legal form has nothing but "and" between it and the next."""
    if not 0 <= number < len(heads) - 1:
        return False
    head = heads[number]
    between = head.string[head.end() : heads[number + 1].start()]
    return between.lower() == " and " and _is_name(head) and not has_legal_form(head[0])


def _starts_a_party(head: re.Match[str], joint: re.Match[str], last: re.Match[str]) -> bool:
    if re.search(_NUMBER, joint[0]):
        return True
    if _is_place(head[0].removesuffix(" corporation")):
        return False
    description = head.string[last.end() : joint.start()]
    set_off = not description or _is_set_off(joint)
    if joint["and"]:
        return set_off or _follows_a_description(head, joint[0], description)
    if not _is_name(head):
        return set_off and bool(description and _KIND_OF_PERSON.match(head.string, head.end()))
    return _follows_a_comma(head, description, set_off)


def _follows_a_description(head: re.Match[str], joint: str, description: str) -> bool:
    """Not so the second half of "Berlin and Munich", unless the first half ends an address."""
    name, is_described = head[0], bool(_DESCRIBED.match(head.string, head.end()))
    is_over = bool(short_names(description)) or joint[0] in ",;."
    if not _is_name(head):
        return is_over
    if head.string.endswith(" the ", 0, head.start()):
        return bool(_KIND_OF_PERSON.match(head.string, head.end())) and is_over
    if has_legal_form(name) and " the " not in name.lower():
        return True
    before = _IN_A_NAME.search(description[-40:])
    if before and joint[0] == " " and not _ends_in_a_place(before[0]):
        return is_over and is_described and bool(re.search(r"\d", description[-60:]))
    return is_described or (" " in name and not is_withheld(name))


def _follows_a_comma(head: re.Match[str], description: str, set_off: bool) -> bool:
    """What follows a comma is mostly an address, or a part or a trade name of the same party."""
    name, text = head[0], head.string
    is_introduced = bool(_KIND_OF_PERSON.match(text, head.end()))
    if not set_off:
        is_person = text.startswith(", an individual", head.end())
        return is_person or (is_introduced and has_legal_form(name))
    if has_legal_form(name):
        return True
    is_listed = " " in name and bool(re.match(r",? and [A-Z]", text[head.end() : head.end() + 8]))
    return is_listed or (is_introduced and (bool(description) or is_company(name)))


def _is_place(name: str) -> bool:
    return any(place.end - place.start > len(name) - 3 for place in find_places(name))


def _ends_in_a_place(words: str) -> bool:
    return any(place.end == len(words) for place in find_places(words))
