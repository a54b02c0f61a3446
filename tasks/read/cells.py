"""Paragraphs and table rows of the formats that flow: HTML and Word."""

from .characters import SOFT_HYPHEN, tidy
from .lines import PAGE_BREAK, Line
from .wording import MARKER

Run = tuple[str, bool]  # text, and whether it is bold or italic

_LONGEST_CELL = 300  # characters; a table with longer cells only lays out prose
_BEFORE_FIGURE = frozenset(("$", "£", "€", "¥", "(", "$(", "US$"))
_AFTER_FIGURE = frozenset((")", "%", ")%", "%)", "% )", ") %"))


def paragraph(runs: list[Run], level: int = 0) -> list[Line]:
    """One line, or none if there are no words."""
    whole = "".join(text for text, _ in runs).replace(SOFT_HYPHEN, "")
    if not (text := tidy(whole)):
        return []
    emphasis = length = 0
    for run, is_emphatic in runs:
        length += len(run) - run.count(SOFT_HYPHEN)
        if is_emphatic:
            emphasis = length
        elif any(map(str.isalpha, run)) and not (length < 8 and MARKER.match(run.strip())):
            break
    else:
        emphasis = len(whole) if emphasis else 0
    return [Line(text, emphasis=len(tidy(whole[:emphasis])) if emphasis else 0, level=level)]


def table_row(cells: list[list[Line]]) -> list[Line]:
    """A row of data is one line. A row that lays out a clause gives that clause's paragraphs."""
    cells = [cell for cell in cells if cell]
    if len(cells) < 2:
        return cells[0] if cells else []
    first, second, *others = cells
    if len(first) == 1 and _is_label(first[0].text) and not _is_figure(cells[-1][-1].text):
        return table_row([[_joined([first[0], second[0]], " "), *second[1:]], *others])
    lines = [line for cell in cells for line in cell]
    if any(sum(len(line.text) for line in cell) > _LONGEST_CELL for cell in cells) and not (
        _is_figure(lines[-1].text)
    ):
        return lines
    if any(line.row or line.text == PAGE_BREAK for line in lines):
        return lines
    row = _joined(_glued([_joined(cell, " ") for cell in cells]), "\t")
    row.row = "\t" in row.text
    return [row]


def _is_label(text: str) -> bool:
    word, _, number = text.partition(" ")
    if word.lower() in ("item", "section", "article", "note") and 0 < len(number) < 7:
        return True
    return bool(MARKER.fullmatch(text)) or text in ("-", "–", "o", "*")


def _is_figure(text: str) -> bool:
    return len(text) < 25 and not any(map(str.isalpha, text))


def _glued(cells: list[Line]) -> list[Line]:
    """Filings put a figure's currency sign and closing bracket in cells of their own."""
    glued = cells[:1]
    for cell in cells[1:]:
        if cell.text in _AFTER_FIGURE or (
            glued[-1].text in _BEFORE_FIGURE and _is_figure(cell.text)
        ):
            glued[-1] = _joined([glued[-1], cell], "")
        else:
            glued.append(cell)
    return glued


def _joined(lines: list[Line], joint: str) -> Line:
    text, emphasis, offset = joint.join(line.text for line in lines), 0, 0
    for line in lines:
        if line.emphasis:
            emphasis = offset + line.emphasis
        if not line.emphasised and not (offset == 0 and _is_label(line.text)):
            break
        offset += len(line.text) + len(joint)
    return Line(text, emphasis=emphasis, level=lines[0].level if joint == " " else 0)
