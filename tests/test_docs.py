"""The manual's commands, Python and SQL run, and its schema and links are true."""

import re
import shlex
import shutil
import textwrap
from pathlib import Path

import pytest
import sqlalchemy as sa
import typer
from typer.testing import CliRunner

from everypage.cli.app import app
from everypage.configs.settings import Settings, load_settings
from everypage.flows import review_documents
from everypage.storage import Database
from everypage.storage.views import VIEWS

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def commands(page):
    for block in blocks(page, "(?:sh|bash|console)"):
        for line in block.replace("\\\n", " ").splitlines():
            if found := re.match(r"(?:\$ |\./run |\w+=\S+ )*everypage (.*)", line):
                yield shlex.split(re.split(r" [|>&]", found[1])[0], comments=True)


@pytest.fixture
def beside_examples(in_process, tmp_path, examples, monkeypatch):
    shutil.copytree(examples, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


def test_the_quick_start_runs(beside_examples, capsys):
    page = DOCS / "quick-start.md"
    for arguments in commands(page):
        result = CliRunner().invoke(app, arguments)
        assert result.exit_code == 0, (arguments, result.output)
        assert "No results" not in result.output
    for code in blocks(page, "python"):
        exec(code, {})
    assert "annual-report-2025.pdf covenants 9" in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_has_the_options_that_the_manual_gives_it(page):
    known = typer.main.get_command(app).commands
    for name, *arguments in commands(page):
        command = known.get(" ".join([name, *arguments[:1]])) or known[name]
        offered = {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
        used = {word.partition("=")[0] for word in arguments if word.startswith("--")}
        assert used <= offered | {"--help"}


def test_every_query_gives_rows_on_the_examples(database_url, beside_examples, sql):
    review_documents("examples")
    queries = [query for page in PAGES for query in blocks(page, "sql")]
    assert [query for query in queries if not sql(query)] == []


def test_the_schema_is_that_of_the_migrations():
    with Database.open(load_settings()) as database:
        inspector = sa.inspect(database.engine)
        schema = "".join(
            textwrap.fill(
                ", ".join(column["name"] for column in inspector.get_columns(view)),
                width=96,
                initial_indent=f"{view:<10}",
                subsequent_indent=" " * 10,
            )
            + "\n"
            for view in VIEWS
        )
    assert blocks(DOCS / "querying.md", "text") == [schema], f"It is now:\n{schema}"


def test_every_setting_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in PAGES).lower()
    assert [name for name in Settings.model_fields if not re.search(f"[`_]{name}`", manual)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
