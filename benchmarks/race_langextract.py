"""LangExtract in the race: one pass over small chunks, each asked for all the clause types."""

import logging
from collections import Counter
from collections.abc import Sequence
from typing import Any
from unittest.mock import patch

import langextract as lx
import openai
from langextract.core.exceptions import InferenceRuntimeError
from langextract.core.types import ScoredOutput
from langextract.providers.openai import OpenAILanguageModel
from langextract.providers.schemas.openai import OpenAISchema
from langextract.resolver import Resolver
from race_course import MOST_REQUESTS, Clock, Course, Finish, Quoted, quoted
from race_quotes import passages

# The README's values for long documents.
_CHUNK_CHARACTERS = 1000
_WORKERS = 20  # for each contract

_INSTRUCTIONS = """\
Extract the clauses of this part of a contract that answer the questions below.
Use the exact text, in order of appearance. Do not paraphrase.
Extract whole sentences, but for a title, a party or a date only those words.
Many parts answer no question: then extract nothing.

The extraction classes, each with its question:
"""
_EXAMPLE = (
    "SUPPLY AGREEMENT\n"
    "This agreement is made on 3 May 2021 between Alder Mills Ltd and Birch Foods Inc. "
    "Pallets are returned with the next delivery. "
    "Either party may end this agreement for any reason on 60 days' notice. "
    "The laws of Ohio govern this agreement."
)
_ITS_CLAUSES = (
    ("document_name", "SUPPLY AGREEMENT"),
    ("agreement_date", "3 May 2021"),
    ("parties", "Alder Mills Ltd"),
    ("parties", "Birch Foods Inc."),
    (
        "termination_for_convenience",
        "Either party may end this agreement for any reason on 60 days' notice.",
    ),
    ("governing_law", "The laws of Ohio govern this agreement."),
)


class _Patient(OpenAILanguageModel):
    """The stock provider gives up on all the documents when one request fails or takes 600 s."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        direct = openai.DefaultHttpxClient(trust_env=False)  # past any proxy in the environment
        self._client = self._client.with_options(timeout=None, http_client=direct)
        self.failures: list[Exception] = []

    def _process_single_prompt(self, prompt: str, config: dict) -> ScoredOutput:
        try:
            return super()._process_single_prompt(prompt, config)
        except InferenceRuntimeError as error:
            self.failures.append(error)
            return ScoredOutput(score=0, output='{"extractions": []}')


def run(course: Course, url: str, clock: Clock) -> Finish:
    questions = course.playbook.questions
    model = _Patient(
        model_id=course.model,
        base_url=url,
        api_key="unused",
        temperature=0,
        max_workers=min(_WORKERS * len(course.texts), MOST_REQUESTS),
        max_output_tokens=course.reply_tokens,
    )
    # Drawn from the example, its usual schema would allow only the classes that are shown there.
    every_class = lx.data.ExampleData("", [lx.data.Extraction(q.id, "") for q in questions])
    model.apply_schema(OpenAISchema.from_examples([every_class]))
    examples = [
        lx.data.ExampleData(_EXAMPLE, [lx.data.Extraction(*clause) for clause in _ITS_CLAUSES]),
    ]
    faults: Counter[str] = Counter()

    def count_omitted(record: logging.LogRecord) -> bool:
        """A log line is the only sign that a reply could not be parsed."""
        omitted = "Chunk omitted" in str(record.msg)
        faults["unusable replies"] += omitted
        return not omitted

    def align(*arguments: Any, **options: Any) -> list[lx.data.Extraction]:
        """Or a reply whose only extraction is empty would end the run."""
        try:
            return list(stock_align(*arguments, **options))
        except ValueError, IndexError:
            faults["unusable replies"] += 1
            return []

    stock_align = Resolver.align
    logging.getLogger("absl").addFilter(count_omitted)
    with patch.object(Resolver, "align", align), clock():
        documents = lx.extract(
            [lx.data.Document(text, document_id=title) for title, text in course.texts.items()],
            prompt_description=_INSTRUCTIONS + "\n".join(f"{q.id}: {q.ask}" for q in questions),
            examples=examples,
            model=model,
            use_schema_constraints=False,  # the model has its schema already
            max_char_buffer=_CHUNK_CHARACTERS,
            max_workers=model.max_workers,
            batch_length=100_000,  # one batch, or the workers would idle at the end of each
            show_progress=False,
        )
    faults["failed chunks"] = len(model.failures)
    faults["extractions not in the contract"] = sum(
        not _span(extraction) for document in documents for extraction in document.extractions
    )
    ids = [question.id for question in questions]
    return Finish({each.document_id: _answers(each, ids) for each in documents}, dict(faults))


def _span(extraction: lx.data.Extraction) -> tuple[int, int] | None:
    place = extraction.char_interval
    return (place.start_pos, place.end_pos) if place and place.end_pos else None


def _answers(document: lx.data.AnnotatedDocument, ids: Sequence[str]) -> dict[str, Quoted]:
    spans = {id: [] for id in ids}
    for extraction in document.extractions:
        if extraction.extraction_class in spans and (span := _span(extraction)):
            spans[extraction.extraction_class].append(span)
    return {id: quoted(passages(document.text, spans[id])) for id in ids}
