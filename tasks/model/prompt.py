"""A request to the model, and how to read its reply."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel


@dataclass(frozen=True, slots=True)
class Prompt[Reply: BaseModel]:
    system: str
    user: str
    schema: dict[str, Any]
    read: Callable[[str], Reply]  # raises ValueError if the reply cannot be used
    examples: tuple[tuple[str, Any], ...] = ()  # shown as earlier turns: a request, its reply
    weighed: bool = False  # the reply's `likelihood` is set to the chance that the model gave it

    @property
    def turns(self) -> list[tuple[str, str]]:
        turns = [("system", self.system)]
        for request, reply in self.examples:
            compact = json.dumps(reply, ensure_ascii=False, separators=(",", ":"))
            turns += [("user", request), ("assistant", compact)]
        return [*turns, ("user", self.user)]

    @property
    def options(self) -> dict[str, Any]:
        form = {"type": "json_schema", "json_schema": {"name": "reply", "schema": self.schema}}
        return {"response_format": form, "logprobs": self.weighed}
