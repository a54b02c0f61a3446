"""The trained finder: from a document's sentences to each question's chances and quotes."""

from dataclasses import dataclass

import numpy as np

from ...domain.document import Document, Span
from .context import Candidates, Traits, candidates
from .features import Bags, Sentences
from .linear import Linear
from .presence import Genre, Presence, signs_of_presence
from .quotes import choose_sentences, passages
from .trees import Forest, chance
from .trimming import Trimmer, excerpt
from .words import Floats, Indices

FOUND_FROM = 0.41  # nine in ten answers from here up are right


@dataclass(frozen=True, slots=True)
class Lead:
    """What the finder makes of one question in one document."""

    present: float  # the chance that the document answers it
    score: float  # the best of the first stage
    ranked: Indices  # sentences, the likeliest first
    chances: Floats  # of those sentences


@dataclass(frozen=True, slots=True)
class Finder:
    linear: Linear
    traits: Traits
    forest: Forest
    genre: Genre
    presence: Presence
    trimmer: Trimmer

    def leads(self, document: Document, sentences: Sentences, bags: Bags) -> list[Lead]:
        """One for each question that the finder was trained on."""
        matrix = self.linear.vocabulary.matrix(bags)
        found = candidates(
            document.text, sentences, matrix, self.linear.scores(matrix), self.traits
        )
        log_odds = self.forest.log_odds(found.features)
        signs = signs_of_presence(found, log_odds, self.genre.leaning(matrix), self.traits)
        return rank_leads(found, log_odds, self.presence.chances(signs))

    def quotes(self, text: str, sentences: Sentences, question: int, lead: Lead) -> list[Span]:
        if question in self.trimmer.questions and sentences.length[lead.ranked[0]]:
            part = excerpt(sentences, lead.ranked, lead.chances)
            return self.trimmer.trim(text, sentences, question, part)
        return quote_sentences(sentences, lead)


def rank_leads(found: Candidates, log_odds: Floats, present: Floats) -> list[Lead]:
    order = np.lexsort((-log_odds, found.question))
    bounds = np.flatnonzero(np.diff(found.question)) + 1
    ranked = np.split(found.sentence[order], bounds)
    chances = np.split(chance(log_odds[order]), bounds)
    scores = np.maximum.reduceat(found.features[:, 0], np.append(0, bounds)).tolist()
    return [Lead(*lead) for lead in zip(present.tolist(), scores, ranked, chances, strict=True)]


def quote_sentences(sentences: Sentences, lead: Lead) -> list[Span]:
    chosen = choose_sentences(lead.chances, sentences.length[lead.ranked], lead.present)
    return passages(sentences.spans, lead.ranked[chosen].tolist())
