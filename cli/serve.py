"""`everypage serve`."""

import logging
import signal
import socket
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ..domain.errors import UsageError
from .options import Server


def serve(
    port: Annotated[int | None, typer.Option(metavar="N", help="Default: 8400.")] = None,
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Default: this machine only.")
    ] = None,
    inbox: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Review files as they arrive here.")
    ] = None,
    source: Annotated[
        list[str] | None,
        typer.Option(metavar="DIR|URL", help="A folder or an s3:// URL to review each night."),
    ] = None,
    playbook: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE", help="Default: the one for each document's kind."),
    ] = None,
    server: Server = None,
    no_worker: Annotated[
        bool, typer.Option("--no-worker", help="Leave the reviews to `everypage worker`.")
    ] = False,
) -> None:
    """Serve the review desk and the API, and review on upload and each night."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    import uvicorn

    from ..configs.settings import load_settings
    from ..flows.service.running import exit_soon, running_service
    from ..storage import Database

    settings = load_settings(
        port=port, host=host, inbox=inbox, sources=source or None, playbook=playbook, server=server
    )
    with (
        suppress(KeyboardInterrupt),
        _reserve(settings.host, settings.port) as listener,
        Database.open(settings) as database,
        running_service(settings, database, reviews=not no_worker) as duties,
    ):
        from ..web.access import token_file
        from ..web.app import create_app

        app = create_app(settings, database, duties.is_connected)
        token = "EVERYPAGE_TOKEN" if settings.token else f"the token in {token_file(settings)}"
        logging.getLogger("everypage").info("Serving %s. Sign in with %s", settings.address, token)
        # No access log: a search's words are in its URL.
        config = uvicorn.Config(app, log_config=None, access_log=False, timeout_graceful_shutdown=5)
        uvicorn.Server(config).run([listener])
    exit_soon()


def _reserve(host: str, port: int) -> socket.socket:
    """Fails at once if the port is taken. Nothing can connect until the service is ready."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        raise UsageError(f"Cannot listen on {host}:{port}: {error.strerror}") from error
    return listener
