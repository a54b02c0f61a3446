"""The review under a real Prefect server, with real worker processes."""

import asyncio
from contextlib import asynccontextmanager

import httpx2
import pytest

from everypage.domain.errors import EverypageError
from everypage.flows import review_documents
from everypage.flows.prefect_api import PrivateServer


@pytest.fixture(scope="module")
def server():
    server = PrivateServer()
    yield server
    server.stop()


def test_the_private_server_asks_for_its_password(server):
    assert httpx2.post(f"{server.url}/flow_runs/filter", timeout=60).status_code == 401


def test_a_configured_server_sees_one_flow_run_with_named_stages(
    server, folder, write_contract, monkeypatch
):
    from prefect import settings
    from prefect.events.worker import EventsWorker

    events, send = [], EventsWorker.send
    monkeypatch.setattr(EventsWorker, "send", lambda self, e: events.append(e) or send(self, e))
    write_contract("a {x}.txt")
    (folder / "b.pdf").touch()
    theirs = {settings.PREFECT_API_URL: server.url, settings.PREFECT_API_AUTH_STRING: server.auth}
    with settings.temporary_settings(theirs):
        review_documents(folder, processes=1)
        EventsWorker.drain_all()

    last = {e.resource.id: e for e in events if e.event.startswith("prefect.task-run.")}
    ended = {event.resource.name: event.event.rpartition(".")[2] for event in last.values()}
    assert ended == {
        **{f"{step}: a {{x}}.txt": "Completed" for step in ("read", "find and assess", "store")},
        "read: b.pdf": "Failed",
        "store: b.pdf": "Completed",
    }
    assert "Marrowgate" not in "".join(event.model_dump_json() for event in events)
    runs = httpx2.post(f"{server.url}/flow_runs/filter", auth=tuple(server.auth.split(":"))).json()
    assert [run["state_type"] for run in runs] == ["COMPLETED"]


def test_a_prefect_server_that_refuses_us_is_explained(server, write_contract):
    from prefect import settings

    with (
        settings.temporary_settings({settings.PREFECT_API_URL: server.url}),
        pytest.raises(EverypageError, match=r"Cannot use the Prefect server at .*401"),
    ):
        review_documents(write_contract(), processes=1)


def test_files_that_are_read_while_prefect_starts_are_read_once(
    server, folder, write_contract, monkeypatch, sql
):
    from prefect import settings

    from everypage.flows import prefect_api, review

    read, real_read, real_api = [], review.Pipeline._read, prefect_api.prefect_api

    async def noted_read(self, job):
        try:
            return await real_read(self, job)
        finally:
            read.append(job.name)

    @asynccontextmanager
    async def late_api():
        async with asyncio.timeout(120):
            while len(read) < 2:
                await asyncio.sleep(0.05)
        async with real_api():
            yield

    monkeypatch.setattr(review.Pipeline, "_read", noted_read)
    monkeypatch.setattr(prefect_api, "prefect_api", late_api)
    write_contract("a.txt")
    (folder / "b.pdf").touch()
    theirs = {settings.PREFECT_API_URL: server.url, settings.PREFECT_API_AUTH_STRING: server.auth}
    with settings.temporary_settings(theirs):
        review_documents(folder, processes=1)
    assert read == ["b.pdf", "a.txt"]
    assert sql("SELECT document, status, error FROM reviews ORDER BY document") == [
        ("a.txt", "done", None),
        ("b.pdf", "failed", "the file is empty"),
    ]
