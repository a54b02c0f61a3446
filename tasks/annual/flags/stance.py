"""Does a sentence assert what it mentions, deny it, or only suppose it?"""

import re
from enum import Enum, auto
from functools import cache

from ....configs.disclosures import load_wording

_REACH = 400  # characters: no "if" or "not" governs anything further away
# In words. Further from the mention than this, a person has to say what it governs.
_NEGATION_REACH, _HEDGE_REACH = 5, 16
# The rest of a line, and the next line too if it starts with a box.
_BOXES = re.compile(r"[^\n]{0,120}(?:\n\s*(?:yes\b|[☒☑√✓■☐□\[])[^\n]{0,60})?", re.IGNORECASE)


class Stance(Enum):
    ASSERTED = auto()
    DENIED = auto()
    SUPPOSED = auto()
    UNCLEAR = auto()  # there is a "not" or an "if", but it may be about something else


def stance_on(mention: re.Match[str]) -> Stance:
    """`mention` is a match in a folded sentence."""
    cues = _cues()
    offset = max(mention.start() - _REACH, 0)
    start, end = mention.start() - offset, mention.end() - offset
    text = mention.string[offset : mention.end() + _REACH]
    text = cues["idioms"].sub(_blank, text)
    text = cues["asides"].sub(
        lambda aside: (
            _blank(aside) if start < aside.start() < end or aside.end() <= start else aside[0]
        ),
        text,
    )

    statement = _last_end(cues["statement_ends"], text, start)
    stance = _stance_within(text, statement, start, end)
    sequel = _last_end(cues["sequels"], text, start)
    if stance is not Stance.SUPPOSED or sequel <= statement:
        return stance
    # "We may need cash, and doubt exists": the mention has a clause of its own. That clause may
    # still be a part of an "if", so it never raises a flag by itself.
    main_clause_follows = not cues["modals"].search(text, statement, sequel)
    if main_clause_follows and cues["modals"].search(text, end):
        return stance
    stance = _stance_within(text, sequel, start, end)
    return Stance.UNCLEAR if stance is Stance.ASSERTED else stance


def _stance_within(text: str, statement: int, start: int, end: int) -> Stance:
    """On the mention from `start` to `end`, by the words from `statement` on."""
    cues = _cues()
    clause = max(statement, _last_end(cues["clause_ends"], text, start))
    lead, tail = text[clause:end], cues["tail_ends"].split(text[end:], maxsplit=1)[0]
    if cues["conditions"].search(text[statement:end].lstrip(" ,")):
        return Stance.SUPPOSED
    if cues["denials"].search(lead) or cues["late_denials"].search(tail):
        return Stance.DENIED
    verb_onward = text[max(clause, _last_end(cues["facts"], text, start)) : end]
    if cues["late_possibilities"].search(tail):
        return Stance.SUPPOSED
    if hedges := list(cues["possibilities"].finditer(verb_onward)):
        between = verb_onward[hedges[-1].end() : len(verb_onward) - (end - start)]
        return Stance.SUPPOSED if _is_within(between, _HEDGE_REACH) else Stance.UNCLEAR
    if negations := list(cues["negations"].finditer(lead)):
        between = text[clause + negations[-1].end() : start]
        return Stance.DENIED if _is_within(between, _NEGATION_REACH) else Stance.UNCLEAR
    return Stance.UNCLEAR if cues["conditions"].search(tail) else Stance.ASSERTED


def supposes(lead_in: str) -> bool:
    """Whether the items of a list with this folded lead-in are only things that could happen."""
    cues = _cues()
    return any(cues[name].search(lead_in) for name in ("conditions", "late_possibilities", "lists"))


def tick_after(text: str, offset: int) -> tuple[Stance, int] | None:
    """What the tick boxes that follow `offset` say, and where they end."""
    boxes = _BOXES.match(text, offset)
    following = boxes[0].lower() if boxes else ""
    meanings = {"ticked": Stance.ASSERTED, "applies": Stance.UNCLEAR, "unticked": Stance.DENIED}
    for name, stance in meanings.items():
        if tick := _cues()[name].search(following):
            return stance, offset + tick.end()
    return None


@cache
def _cues() -> dict[str, re.Pattern[str]]:
    wording = load_wording("stance")
    return {name: re.compile("|".join(cues.splitlines())) for name, cues in wording.items()}


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _last_end(boundary: re.Pattern[str], text: str, before: int) -> int:
    ends = (match.end() for match in boundary.finditer(text))
    return max((end for end in ends if end <= before), default=0)


def _is_within(text: str, words: int) -> bool:
    # Two Chinese characters make about one word.
    return len(re.findall(r"[\u4e00-\u9fff]{1,2}|[^\s\u4e00-\u9fff]+", text)) <= words
