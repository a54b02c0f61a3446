"""`everypage eval`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ..domain.errors import UsageError
from .options import Decisions, Fast, Labels, Limit, PlaybookName, Server, Skip
from .output import write_file
from .terminal import count, one_line


def evaluate(
    labels: Labels = None,
    playbook: PlaybookName = None,
    decisions: Decisions = False,
    skip: Skip = 0,
    limit: Limit = None,
    document: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only names that contain this.")
    ] = None,
    question: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Score only this question.")
    ] = None,
    files: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Read the original files, not the labels' own text."),
    ] = None,
    values: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="CUAD's master_clauses.csv, to score values."),
    ] = None,
    server: Server = None,
    fast: Fast = False,
    misses: Annotated[bool, typer.Option("--misses", help="List each miss and its cause.")] = False,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the run as JSON.")
    ] = None,
    run: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Show a saved run; review nothing.")
    ] = None,
    baseline: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Compare with this saved run.")
    ] = None,
) -> None:
    """Score a playbook against labels or reviewers' decisions, and trace each miss."""
    from ..configs.playbooks import load_playbook
    from ..configs.settings import load_settings
    from ..flows.evaluate import evaluate_playbook, load_evaluation
    from ..flows.labelled import LabelSources
    from ..tasks.evaluate.scores import shared_cells
    from .scores import print_calibration, print_causes, print_comparison, print_scores

    if run and (labels or decisions or files or values or server or document or skip or limit):
        raise UsageError("--run shows a saved run, so it takes no labels, documents or server.")
    earlier = load_evaluation(baseline) if baseline else None
    if run:
        evaluation = load_evaluation(run)
    else:
        settings = load_settings(playbook=playbook, server=server, fast=fast or None)
        book = load_playbook(settings.playbook or "contract", settings.playbooks_folder)
        _check_questions(question or [], {each.id for each in book.questions})
        sources = LabelSources(labels or (), decisions, skip, limit, document or ())
        evaluation = evaluate_playbook(settings, book, sources, files, values)
    if output:
        write_file(output, [evaluation.to_json()])
    _check_questions(question or [], {cell.question for cell in evaluation.cells})
    cells = [cell for cell in evaluation.cells if not question or cell.question in question]

    documents = count(evaluation.documents, "document")
    print(one_line(f"{evaluation.playbook}, {documents}, {evaluation.engine}:"), end="\n\n")
    print_scores(cells)
    print_calibration(cells)
    print_causes(cells, each=misses)
    if evaluation.trained_on:
        seen = f"{evaluation.trained_on:,} of these documents"
        print(f"The weights were trained on {seen}, so expect lower scores on new ones.")
    if earlier:
        before, after = shared_cells(earlier.cells, cells)
        if not after:
            raise UsageError(f"{baseline}: that run shares no document and question with this one")
        print_comparison(before, after)
    for failure in evaluation.failures:
        print("Failed:", one_line(failure), file=sys.stderr)
    if evaluation.failures:
        raise typer.Exit(1)


def _check_questions(asked: list[str], known: set[str]) -> None:
    if unknown := [id for id in asked if id not in known]:
        raise UsageError(f"--question: there is no labelled question {', '.join(unknown)}")
