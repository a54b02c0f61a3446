"""Oversized inputs under the default limits: how soon each is refused, and in how much memory.

    python benchmarks/limits.py

Each is read in a worker process of its own, with `max_read_mb` lowered to 1 GB.
"""

import asyncio
import resource
import time
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import pypdfium2

from everypage.configs.settings import load_settings
from everypage.domain.errors import UnreadableDocument
from everypage.flows.draft import read, warm_up
from everypage.flows.processes import Processes, WorkerLost

CAP = 1000  # MB
WORD = b'<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">'


def padded(file: Path, head: bytes, megabytes: int) -> None:
    with file.open("wb") as stream:
        stream.write(head)
        stream.truncate(megabytes * 1_000_000)


def word_file(file: Path, piece: bytes, times: int) -> None:
    with (
        ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("word/document.xml", "w") as part,
    ):
        part.writelines([WORD, *[piece] * times, b"</w:document>"])


def pages(file: Path, count: int, inked: bool) -> None:
    pdf = pypdfium2.PdfDocument.new()
    for _ in range(count):
        page = pdf.new_page(612, 792)
        if inked:
            square = pypdfium2.raw.FPDFPageObj_CreateNewRect(100, 100, 300, 300)
            pypdfium2.raw.FPDFPath_SetDrawMode(square, 1, False)
            pypdfium2.raw.FPDFPage_InsertObject(page, square)
            page.gen_content()
        page.close()
    pdf.save(file)


def swollen_page(file: Path, megabytes: int) -> None:
    packer = zlib.compressobj(1)
    content = b"".join(packer.compress(b" " * 1_000_000) for _ in range(megabytes)) + packer.flush()
    objects = (
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[3 0 R]/Count 1>>",
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R>>",
        b"<</Filter/FlateDecode/Length %d>>stream\n%b\nendstream" % (len(content), content),
    )
    body = b"".join(b"%d 0 obj%b\nendobj\n" % pair for pair in enumerate(objects, 1))
    file.write_bytes(b"%PDF-1.7\n" + body + b"trailer<</Root 1 0 R>>\n%%EOF")


INPUTS = {
    "5 GB.pdf": lambda file: padded(file, b"%PDF-1.7", 5000),
    "200 MB.txt": lambda file: padded(file, b"Terms. " * 2000, 200),
    "20,000 pages.pdf": lambda file: pages(file, 20_000, inked=False),
    "1,500 scans.pdf": lambda file: pages(file, 1500, inked=True),
    "a million pages.txt": lambda file: file.write_bytes(b"Terms.\f" * 1_000_000),
    "a million pages.html": lambda file: file.write_bytes(
        b"<p style='break-after:page'>Terms.</p>" * 1_000_000
    ),
    "a million tags deep.html": lambda file: file.write_bytes(b"<div>" * 1_000_000),
    "a page of 1.2 GB.pdf": lambda file: swollen_page(file, 1200),
    "500 MB unpacked.docx": lambda file: word_file(file, b" " * 1_000_000, 500),
    "a million tags deep.docx": lambda file: word_file(file, b"<w:p>" * 1000, 1000),
}


def refusal(file: Path) -> str:
    try:
        read(file, file.name, load_settings(max_read_mb=CAP), None)
    except UnreadableDocument as error:
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
        return f"{megabytes:4.0f} MB  {str(error).partition(';')[0]}"
    return "NOT REFUSED"


async def measure(file: Path) -> str:
    with Processes(1, warm_up) as processes:
        await processes.run(60, warm_up)
        started = time.perf_counter()
        try:
            cause = await processes.run(60, refusal, file)
        except WorkerLost as error:
            cause = f"{'':9}{error}"
        return f"{time.perf_counter() - started:5.2f} s {cause}"


def main() -> None:
    with TemporaryDirectory() as folder:
        for name, make in INPUTS.items():
            make(file := Path(folder, name))
            print(f"{name:26}{asyncio.run(measure(file))}", flush=True)


if __name__ == "__main__":
    main()
