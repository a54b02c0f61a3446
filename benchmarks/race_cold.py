"""Checks that a runner really starts from a cold prefix cache."""

import secrets

from race_course import Course
from race_relay import Relay
from server_review import computed_tokens

from everypage.domain.errors import ServerFailure

_PROBE_WORDS = (150, 3300)  # over one block of the cache; a hybrid model's blocks are far larger


class ColdCheck:
    """Leaves a prompt in the server's cache. A runner that starts cold must not find it there."""

    def __init__(self, server: str, relay: Relay, course: Course) -> None:
        self._server, self._model = server, course.model
        for words in _PROBE_WORDS:
            self._prompt = secrets.token_hex(4) + " clause" * min(words, course.window - 200)
            self._cached(relay)
            if self._cached(relay):
                return
        self._prompt = ""

    def passes(self, relay: Relay) -> bool | None:
        return not self._cached(relay) if self._prompt else None

    def _cached(self, relay: Relay) -> bool:
        before = computed_tokens(self._server)
        messages = [{"role": "user", "content": self._prompt}]
        response = relay.complete({"model": self._model, "messages": messages, "max_tokens": 1})
        if not response.is_success:
            raise ServerFailure(f"{self._server} answers {response.status_code}: {response.text}")
        computed = computed_tokens(self._server) - before
        if not computed:
            raise ServerFailure(f"{self._server} does not count tokens in /metrics as vLLM does")
        return computed < response.json()["usage"]["prompt_tokens"]
