"""everypage beside LangExtract and LlamaIndex: the same contracts, questions and vLLM server.

    python benchmarks/race.py DATA --server URL --weights FOLDER [--results FOLDER]

DATA holds cuad. The shipped weights have seen dev.json, so --weights holds weights trained on
train.json alone. The server must have no other client. The peers need the dependency group
`peers`. docs/race.md has the method.
"""

import argparse
import datetime
import os
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib import import_module, metadata
from pathlib import Path

from race_cold import ColdCheck
from race_course import Clock, Course, Finish, cuad_playbook
from race_relay import Relay, Traffic
from race_results import PEERS, Conditions, Result, notes, table
from server_review import computed_tokens

from everypage.configs.settings import Settings, load_settings
from everypage.domain.errors import EverypageError, ServerFailure, UsageError
from everypage.domain.playbook import Playbook
from everypage.tasks.evaluate.labels import Labelled
from everypage.tasks.evaluate.sources import read_labels
from everypage.tasks.find.catalog import digest_of, weights_for
from everypage.tasks.model.vocabulary import load_vocabulary
from everypage.tasks.model.wire import Listing
from everypage.tasks.read import read_document

Runner = Callable[[Course, str, Clock], Finish]

# Of ten_contracts.txt, the three whose PDFs are nearest to 9,000 SmolLM2 tokens.
TITLES = ("ArtaraTherapeuticsInc_20200110", "DUOSTECHNOLOGIESGROUP", "DYNAMEXINC")
DISTRIBUTIONS = {
    "everypage": "everypage",
    "everypage-fast": "everypage",
    "langextract": "langextract",
    "llamaindex": "llama-index-core",
}
_PROGRESS_SECONDS = 30


class Stopwatch:
    """Times a runner, and meanwhile prints how far it is."""

    def __init__(self, name: str, relay: Relay) -> None:
        self._name, self._relay = name, relay
        self.seconds = 0.0

    @contextmanager
    def __call__(self) -> Iterator[None]:
        stopped, began = threading.Event(), time.perf_counter()
        threading.Thread(target=self._report, args=(stopped, began), daemon=True).start()
        try:
            yield
        finally:
            self.seconds = time.perf_counter() - began
            stopped.set()

    def _report(self, stopped: threading.Event, began: float) -> None:
        while not stopped.wait(_PROGRESS_SECONDS):
            traffic = self._relay.traffic
            print(
                f"  {self._name}, {time.perf_counter() - began:.0f} s: {traffic.requests} replies,"
                f" {self._relay.in_flight} awaited, {traffic.output_tokens:,} output tokens",
                flush=True,
            )


def load_runner(name: str) -> Runner:
    if name not in PEERS:
        return partial(import_module("race_everypage").run, fast=name == "everypage-fast")
    try:
        return import_module(f"race_{name}").run
    except ModuleNotFoundError as error:
        raise UsageError(f"{error}: install the dependency group `peers`") from error


def choose_contracts(data: Path, starts: Sequence[str], playbook: Playbook) -> list[Labelled]:
    sources, chosen = read_labels([data / "cuad/dev.json"], playbook), {}
    for start in starts:
        matches = [source for source in sources if source.name.startswith(start)]
        matches = [source for source in matches if source.name == start] or matches
        if len(matches) != 1:
            raise UsageError(f"{len(matches)} titles in dev.json start with {start!r}, not one")
        chosen[matches[0].name] = matches[0]
    return [chosen[title] for title in sorted(chosen)]


def check_weights(folder: Path | None, sources: Sequence[Labelled], playbook: Playbook) -> None:
    """A mistyped folder would silently give way to the shipped weights."""
    digests = {digest_of(source.document.text) for source in sources}
    if not folder or any(
        digests.intersection(weights.manifest.documents)
        for weights in weights_for(playbook, folder).values()
    ):
        raise UsageError("--weights must name a folder of weights trained on train.json alone")


