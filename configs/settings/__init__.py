"""Settings come from flags, then `EVERYPAGE_*` variables, then a TOML file."""

import os
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_core import ErrorDetails
from pydantic_settings import (
    BaseSettings,
    InitSettingsSource,
    NoDecode,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    SettingsError,
)

from ...domain.errors import UsageError
from ..toml_file import read_toml
from .model import ModelSettings
from .reading import ReadingSettings
from .service import ServiceSettings

__all__ = ["Settings", "load_settings"]


class Settings(  # pyright: ignore[reportIncompatibleVariableOverride] - model_config is set below
    BaseSettings, ReadingSettings, ModelSettings, ServiceSettings
):
    model_config = SettingsConfigDict(
        env_prefix="EVERYPAGE_", env_ignore_empty=True, extra="forbid", frozen=True
    )

    home: Path = Field(default_factory=lambda: user_data_path("everypage", appauthor=False))
    database_url: SecretStr | None = None
    playbook: str | None = None
    own_companies: Annotated[tuple[str, ...], NoDecode] = ()
    replace_model: bool = False  # lets a run without a server replace a model's review
    files: Path | None = None  # the file store; by default in `home`
    processes: int | None = Field(default=None, ge=1)  # None is one per core

    @field_validator("home")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        return home.expanduser().absolute()

    @field_validator("playbook", mode="before")
    @classmethod
    def _name_or_file(cls, playbook: object) -> object:
        return str(playbook) if isinstance(playbook, Path) else playbook

    @field_validator("own_companies", mode="before")
    @classmethod
    def _listed(cls, names: object) -> object:
        # Not commas: they are part of names such as "Acme, Inc."
        if isinstance(names, str):
            return [name.strip() for name in names.split(";") if name.strip()]
        return names

    @property
    def files_folder(self) -> Path:
        return self.files.expanduser().absolute() if self.files else self.home / "files"

    @property
    def weights_folder(self) -> Path:
        """Where `everypage train` keeps the user's own finder weights."""
        return self.home / "weights"

    @property
    def profiles_folder(self) -> Path:
        """Where the position test keeps what it found out about each model."""
        return self.home / "profiles"

    @property
    def playbooks_folder(self) -> Path:
        """A playbook saved here can be named like a built-in one."""
        return self.home / "playbooks"

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        home = init_settings().get("home") or env_settings().get("home")
        home = Path(home or user_data_path("everypage", appauthor=False)).expanduser()
        return init_settings, env_settings, InitSettingsSource(settings_cls, _read_file(home))


def _read_file(home: Path) -> dict[str, Any]:
    named = os.environ.get("EVERYPAGE_CONFIG")
    file = Path(named).expanduser() if named else home / "everypage.toml"
    return read_toml(file) if named or file.exists() else {}


def load_settings(**flags: Any) -> Settings:
    """A flag that is None was not given."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except SettingsError as error:
        raise UsageError(f"Settings: {error}") from error
    except ValidationError as error:
        raise UsageError("Settings: " + "; ".join(map(_problem, error.errors()))) from None


def _problem(error: ErrorDetails) -> str:
    name = ".".join(map(str, error["loc"]))
    if error["type"] != "extra_forbidden":
        return f"{name}: {error['msg'].removeprefix('Value error, ')}"
    close = get_close_matches(name.lower(), Settings.model_fields, 1)
    return f"{name}: there is no such setting" + (f". Did you mean {close[0]}?" if close else "")
