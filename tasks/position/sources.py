"""The three tasks: the two data sets of Liu et al., and a clause moved through any contract."""

import gzip
import random
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, cycle, islice
from pathlib import Path

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from ...configs.prompts import load_prompts
from ...configs.settings.reading import ReadingSettings
from ...domain.document import Document
from ...domain.errors import UnreadableDocument, UsageError
from ..read import read_document
from ..split import one_line
from .cases import Case, Passage

_CONTRACT_PASSAGES = 30  # some 5,000 tokens, which a window of 8,192 holds with room to restate
_PASSAGE_LENGTH = 600  # characters, like the hundred words of the paper's passages
_FEWEST_PASSAGES = 3  # or there is no middle


@dataclass(frozen=True, slots=True)
class Task:
    name: str
    cases: tuple[Case, ...]
    size: int  # passages in each case


class _Context(BaseModel):
    title: str
    text: str
    isgold: bool = False


class _Searched(BaseModel):
    question: str = Field(pattern=r"\S")
    answers: tuple[str, ...]
    ctxs: list[_Context] = Field(min_length=1)

    def case(self) -> Case:
        contexts = sorted(self.ctxs, key=lambda context: not context.isgold)
        right, *others = (Passage(one_line(c.text), one_line(c.title)) for c in contexts)
        return Case(self.question, self.answers, right, tuple(others))


class _Keyed(BaseModel):
    ordered_kv_records: list[tuple[str, str]]
    key: str
    value: str

    def case(self) -> Case:
        pairs = {self.key: self.value} | dict(self.ordered_kv_records)
        right, *others = (Passage(f"{key}: {value}") for key, value in pairs.items())
        question = load_prompts("position")["key_question"].format(key=self.key)
        return Case(question, (self.value,), right, tuple(others))


_LINE = TypeAdapter[_Searched | _Keyed](_Searched | _Keyed)


def read_task(
    file: Path, settings: ReadingSettings, size: int | None, skip: int, limit: int
) -> Task:
    """Each case has `size` passages, or as many as the smallest has."""
    try:
        if ".jsonl" in file.name.lower():
            lines = list(islice(_lines(file), skip, skip + limit))
            cases = [line.case() for line in lines]
            is_keyed = any(isinstance(line, _Keyed) for line in lines)
            name = "key-value look-up" if is_keyed else "question answering"
        else:
            passages = _passages(read_document(file, file.name, settings))
            cases = list(islice(_clauses(passages, size or _CONTRACT_PASSAGES), skip, skip + limit))
            name = "a clause in a contract"
    except (OSError, EOFError, zlib.error, UnreadableDocument) as error:
        raise UsageError(f"{file}: {getattr(error, 'strerror', None) or error}") from error
    if not cases:
        raise UsageError(f"{file}: it has no questions" + (f" after {skip}" if skip else ""))
    most = min(len(case.others) + 1 for case in cases)
    if most < (size or _FEWEST_PASSAGES):
        raise UsageError(f"{file}: it gives {most} passages, and {size or 'more'} are needed")
    size = size or most
    return Task(name, tuple(replace(case, others=case.others[: size - 1]) for case in cases), size)


def _lines(file: Path) -> Iterator[_Searched | _Keyed]:
    with gzip.open(file) if file.suffix.lower() == ".gz" else file.open("rb") as stream:
        for number, line in enumerate(stream, 1):
            try:
                if line.strip():
                    yield _LINE.validate_json(line.decode("utf-8-sig"))
            except ValidationError, UnicodeDecodeError:
                raise UsageError(
                    f"{file}, line {number}: it is neither a question with `answers` and `ctxs`"
                    " nor a `key` with its `value` and `ordered_kv_records`, as JSON in UTF-8"
                ) from None


def _passages(document: Document) -> list[Passage]:
    texts = [""]
    for span in document.sentences:
        if len(texts[-1]) >= _PASSAGE_LENGTH:
            texts.append("")
        texts[-1] += f" {document[span]}"
    return [Passage(one_line(text)) for text in texts]


def _clauses(contract: list[Passage], size: int) -> Iterator[Case]:
    for seed, planted in zip(count(), cycle(load_prompts("position")["clauses"])):
        draw = random.Random(seed)
        number, other = (f"{each:,}" for each in draw.sample(range(1001, 10_000, 3), 2))
        others = contract[: size - 2]
        near_miss = Passage(planted["near_miss"].format(number=other))
        others.insert(draw.randint(0, len(others)), near_miss)
        clause = Passage(planted["clause"].format(number=number))
        yield Case(planted["ask"], (number,), clause, tuple(others))
