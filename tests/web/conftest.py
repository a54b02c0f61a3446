"""The app without Prefect: `review_queued` stands in for the workers."""

import asyncio
import socket
import threading
from contextlib import ExitStack, nullcontext
from types import SimpleNamespace

import pytest
import uvicorn
from fastapi.testclient import TestClient

from everypage.configs.settings import load_settings
from everypage.flows.service.batches import form_batches, review_batch
from everypage.storage import Database, queue
from everypage.web.app import create_app

TOKEN = "the-first-token"


def no_processes(*_):
    async def run(seconds, function, *args):
        return function(*args)

    return nullcontext(SimpleNamespace(run=run))


@pytest.fixture
def real_processes():
    """Pages are drawn in processes of their own, which most tests need not wait for."""


@pytest.fixture
def app(request, home, monkeypatch):
    """On SQLite, or on both databases if the test also asks for `database_url`."""
    if "database_url" in request.fixturenames:
        request.getfixturevalue("database_url")
    if "real_processes" not in request.fixturenames:
        monkeypatch.setattr("everypage.flows.service.viewing.Processes", no_processes)
    monkeypatch.setenv("EVERYPAGE_TOKEN", TOKEN)
    settings = load_settings()
    with Database.open(settings) as database:
        yield create_app(settings, database)


@pytest.fixture
def client(app):
    """Holds the first token."""
    with TestClient(app, headers={"authorization": f"Bearer {TOKEN}"}) as client:
        yield client


@pytest.fixture
def client_with(app, client):
    """Gives a client with a new named token of that role, or with no token."""
    with ExitStack() as stack:

        def make(role=None, name="Dana"):
            holder = {"name": name, "role": role}
            token = role and client.post("/api/tokens", json=holder).json()["token"]
            headers = {"authorization": f"Bearer {token}"} if token else {}
            return stack.enter_context(TestClient(app, headers=headers))

        yield make


@pytest.fixture
def upload(client):
    """Uploads a file, and gives the document's id."""

    def send(file, name=None, **fields):
        part = {"file": (name or file.name, file.read_bytes())}
        response = client.post("/api/documents", files=part, data=fields)
        assert response.status_code == 202, response.text
        return response.json()["id"]

    return send


@pytest.fixture
def review_queued(app, in_process):
    """Reviews all that is queued, once."""
    database, settings = app.state.database, app.state.settings

    def review():
        with database.read() as connection:
            if not queue.unassigned(connection):
                return
        form_batches(database, settings)
        with database.read() as connection:
            dispatches = queue.dispatches(connection)
        for dispatch in dispatches:
            asyncio.run(review_batch(database, settings, dispatch.batch))

    return review


@pytest.fixture
def live_url(real_processes, app, review_queued):
    """The app on a loopback port, with reviews done in the background."""
    listener = socket.create_server(("127.0.0.1", 0))
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=1))
    stopped = threading.Event()

    def work():
        while not stopped.wait(0.1):
            review_queued()

    threads = [
        threading.Thread(target=server.run, args=([listener],)),
        threading.Thread(target=work),
    ]
    for thread in threads:
        thread.start()
    yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    server.should_exit = True
    stopped.set()
    for thread in threads:
        thread.join()
