"""Each known remedy on its own, to show what it adds to a plain prompt."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...configs.prompts import load_prompts
from ...domain.document import Document, Span
from ...domain.playbook import Question
from ...domain.replies import ReplyStore
from ..ask import alone_prompt, is_no_answer, place
from ..model import Model, digest, together
from ..search.index import Index
from ..search.query import query_for
from .cases import Case, Passage
from .methods import split_method

_REPLY_TOKENS = 64  # a sentence, or a key's value
_RESTATED = 2


@dataclass(frozen=True, slots=True)
class Asker:
    model: Model
    case: Case
    replies: ReplyStore

    async def ask(self, method: str, position: int) -> str:
        words, passages = load_prompts("position")["prompts"], self.case.passages(position)
        before, after = [], []
        match split_method(method):
            case "closed-book", _:
                return await self._chat(words["closed_book"].format(question=self.case.question))
            case "sections", tokens:
                return await self._section_wise(passages, tokens)
            case "right-passage", _:
                passages = [self.case.right]
            case "question-twice", _:
                before = [words["question"].format(question=self.case.question)]
            case "mind-the-middle", _:
                before = [words["mind_the_middle"]]
            case "best", count:
                passages = place((await self._ranked())[:count], "both")
            case "head" | "tail" | "head-and-tail" as where, _:
                best = (await self._ranked())[:_RESTATED]
                before = [_listed(words["head"], best)] if "head" in where else []
                after = [_listed(words["tail"], best[::-1])] if "tail" in where else []
        question = f"{words['question'].format(question=self.case.question)}\n{words['close']}"
        listed = _listed(words["passages"], passages)
        return await self._chat(
            "\n\n".join([words["instruction"], *before, listed, *after, question])
        )

    async def _chat(self, prompt: str) -> str:
        key = digest(self.model.version, prompt)
        if kept := await self.replies.get(key):
            return kept[-1]
        reply = " ".join((await self.model.chat(prompt, _REPLY_TOKENS)).replace("\0", " ").split())
        await self.replies.add(key, reply)
        return reply

    async def _ranked(self) -> list[Passage]:
        """By the cross-encoder, or else by BM25. Ties go by the text, not the position."""
        passages = sorted(self.case.passages(1), key=lambda passage: digest(str(passage)))
        texts = list(map(str, passages))
        if self.model.reranker:
            order = await self.model.rerank(self.case.question, texts, self.replies)
        else:
            order = _by_words(question_of(self.case), texts)
        return [passages[number] for number in order]

    async def _section_wise(self, passages: Sequence[Passage], budget: int) -> str:
        """The answer that the model itself holds likeliest."""
        vocabulary, question = await self.model.vocabulary(), question_of(self.case)
        sections: list[list[str]] = []
        room = 0
        for text in map(str, passages):
            tokens = vocabulary.count(text) + 1
            if tokens > room:
                sections.append([])
                room = budget
            sections[-1].append(text)
            room -= tokens
        replies = await together(
            self.model.recall(alone_prompt(question, "\n".join(section)), self.replies)
            for section in sections
        )
        answers = [reply for reply in replies if not is_no_answer(reply.answer)]
        return max(answers, key=lambda reply: reply.likelihood).answer if answers else ""


def question_of(case: Case) -> Question:
    return Question(id="answer", ask=case.question)


def _listed(title: str, passages: Sequence[Passage]) -> str:
    return "\n".join([title, *map(str, passages)])


def _by_words(question: Question, texts: Sequence[str]) -> list[int]:
    ends = np.cumsum([len(text) + 1 for text in texts]).tolist()
    spans = tuple(Span(end - len(text) - 1, end) for text, end in zip(texts, ends, strict=True))
    index = Index(Document("\n".join(texts), spans))
    scores = index.scores(query_for(question), np.arange(len(texts)), length_weight=0.75)
    return np.argsort(-scores, kind="stable").tolist()
