"""How one model is best shown a document, as the position test measured it."""

import json
from pathlib import Path
from urllib.parse import quote

from pydantic import ValidationError

from ...configs.settings.model import ModelSettings, Profile
from ...configs.toml_file import read_toml
from ...domain.errors import UsageError
from .wire import Served


def profile_file(folder: Path, served: Served) -> Path:
    """By the weights, since one served name may stand for another model tomorrow."""
    return folder / f"{quote(served.root or served.id, safe='')[-200:]}.toml"


def with_profile(settings: ModelSettings, file: Path) -> ModelSettings:
    """What the user has set stands."""
    saved = read_profile(file)
    unset = saved.model_fields_set - settings.model_fields_set
    return settings.model_copy(update=saved.model_dump(include=unset))


def read_profile(file: Path) -> Profile:
    try:
        return Profile.model_validate(read_toml(file) if file.exists() else {}, extra="forbid")
    except ValidationError as error:
        problems = (f"{each['loc'][0]}: {each['msg']}" for each in error.errors())
        raise UsageError(f"{file}: {'; '.join(problems)}") from None


def profile_text(profile: Profile) -> str:
    saved = profile.model_dump(exclude_unset=True)
    return "".join(f"{name} = {json.dumps(value)}\n" for name, value in saved.items())
