"""A runner's result as it is saved, and the table that compares the results."""

import datetime
from collections.abc import Mapping, Sequence

from pydantic import BaseModel
from race_course import Finish, Quoted
from race_relay import Traffic

from everypage.domain.answer import Answer, Status
from everypage.domain.document import Evidence, Span
from everypage.tasks.evaluate.labels import Labelled
from everypage.tasks.evaluate.scores import Scores, pool, score_cell

PEERS = ("langextract", "llamaindex")
_COLD = {True: "yes", False: "NO", None: "unknown"}
_NOWHERE = Span(0, 0)  # the scores compare words, not places


class Conditions(BaseModel):
    """Results can be compared only where these are equal."""

    model: str
    window: int
    reply_tokens: int
    titles: list[str]
    questions: list[str]


class Result(BaseModel):
    conditions: Conditions
    version: str
    race_began: datetime.datetime
    seconds: float
    cold: bool | None  # None where the server cached nothing that could show it
    computed_tokens: int
    traffic: Traffic
    finish: Finish


def score(finish: Finish, sources: Sequence[Labelled]) -> Scores:
    cells = []
    for source in sources:
        for question in source.labels:
            given = finish.answers.get(source.name, {}).get(question, Quoted(Status.FAILED))
            evidence = tuple(Evidence(_NOWHERE, quote, None) for quote in given.quotes)
            cells.append(score_cell(source, Answer(question, given.status, evidence)))
    return pool(cells)


def table(
    results: Mapping[str, Result], sources: Sequence[Labelled], document_tokens: int
) -> list[str]:
    to_beat = min((results[name].seconds for name in PEERS if name in results), default=None)
    lines = [
        f"{'':15} {'seconds':>8} {'speed':>7} {'F1':>6} {'Jaccard':>8} {'requests':>9}"
        f" {'sent':>10} {'computed':>9} {'token cost':>11} {'output':>8} {'cold':>8}"
    ]
    for name, result in results.items():
        scores, traffic = score(result.finish, sources), result.traffic
        speed = f"{to_beat / result.seconds:.2f}x" if to_beat else "-"
        lines.append(
            f"{name:15} {result.seconds:8.1f} {speed:>7} {scores.f1 or 0:6.3f}"
            f" {scores.jaccard or 0:8.3f} {traffic.requests:9,} {traffic.prompt_tokens:10,}"
            f" {result.computed_tokens:9,} {result.computed_tokens / document_tokens:11.2f}"
            f" {traffic.output_tokens:8,} {_COLD[result.cold]:>8}"
        )
    return lines


def notes(results: Mapping[str, Result], race_began: datetime.datetime) -> list[str]:
    lines = []
    for name, result in results.items():
        counts = {
            "failed requests": result.traffic.refused,
            "replies cut at the bound": result.traffic.cut,
            **result.finish.faults,
        }
        faults = ", ".join(f"{fault}: {count}" for fault, count in counts.items() if count)
        line = f"{name} {result.version}: {faults or 'no faults'}."
        if result.race_began != race_began:
            line += f" FROM ANOTHER RUN, of {result.race_began:%Y-%m-%d %H:%M}."
        lines.append(line)
    if peers := [name for name in PEERS if name in results]:
        faster = min(peers, key=lambda name: results[name].seconds)
        which = "the faster peer" if len(peers) > 1 else "the only peer that ran"
        lines.append(f"Speed is relative to {faster}, {which}.")
    lines.append("everypage's finder is trained on CUAD's train.json. The peers are not trained.")
    return lines
