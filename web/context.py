"""What a route can ask for, by annotating a parameter."""

from typing import Annotated

from fastapi import Depends, Request

from ..configs.settings import Settings
from ..flows.service.viewing import Viewing
from ..storage import Database
from .access import Keys


async def _database(request: Request) -> Database:
    return request.app.state.database


async def _settings(request: Request) -> Settings:
    return request.app.state.settings


async def _keys(request: Request) -> Keys:
    return request.app.state.keys


async def _viewing(request: Request) -> Viewing:
    return request.state.viewing


AppDatabase = Annotated[Database, Depends(_database)]
AppSettings = Annotated[Settings, Depends(_settings)]
AppKeys = Annotated[Keys, Depends(_keys)]
AppViewing = Annotated[Viewing, Depends(_viewing)]
