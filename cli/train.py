"""`everypage train`."""

from pathlib import Path
from typing import Annotated

import typer

from .options import Decisions, Labels, Limit, PlaybookName, Skip
from .terminal import count


def train(
    labels: Labels = None,
    playbook: PlaybookName = None,
    decisions: Decisions = False,
    skip: Skip = 0,
    limit: Limit = None,
    examples: Annotated[
        Path | None, typer.Option(metavar="FILE", help="YAML with sample clauses by question id.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the weights here and do not put them to use."),
    ] = None,
) -> None:
    """Teach the finder a playbook's questions, from labels or from reviewers' decisions."""
    from rich.console import Console

    from ..configs.playbooks import load_playbook
    from ..configs.settings import load_settings
    from ..flows.labelled import LabelSources
    from ..flows.train import train_playbook
    from .scores import print_scores

    settings = load_settings(playbook=playbook)
    book = load_playbook(settings.playbook or "contract", settings.playbooks_folder)
    sources = LabelSources(labels or (), decisions, skip, limit)
    with Console(stderr=True).status("") as status:
        training = train_playbook(settings, book, sources, examples, output, status.update)

    print(f"Cross-validated on {count(training.documents, 'document')}:\n")
    notes = {
        question: f"{'new' if verdict.adopted else 'old kept'}: {verdict.reason}"
        for question, verdict in training.verdicts.items()
    }
    print_scores(training.cells, notes)
    if training.untrained:
        print(f"Too few examples to train: {', '.join(training.untrained)}.")
    if training.file is None:
        print("The new weights are no better, so the old ones stay in use.")
    else:
        print(f"Saved {training.file}." + ("" if output else " The next review uses them."))
