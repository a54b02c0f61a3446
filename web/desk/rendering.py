"""Turns templates and errors into pages."""

import hashlib
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.routing import APIRoute
from pydantic import Field
from starlette.datastructures import URL

from ...domain.errors import EverypageError, UnreadableDocument, UsageError
from ...flows.decide import Superseded
from ...flows.dossier import NoSuchReview
from ...flows.recipes import UNSORTED
from ...tasks.export.report import environment

# No inline script or style, and nothing from another host.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
ROWS_PER_PAGE = 50
STATIC_FOLDER = Path(__file__).parent / "static"

PageNumber = Annotated[int, Field(ge=1, le=1_000_000)]


def playbook_label(name: str) -> str:
    return "Not reviewed" if name == UNSORTED.name else _capital(name.replace("_", " "))


def _capital(text: str | None) -> str:
    return text[:1].upper() + text[1:] if text else ""


def _percent(share: float) -> str:
    """A machine's 99.7% must not be rounded to certainty."""
    return f"{min(max(share, 0.01), 0.99):.0%}"


def _static_url() -> str:
    """It changes with the files, so browsers may keep them for good."""
    content = b"".join(file.read_bytes() for file in sorted(STATIC_FOLDER.iterdir()))
    return f"/static/{hashlib.sha256(content).hexdigest()[:12]}"


_templates = environment(str(__package__))
_templates.filters.update(playbook_label=playbook_label, sentence=_capital, percent=_percent)
_templates.globals.update(
    static=_static_url(), scripts=sorted(file.name for file in STATIC_FOLDER.glob("*.js"))
)


def compile_templates() -> None:
    """At the start, so that nobody's first visit waits for it."""
    for name in _templates.list_templates():
        _templates.get_template(name)


def render(request: Request, template: str, code: int = 200, /, **values: Any) -> HTMLResponse:
    caller = getattr(request.state, "caller", None)
    page = _templates.get_template(template).render(
        caller=caller,
        may_review=bool(caller and caller.may("review")),
        may_administer=bool(caller and caller.may("admin")),
        **values,
    )
    return HTMLResponse(page, code, {"content-security-policy": POLICY})


@dataclass(frozen=True, slots=True)
class Paging:
    url: URL
    number: int
    size: int = ROWS_PER_PAGE

    @property
    def rows(self) -> slice:
        return slice((self.number - 1) * self.size, self.number * self.size)

    def link(self, number: int) -> str:
        return f"?{self.url.include_query_params(page=number).query}"


class DeskRoute(APIRoute):
    """Gives an error its status, and shows it as a page to a browser that asked for one."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def explained(request: Request) -> Response:
            wants_page = "text/html" in request.headers.get("accept", "")
            try:
                return await handle(request)
            except RequestValidationError as error:
                if not wants_page:
                    raise
                problems = (f"{each['loc'][-1]}: {each['msg']}" for each in error.errors())
                code, heading, message = 422, "This address is not valid", "\n".join(problems)
            except EverypageError as error:
                (code, heading), message = _kind_of(error), str(error)
            if wants_page:
                return render(request, "error.html", code, heading=heading, message=message)
            return JSONResponse({"detail": message}, code)

        return explained


def _kind_of(error: EverypageError) -> tuple[int, str]:
    if isinstance(error, NoSuchReview):
        return 404, "It is not here"
    if isinstance(error, Superseded):
        return 409, "It has changed"
    if isinstance(error, UsageError | UnreadableDocument):
        return 422, "That cannot be done"
    return 503, "The service has a fault"
