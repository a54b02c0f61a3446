"""Settings for `everypage serve` and its workers."""

from datetime import time
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import BaseModel, ConfigDict, Field, SecretStr, field_validator, model_validator
from pydantic_settings import NoDecode


class Source(BaseModel):
    """A folder, or a URL that fsspec opens, such as s3://bucket/contracts."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    path: str = Field(min_length=1)
    playbook: str | None = None
    tags: dict[str, str] = {}
    watch: bool = False  # review files as they arrive, like those in the inbox
    options: dict[str, Any] = Field(default={}, repr=False)  # for fsspec: endpoint, keys

    @property
    def is_remote(self) -> bool:
        return "://" in self.path

    @model_validator(mode="before")
    @classmethod
    def _path_alone(cls, source: object) -> object:
        return {"path": str(source)} if isinstance(source, str | Path) else source

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if self.is_remote and self.watch:
            raise ValueError("only a folder can be watched")
        if self.is_remote and urlsplit(self.path).password:
            # It would become a part of every document's path.
            raise ValueError("put no password in the URL: give it under `options`")
        return self


class ServiceSettings(BaseModel):
    host: str = "127.0.0.1"
    port: int = Field(default=8400, ge=1, le=65535)
    public_url: str | None = None  # how users reach the service, for the digest's links
    token: SecretStr | None = None

    inbox: Path | None = None
    settle_seconds: float = Field(default=2, ge=0)  # a watched file must rest this long
    sources: Annotated[tuple[Source, ...], NoDecode] = ()
    schedule: str = "0 2 * * *"  # cron, or `off`
    timezone: str | None = None  # None is this machine's
    stop_time: time | None = None  # what the nightly run has not done by then waits for the next

    batch_size: int = Field(default=25, ge=1, le=1000)  # documents in one flow run
    heartbeat_seconds: float = Field(default=5, ge=0.1)
    work_pool: str = Field(default="everypage", pattern=r"^[\w.-]+$")  # one for each database

    digest_days: int = Field(default=60, ge=0)  # how far ahead the digest lists notice deadlines
    digest_url: SecretStr | None = None  # mail or a webhook, as Apprise writes them

    @property
    def all_sources(self) -> tuple[Source, ...]:
        inbox = [Source(path=str(self.inbox), watch=True)] if self.inbox else []
        return (*inbox, *self.sources)

    @property
    def address(self) -> str:
        host = "localhost" if self.host in ("0.0.0.0", "::") else self.host
        host = f"[{host}]" if ":" in host else host
        return (self.public_url or f"http://{host}:{self.port}").rstrip("/")

    @field_validator("sources", mode="before")
    @classmethod
    def _paths(cls, sources: object) -> object:
        if isinstance(sources, str):
            return [path.strip() for path in sources.split(";") if path.strip()]
        return sources

    @field_validator("token")
    @classmethod
    def _sendable(cls, token: SecretStr | None) -> SecretStr | None:
        text = token.get_secret_value().strip() if token else ""
        if not (text.isascii() and text.isprintable()):
            raise ValueError("a token has only printable ASCII characters")
        return SecretStr(text) if text else None

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str | None) -> str | None:
        try:
            return name and ZoneInfo(name).key
        except ZoneInfoNotFoundError, ValueError, OSError:
            raise ValueError("give a name such as Europe/Berlin or America/New_York") from None
