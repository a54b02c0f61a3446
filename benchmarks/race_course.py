"""What every runner in the race is given, and what it hands back."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path

from everypage.configs.playbooks import load_playbook
from everypage.domain.answer import Status
from everypage.domain.playbook import PLACEHOLDER, Playbook, Rule
from everypage.tasks.model.vocabulary import Vocabulary

_CUAD_QUESTIONS = 41  # they come first in the contract playbook
MOST_REQUESTS = 256  # in flight: everypage's default, and vLLM's batch size

Clock = Callable[[], AbstractContextManager[None]]  # a runner is timed inside `with clock():`


@dataclass(frozen=True, slots=True)
class Course:
    files: Mapping[str, Path]  # by title
    texts: Mapping[str, str]  # as everypage reads the files, for the peers
    playbook: Playbook
    weights: Path | None
    model: str
    window: int
    vocabulary: Vocabulary
    vocabulary_source: str
    reply_tokens: int


@dataclass(frozen=True, slots=True)
class Quoted:
    status: Status
    quotes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Finish:
    answers: dict[str, dict[str, Quoted]]  # by title and question; a missing one has failed
    faults: dict[str, int] = field(default_factory=dict)


def quoted(quotes: Iterable[str]) -> Quoted:
    listed = tuple(quotes)
    return Quoted(Status.FOUND if listed else Status.NOT_FOUND, listed)


def cuad_playbook() -> Playbook:
    """The contract playbook, cut to CUAD's questions and the risk rules that need no others."""
    whole = load_playbook("contract")
    questions = whole.questions[:_CUAD_QUESTIONS]
    ids = {question.id for question in questions}

    def applies(rule: Rule) -> bool:
        return {*(test.question for test in rule.when), *PLACEHOLDER.findall(rule.reason)} <= ids

    return Playbook(
        name=whole.name,
        kind=whole.kind,
        questions=questions,
        rules=tuple(filter(applies, whole.rules)),
    )
