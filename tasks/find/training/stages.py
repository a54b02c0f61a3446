"""Fits the stages that score sentences."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array, vstack

from ....domain.document import Span
from ....domain.playbook import Question
from ..context import Candidates, Traits
from ..features import Bags, Sentences, sentence_bags
from ..linear import Linear, fit_column, learn_vocabulary
from ..trees import Forest, fit_forest
from ..words import Floats, Indices, Mask
from .corpus import Corpus

_COST = 0.2
_MANY_ROWS = 30_000  # with more, three folds of trees measure as well as five
_PLAIN_SENTENCES = 150_000  # that answer nothing; a limit on the time that training takes


def fit_sentences(corpus: Corpus) -> tuple[Linear, list[csr_array], list[Floats]]:
    """The first stage, and for each document its features and its held-out scores."""
    bags = [sentence_bags(example.sentences) for example in corpus.examples]
    vocabulary = learn_vocabulary(bags)
    matrices = [vocabulary.matrix(each) for each in bags]
    counts = [each.count for each in bags]
    document = np.repeat(np.arange(len(bags)), counts)
    answers = np.vstack([example.answers for example in corpus.examples])
    draw = np.random.default_rng(0).random(len(answers))
    sampled = answers.any(axis=1) | (draw * len(answers) < _PLAIN_SENTENCES)

    # The playbook's own wording is one more example of each question.
    hints, hinted = _hints(corpus.questions)
    rows = csr_array(vstack([*matrices, vocabulary.matrix(hints)], format="csr"))
    fold = np.append(corpus.fold[document], np.full(hints.count, -1))
    weights, biases, held_out = zip(
        *(
            fit_column(
                rows,
                np.append(answers[:, column], hinted == column),
                fold,
                np.append(sampled & corpus.judged[document, column], hinted == column),
                _COST,
            )
            for column in range(len(corpus.questions))
        ),
        strict=True,
    )
    linear = Linear(vocabulary, np.column_stack(weights), np.array(biases, np.float32))
    return linear, matrices, np.split(np.column_stack(held_out), np.cumsum(counts))[:-1]


def learn_traits(corpus: Corpus) -> Traits:
    answers = np.vstack([example.answers for example in corpus.examples]).astype(np.float32)
    together = answers.T @ answers
    np.fill_diagonal(together, 0)
    examples = corpus.present.sum(axis=0)
    return Traits(
        prevalence=((examples + 1) / (corpus.judged.sum(axis=0) + 2)).astype(np.float32),
        sentences=(answers.sum(axis=0) / examples).astype(np.float32),
        related=together / (answers.sum(axis=0)[:, None] + 10),
    )


def fit_ranker(corpus: Corpus, found: Sequence[Candidates]) -> tuple[Forest, list[Floats]]:
    """The second stage, and each document's held-out log-odds."""
    counts = [len(each.question) for each in found]
    document = np.repeat(np.arange(len(found)), counts)
    question = np.concatenate([each.question for each in found])
    answers = np.concatenate(
        [
            example.answers[each.sentence, each.question]
            for example, each in zip(corpus.examples, found, strict=True)
        ]
    )
    rows = np.vstack([each.features for each in found])
    forest, held_out = fit_forest_by_fold(
        rows, answers, corpus.fold[document], corpus.judged[document, question]
    )
    return forest, np.split(held_out, np.cumsum(counts)[:-1])


def fit_forest_by_fold(
    rows: Floats, answers: Mask, fold: Indices, usable: Mask
) -> tuple[Forest, Floats]:
    # Few examples bear few trees.
    trees = int(np.clip(3.2 * np.sqrt(answers.sum()), 60, 300))
    held_out = np.zeros(len(rows), np.float32)
    if len(rows) > _MANY_ROWS:
        fold = fold % 3
    for number in np.unique(fold):
        taught = usable & (fold != number)
        forest = fit_forest(rows[taught], answers[taught], trees)
        for batch in np.array_split(np.flatnonzero(fold == number), 1 + len(rows) // 5000):
            held_out[batch] = forest.log_odds(rows[batch])
    return fit_forest(rows[usable], answers[usable], trees), held_out


def _hints(questions: Sequence[Question]) -> tuple[Bags, Indices]:
    text, spans, columns = "", [], []
    for column, question in enumerate(questions):
        for hint in (question.ask, *question.examples):
            spans.append(Span(len(text), len(text) + len(hint)))
            columns.append(column)
            text += hint + "\n"
    return sentence_bags(Sentences.of(text, spans), alone=True), np.array(columns)
