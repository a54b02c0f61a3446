"""Checks what a review depends on, and says how to mend what is wrong."""

from collections.abc import AsyncIterator, Awaitable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from ..configs.settings import Settings
from ..configs.settings.model import Profile
from ..domain.errors import EverypageError, ModelMisbehaviour, ServerFailure
from ..storage import Database

if TYPE_CHECKING:
    from ..tasks.model import Model

# With a warning, reviews are right but slower or less decided than they could be.
Verdict = Literal["ok", "warning", "failed"]


@dataclass(frozen=True, slots=True)
class Check:
    subject: str
    verdict: Verdict
    detail: str


class _Unkept:
    """The doctor tests the server as it is now, whatever it once replied."""

    async def get(self, key: str) -> list[str]:
        return []

    async def add(self, key: str, reply: str) -> None:
        pass


async def examine(settings: Settings) -> AsyncIterator[Check]:
    """Each check as soon as it is done: a slow server takes a minute over them."""
    yield await _check("database", _database(settings))
    if not settings.server:
        yield Check("server", "ok", "none is set, so reviews use the embedded engine")
        return
    from ..tasks.model import open_model, probes

    try:
        async with open_model(settings, _Unkept(), settings.profiles_folder) as model:
            yield Check("server", "ok", f"{settings.server} serves {model.name}")
            yield Check("profile", "ok", _profile(model))
            if model.reranker:
                yield await _check("reranker", _reranker(model))
            yield await _check("window", probes.probe_window(model), "warning")
            for subject, probe in (
                ("vocabulary", probes.probe_vocabulary),
                ("structured output", probes.probe_structured_output),
            ):
                yield (check := await _check(subject, probe(model)))
                if check.verdict == "failed":
                    return  # the checks below would fail for the same cause
            yield await _check("prefix cache", probes.probe_prefix_cache(model), "warning")
            yield await _check("planted clauses", _planted_clauses(model), "warning")
    except ServerFailure as error:
        yield Check("server", "failed", str(error))


async def _check(subject: str, probe: Awaitable[str], otherwise: Verdict = "failed") -> Check:
    try:
        return Check(subject, "ok", await probe)
    except EverypageError as error:
        return Check(subject, otherwise, str(error))


async def _database(settings: Settings) -> str:
    with Database.open(settings) as database, database.write() as connection:
        return f"{connection.engine.url.render_as_string(hide_password=True)} is up to date"


def _profile(model: Model) -> str:
    shown = model.settings.model_dump(include=set(Profile.model_fields))
    return ", ".join(f"{name} = {value}" for name, value in shown.items())


async def _reranker(model: Model) -> str:
    texts = ["The goods are shipped by sea.", "Overdue invoices bear interest at 2% a month."]
    if await model.rerank("What interest is owed on late payment?", texts, model.replies) != [1, 0]:
        raise ModelMisbehaviour("it ranks an unrelated passage first. Serve a cross-encoder there")
    return f"{model.settings.rerank_server} ranks the right passage first"


async def _planted_clauses(model: Model) -> str:
    from ..tasks.ask import check_model

    if shortfall := await check_model(model, "en"):
        raise ModelMisbehaviour(
            f"{shortfall}. It will confirm the finder and suggest answers for review, but settle"
            " none on its own. Serve a larger model"
        )
    return "the model found them all and invented none"
