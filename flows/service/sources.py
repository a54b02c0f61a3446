"""Brings a source's new and changed files into the queue."""

import json
import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from ...configs.settings import Settings
from ...configs.settings.service import Source
from ...domain.errors import EverypageError, StorageFailure, UnreadableDocument
from ...storage import Database, FileStore, documents, remote_stamps
from ..intake import (
    CHUNK_BYTES,
    Arrival,
    Found,
    arriving,
    check_size,
    is_clutter,
    register_found,
    within_limit,
)
from ..plan import make_plan
from ..recipes import Recipes
from .requests import enqueue

# What the stores behind fsspec call the things that change when a file does.
STAMP_FIELDS = (
    *("size", "ETag", "etag", "md5Hash", "generation"),
    *("mtime", "LastModified", "last_modified", "modify", "updated", "created"),
)


def arrivals_of(
    database: Database, settings: Settings, source: Source, wanted: Callable[[Path], bool]
) -> Iterator[list[Arrival]]:
    """A group at a time. `wanted` chooses among a folder's files."""
    if source.is_remote:
        return _download(database, settings, source)
    return arriving(database, settings, [source.path], wanted)


def missing_folders(settings: Settings) -> list[str]:
    local = (source.path for source in settings.sources if not source.is_remote)
    return [path for path in local if not os.path.exists(Path(path).expanduser())]  # noqa: PTH110


def recipes_for(settings: Settings, playbook: str | None) -> Recipes:
    return Recipes(settings.model_copy(update={"playbook": playbook}))


def queue_changed(
    database: Database,
    recipes: Recipes,
    arrivals: list[Arrival],
    tags: dict[str, str],
    backlog: bool,
) -> None:
    plan = make_plan(database, recipes, arrivals, force=False)
    settled = {outcome.document_id for outcome in plan.unchanged}
    with database.write() as connection:
        ids = [entry.id for entry in documents.by_ids(connection, (a.entry.id for a in arrivals))]
        for name, value in tags.items():
            documents.add_tag(connection, ids, name, value)
        due = set(ids) - settled  # one may have been deleted meanwhile
        changed = [arrival for arrival in arrivals if arrival.entry.id in due]
        enqueue(connection, recipes.settings, changed, recipes.settings.playbook, backlog=backlog)


def _download(database: Database, settings: Settings, source: Source) -> Iterator[list[Arrival]]:
    base, store = source.path.rstrip("/"), FileStore(settings.files_folder)
    system, listed = _list(source)
    with database.read() as connection:
        known = {entry.path: entry for entry in documents.under(connection, base, "/")}
        earlier = remote_stamps.load(connection)
    stamps = {path: _stamp(details) for path, details in listed.items()}

    def fetch(path: str) -> Found:
        name, entry = path.rpartition("/")[2], known.get(path)
        unchanged = entry and stamps[path] and earlier.get(entry.id) == stamps[path]
        if entry and entry.sha256 and unchanged and store.path(entry.sha256).exists():
            return Found(path, name, entry.sha256)
        try:
            check_size(listed[path].get("size") or 0, settings)
            with system.open(listed[path]["name"], "rb") as stream:
                chunks = iter(partial(stream.read, CHUNK_BYTES), b"")
                return Found(path, name, store.add(within_limit(chunks, settings)))
        except StorageFailure:
            raise
        except UnreadableDocument as error:
            return Found(path, name, None, str(error))
        except Exception as error:  # each store's library has errors of its own
            return Found(path, name, None, f"it cannot be downloaded: {_cause(error)}")

    def is_gone(path: str) -> bool:
        return path in known and path not in listed

    for group in register_found(database, store, map(fetch, listed), known, is_gone):
        taken = {a.entry.id: stamps[a.entry.path] for a in group if not a.refusal}
        with database.write() as connection:
            remote_stamps.save(connection, {k: v for k, v in taken.items() if earlier.get(k) != v})
        yield group


def _list(source: Source) -> tuple[Any, dict[str, dict[str, Any]]]:
    """The file system, and each file's details by the path that its document gets."""
    from fsspec import url_to_fs

    try:
        # A new instance, as one kept from last night would remember last night's listing.
        system, root = url_to_fs(source.path, **{**source.options, "skip_instance_cache": True})
        found = system.find(root, detail=True)
        if not found and not system.exists(root):
            raise FileNotFoundError("there is no such file or folder")
    except Exception as error:
        raise EverypageError(f"{source.path}: {_cause(error)}") from error
    listed = {}
    for name, details in sorted(found.items()):
        below = name.lstrip("/").removeprefix(root.strip("/"))
        is_file = details["type"] == "file" and not name.endswith("/")
        if is_file and not any(map(is_clutter, below.split("/"))):
            listed[f"{source.path.rstrip('/')}/{below.lstrip('/')}".rstrip("/")] = details
    return system, listed


def _stamp(details: dict[str, Any]) -> str:
    """Empty if the store tells nothing but the size, which an edit may leave as it was."""
    told = {field: details[field] for field in STAMP_FIELDS if details.get(field) is not None}
    return json.dumps(told, default=str) if told.keys() - {"size"} else ""


def _cause(error: Exception) -> str:
    return str(error).partition("\n")[0] or type(error).__name__
