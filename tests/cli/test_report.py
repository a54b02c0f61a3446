"""`everypage report`, and `everypage results` as a workbook."""

import re
import shutil

import lxml.html
import openpyxl
import pypdfium2
import pytest
from pypdf import PdfReader, PdfWriter
from typer.testing import CliRunner

from everypage.cli.app import app

pytestmark = pytest.mark.usefixtures("in_process")


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


def test_the_html_report_quotes_the_contract_and_loads_nothing(write_contract, tmp_path):
    run("review", write_contract())
    assert run("report", "supply.txt").output == "Wrote supply - review.html\n"
    report = lxml.html.parse(tmp_path / "supply - review.html")
    (law,) = report.xpath("//tr[normalize-space(th)='Governing law']/td")
    assert (law.findtext("b"), "State of Ohio" in law.findtext("blockquote")) == ("Ohio", True)
    assert report.xpath("//*[@src or @href] | //script") == []


def test_the_pdf_is_highlighted_where_the_quote_stands(examples, folder):
    original = shutil.copy(examples / "master-supply-agreement.pdf", folder / "supply.pdf")
    run("review", original)
    assert run("report", "supply.pdf", "--output", "marked.pdf").exit_code == 0
    notes = (note.get_object() for note in PdfReader("marked.pdf").pages[15]["/Annots"])
    (note,) = (note for note in notes if "Governing law: New York" in note["/Contents"])
    text = pypdfium2.PdfDocument(original)[15].get_textpage().get_text_bounded(*note["/Rect"])
    assert (note["/Subtype"], "New York" in re.sub(r"\s+", " ", text)) == ("/Highlight", True)
    assert len(text) < 500
    assert "document itself" in run("report", "supply.pdf", "--output", original).stderr


def test_the_copy_of_a_locked_pdf_is_locked_too(examples, folder, monkeypatch):
    locked = PdfWriter(clone_from=examples / "master-supply-agreement.pdf")
    locked.encrypt("sesame", algorithm="AES-256")
    locked.write(folder / "locked.pdf")
    monkeypatch.setenv("EVERYPAGE_PDF_PASSWORDS", "sesame")
    run("review", folder)
    run("report", "locked.pdf", "--format", "pdf")
    copy = PdfReader("locked - review.pdf")
    assert not copy.decrypt("")
    assert copy.decrypt("sesame")
    assert copy.pages[15]["/Annots"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["report", "supply.txt", "--format", "pdf"], "only a PDF"),
        (["report", "supply.txt", "--playbook", "annual_report"], "only with contract"),
        (["report", "other.txt"], "no such document"),
        (["report", "Supply"], "Did you mean supply.txt?"),
        (["report", "supply.txt", "--output", "missing/report.html"], "Cannot write"),
        (["results", "--format", "xlsx"], "--output results.xlsx"),
    ],
)
def test_a_wrong_call_says_what_to_do(write_contract, arguments, message):
    run("review", write_contract())
    result = run(*arguments)
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_results_are_written_as_a_workbook_even_if_there_are_none(write_contract):
    run("results", "--output", "results.xlsx")
    assert openpyxl.load_workbook("results.xlsx").sheetnames == ["Evidence"]
    run("review", write_contract())
    run("results", "--question", "governing_law", "--output", "results.xlsx")
    assert list(openpyxl.load_workbook("results.xlsx")["Contract"].values) == [
        ("Document", "Id", "Governing law"),
        ("supply.txt", 1, "Ohio"),
    ]
