"""Pick out the few sentences worth reading closely, at the speed of a plain text search."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from ....domain.document import Document, Span
from .patterns import fold

_LIST_ITEM = re.compile(r"(?:[•●▪◦·–-]|\(\w{1,4}\))\s*|(?=[a-z])")
_LONGEST_LIST = 40


class Passages:
    def __init__(self, document: Document) -> None:
        self.document = document

    @cached_property
    def text(self) -> str:
        """The document's text, folded."""
        return fold(self.document.text)

    def __getitem__(self, span: Span) -> str:
        return " ".join(self.text[span.start : span.end].split())

    def sentence_at(self, offset: int) -> Span:
        return self.document.sentences[self.document.sentence_number(offset)]

    def lead_in(self, sentence: Span, *, unless_capital: bool = False) -> str:
        """For an item of a list, the sentence that opens the list. Otherwise nothing."""
        text = self.document.text
        bullet = _LIST_ITEM.match(text, sentence.start)
        if not bullet or (unless_capital and text[bullet.end() : bullet.end() + 1].isupper()):
            return ""
        index = self.document.sentence_number(sentence.start)
        above = reversed(self.document.sentences[max(index - _LONGEST_LIST, 0) : index])
        return next((self[span] for span in above if self.text[span.end - 1] == ":"), "")

    def around(self, span: Span) -> Span:
        """The whole sentences that hold `span`."""
        return Span(self.sentence_at(span.start).start, self.sentence_at(span.end - 1).end)

    def holding(self, words: Iterable[str]) -> list[Span]:
        """The sentences with any of the words, in order."""
        return sorted({self.sentence_at(at) for word in words for at in self.places(word)})

    def places(self, word: str) -> Iterator[int]:
        at = self.text.find(word)
        while at >= 0:
            yield at
            at = self.text.find(word, at + len(word))
