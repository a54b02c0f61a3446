"""How many of a contract's findings survive when it is printed and scanned at 200 dpi.

    python benchmarks/scans.py DATA [--contracts 10] [--min-pages 3]

OCR takes seconds a page, so this takes the shortest contracts of `DATA/cuad/dev_pdf`. A finding is
kept when the scan's answer is `found` too, has the same number or date, and shares at least half of
the original quotes' words.
"""

import argparse
import re
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2

from everypage.configs.playbooks import load_playbook
from everypage.configs.settings import load_settings
from everypage.configs.settings.reading import ReadingSettings
from everypage.domain.answer import Answer, Status
from everypage.domain.document import Document
from everypage.flows.draft import review_embedded
from everypage.tasks.read import read_document

DPI = 200


def scan(original: Path, copy: Path) -> None:
    """Grey JPEG pages, a little crooked, as an office scanner gives them."""
    first, *others = (
        page.render(scale=DPI / 72, grayscale=True).to_pil().rotate(0.4, 3, fillcolor=255)
        for page in pypdfium2.PdfDocument(original)
    )
    first.save(copy, resolution=DPI, save_all=True, append_images=others)


def words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def findings(document: Document, empty_home: Path) -> dict[str, Answer]:
    review = review_embedded(document, load_playbook("contract"), load_settings(home=empty_home))
    return {answer.question: answer for answer in review.answers if answer.status == Status.FOUND}


def is_kept(original: Answer, scanned: Answer | None) -> bool:
    if scanned is None:
        return False
    before, after = (words(" ".join(e.quote for e in a.evidence)) for a in (original, scanned))
    return len(before & after) >= len(before) / 2 and figures(original) == figures(scanned)


def figures(answer: Answer) -> tuple[object, object]:
    return (answer.value.number, answer.value.date) if answer.value else (None, None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--contracts", type=int, default=10)
    parser.add_argument("--min-pages", type=int, default=3)
    arguments = parser.parse_args()
    files = (arguments.data / "cuad" / "dev_pdf").glob("*.pdf")
    by_length = sorted((len(pypdfium2.PdfDocument(file)), file) for file in files)
    chosen = [entry for entry in by_length if entry[0] >= arguments.min_pages][
        : arguments.contracts
    ]

    kept = total = pages = 0
    seconds = 0.0
    with TemporaryDirectory() as folder:
        copy = Path(folder, "scan.pdf")
        for count, file in chosen:
            scan(file, copy)
            started = time.process_time()
            scanned = read_document(copy, copy.name, ReadingSettings())
            seconds += time.process_time() - started
            original = read_document(file, file.name, ReadingSettings())
            before, after = findings(original, Path(folder)), findings(scanned, Path(folder))
            lost = [q for q, answer in before.items() if not is_kept(answer, after.get(q))]
            kept, total, pages = kept + len(before) - len(lost), total + len(before), pages + count
            vocabulary = words(original.text)
            print(
                f"{file.stem[:40]:40} {count} pages, "
                f"{len(vocabulary & words(scanned.text)) / len(vocabulary):.1%} of its words, "
                f"{len(before) - len(lost)} of {len(before)} findings",
                *(f"lost:{question}" for question in lost),
                *(f"new:{question}" for question in after if question not in before),
                flush=True,
            )
    print(f"Kept {kept} of {total} findings ({kept / total:.1%}) on {pages} pages")
    print(f"{seconds / pages:.1f} s of CPU a page")


if __name__ == "__main__":
    main()
