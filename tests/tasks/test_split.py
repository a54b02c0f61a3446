import string
from dataclasses import replace
from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from everypage.domain.document import Document, Heading, Span, Table
from everypage.tasks.model import Vocabulary
from everypage.tasks.split import halve, split

PAIRS = ["".join(pair) for pair in product(string.ascii_lowercase, repeat=2)]
VOCABULARY = Vocabulary(
    {
        "pre_tokenizer": {"type": "ByteLevel"},
        "model": {"vocab": {pair: id for id, pair in enumerate(PAIRS)}},
    }
)
PROSE = "The goods are to be sent by sea."


def document_of(lines, headings=(), table=None):
    """`table` is its first line, the lines of its header, and the line after it."""
    spans, at = [], 0
    for line in lines:
        spans.append(Span(at, at + len(line)))
        at += len(line) + 1
    document = Document(
        "\n".join(lines), tuple(spans), headings=tuple(Heading(spans[n], 1) for n in headings)
    )
    if table:
        first, heads, end = table
        start = spans[first].start
        whole, header = Span(start, spans[end - 1].end), Span(start, spans[first + heads - 1].end)
        document = replace(document, tables=(Table(whole, header),))
    return document


@st.composite
def documents(draw):
    words = st.sampled_from(
        ["shall ", "1,200.5", "违约金", "\t", " ", "<|im_end|>", "x" * 90, "😀"]
    )
    sentence = st.lists(words, max_size=40).map(lambda parts: f"A{''.join(parts)}.")
    lines = draw(st.lists(sentence, min_size=1, max_size=25))
    places = st.integers(0, len(lines) - 1)
    first = draw(places)
    table = draw(st.sampled_from([None, (first, 1, len(lines))]))
    return document_of(lines, sorted(draw(st.sets(places))), table)


@given(documents(), st.integers(100, 600))
def test_sections_cover_every_sentence_once_and_fit_the_budget(document, budget):
    sections = split(document, VOCABULARY, budget)
    covered = [at for section in sections for span in section.sentences for at in range(*span)]
    assert covered == [at for span in document.sentences for at in range(*span)]
    for section in sections:
        shown = "\n".join([section.table_header, *section.numbered(document)])
        assert VOCABULARY.count(shown) <= budget


def test_an_empty_document_has_no_sections():
    assert split(Document("", ()), VOCABULARY, 100) == ()


def test_a_section_ends_early_to_start_the_next_at_a_heading():
    document = document_of([*[PROSE] * 16, "Article 2", *[PROSE] * 8], headings=[16])
    _, second = split(document, VOCABULARY, 510)
    assert document[second.sentences[0]] == "Article 2"


def test_a_split_table_keeps_its_title_scale_and_years():
    rows = [f"Item\t{n}00\t{n}50" for n in range(1, 30)]
    document = document_of(["Cash flows (millions)", "2024\t2023", *rows], table=(0, 2, 31))
    first, *rest = split(document, VOCABULARY, 300)
    _, half = halve(document, first, VOCABULARY, 300)
    assert first.table_header == ""
    assert {each.table_header for each in (*rest, half)} == {"Cash flows (millions) 2024 | 2023"}