def lay_course(
    options: argparse.Namespace, settings: Settings, relay: Relay
) -> tuple[Course, list[Labelled]]:
    playbook = cuad_playbook()
    sources = choose_contracts(options.data, options.titles, playbook)
    if set(options.runners) - set(PEERS):
        check_weights(options.weights, sources, playbook)
    listing = relay.models()
    if not listing.is_success:
        raise ServerFailure(f"{settings.server} answers {listing.status_code}: {listing.text}")
    served = Listing.model_validate(listing.json()).data[0]
    source = settings.vocabulary or served.root or served.id
    files = {each.name: options.data / "cuad/dev_pdf" / f"{each.name}.pdf" for each in sources}
    course = Course(
        files=files,
        texts={title: read_document(f, f.name, settings).text for title, f in files.items()},
        playbook=playbook,
        weights=options.weights,
        model=served.id,
        window=served.max_model_len,
        vocabulary=load_vocabulary(source),
        vocabulary_source=source,
        reply_tokens=options.reply_tokens,
    )
    return course, sources


def saved_results(folder: Path, names: Sequence[str], conditions: Conditions) -> dict[str, Result]:
    results = {}
    for name in names:
        if (file := folder / f"{name}.json").exists():
            results[name] = Result.model_validate_json(file.read_bytes())
            if other := [
                key for key, value in results[name].conditions if (key, value) not in conditions
            ]:
                raise UsageError(f"{file} differs in its {' and '.join(other)}: use another folder")
    return results


def race(options: argparse.Namespace) -> None:
    began = datetime.datetime.now()
    settings = load_settings(server=options.server)
    # From here on everypage has its defaults, and cannot reach the user's own database.
    for variable in [name for name in os.environ if name.upper().startswith("EVERYPAGE_")]:
        del os.environ[variable]
    runners = {name: load_runner(name) for name in options.runners}
    key = settings.api_key.get_secret_value() if settings.api_key else None
    new_relay = partial(Relay, settings.server, key, options.reply_tokens)
    with new_relay() as relay:
        course, sources = lay_course(options, settings, relay)
        conditions = Conditions(
            model=course.model,
            window=course.window,
            reply_tokens=course.reply_tokens,
            titles=list(course.files),
            questions=[question.ask for question in course.playbook.questions],
        )
        folder = options.results or Path(tempfile.mkdtemp(prefix="race-"))
        folder.mkdir(parents=True, exist_ok=True)
        results = saved_results(folder, [n for n in DISTRIBUTIONS if n not in runners], conditions)
        check = ColdCheck(settings.server, relay, course) if runners else None

    tokens = sum(map(course.vocabulary.count, course.texts.values()))
    print(
        f"{course.model}, replies of up to {course.reply_tokens} tokens,"
        f" {len(conditions.questions)} questions, {tokens:,} document tokens:",
        *course.files,
        sep="\n  ",
    )
    for name, run in runners.items():
        print(f"{name} starts.", flush=True)
        with new_relay() as relay:
            cold = check.passes(relay)
            relay.traffic = Traffic()  # the check is not the runner's work
            before, stopwatch = computed_tokens(settings.server), Stopwatch(name, relay)
            finish = run(course, relay.url, stopwatch)
        results[name] = Result(
            conditions=conditions,
            version=metadata.version(DISTRIBUTIONS[name]),
            race_began=began,
            seconds=stopwatch.seconds,
            cold=cold,
            computed_tokens=round(computed_tokens(settings.server) - before),
            traffic=relay.traffic,
            finish=finish,
        )
        file = folder / f"{name}.json"
        file.write_text(results[name].model_dump_json(indent=1), "utf-8")
        print(f"{name} took {stopwatch.seconds:.0f} s. Saved in {file}.", flush=True)

    results = {name: results[name] for name in DISTRIBUTIONS if name in results}
    print("", *table(results, sources, tokens), "", *notes(results, began), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="everypage beside LangExtract and LlamaIndex.")
    option = parser.add_argument
    option("data", type=Path)
    option("--server", required=True)
    option("--weights", type=Path, help="trained on train.json alone")
    option("--titles", nargs="+", default=TITLES, help="the starts of titles in dev.json")
    option("--runners", nargs="*", choices=DISTRIBUTIONS, default=list(DISTRIBUTIONS))
    option("--results", type=Path, help="where results are saved, and other runners' are loaded")
    option("--reply-tokens", type=int, default=512, help="the bound on every reply")
    try:
        race(parser.parse_args())
    except EverypageError as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
