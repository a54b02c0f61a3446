"""What a review would send to the model, for `review --dry-run`. It asks the model nothing."""

from dataclasses import astuple, dataclass
from typing import Any

from ..domain.answer import Status
from ..domain.document import Document
from ..domain.playbook import Playbook
from ..domain.replies import ReplyStore
from ..domain.review import Review
from ..tasks.aggregate import askable, likely_passages
from ..tasks.ask import SectionReader, passages_prompt, place
from ..tasks.brief import write_brief
from ..tasks.model import Model, Prompt
from ..tasks.split import split
from ..tasks.summarize.written import SUMMARY_POINTS
from .consult import wanted_of

_NOTE_TOKENS = 120  # a section's summary, and its share of the clauses analysed


@dataclass(frozen=True, slots=True)
class Estimate:
    requests: int = 0
    prompt_tokens: int = 0  # to compute, once the instructions and questions are cached
    document_tokens: int = 0

    def __add__(self, other: Estimate) -> Estimate:
        return Estimate(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))


async def estimate(
    model: Model, document: Document, playbook: Playbook, review: Review, replies: ReplyStore
) -> Estimate:
    """Stored replies are not counted. Every unsure answer is taken to need a second look."""
    vocabulary = await model.vocabulary()
    sections = split(document, vocabulary, model.budget.section)
    total = Estimate(document_tokens=sum(sum(section.tokens) for section in sections))
    prompts: list[Prompt[Any]] = []
    if not model.settings.fast:
        brief = write_brief(document, playbook, review.answers, vocabulary, model.budget)
        reader = SectionReader(model, vocabulary, document, brief, replies)
        prompts = [p for each in sections for p in await reader.unsent(each, wanted_of(playbook))]
        if not prompts:
            return total
        shared = brief.text if model.settings.placement != "tail" else ""
        # The questions are cached for the run, and the server computes the brief once.
        heads = sum(vocabulary.count(prompt.user.partition("\n\n")[0]) for prompt in prompts)
        total += Estimate(prompt_tokens=(1 - len(prompts)) * vocabulary.count(shared) - heads)
        if summed_up := sum("summary" in prompt.schema["properties"] for prompt in prompts):
            # One request for the analysis, and one more for a long document's summary.
            total += Estimate(1 + (summed_up > SUMMARY_POINTS), summed_up * _NOTE_TOKENS)
    unsure = {a.question: a for a in review.answers if a.status is Status.NEEDS_REVIEW}
    for question in askable(playbook):
        if question.id in unsure and (passages := likely_passages(model, unsure[question.id])):
            shown = place(passages, model.settings.placement)
            prompt = passages_prompt(model, vocabulary, document, question, shown)
            if not await replies.get(model.key_of(prompt)):
                prompts.append(prompt)
    return total + Estimate(len(prompts), sum(vocabulary.count(prompt.user) for prompt in prompts))
