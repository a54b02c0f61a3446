"""What the documents of one run share: the settings, the database and the model."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..configs.settings import Settings
from ..domain.answer import Answer, Status
from ..domain.errors import ServerFailure
from ..domain.playbook import Playbook
from ..domain.review import Review
from ..storage import Database
from ..storage.records import Record, ReviewStatus
from ..storage.replies import StoredReplies
from ..tasks.read import READER_VERSION
from .recipes import Recipes

if TYPE_CHECKING:
    from ..tasks.model import Model
    from .processes import Processes


@dataclass(frozen=True, slots=True)
class Run:
    settings: Settings
    database: Database
    recipes: Recipes
    force: bool = False  # read and review again even what is unchanged
    model: Model | None = None
    outage: ServerFailure | None = None  # why there is no model though a server was named
    processes: Processes | None = None  # a worker's, kept warm from one run to the next


@asynccontextmanager
async def open_run(
    database: Database, settings: Settings, force: bool = False
) -> AsyncIterator[Run]:
    recipes = Recipes(settings)
    model, outage = None, None
    async with AsyncExitStack() as stack:
        if settings.server:
            from ..tasks.model import open_model

            try:
                model = await stack.enter_async_context(
                    open_model(settings, StoredReplies(database), settings.profiles_folder)
                )
                recipes.model_fingerprint = model.fingerprint
            except ServerFailure as error:
                outage = error
        yield Run(settings, database, recipes, force, model, outage)


def failure(
    sha256: str | None,
    playbook: Playbook,
    cause: str,
    recipe: str | None = None,
    status: ReviewStatus = ReviewStatus.FAILED,
) -> Record:
    """A review that did not happen, with the cause on every question."""
    shown = Status.FAILED if status == ReviewStatus.FAILED else Status.NEEDS_REVIEW
    answers = tuple(Answer(question.id, shown, reason=cause) for question in playbook.questions)
    return Record(sha256, READER_VERSION, playbook, Review(answers, error=cause), status, recipe)
