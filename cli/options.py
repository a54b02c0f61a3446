"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Server = Annotated[
    str | None, typer.Option(metavar="URL", help="A vLLM server, as in http://host:8000/v1.")
]
Fast = Annotated[
    bool, typer.Option("--fast", help="Send the model only the passages that the finder picks.")
]
Labels = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[LABELS]...",
        help="JSON files in the layout of CUAD or ContractNLI. Default: the stored decisions.",
    ),
]
PlaybookName = Annotated[str | None, typer.Option(metavar="NAME|FILE", help="Default: contract.")]
Decisions = Annotated[
    bool, typer.Option("--decisions", help="Use the stored decisions as well as the files.")
]
Skip = Annotated[int, typer.Option(metavar="N", min=0, help="Leave out the first N documents.")]
Limit = Annotated[int | None, typer.Option(metavar="N", min=1, help="Use N documents at most.")]
