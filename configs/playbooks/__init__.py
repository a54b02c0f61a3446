"""The built-in playbooks, and the loading of a user's own."""

from functools import cache
from pathlib import Path

from ...domain.errors import UsageError
from ...domain.playbook import Playbook
from ..encoding import text_of
from .parsing import BUILT_IN, extends_built_in, parse_playbook

__all__ = [
    "BUILT_IN",
    "extends_built_in",
    "load_playbook",
    "parse_playbook",
    "playbook_names",
    "playbook_source",
]

_SUFFIXES = (".yaml", ".yml")
_MAX_BYTES = 2_000_000  # a hundred times the contract playbook


def load_playbook(name_or_file: str, user_folder: Path | None = None) -> Playbook:
    """A name is looked up in the user's folder, then among the built-in ones; else it is a path."""
    if own := _files_in(user_folder).get(name_or_file.casefold()):
        return parse_playbook(_text_of(own), str(own))
    if built_in := _files_in(BUILT_IN).get(name_or_file.casefold()):
        return _read_built_in(built_in)
    file = Path(name_or_file).expanduser()
    if not file.suffix and not file.is_file():
        known = ", ".join(playbook_names(user_folder))
        raise UsageError(f"There is no playbook {name_or_file!r}. Name a YAML file or: {known}.")
    return parse_playbook(_text_of(file), str(file))


def playbook_source(name: str, user_folder: Path | None = None) -> tuple[Path, str]:
    """The file that a name stands for, and its text. A path is no name."""
    file = (_files_in(BUILT_IN) | _files_in(user_folder)).get(name.casefold())
    if not file:
        raise UsageError(f"There is no playbook {name!r}.")
    return file, _text_of(file)


def playbook_names(user_folder: Path | None = None) -> tuple[str, ...]:
    files = _files_in(BUILT_IN) | _files_in(user_folder)
    return tuple(sorted(file.stem for file in files.values()))


def _files_in(folder: Path | None) -> dict[str, Path]:
    files = sorted(folder.glob("[!.]*")) if folder else ()
    return {file.stem.casefold(): file for file in files if file.suffix.lower() in _SUFFIXES}


@cache
def _read_built_in(file: Path) -> Playbook:
    return parse_playbook(file.read_text(encoding="utf-8"), file.name)


def _text_of(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            content = stream.read(_MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{file}: {error.strerror}") from error
    if len(content) > _MAX_BYTES:
        raise UsageError(f"{file}: a playbook may have up to {_MAX_BYTES:,} bytes")
    if (text := text_of(content)) is None:
        raise UsageError(f"{file}: this is not a text file. Save the playbook as YAML in UTF-8.")
    return text
