"""A Word file's styles, and the clause numbers that Word works out from them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from .numerals import numeral

Element = Any  # lxml ships no types

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_LEVELS = 9


def value(parent: Element, path: str) -> str | None:
    """A switch that is there without a value is on."""
    found = None if parent is None else parent.find(W + path.replace("/", f"/{W}"))
    return None if found is None else found.get(f"{W}val", "1")


def is_on(setting: str | None) -> bool:
    return setting not in (None, "0", "false", "off")


def integer(text: str | None, default: int) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 10 else default


def _by(root: Element, tag: str, key: str) -> dict[str, Element]:
    return {} if root is None else {item.get(W + key): item for item in root.iterfind(W + tag)}


class Styles:
    def __init__(self, root: Element) -> None:
        self._styles = _by(root, "style", "styleId")
        self._known: dict[tuple[str | None, str], str | None] = {}

    def lineage(self, style: str | None) -> Iterator[str]:
        seen = set()
        while style in self._styles and style not in seen:
            seen.add(style)
            yield style
            style = value(self._styles[style], "basedOn")

    def value(self, style: str | None, path: str) -> str | None:
        if (style, path) not in self._known:
            values = (value(self._styles[name], path) for name in self.lineage(style))
            self._known[style, path] = next((found for found in values if found), None)
        return self._known[style, path]

    def of_paragraph(self, paragraph: Element, path: str) -> str | None:
        return value(paragraph, path) or self.value(value(paragraph, "pPr/pStyle"), path)

    def heading_level(self, paragraph: Element) -> int:
        return (integer(self.of_paragraph(paragraph, "pPr/outlineLvl"), _LEVELS) + 1) % 10


class Numbering:
    """Counts the numbered paragraphs, which must come in order."""

    def __init__(self, root: Element, styles: Styles) -> None:
        self._styles = styles
        self._lists = _by(root, "num", "numId")
        self._definitions = _by(root, "abstractNum", "abstractNumId")
        # Lists that share a definition share its counts.
        self._counts: dict[str | None, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str, int]] = set()

    def label(self, paragraph: Element) -> str:
        name = self._styles.of_paragraph(paragraph, "pPr/numPr/numId")
        if name not in self._lists:
            return ""
        definition = self._definition(name)
        levels = _by(self._definitions.get(definition or ""), "lvl", "ilvl")
        overrides = _by(self._lists[name], "lvlOverride", "ilvl")
        for override in overrides.values():
            levels |= _by(override, "lvl", "ilvl")
        depth = self._depth(paragraph, levels)
        if (level := levels.get(str(depth))) is None:
            return ""

        def start(at: int) -> int:
            first = value(overrides.get(str(at)), "startOverride")
            return integer(first or value(levels.get(str(at)), "start"), 0)

        counts = self._counts[definition]
        if value(overrides.get(str(depth)), "startOverride") and (name, depth) not in self._begun:
            counts.pop(depth, None)
        self._begun.add((name, depth))
        counts[depth] = counts[depth] + 1 if depth in counts else start(depth)
        for other in range(depth):
            counts.setdefault(other, start(other))
        for other in range(depth + 1, _LEVELS):
            if depth < integer(value(levels.get(str(other)), "lvlRestart"), other):
                counts.pop(other, None)

        def written(placeholder: re.Match[str]) -> str:
            at = int(placeholder[1]) - 1
            style = value(levels.get(str(at)), "numFmt") or "decimal"
            is_legal = is_on(value(level, "isLgl")) and style != "decimalZero"
            return numeral(counts.get(at, start(at)), "decimal" if is_legal else style)

        if value(level, "numFmt") == "bullet":
            return "•"
        return re.sub(r"%([1-9])", written, value(level, "lvlText") or "")

    def _definition(self, name: str) -> str | None:
        definition = value(self._lists[name], "abstractNumId")
        if style := value(self._definitions.get(definition or ""), "numStyleLink"):
            linked = self._lists.get(self._styles.value(style, "pPr/numPr/numId") or "")
            return value(linked, "abstractNumId") or definition
        return definition

    def _depth(self, paragraph: Element, levels: dict[str, Element]) -> int:
        if value(paragraph, "pPr/numPr/ilvl") is None:
            by_style = {value(level, "pStyle"): depth for depth, level in levels.items()}
            for style in self._styles.lineage(value(paragraph, "pPr/pStyle")):
                if style in by_style:
                    return integer(by_style[style], 0)
        return integer(self._styles.of_paragraph(paragraph, "pPr/numPr/ilvl"), 0)
