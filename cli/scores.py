"""The tables that `everypage eval` and `everypage train` print."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from ..tasks.evaluate.scores import Cell, by_question, calibration, pool
from .terminal import one_line

_WIDTH_IN_A_PIPE = 200
_MEASURES = {
    "f1": ("F1", ".3f"),
    "jaccard": ("Jaccard", ".3f"),
    "precision": ("Precision", ".3f"),
    "silent_misses": ("Silent", ".1%"),
    "review_load": ("Review", ".1%"),
    "top_three": ("Top 3", ".1%"),
    "right_values": ("Values", ".1%"),
}
_ALL = "All"


def print_scores(cells: Sequence[Cell], notes: Mapping[str, str] | None = None) -> None:
    """A row per question and one for all, with a last column of `notes` on the weights."""
    total = pool(cells)
    measures = {name: form for name, form in _MEASURES.items() if getattr(total, name) is not None}
    rows = [
        [
            question,
            f"{scores.labelled}/{scores.cells}",
            *(figure(getattr(scores, name), form) for name, (_, form) in measures.items()),
            *([notes.get(question, "")] if notes else []),
        ]
        for question, scores in [*by_question(cells).items(), (_ALL, total)]
    ]
    titles = ["Question", "Labelled", *(title for title, _ in measures.values())]
    print_table([*titles, *(["Weights"] if notes else [])], rows)


def print_calibration(cells: Sequence[Cell]) -> None:
    rows = [
        [
            f"{band.start:.0%} to {band.end:.0%}",
            str(band.cells),
            f"{band.stated:.1%}",
            f"{band.actual:.1%}",
        ]
        for band in calibration(cells)
    ]
    print_table(["Chance of a clause", "Cells", "Stated", "Labelled"], rows)


def print_causes(cells: Sequence[Cell], each: bool) -> None:
    missed = [cell for cell in cells if cell.cause]
    causes = Counter(cell.cause or "" for cell in missed)
    print_table(
        ["Cause of a miss", "Cells"], [[cause, str(n)] for cause, n in causes.most_common()]
    )
    for cell in missed if each else ():
        print(f"{one_line(cell.document)}\t{cell.question}\t{cell.status}\t{cell.cause}")


def print_comparison(before: Sequence[Cell], after: Sequence[Cell]) -> None:
    """Both runs must hold the same cells."""
    old, new = by_question(before), by_question(after)
    rows = [[id, *_change(old[id].f1, new[id].f1, ".3f")] for id in new if old[id].f1 != new[id].f1]
    print_table(["F1 of", "Baseline", "This run", "Gain"], rows)
    first, second = pool(before), pool(after)
    rows = [
        [title, *_change(getattr(first, name), getattr(second, name), form)]
        for name, (title, form) in _MEASURES.items()
        if getattr(second, name) is not None
    ]
    print_table([f"The {len(after):,} cells of both runs", "Baseline", "This run", "Gain"], rows)


def _change(before: float | None, after: float | None, form: str) -> list[str]:
    gain = after / before - 1 if before and after is not None else None
    return [figure(before, form), figure(after, form), figure(gain, "+.1%")]


def figure(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)


def print_table(titles: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    if not rows:
        return
    console = Console(highlight=False, markup=False, emoji=False)
    if not console.is_terminal:
        console.width = _WIDTH_IN_A_PIPE
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1))
    for title in titles:
        if title in (titles[0], "Weights"):
            table.add_column(title, overflow="fold")
        else:
            table.add_column(title, justify="right", no_wrap=True)
    for row in rows:
        table.add_row(*map(one_line, row), style="bold" if row[0] == _ALL else None)
    console.print(table)
    console.print()
