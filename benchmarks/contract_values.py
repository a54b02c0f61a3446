"""How often the typed values are those of CUAD's master_clauses.csv, from text to answer.

    python benchmarks/contract_values.py DATA [--split dev] [--weights FOLDER] [--pdf] [--misses]

DATA holds cuad. The shipped weights have seen dev.json, so for a held-out figure pass a folder
with weights trained on train.json alone.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from everypage.configs.playbooks import load_playbook
from everypage.configs.settings.reading import ReadingSettings
from everypage.domain.answer import Answer, Status
from everypage.domain.playbook import Playbook
from everypage.domain.review import Review
from everypage.tasks.assess import assess
from everypage.tasks.assess.labels import matches_label
from everypage.tasks.evaluate.labels import Labelled
from everypage.tasks.evaluate.originals import add_values, find_originals
from everypage.tasks.evaluate.scores import squeezed
from everypage.tasks.evaluate.sources import read_labels
from everypage.tasks.find import find
from everypage.tasks.read import read_document

WITHIN_A_DAY = "expiration_date, within a day"


def contracts(folder: Path, split: str, playbook: Playbook, as_pdf: bool) -> Iterator[Labelled]:
    sources = read_labels([folder / f"{split}.json"], playbook)
    sources = add_values(sources, folder / "master_clauses.csv")
    if not as_pdf:
        yield from sources
        return
    for source, file in zip(sources, find_originals(sources, folder / f"{split}_pdf"), strict=True):
        yield replace(source, document=read_document(file, file.name, ReadingSettings()))


def verdicts(answer: Answer, label: str) -> Iterator[tuple[str, bool | None]]:
    """The labels end a term on its anniversary or on the day before, by no fixed rule."""
    question, value = answer.question, answer.value
    if question == "document_name":
        yield question, bool(value and squeezed(value.text) == squeezed(label))
    yield question, (right := matches_label(question, value, label))
    if question == "expiration_date":
        if right is False and value and value.date:
            near = (replace(value, date=value.date + timedelta(days=days)) for days in (-1, 1))
            right = any(matches_label(question, each, label) for each in near)
        yield WITHIN_A_DAY, right


def is_stated(answer: Answer, is_text: bool) -> bool:
    """An expiry of "2 years from the Launch" is found, but states no day to be right or wrong."""
    value = answer.value
    return answer.status is Status.FOUND and bool(value and (is_text or value.date or value.number))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", default="dev", choices=("train", "dev"))
    parser.add_argument("--weights", type=Path, default=Path("no-own-weights"))
    parser.add_argument("--pdf", action="store_true", help="read the PDFs, not CUAD's text")
    parser.add_argument("--misses", action="store_true", help="print each miss")
    options = parser.parse_args()
    playbook = load_playbook("contract")
    texts = {question.id for question in playbook.questions if question.type in ("text", "list")}

    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for source in contracts(options.data / "cuad", options.split, playbook, options.pdf):
        found = Review(find(source.document, playbook, options.weights))
        for answer in assess(source.document, playbook, found).answers:
            if not isinstance(label := source.values.get(answer.question), str):
                continue
            stated = is_stated(answer, answer.question in texts)
            for name, right in verdicts(answer, label):
                if right is None:
                    continue
                counts[name].update(labelled=1, stated=stated, right=right and stated)
                if options.misses and not (right and stated):
                    text = answer.value.text if answer.value else None
                    print(f"{name}: {label} ≠ {text} ({answer.status}) in {source.name}")

    print(f"{'question':36} labelled  stated  right  of labelled  of stated")
    for name, count in counts.items():
        labelled, stated, right = count["labelled"], count["stated"], count["right"]
        shares = f"{right / labelled:12.1%} {right / max(stated, 1):10.1%}"
        print(f"{name:36} {labelled:8} {stated:7} {right:6} {shares}")


if __name__ == "__main__":
    main()
