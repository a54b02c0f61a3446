"""The numbers that a filing tags in inline XBRL."""

import re
from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from decimal import Decimal

from ...domain.document import Span, TaggedFact
from .lines import Line

# Noncharacters, which no document uses. They carry a fact's place through the joining of cells.
OPENS, CLOSES = "\ufdd0", "\ufdd1"
_MARKS = re.compile(f"([{OPENS}{CLOSES}])")


class InlineXbrl:
    """Is told of a page's tags as they are parsed."""

    def __init__(self) -> None:
        self._facts: list[Mapping[str, str]] = []
        self._contexts: dict[str, dict[str, str]] = defaultdict(dict)
        self._units: dict[str, list[str]] = defaultdict(list)
        self._current = ""

    def add_fact(self, attributes: Mapping[str, str]) -> None:
        self._facts.append(attributes)

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        """For a tag in the hidden header."""
        name = tag.rpartition(":")[2]
        if name in ("context", "unit"):
            self._current = attributes.get("id", "")
        elif name in ("segment", "scenario"):
            self._contexts[self._current]["dimension"] = name

    def data(self, tag: str, text: str) -> None:
        name = tag.rpartition(":")[2]
        if name == "measure":
            self._units[self._current].append(text.strip().rpartition(":")[2])
        elif name in ("instant", "startdate", "enddate"):
            context = self._contexts[self._current]
            context[name] = context.get(name, "") + text.strip()

    def place(self, lines: list[Line]) -> None:
        """Takes the marks out of the lines, and gives each line its facts."""
        facts = iter(self._facts)
        for line in lines:
            if OPENS not in line.text and CLOSES not in line.text:
                continue
            text, opened, placed = "", [], []
            for part in _MARKS.split(line.text):
                if part == OPENS:
                    opened.append((len(text), next(facts)))
                elif part != CLOSES:
                    text += part.lstrip(" ") if text[-1:] in " \t" else part
                elif opened:
                    start, attributes = opened.pop()
                    shown = text[start:].rstrip()
                    placed.append(self._fact(Span(start, start + len(shown)), shown, attributes))
            line.emphasis = len(_MARKS.sub("", line.text[: line.emphasis]))
            line.text, line.facts = text.rstrip(), tuple(filter(None, placed))

    def _fact(self, span: Span, shown: str, attributes: Mapping[str, str]) -> TaggedFact | None:
        context = self._contexts.get(attributes.get("contextref", ""))
        if not context or "dimension" in context or not shown:
            return None
        try:
            number = _number(shown, attributes.get("format", "")).scaleb(
                int(attributes.get("scale", 0))
            )
            start = context.get("startdate")
            return TaggedFact(
                span,
                attributes["name"],
                float(-number if attributes.get("sign") == "-" else number),
                "/".join(self._units[attributes.get("unitref", "")]),
                date.fromisoformat((context.get("instant") or context["enddate"])[:10]),
                date.fromisoformat(start[:10]) if start else None,
            )
        except ArithmeticError, KeyError, ValueError:
            return None  # written in words, or tagged wrongly: the text still has it


def _number(shown: str, form: str) -> Decimal:
    if "zero" in form or "dash" in form:
        return Decimal(0)
    if re.search("comma-?decimal|numdotcomma|numspacecomma", form):
        shown = shown.replace(".", "").replace(",", ".")
    return Decimal(re.sub(r"[^\d.]", "", shown))
