"""Time and memory through each interface, on small and large inputs, with the embedded engine.

python benchmarks/interfaces.py DATA [peer] [memory] [inputs]
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pypdf

ROOT = Path(__file__).parent.parent
sys.path.append(str(ROOT / "tests"))

from launch import Installation, contract  # noqa: E402
from reading import contracts, join_reports, page_texts  # noqa: E402

ROUNDS = 5  # a difference of two times is noisy
PART = 6000  # characters
PYTHON_REVIEW = "import sys, everypage.flows as f; f.review_documents(sys.argv[1])"
PYTHON_RESULTS = "import everypage.flows as f; f.read_results()"


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float = 0  # the peak of all its processes together, Prefect's server included

    def __str__(self) -> str:
        return f"{self.seconds:6.2f} s" + (f" {self.megabytes:5.0f} MB" if self.megabytes else "")


def measure(start: Callable[[], subprocess.Popen]) -> Cost:
    started, process, ended = time.perf_counter(), start(), threading.Event()

    def peak() -> int:
        most = 0
        while not ended.wait(0.25):
            with suppress(psutil.Error):
                root = psutil.Process(process.pid)
                family = (root, *root.children(recursive=True))
                most = max(most, sum(member.memory_info().rss for member in family))
        return most

    with ThreadPoolExecutor(1) as thread:
        memory = thread.submit(peak)
        try:
            # A wait with a timeout polls, and would add up to 50 ms.
            assert process.wait() == 0, process.args
            seconds = time.perf_counter() - started
        finally:
            ended.set()
        return Cost(seconds, memory.result() / 1e6)


def timed(work: Callable[[], object]) -> Cost:
    started = time.perf_counter()
    work()
    return Cost(time.perf_counter() - started)


def command(site: Installation, *arguments: object) -> Cost:
    return measure(partial(site.run, *arguments, name="commands"))


def python(site: Installation, code: str, *arguments: object) -> Cost:
    return measure(partial(site.start, "python", [sys.executable, "-c", code, *arguments]))


def start_up(work: Path) -> Cost:
    """The review of a contract of six lines, which is all start-up."""
    (work / "tiny.txt").write_text(contract(0))
    with Installation(work / "tiny") as site:
        return command(site, "review", work / "tiny.txt")


def peer(data: Path, work: Path) -> None:
    """A whole review of the dev PDFs that need no OCR, beside pypdf only extracting their text."""
    (folder := work / "dev").mkdir()
    for file in contracts(data):
        if all(text.strip() for text in page_texts(file)):
            shutil.copy(file, folder)
    files = sorted(folder.iterdir())
    rounds = []
    for number in range(ROUNDS):
        (place := work / f"round {number}").mkdir()
        costs = {"start-up": start_up(place)}
        with Installation(place / "peer") as site:
            costs["review"] = command(site, "review", folder)
            costs["again"] = command(site, "review", folder)
            costs["results"] = command(site, "results")
            ((pages,),) = site.sql("SELECT sum(pages) FROM reviews")
        costs["pypdf"] = timed(
            lambda: [page.extract_text() for f in files for page in pypdf.PdfReader(f).pages]
        )
        rounds.append(costs)
    print(f"{len(files)} PDFs, {pages:,} pages; medians of {ROUNDS} rounds")
    for name in rounds[0]:
        print(f"{name:8} {sorted((c[name] for c in rounds), key=lambda c: c.seconds)[ROUNDS // 2]}")
    ratios = sorted(
        c["pypdf"].seconds / (c["review"].seconds - c["start-up"].seconds) for c in rounds
    )
    spread = f"{ratios[0]:.2f} to {ratios[-1]:.2f}"
    print(f"Less start-up: {ratios[ROUNDS // 2]:.2f}x pypdf's speed ({spread})\n")


def different_texts(data: Path) -> list[str]:
    """CUAD's contracts and ContractNLI's NDAs."""
    texts = [
        item["paragraphs"][0]["context"]
        for split in ("train", "dev")
        for item in json.loads((data / f"cuad/{split}.json").read_bytes())["data"]
    ]
    ndas = json.loads((data / "contractnli/dev.json").read_bytes())["documents"]
    return list(dict.fromkeys(texts + [nda["text"] for nda in ndas]))


def five_hundred(data: Path, folder: Path) -> Path:
    """The dev contracts as PDF, and texts to make up the number."""
    shutil.copytree(data / "cuad/dev_pdf", folder, copy_function=shutil.copyfile)
    folder.chmod(0o755)
    for number, text in enumerate(different_texts(data)[: 500 - len(contracts(data))]):
        (folder / f"{number}.txt").write_text(text, "utf-8")
    return folder


def memory(data: Path, work: Path) -> None:
    """The same kind of file, 50 and 500 times: two pages from a contract's start or its end."""
    texts = different_texts(data)
    parts = [text[:PART] for text in texts] + [text[-PART:] for text in texts]
    for count in (50, 500):
        (folder := work / f"{count} files").mkdir()
        for number, text in enumerate(list(dict.fromkeys(parts))[:count]):
            (folder / f"{number}.txt").write_text(text, "utf-8")
        with Installation(work / str(count), playbook="contract") as site:
            print(f"{count:3} files {command(site, 'review', folder)}", flush=True)


def inputs(data: Path, work: Path) -> None:
    sources = {
        "20 pages": ROOT / "examples/master-supply-agreement.pdf",
        "500 contracts": five_hundred(data, work / "contracts"),
        "200-page report": join_reports(data, work / "200.pdf", step=10),
        "2,000-page report": join_reports(data, work / "2000.pdf", step=1),
    }
    for name, source in sources.items():
        playbook = "annual_report" if "report" in name else "contract"
        with Installation(work / name, playbook=playbook, schedule="off") as site:
            costs = _through_each_interface(site, source)
        print(name, *(f"  {what:28}{cost}" for what, cost in costs.items()), sep="\n", flush=True)


def _through_each_interface(site: Installation, source: Path) -> dict[str, Cost]:
    costs = {"review": command(site, "review", source)}
    costs["review, unchanged"] = command(site, "review", source)
    costs["review_documents, unchanged"] = python(site, PYTHON_REVIEW, source)
    costs["read_results"] = python(site, PYTHON_RESULTS)
    costs["--help"] = command(site, "--help")
    costs["results"] = command(site, "results")
    for ending in ("csv", "json", "xlsx"):
        costs[f"results as {ending}"] = command(site, "results", "--output", f"out.{ending}")
    ((pdf,),) = site.sql("SELECT min(document_id) FROM reviews WHERE document LIKE '%.pdf'")
    for ending in ("html", "pdf"):
        costs[f"report as {ending}"] = command(site, "report", pdf, "--output", f"out.{ending}")
    costs["SQL, all results"] = timed(lambda: site.sql("SELECT * FROM results"))
    service = site.serve("--no-worker")
    for path in ("/api/results", "/api/export?format=csv", "/"):
        costs[f"GET {path}"] = timed(lambda path=path: site.http.get(path).raise_for_status())
    service.terminate()
    service.wait()
    return costs


def main() -> None:
    parts = {"peer": peer, "memory": memory, "inputs": inputs}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    arguments = parser.parse_args()
    for name in arguments.parts or parts:
        with TemporaryDirectory() as work:
            parts[name](arguments.data.resolve(), Path(work))
    print(f"Load: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
