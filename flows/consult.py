"""The server engine: the model reads a document, and its findings join the finder's."""

import asyncio
from dataclasses import replace

from ..domain.document import Document
from ..domain.errors import ServerFailure
from ..domain.playbook import Playbook
from ..domain.replies import ReplyStore
from ..domain.review import Review
from ..tasks.aggregate import aggregate, askable, standing_of, unheard
from ..tasks.ask import SectionReader, Wanted
from ..tasks.brief import write_brief
from ..tasks.model import Model
from ..tasks.split import split
from ..tasks.summarize.points import Writer
from ..tasks.summarize.written import summarize
from .stage import stage


async def consult(
    model: Model,
    document: Document,
    playbook: Playbook,
    review: Review,
    replies: ReplyStore,
    *,
    name: str,
) -> Review:
    """Takes the embedded draft. A fault of the server or the model ends up in the review."""
    review = replace(review, engine="server", model=model.name)
    try:
        vocabulary = await model.vocabulary()
    except ServerFailure as error:
        return unheard(document, playbook, review, str(error))
    budget, thread = model.budget, asyncio.to_thread

    sections = await stage("split", name, thread, split, document, vocabulary, budget.section)
    model.usage.document += sum(sum(section.tokens) for section in sections)
    standing = await standing_of(model, document)
    if model.settings.fast:
        return await stage(
            "ask", name, aggregate, model, document, playbook, review, (), standing, replies
        )

    brief = await stage(
        "brief", name, thread, write_brief, document, playbook, review.answers, vocabulary, budget
    )
    reader = SectionReader(model, vocabulary, document, brief, replies)
    wanted = replace(wanted_of(playbook), guesses=bool(standing.shortfall))
    readings = await stage("ask", name, reader.read, sections, wanted)
    review = await stage(
        "aggregate", name, aggregate, model, document, playbook, review, readings, standing, replies
    )
    writer = Writer(model, document, replies)
    return await stage(
        "summarize", name, summarize, writer, playbook, review, readings, not standing.doubt
    )


def wanted_of(playbook: Playbook) -> Wanted:
    """A contract's risks come from the playbook's rules; a report states its own."""
    return Wanted(askable(playbook), risks=playbook.kind == "annual_report", summary=True)
