"""What a run reports back to its caller."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ..domain.tokens import Tokens


@dataclass(frozen=True, slots=True)
class Outcome:
    document_id: int
    document: str
    path: str
    playbook: str
    status: str  # as in the `reviews` view
    error: str | None = None
    unchanged: bool = False  # an earlier run had done the work


@dataclass(frozen=True, slots=True)
class Batch:
    outcomes: tuple[Outcome, ...]
    seconds: float
    model: str | None = None
    tokens: Tokens = field(default_factory=Tokens)
    notes: tuple[str, ...] = ()

    @property
    def failed(self) -> tuple[Outcome, ...]:
        return tuple(outcome for outcome in self.outcomes if outcome.status == "failed")


# Called with the documents finished so far, and the number in the batch.
Progress = Callable[[int, int], None]
