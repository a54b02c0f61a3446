"""The FastAPI application."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.exceptions import HTTPException

from ..configs.settings import Settings
from ..domain.errors import EverypageError
from ..flows.service.viewing import Viewing, open_viewing
from ..storage import Database
from . import api, desk
from .access import Keys
from .errors import explain, explain_refusal
from .guard import Guard


def create_app(
    settings: Settings, database: Database, is_dispatching: Callable[[], bool] = lambda: True
) -> FastAPI:
    """The app only queues reviews. `is_dispatching` tells /health whether anything runs them."""
    app = FastAPI(
        title="everypage",
        version=version("everypage"),
        # FastAPI's own pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        lifespan=_lifespan,
    )
    keys = Keys(settings, database)
    app.state.settings, app.state.database, app.state.keys = settings, database, keys
    app.state.is_dispatching = is_dispatching
    app.add_middleware(Guard, settings=settings, keys=keys)
    app.add_exception_handler(EverypageError, explain)
    app.add_exception_handler(HTTPException, explain_refusal)
    app.include_router(api.router)
    app.include_router(desk.router)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[dict[str, Viewing]]:
    with open_viewing(app.state.settings.max_read_mb) as viewing:
        desk.compile_templates()
        yield {"viewing": viewing}
