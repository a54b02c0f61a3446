"""Settings for the model server."""

from typing import Literal
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, SecretStr, field_validator

Placement = Literal["head", "tail", "both"]


class Profile(BaseModel):
    """How a model is best shown a document."""

    placement: Placement = "both"  # where the strongest passages go in a prompt
    passages: int = Field(default=5, ge=1, le=50)
    section_tokens: int = Field(default=2000, ge=100, le=30_000)


class ModelSettings(Profile):
    server: str | None = None
    api_key: SecretStr | None = None
    model: str | None = None  # None is the one that the server serves
    vocabulary: str | None = None  # a model's name on Hugging Face, or a local folder
    window: int | None = Field(default=None, ge=2048)  # None is what the server reports
    fast: bool = False

    rerank_server: str | None = None
    rerank_api_key: SecretStr | None = None

    max_requests: int = Field(default=256, ge=1)  # vLLM's own default batch size
    server_timeout: float = Field(default=600, gt=0)  # seconds in which it answers no request
    retry_pause: float = Field(default=0.5, ge=0)  # seconds before the first retry; then doubled

    @field_validator("server", "rerank_server")
    @classmethod
    def _base_url(cls, url: str | None) -> str | None:
        """`host:8000` and `http://host:8000/` both mean `http://host:8000/v1`."""
        if not url or not url.strip():
            return None
        url = url.strip().rstrip("/").removesuffix("/chat/completions")
        parts = urlsplit(url if "://" in url else f"http://{url}")
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("give a URL such as http://localhost:8000/v1")
        if parts.username or parts.query:
            # It would be shown in messages and kept with the reviews.
            raise ValueError("put no key in the URL: set EVERYPAGE_API_KEY")
        return parts._replace(path=parts.path or "/v1").geturl()

    @field_validator("api_key", "rerank_api_key")
    @classmethod
    def _fit_for_a_header(cls, key: SecretStr | None) -> SecretStr | None:
        text = key.get_secret_value().strip() if key else ""
        if not (text.isascii() and text.isprintable()):
            raise ValueError("a key has only printable ASCII characters")
        return SecretStr(text) if text else None
