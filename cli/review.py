"""`everypage review`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer

from .options import Fast, Server
from .terminal import count, one_line


def review(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Files or folders.")],
    playbook: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|FILE",
            help="contract, annual_report or your own. Default: the one for each document's kind.",
        ),
    ] = None,
    server: Server = None,
    fast: Fast = False,
    company: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="One of your own companies, to see whom a clause binds."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Read and review unchanged documents again.")
    ] = False,
    replace_model: Annotated[
        bool,
        typer.Option(
            "--replace-model", help="Let a run without a server replace a model's review."
        ),
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only estimate the requests and tokens.")
    ] = False,
) -> None:
    """Review documents and store the answers."""
    from ..flows import review_documents
    from .overview import print_overview

    settings = {
        "playbook": playbook,
        "server": server,
        "fast": fast or None,
        "own_companies": company or None,
        "replace_model": replace_model or None,
    }
    if dry_run:
        return _print_forecast(paths, settings)
    try:
        with _progress_bar() as progress:
            batch = review_documents(paths, force=force, progress=progress, **settings)
    except KeyboardInterrupt:
        print("Stopped. What was finished is stored; run it again to go on.", file=sys.stderr)
        raise typer.Exit(130) from None
    print_overview(batch)
    if batch.failed:
        raise typer.Exit(1)


def _print_forecast(paths: list[str], flags: dict[str, Any]) -> None:
    import asyncio

    from ..configs.settings import load_settings
    from ..flows.dry_run import forecast

    total = asyncio.run(forecast(load_settings(**flags), paths))
    for file, cause in total.left_out.items():
        print(one_line(f"Left out {file}: {cause}"))
    print(
        f"{count(total.documents, 'document')} of {total.cost.document_tokens:,} tokens: about "
        f"{count(total.cost.requests, 'request')} and {total.cost.prompt_tokens:,} prompt tokens "
        "to compute. Nothing was asked or stored."
    )


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeElapsedColumn())
    with progress.Progress(
        progress.SpinnerColumn(),
        "Reviewing",
        *columns,
        console=Console(stderr=True),
        transient=True,
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
