"""What a server's refusal means, and what the user can do about it."""

import re

import httpx2

from ...domain.errors import EverypageError, ModelMisbehaviour, ServerFailure

_OVERFLOW = re.compile(r"maximum (?:context|model) length|input_tokens|input_text|context size")


class DoesNotFit(ModelMisbehaviour):
    """The prompt overflowed the window, or the reply was cut. Less text may do."""


class Passing(Exception):
    """A fault that may be gone at the next try."""

    def __init__(self, cause: str, *, retry_after: float = 0, silent: bool = False) -> None:
        super().__init__(cause)
        self.retry_after = retry_after
        self.silent = silent  # nothing answered at all


class Hopeless(ServerFailure):
    """Every other request would be refused alike."""


def fault_in(response: httpx2.Response, url: str, key_setting: str) -> EverypageError | Passing:
    status = response.status_code
    if status in (401, 403):
        return Hopeless(f"{url} refused the key: set {key_setting} to the server's --api-key")
    said = f"answered {status}: {_message(response)}"
    if status in (408, 429) or status >= 500:
        pause = response.headers.get("retry-after", "")
        return Passing(said, retry_after=int(pause) if pause.isdecimal() else 0)
    if status == 413 or (status == 400 and _OVERFLOW.search(response.text)):
        return DoesNotFit("the prompt is longer than the model's window")
    if status in (404, 405) or response.is_redirect:
        return Hopeless(
            f"{response.url} {said}. Check the model's name, and that the URL is the server's"
            " own, as in http://host:8000/v1"
        )
    return ServerFailure(f"{url} {said}")


def _message(response: httpx2.Response) -> str:
    try:
        error = response.json()["error"]
        message = error if isinstance(error, str) else str(error["message"])
    except ValueError, LookupError, TypeError:
        message = response.reason_phrase
    return " ".join(message.split())[:300].rstrip(".")
