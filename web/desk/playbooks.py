"""The playbooks' page: add a question, try it on a few documents, and run it on all."""

import re
from typing import Annotated, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, ConfigDict

from ...configs.playbooks import load_playbook, parse_playbook, playbook_names
from ...configs.settings import Settings
from ...domain.errors import UsageError
from ...domain.playbook import AnswerType
from ...flows import playbooks
from ...flows.playbooks import Fields
from ...flows.service.requests import check_playbook, request_review
from ...flows.trial import try_playbook
from ...storage import Database, attempts
from ..access import Admin, Reader
from ..api.parameters import Id, Text
from ..context import AppDatabase, AppSettings
from .rendering import DeskRoute, render

router = APIRouter(route_class=DeskRoute, prefix="/playbooks")

SAMPLES_OFFERED = 30
TYPE_WORDS: dict[AnswerType, str] = {
    "yes_no": "Yes or no",
    "text": "Text",
    "date": "Date",
    "duration": "Period",
    "money": "Sum of money",
    "number": "Number",
    "choice": "One of several",
    "list": "List",
}


class QuestionForm(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True)

    name: Text  # of the playbook
    new: bool = False
    ask: Text
    title: Text
    type: AnswerType = "text"
    choices: Text = ""
    cues: Text = ""
    level: Literal["", "high", "medium", "low"] = ""
    when: Literal["found", "not_found"] = "found"
    document_id: list[Id] = []

    @property
    def question_id(self) -> str:
        if not (words := re.findall(r"\w+", self.title.lower())):
            raise UsageError("Give the column a heading with a letter or a digit in it.")
        return "_".join(words)[:100]

    @property
    def question(self) -> Fields:
        listed = {"choices": self.choices if self.type == "choice" else "", "cues": self.cues}
        fields = {"id": self.question_id, "title": self.title, "ask": self.ask, "type": self.type}
        return fields | {name: text for name, text in listed.items() if text}

    @property
    def rule(self) -> Fields | None:
        if not self.level:
            return None
        there = self.when == "found"
        return {
            "title": self.title if there else f"{self.title}: absent",
            "level": self.level,
            "reason": f"The document has {'such a' if there else 'no such'} clause.",
            "when": {"question": self.question_id, "status": self.when},
        }


@router.get("")
def playbooks_page(
    request: Request,
    database: AppDatabase,
    settings: AppSettings,
    caller: Reader,
    name: Text = "contract",
) -> Response:
    """An empty name asks for a new playbook."""
    file = playbooks.playbook_file(settings, name) if name else None
    playbook, fault = None, None
    try:
        playbook = parse_playbook(file.text, name) if file else None
    except UsageError as error:
        fault = str(error)
    with database.read() as connection:
        filed_as = playbook.name if playbook else ""
        documents = len(attempts.reviewed_with(connection, filed_as))
        samples = attempts.latest_read(connection, filed_as, SAMPLES_OFFERED)
    return render(
        request,
        "playbooks.html",
        name=name,
        names=playbook_names(settings.playbooks_folder),
        playbook=playbook,
        fault=fault,
        file=file,
        revision=playbooks.revision_of(file.text) if file else "",
        documents=documents,
        samples=samples,
        types=TYPE_WORDS,
        may_edit=caller.may("admin"),
    )


@router.post("/trial")
async def trial(
    request: Request,
    database: AppDatabase,
    settings: AppSettings,
    _: Admin,
    form: Annotated[QuestionForm, Form()],
) -> Response:
    draft = playbooks.draft_playbook(form.name, form.question, form.rule)
    trials = await try_playbook(database, settings, draft, form.document_id)
    return render(request, "trial.html", trials=trials)


@router.post("/questions")
def save_question(
    database: AppDatabase,
    settings: AppSettings,
    _: Admin,
    form: Annotated[QuestionForm, Form()],
    run: bool = False,
) -> dict[str, str]:
    """Says which page to go on to."""
    save = playbooks.create_playbook if form.new else playbooks.add_question
    save(settings, form.name, form.question, form.rule)
    return {"next": _run_on_all(database, settings, form.name) if run else _page_of(form.name)}


@router.post("/source")
def save_source(
    settings: AppSettings,
    _: Admin,
    name: Annotated[Text, Form()],
    text: Annotated[str, Form()],
    revision: Annotated[Text, Form()],
) -> dict[str, str]:
    playbooks.rewrite_playbook(settings, name, text, revision)
    return {"next": _page_of(name)}


@router.post("/run")
def run_on_all(
    database: AppDatabase, settings: AppSettings, name: Annotated[Text, Form()]
) -> Response:
    return RedirectResponse(_run_on_all(database, settings, name), 303)


def _run_on_all(database: Database, settings: Settings, name: str) -> str:
    """Queues every document that has the playbook, and gives the address of their grid."""
    check_playbook(settings, name)
    filed_as = load_playbook(name, settings.playbooks_folder).name
    with database.read() as connection:
        document_ids = attempts.reviewed_with(connection, filed_as)
    request_review(database, settings, document_ids, name)
    return f"/?{urlencode({'playbook': filed_as})}"


def _page_of(name: str) -> str:
    return f"/playbooks?{urlencode({'name': name})}"
