"""The stages that run in a worker process."""

import gc
from dataclasses import dataclass
from pathlib import Path

from ..configs.settings import Settings
from ..domain.document import Document
from ..domain.packing import pack, unpack
from ..domain.playbook import Playbook
from ..domain.review import Review
from ..tasks.annual import read_figures
from ..tasks.annual.risks import list_risks
from ..tasks.assess import assess
from ..tasks.find import find
from ..tasks.kind import kind_of
from ..tasks.read import read_document
from ..tasks.summarize import extract_summary
from .processes import memory_cap, restart_clock


@dataclass(frozen=True, slots=True)
class Reading:
    document: Document
    kind: str | None
    packed: bytes  # the document as it is stored


def read(file: Path, name: str, settings: Settings, packed: bytes | None) -> Reading:
    """`packed` is an earlier reading of the same content. It stands unless it left pages unread."""
    if packed and not (document := unpack(packed)).unread_pages:
        return Reading(document, kind_of(document), packed)
    # A small PDF can unpack to any size, and PDFium does not say so beforehand.
    with memory_cap(settings.max_read_mb):
        document = read_document(file, name, settings, restart_clock)
    return Reading(document, kind_of(document), pack(document))


def draft(document: Document, playbook: Playbook, weights_folder: Path) -> Review:
    """The embedded engine's review, from which the server engine starts."""
    answers = find(document, playbook, weights_folder)
    is_report = playbook.kind == "annual_report"
    return Review(
        answers,
        summary=extract_summary(document, playbook, answers),
        figures=read_figures(document) if is_report else (),
        risks=list_risks(document) if is_report else (),
        notes=document.notes,
    )


def review_embedded(document: Document, playbook: Playbook, settings: Settings) -> Review:
    """With no model to ask in between, both stages take one trip to a worker."""
    review = draft(document, playbook, settings.weights_folder)
    return assess(document, playbook, review, settings.own_companies)


def warm_up() -> None:
    """Calling it makes a new process import the stages while Prefect starts."""
    gc.freeze()
    gc.set_threshold(50_000)  # reading makes many small objects and few cycles
