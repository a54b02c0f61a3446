"""Runs the position test against the user's server, and saves its result as a profile."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pydantic import TypeAdapter

from ..configs.prompts import load_prompts
from ..configs.settings import Settings
from ..domain.errors import ModelMisbehaviour, ServerFailure, UsageError
from ..domain.playbook import Playbook
from ..storage import Database
from ..storage.replies import UNATTACHED, StoredReplies
from ..storage.whole_files import write_whole
from ..tasks.ask import check_model
from ..tasks.model import DoesNotFit, Model, digest, together
from ..tasks.model.profile import profile_file, profile_text, read_profile
from ..tasks.position.cases import Case, as_document, middle, positions
from ..tasks.position.methods import BASELINES, PIPELINE, default_methods, rivals
from ..tasks.position.remedies import Asker, question_of
from ..tasks.position.scores import Curve, Trial, better_settings, curve
from ..tasks.position.sources import Task
from .review import Pipeline, open_pipeline
from .run import open_run

_TRIAL = TypeAdapter(Trial)
_BEGUN = "begun"

# Called with a method, the questions that it has finished, and the number of questions.
Progress = Callable[[str, int, int], object]


@dataclass(slots=True)
class PositionTest:
    task: str
    model: str
    size: int
    questions: int
    reranked: bool  # by a cross-encoder, and not by BM25
    fast: bool  # the pipeline ran as `review --fast`
    curves: list[Curve] = field(default_factory=list)
    trials: dict[str, list[Trial]] = field(default_factory=dict)
    changes: dict[str, str | int] = field(default_factory=dict)
    profile: Path | None = None  # where the changes were saved

    def to_json(self) -> bytes:
        return TypeAdapter(PositionTest).dump_json(self)


async def run_position_test(
    settings: Settings,
    task: Task,
    methods: Sequence[str] = (),
    count: int = 3,
    save_profile: bool = False,
    progress: Progress = lambda *_: None,
) -> PositionTest:
    """At `count` positions. Answers are stored as they come, so a second run goes on."""
    with Database.open(settings) as database:
        async with open_run(database, settings) as run:
            if (model := run.model) is None:
                raise run.outage or UsageError("The position test needs a model: give --server.")
            tried = rivals(model.settings, model.window // 4) if save_profile else {}
            methods = [
                *(methods or default_methods(model.settings)),
                *(method for each in tried.values() for method in each.values()),
            ]
            reranked = model.reranker is not None
            test = PositionTest(
                task.name, model.name, task.size, len(task.cases), reranked, settings.fast
            )
            with open_pipeline(run, len(task.cases) if PIPELINE in methods else 1) as pipeline:
                for method in dict.fromkeys(methods):
                    trials = await _Series(pipeline, model, task, method).run(count, progress)
                    test.trials[method] = trials
                    test.curves.append(curve(method, trials, middle(task.size)))
    test.changes = better_settings(model.settings, tried, test.trials)
    if test.changes:
        test.profile = _save(profile_file(settings.profiles_folder, model.served), test)
    return test


def _save(file: Path, test: PositionTest) -> Path:
    text = profile_text(read_profile(file).model_copy(update=test.changes))
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(file, [text.encode()])
    except OSError as error:
        raise UsageError(f"Cannot write {file}: {error.strerror}") from error
    return file


@dataclass(frozen=True, slots=True)
class _Series:
    """One method's trials. They share the server's cache, as a batch would, with no other's."""

    pipeline: Pipeline
    model: Model
    task: Task
    method: str
    salt: str = field(default_factory=secrets.token_hex)

    async def run(self, count: int, progress: Progress) -> list[Trial]:
        cases, centre = self.task.cases, middle(self.task.size)
        places = sorted(positions(self.task.size, count), key=lambda place: place != centre)
        lanes, finished = asyncio.Semaphore(self.model.settings.max_requests), []

        async def move_through(number: int, case: Case) -> list[Trial]:
            async with lanes:
                if self.method in BASELINES:
                    trial = await self._trial(number, case, centre)
                    trials = [replace(trial, position=place) for place in places]
                else:
                    trials = [await self._trial(number, case, place) for place in places]
            finished.append(number)
            progress(self.method, len(finished), len(cases))
            return trials

        progress(self.method, 0, len(cases))
        if self.method == PIPELINE:
            await check_model(self.model, "en")  # here, so that no trial pays for it
        moved = await together(move_through(number, case) for number, case in enumerate(cases))
        return [trial for trials in moved for trial in trials]

    async def _trial(self, number: int, case: Case, position: int) -> Trial:
        model = self.model.metered(self.salt)
        reranker = model.reranker.url if model.reranker else None
        shaping = model.fingerprint if self.method == PIPELINE else load_prompts("position")
        owner = UNATTACHED + digest(model.version, shaping, reranker, self.method, repr(case))
        replies, key = StoredReplies(self.pipeline.run.database, owner), f"trial {position}"
        journal = await replies.get(key)
        if journal and journal[-1] != _BEGUN:
            return replace(_TRIAL.validate_json(journal[-1]), case=number)
        await replies.add(key, _BEGUN)
        try:
            if self.method == PIPELINE:
                answer = await self._review(model, owner, case, position)
            else:
                answer = await Asker(model, case, replies).ask(self.method, position)
        except DoesNotFit as error:
            raise UsageError(f"{self.method}: {error}. Give a smaller --size.") from error
        except ModelMisbehaviour:
            answer = ""  # the model's fault, so it counts against the model
        vocabulary = await model.vocabulary()
        trial = Trial(
            number,
            position,
            answer,
            case.is_answered_by(answer),
            None if journal else model.usage.prompt - model.usage.cached,
            sum(vocabulary.count(str(passage)) for passage in case.passages(position)),
        )
        await replies.add(key, _TRIAL.dump_json(trial).decode())
        return trial

    async def _review(self, model: Model, owner: str, case: Case, position: int) -> str:
        """What the `answer` column would hold. A right quote alone does not count."""
        pipeline = replace(self.pipeline, run=replace(self.pipeline.run, model=model))
        playbook = Playbook(name="position_test", questions=(question_of(case),))
        document = as_document(case.passages(position))
        review = await pipeline.review_text(case.question, owner, document, playbook)
        if review.error:
            raise ServerFailure(review.error)
        [answer] = review.answers
        return answer.value.text if answer.value else ""
