"""A simulation: how fast one process can feed a server that answers like a large GPU.

    python benchmarks/server_throughput.py DATA [--documents 300] [--seconds 3] [--vocabulary NAME]

The server is tests/standin.py, which takes --seconds over each reply however many are in flight.
The documents are contracts of CUAD's train.json, read and drafted beforehand. What is timed is
the server engine, with its replies stored in SQLite.
"""

import argparse
import asyncio
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from everypage.configs.playbooks import load_playbook
from everypage.configs.settings import Settings, load_settings
from everypage.domain.document import Document
from everypage.domain.review import Review
from everypage.flows.consult import consult
from everypage.flows.review import DOCUMENTS_AT_SERVER
from everypage.storage import Database
from everypage.storage.replies import StoredReplies
from everypage.tasks.find import find
from everypage.tasks.model import open_model
from everypage.tasks.read import from_text

STANDIN = Path(__file__).parents[1] / "tests" / "standin.py"
PLAYBOOK = load_playbook("contract")


async def feed(settings: Settings, drafts: list[tuple[Document, Review]]) -> None:
    waiting = iter(enumerate(drafts))
    with Database.open(settings) as database:
        async with open_model(settings, StoredReplies(database)) as model:

            async def lane() -> None:
                for number, (document, draft) in waiting:
                    replies = StoredReplies(database, f"{number:064}")
                    review = await consult(model, document, PLAYBOOK, draft, replies, name="")
                    if review.error:
                        raise SystemExit(review.error)

            await model.vocabulary()
            started, cpu = time.monotonic(), time.process_time()
            await asyncio.gather(*(lane() for _ in range(DOCUMENTS_AT_SERVER)))
            seconds, cpu = time.monotonic() - started, time.process_time() - cpu
    tokens = model.usage.document
    print(
        f"{tokens:,} document tokens: {tokens / seconds:,.0f} a second, ramp-up included, and"
        f" {tokens / cpu:,.0f} a second of this process's CPU"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="The server engine against a simulated GPU.")
    parser.add_argument("data", type=Path)
    parser.add_argument("--documents", type=int, default=300)
    parser.add_argument("--seconds", default="3")
    parser.add_argument("--vocabulary", default="HuggingFaceTB/SmolLM2-1.7B-Instruct")
    options = parser.parse_args()
    contracts = json.loads((options.data / "cuad/train.json").read_bytes())["data"]
    texts = (each["paragraphs"][0]["context"] for each in contracts[: options.documents])
    command = [sys.executable, STANDIN, "--seconds", options.seconds]
    with tempfile.TemporaryDirectory() as home:
        drafts = [(d, Review(find(d, PLAYBOOK, Path(home)))) for d in map(from_text, texts)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as standin:
            try:
                url = standin.stdout.readline().strip()
                settings = load_settings(home=home, server=url, vocabulary=options.vocabulary)
                asyncio.run(feed(settings, drafts))
            finally:
                standin.terminate()
            print(standin.stdout.read().strip())


if __name__ == "__main__":
    main()
