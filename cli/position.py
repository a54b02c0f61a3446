"""`everypage eval position`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .options import Fast, Server
from .output import write_file
from .terminal import count, one_line

if TYPE_CHECKING:
    from ..flows.position import PositionTest

_BARS = "▁▂▃▄▅▆▇█"


def position(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="A contract, or a .jsonl(.gz) file of “Lost in the Middle”."
        ),
    ],
    server: Server = None,
    method: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Only this way of asking, as in plain or best-3."),
    ] = None,
    skip: Annotated[int, typer.Option(metavar="N", min=0, help="Leave out N questions.")] = 0,
    limit: Annotated[int, typer.Option(metavar="N", min=1, help="Ask N at most.")] = 100,
    size: Annotated[
        int | None, typer.Option(metavar="N", min=3, help="Passages for each question.")
    ] = None,
    positions: Annotated[
        int, typer.Option(metavar="N", min=1, help="Positions to try. 1 is the middle alone.")
    ] = 3,
    fast: Fast = False,
    curves: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the curves as SVG.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save every answer as JSON.")
    ] = None,
    save_profile: Annotated[
        bool,
        typer.Option("--save-profile", help="Also try other settings, and keep any that win."),
    ] = False,
) -> None:
    """Measure what a model loses in the middle of a prompt, and what each remedy wins back."""
    import asyncio

    from rich.console import Console

    from ..configs.settings import load_settings
    from ..flows.position import run_position_test
    from ..tasks.position.chart import draw_curves
    from ..tasks.position.methods import check_method
    from ..tasks.position.sources import read_task

    settings = load_settings(server=server, fast=fast or None)
    for name in method or ():
        check_method(name)
    task = read_task(file, settings, size, skip, limit)
    with Console(stderr=True).status("") as status:

        def progress(name: str, done: int, total: int) -> None:
            status.update(f"{name}: {done} of {total}")

        test = asyncio.run(
            run_position_test(settings, task, method or (), positions, save_profile, progress)
        )
    title = one_line(f"{test.model}, {test.task}, {count(test.questions, 'question')}")
    print(f"{title}. Accuracy by the position of the right passage, with 95% intervals:\n")
    _print_curves(test)
    if save_profile and not test.changes:
        print("No other setting won by more than the noise, so the profile stays as it is.")
    elif save_profile:
        changes = ", ".join(f"{name} = {value}" for name, value in test.changes.items())
        print(f"Saved {changes} in {test.profile}. Reviews use it where you set no other value.")
    if curves:
        write_file(curves, [draw_curves(title, test.curves, test.size).encode()])
    if output:
        write_file(output, [test.to_json()])


def _print_curves(test: PositionTest) -> None:
    from ..tasks.position.cases import middle
    from ..tasks.position.methods import PIPELINE, PLAIN
    from .scores import figure, print_table

    plain = next((c.accuracy[middle(test.size)] for c in test.curves if c.method == PLAIN), None)
    rows = [
        [
            f"{curve.method} --fast" if test.fast and curve.method == PIPELINE else curve.method,
            *(f"{a.share:.0%} ({100 * a.low:.0f}-{100 * a.high:.0f})" for a in points),
            "".join(_BARS[round(a.share * (len(_BARS) - 1))] for a in points),
            figure(curve.worst / plain.share - 1 if plain and plain.share else None, "+.0%"),
            figure(curve.token_cost, ".2f"),
        ]
        for curve in test.curves
        if (points := curve.accuracy.values())
    ]
    places = (f"{place} of {test.size}" for place in test.curves[0].accuracy)
    print_table(["Method", *places, "Curve", "Gain", "Token cost"], rows)
    print("Gain is a method's worst position against the plain prompt's middle.")
    if not test.reranked:
        print("Passages were ranked by their words: set EVERYPAGE_RERANK_SERVER to do better.")
