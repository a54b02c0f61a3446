"""The review desk: the pages, and the API for decisions and exports."""

from fastapi import APIRouter, Depends
from fastapi.security import HTTPBearer

from . import decisions, document, downloads, evidence, frame, grid, playbooks, worklists
from .rendering import compile_templates

__all__ = ["compile_templates", "router"]

router = APIRouter()
for _pages in (frame, grid, document, evidence, worklists, playbooks):
    router.include_router(_pages.router, include_in_schema=False)
for _api in (decisions, downloads):
    router.include_router(
        _api.router, prefix="/api", dependencies=[Depends(HTTPBearer(auto_error=False))]
    )
