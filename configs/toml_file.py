"""A TOML file as people type it."""

import re
import tomllib
from pathlib import Path
from typing import Any

from ..domain.errors import UsageError
from .encoding import text_of

# Text pasted from a web page brings spaces that TOML refuses. In a string, they are the user's.
_STRING_OR_PASTED_SPACE = re.compile(r"""("(?:\\.|[^"\\\n])*"|'[^'\n]*')|[\u00a0\u3000]""")


def read_toml(file: Path) -> dict[str, Any]:
    try:
        if (text := text_of(file.read_bytes())) is None:
            raise UsageError(f"{file}: save the settings file as UTF-8")
        text = re.sub(r"\r\n?", "\n", text)
        return tomllib.loads(_STRING_OR_PASTED_SPACE.sub(lambda match: match[1] or " ", text))
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise UsageError(f"{file}: {error}") from error
