"""Changes the user's playbooks. A built-in one gets a file that extends it, under its own name.

Weights and decisions belong to a playbook's name and a question's id, so they carry over.
"""

import hashlib
import re
import textwrap
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import yaml
from filelock import FileLock

from ..configs.playbooks import (
    BUILT_IN,
    extends_built_in,
    parse_playbook,
    playbook_names,
    playbook_source,
)
from ..configs.settings import Settings
from ..domain.errors import StorageFailure, UsageError
from ..domain.playbook import Playbook
from ..storage.whole_files import write_whole
from .recipes import UNSORTED

Fields = Mapping[str, Any]

_TOP_LEVEL_FIELD = re.compile(r"\w+ *:")
_ITEM = re.compile(r"([ \t]*)- ")
_NO_CHANGES = """\
# Your changes to the built-in playbook. Upgrades of the rest still reach you.
name: {name}
extends: {name}
"""


@dataclass(frozen=True, slots=True)
class PlaybookFile:
    """The user's own file for a playbook, or the one that a first change would start from."""

    name: str
    text: str
    built_in: str | None  # the text of the built-in playbook of that name

    @property
    def hides_built_in(self) -> bool:
        with suppress(UsageError):  # a broken file is reported as that
            return self.built_in is not None and not extends_built_in(self.text, self.name)
        return False


def playbook_file(settings: Settings, name: str) -> PlaybookFile:
    file, text = playbook_source(name, settings.playbooks_folder)
    if file.parent == BUILT_IN:
        return PlaybookFile(file.name, _NO_CHANGES.format(name=file.stem), text)
    has_built_in = name.casefold() in playbook_names()
    return PlaybookFile(file.name, text, playbook_source(name)[1] if has_built_in else None)


def draft_playbook(name: str, question: Fields, rule: Fields | None) -> Playbook:
    """A playbook of this question alone, checked as a file would be."""
    return parse_playbook(_new_text(name, question, rule), "New question")


def add_question(settings: Settings, name: str, question: Fields, rule: Fields | None) -> None:
    """Its lines are added to the file as it stands, which keeps the user's comments and layout."""
    addition = draft_playbook(name, question, rule)
    with _lock(settings):
        file = playbook_file(settings, name)
        before = parse_playbook(file.text, name)
        if question["id"].casefold() in (each.id.casefold() for each in before.questions):
            raise UsageError(f"{name} has a question {question['id']}. Give this one another name.")
        if rule and rule["title"].casefold() in (each.title.casefold() for each in before.rules):
            raise UsageError(f"{name} has a rule {rule['title']}. Give this one another name.")
        text = _with_question(file.text, question, rule)
        wanted = (*before.questions, *addition.questions), (*before.rules, *addition.rules)
        try:
            after = parse_playbook(text, name)
        except UsageError:
            after = before
        if (after.questions, after.rules) != wanted:
            raise UsageError(f"The layout of {name} has no place for new lines. Edit its YAML.")
        _save(settings, file.name, text)


def create_playbook(settings: Settings, name: str, question: Fields, rule: Fields | None) -> None:
    draft_playbook(name, question, rule)  # which also checks that the name is fit for a file
    with _lock(settings):
        taken = (*playbook_names(settings.playbooks_folder), UNSORTED.name)
        if name.casefold() in map(str.casefold, taken):
            raise UsageError(f"There is a playbook {name} already. Give this one another name.")
        _save(settings, f"{name}.yaml", _new_text(name, question, rule))


def rewrite_playbook(settings: Settings, name: str, text: str, revision: str) -> None:
    """`revision` is that of the text which the user started from."""
    text = text.replace("\r\n", "\n")
    playbook = parse_playbook(text, name)
    with _lock(settings):
        file = playbook_file(settings, name)
        if revision_of(file.text) != revision:
            raise UsageError(f"Someone has changed {name} meanwhile. Copy your text, then reload.")
        if playbook.name != _name_in(file.text, name):
            raise UsageError("Keep the `name:` as it is: decisions and weights are filed under it.")
        _save(settings, file.name, text)


def revision_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _name_in(text: str, file_name: str) -> str:
    try:
        return parse_playbook(text, file_name).name
    except UsageError:  # the edit may be what mends it
        return file_name


def _new_text(name: str, question: Fields, rule: Fields | None) -> str:
    return _with_question(_dumped({"name": name}), question, rule)


def _with_question(text: str, question: Fields, rule: Fields | None) -> str:
    text = _appended(text, "questions", question)
    return _appended(text, "rules", rule) if rule else text


def _appended(text: str, section: str, item: Fields) -> str:
    lines = text.splitlines()
    heads = (at for at, line in enumerate(lines) if re.match(rf"(?i){section} *:", line))
    if (start := next(heads, None)) is None:
        lines += ["", f"{section}:"]
        start = len(lines) - 1
    following = range(start + 1, len(lines))
    end = next((at for at in following if _TOP_LEVEL_FIELD.match(lines[at])), len(lines))
    while not lines[end - 1].strip() or lines[end - 1].startswith("#"):
        end -= 1  # a comment there is about what follows
    indent = next((dash[1] for line in lines[start:end] if (dash := _ITEM.match(line))), "  ")
    added = textwrap.indent(_dumped([dict(item)]), indent).splitlines()
    return "\n".join([*lines[:end], *added, *lines[end:], ""])


def _dumped(value: object) -> str:
    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False, width=10_000)


def _lock(settings: Settings) -> FileLock:
    return FileLock(settings.home / "playbooks.lock")


def _save(settings: Settings, file_name: str, text: str) -> None:
    folder = settings.playbooks_folder
    try:
        folder.mkdir(exist_ok=True)
        write_whole(folder / file_name, [text.encode()])
    except OSError as error:
        raise StorageFailure(f"Cannot write to {folder}: {error.strerror}") from error
