import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from hypothesis import settings
from launch import new_database

# No test may use the developer's own Prefect server, or report usage.
for variable in [name for name in os.environ if name.startswith("PREFECT_")]:
    del os.environ[variable]
os.environ.update(
    DO_NOT_TRACK="1", PREFECT_SERVER_ANALYTICS_ENABLED="false", PREFECT_PROFILES_PATH=os.devnull
)
# Threads that wait for each other crawl when a test server has one of the cores.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

SERVICES = {
    "vllm": os.environ.get("EVERYPAGE_TEST_SERVER"),
    "postgres": os.environ.get("EVERYPAGE_TEST_POSTGRES"),
    "browser": shutil.which("chromium") or shutil.which("chromium-browser"),
}


def pytest_runtest_setup(item):
    for marker, service in SERVICES.items():
        if item.get_closest_marker(marker) and not service:
            # In CI a missing service must not pass for a green run.
            required = os.environ.get("EVERYPAGE_TEST_REQUIRE_SERVICES")
            (pytest.fail if required else pytest.skip)(f"no {marker} to test against")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty data folder, and none of the developer's own settings."""
    for name in list(os.environ):
        if name.startswith("EVERYPAGE_") and not name.startswith("EVERYPAGE_TEST_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("EVERYPAGE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def vllm_url():
    return SERVICES["vllm"]


@pytest.fixture(scope="session")
def examples():
    return Path(__file__).parent.parent / "examples"


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def database_url(request, home, monkeypatch):
    """An empty database of each kind in turn, named in the environment."""
    if request.param == "sqlite":
        yield f"sqlite:///{home / 'everypage.db'}"
        return
    with new_database(SERVICES["postgres"]) as url:
        monkeypatch.setenv("EVERYPAGE_DATABASE_URL", url)
        yield url


@pytest.fixture
def sql(home):
    """Queries the report database as a user would, without everypage."""

    def query(statement):
        if url := os.environ.get("EVERYPAGE_DATABASE_URL"):
            with sa.create_engine(url, poolclass=sa.NullPool).connect() as connection:
                return [tuple(row) for row in connection.execute(sa.text(statement))]
        with closing(sqlite3.connect(home / "everypage.db")) as connection:
            return connection.execute(statement).fetchall()

    return query


@pytest.fixture
def in_process(monkeypatch):
    """The real stages, without the seconds that Prefect and new processes take to start."""

    async def run(seconds, function, *args):
        return function(*args)

    @contextmanager
    def processes(count, warm_up):
        yield SimpleNamespace(count=count, run=run)

    monkeypatch.setattr("everypage.flows.review.Processes", processes)
    monkeypatch.setattr("everypage.flows.review.in_flow_run", lambda: True)
    monkeypatch.setattr("everypage.flows.prefect_api.start_early", lambda: None)


CONTRACT = """\
SUPPLY AGREEMENT

This Supply Agreement (the "Agreement") is made as of March 1, 2024 by and between \
Alderwick Tools, Inc. ("Buyer") and Marrowgate Steel LLC ("Supplier").

1. Supply. Supplier shall sell and Buyer shall buy the Products listed in each order.

2. Payment. Buyer shall pay each invoice within thirty (30) days of receipt.

3. Term. This Agreement shall commence on March 1, 2024 and shall expire on February 28, 2039.

4. Assignment. Neither party may assign this Agreement without the prior written consent of the \
other party.

5. Governing Law. This Agreement shall be governed by the laws of the State of {law}.

IN WITNESS WHEREOF, the parties have executed this Agreement.
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "documents").mkdir()
    return tmp_path / "documents"


@pytest.fixture
def write_contract(folder):
    def write(name="supply.txt", law="Ohio"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(CONTRACT.format(law=law), encoding="utf-8")
        return folder / name

    return write
