"""Registers the subcommands, and turns errors into messages and exit codes."""

import atexit
import gc
import sys
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from ..domain.errors import EverypageError, UsageError
from .doctor import doctor
from .evaluate import evaluate
from .link import link
from .position import position
from .report import report
from .results import results
from .review import review
from .serve import serve
from .terminal import printable
from .train import train
from .worker import worker

COMMANDS: dict[str, Callable[..., None]] = {
    "review": review,
    "results": results,
    "report": report,
    "link": link,
    "serve": serve,
    "worker": worker,
    "train": train,
    "eval": evaluate,
    "eval position": position,
    "doctor": doctor,
}


class _Commands(TyperGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        """`eval` takes files, so it cannot be a group: `eval position` is one name."""
        name = " ".join(args[:2])
        return super().resolve_command(ctx, [name, *args[2:]] if name in self.commands else args)


app = typer.Typer(
    cls=_Commands,
    help="Reviews long contracts and annual reports, and cites the page for every answer.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"everypage {version('everypage')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version)
    ] = False,
) -> None:
    pass


def _explained(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(*args: Any, **kwargs: Any) -> None:
        try:
            command(*args, **kwargs)
        except EverypageError as error:
            lines = map(printable, str(error).splitlines())
            print("Error:", "\n".join(lines), file=sys.stderr)
            raise typer.Exit(2 if isinstance(error, UsageError) else 1) from None

    return run


for _name, _command in COMMANDS.items():
    app.command(_name)(_explained(_command))


def main() -> None:
    gc.set_threshold(50_000)  # at the default of 700, collecting takes a tenth of a quick command
    atexit.register(gc.freeze)  # a last collection would only delay the exit
    # A terminal that lacks a character must not end the command.
    sys.stdout.reconfigure(errors="replace")  # pyright: ignore[reportAttributeAccessIssue]
    app(prog_name="everypage")
