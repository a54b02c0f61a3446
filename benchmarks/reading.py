"""Reading: whether sentences are the page's own words, and what they cost in time and memory.

    python benchmarks/reading.py DATA [files] [faithful] [speed] [scale]

`files` is a whole review, with OCR. The others only read, without it. Times are CPU times.
"""

import argparse
import resource
import time
import unicodedata
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2

from everypage.configs.settings.reading import ReadingSettings
from everypage.domain.document import Document
from everypage.tasks.read import read_document

FOLDERS = ("docx", "edgar", "contractnli/files", "scans", "chinese", "pdf_samples")


def read(file: Path) -> Document:
    return read_document(file, file.name, ReadingSettings(max_ocr_pages=0))


def page_texts(file: Path) -> list[str]:
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(file)]


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text)))


def contracts(data: Path) -> list[Path]:
    return sorted((data / "cuad" / "dev_pdf").glob("*.pdf"))


def files(data: Path) -> None:
    """Every kind of file is reviewed, or refused with a reason."""
    from everypage.configs.settings import load_settings
    from everypage.flows import review_documents
    from everypage.flows.dossier import open_dossier
    from everypage.storage import Database

    with TemporaryDirectory() as home:
        batch = review_documents([data / name for name in FOLDERS], home=home)
        with Database.open(load_settings(home=home)) as database, database.read() as connection:
            for outcome in batch.outcomes:
                dossier = open_dossier(connection, outcome.document_id, outcome.playbook)
                pages = dossier.document.pages if dossier.document else ()
                scanned = [page.number for page in pages if page.legibility]
                if remarks := dossier.warnings + [f"OCR on pages {scanned}"] * bool(scanned):
                    print(f"{outcome.document}, {outcome.status}:", *remarks)
    print(dict(Counter(outcome.status for outcome in batch.outcomes)))


def faithful(data: Path) -> None:
    """A sentence's part on its page is in PDFium's text of that page, and no letter is lost."""
    whole = sentences = pages = complete = 0
    for file in contracts(data):
        document, originals = read(file), list(map(letters, page_texts(file)))
        for start, end in document.sentences:
            page = document.page_at(start)
            assert page
            sentences += 1
            whole += (
                letters(document.text[start : min(end, page.span.end)])
                in originals[page.number - 1]
            )
        for page, original in zip(document.pages, originals, strict=True):
            pages += 1
            complete += sorted(letters(document[page.span] + page.margins)) == sorted(original)
    print(f"{whole:,} of {sentences:,} sentences stand unbroken on their page")
    print(f"{complete:,} of {pages:,} pages have every letter in their text or their margins")


def timed(work: Callable[[Path], object], file: Path) -> float:
    started = time.process_time()
    work(file)
    return time.process_time() - started


def speed(data: Path) -> None:
    import pypdf

    readers = {
        "everypage": read,
        "PDFium, text only": page_texts,
        "pypdf, text only": lambda file: [p.extract_text() for p in pypdf.PdfReader(file).pages],
    }
    seconds = dict.fromkeys(readers, 0.0)
    for file in contracts(data):
        for name, reader in readers.items():
            seconds[name] += timed(reader, file)
    for name, spent in seconds.items():
        print(f"{name:20}{spent:6.1f} s {spent / seconds['everypage']:5.2f}x")


def time_and_memory(file: Path) -> tuple[float, float]:
    return timed(read, file), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def join_reports(data: Path, file: Path, step: int) -> Path:
    """2,000 pages of annual reports in one file, or every `step`th of those pages."""
    report = pypdfium2.PdfDocument.new()
    for source in map(pypdfium2.PdfDocument, sorted(data.glob("financebench/pdfs/*.pdf"))):
        if numbers := list(range(0, len(source), step))[: 2000 // step - len(report)]:
            report.import_pages(source, numbers)
    report.save(file)
    return file


def scale(data: Path) -> None:
    with TemporaryDirectory() as folder:
        for step in (10, 1):
            file = join_reports(data, Path(folder, f"{step}.pdf"), step)
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                seconds, megabytes = pool.submit(time_and_memory, file).result()
            print(f"{2000 // step:5} pages {seconds:6.1f} s {megabytes:5.0f} MB")


def main() -> None:
    checks = {check.__name__: check for check in (files, faithful, speed, scale)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("checks", nargs="*", metavar="|".join(checks))
    arguments = parser.parse_args()
    for name in arguments.checks or checks:
        checks[name](arguments.data)


if __name__ == "__main__":
    main()
