"""The parts of a server's replies that we read."""

import math
from typing import Any

from pydantic import AliasChoices, AliasPath, BaseModel, Field, ValidationError, field_validator

from ...domain.errors import ServerFailure


def parse[Shape: BaseModel](shape: type[Shape], reply: Any, url: str) -> Shape:
    try:
        return shape.model_validate(reply)
    except ValidationError as error:
        raise ServerFailure(
            f"{url} does not answer like an OpenAI-compatible server: check its URL"
        ) from error


class Served(BaseModel):
    id: str
    root: str | None = None  # where vLLM loaded the weights from
    max_model_len: int | None = None


class Listing(BaseModel):
    data: list[Served] = Field(min_length=1)


def _at(field: str, *path: str | int, default: Any) -> Any:
    return Field(default=default, validation_alias=AliasPath(field, *path))


class _Token(BaseModel):
    logprob: float


class Completion(BaseModel):
    finish_reason: str | None = Field(validation_alias=AliasPath("choices", 0, "finish_reason"))
    content: str | None = _at("choices", 0, "message", "content", default=None)
    reasoning: str | None = Field(
        default=None,
        validation_alias=AliasChoices(
            AliasPath("choices", 0, "message", "reasoning"),
            AliasPath("choices", 0, "message", "reasoning_content"),
        ),
    )
    tokens: list[_Token] | None = _at("choices", 0, "logprobs", "content", default=None)
    prompt_tokens: int = _at("usage", "prompt_tokens", default=0)
    output_tokens: int = _at("usage", "completion_tokens", default=0)
    cached_tokens: int = _at("usage", "prompt_tokens_details", "cached_tokens", default=0)

    @field_validator("prompt_tokens", "output_tokens", "cached_tokens", mode="before")
    @classmethod
    def _null_is_none_counted(cls, tokens: object) -> object:
        return tokens or 0

    @property
    def cut(self) -> bool:
        return self.finish_reason in ("length", "repetition")

    @property
    def thought(self) -> bool:
        return bool(self.reasoning) or "think>" in (self.content or "")

    @property
    def aborted(self) -> bool:
        return not self.cut and self.finish_reason not in ("stop", None)

    @property
    def answer(self) -> str:
        return "" if self.aborted else (self.content or "").rpartition("</think>")[2]

    @property
    def likelihood(self) -> float:
        """The model's own chance of this very reply. 1 if the server does not say."""
        return math.exp(sum(token.logprob for token in self.tokens or ()))


class _Ranked(BaseModel):
    index: int
    relevance_score: float


class Ranking(BaseModel):
    results: list[_Ranked]

    def order(self, count: int) -> list[int]:
        """Any text that the server left out comes last."""
        scores = {each.index: each.relevance_score for each in self.results}
        return sorted(range(count), key=lambda place: -scores.get(place, -float("inf")))
