import textwrap
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from everypage.configs.settings.reading import ReadingSettings
from everypage.tasks.read import from_text
from everypage.tasks.read.assemble import assemble
from everypage.tasks.read.plain import read_text

PARAGRAPHS = [
    "SUPPLY AGREEMENT",
    "1. Price. Café Müller (the “Buyer”) shall pay £1,200 – or €1,400 – for each crate "
    "that Northwind Traders Inc. delivers under Section 2. "
    "The Buyer’s agent may not set off any claim.",
    "2. Delivery. Northwind shall deliver it to the Buyer’s Warehouse within the Lead Time.",
]
TEXT = "\n\n".join(PARAGRAPHS)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_change_nothing(read, encoding, line_end):
    assert read(TEXT.replace("\n", line_end).encode(encoding), "a.txt") == read(TEXT, "a.txt")


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "utf-16"])
def test_chinese_encodings(read, encoding):
    text = "第一条 付款\n买方应当在收到发票之日起三十日内付款，逾期应当支付违约金。"
    assert read(text.encode(encoding), "合同.txt").text == text


@pytest.mark.parametrize("width", [60, 72, 80])
def test_hard_wrapping_changes_nothing(read, width):
    wrapped = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in PARAGRAPHS)
    assert read(wrapped, "a.txt") == read(TEXT, "a.txt")
    assert read(wrapped, "a.txt").text == "\n".join(PARAGRAPHS)


def test_ligatures_and_invisible_characters_are_resolved(read):
    assert read("Con\ufb01den\xadtial\xa0\u200bterms\0 apply.", "a.txt").text == (
        "Confidential terms apply."
    )


def test_an_apostrophe_in_windows_text_is_not_a_chinese_character(read):
    text = "The Recipient shall not disclose ACME’s plans to any third party. " * 40
    assert read(text.encode("cp1252"), "a.txt").text == text.strip()


def test_the_whole_file_decides_its_encoding(read):
    text = "The Buyer shall pay for it. " * 8000 + "The Buyer’s fee is £5."
    assert read(text.encode("cp1252"), "a.txt").text.endswith("The Buyer’s fee is £5.")


def test_page_numbers_of_an_earlier_printing_break_no_sentence(read):
    filler = "The Supplier shall deliver the goods to the plant named in the order.\n" * 9
    text = "".join(f"{filler}It shall pay the\n\n{n:>35}\n\nCarrier.\n" for n in (1, 2, 3))
    assert read(text, "a.txt").text.count("It shall pay the Carrier.") == 3


def test_only_form_feeds_make_pages(read):
    assert read("One.\nTwo.", "a.txt").pages == ()
    document = read("One.\n\fTwo.\n\f", "a.txt")
    assert [document[page.span] for page in document.pages] == ["One.\n", "Two."]


def test_headings_have_levels_and_references_are_not_headings():
    document = from_text(
        "Item 1A. Risk Factors ........ 12\n\nPART I\n\nItem 1A. Risk Factors\n\n"
        "Section 4 of the Act applies to us.\n\nARTICLE 2\nPRICE\n\n"
        "2.1 Late Payment. Interest runs daily.\n\n2.2 The Buyer shall bear all bank charges."
    )
    assert [(document[heading.span], heading.level) for heading in document.headings] == [
        ("PART I", 1),
        ("Item 1A. Risk Factors", 2),
        ("ARTICLE 2\nPRICE", 2),
        ("2.1 Late Payment.", 3),
        ("2.2", 3),
    ]


def test_other_languages_are_told_from_english():
    german = "Der Käufer zahlt den Preis innerhalb von dreißig Tagen, nachdem er sie erhalten hat. "
    assert [from_text(text).language for text in (TEXT, german * 5)] == ["en", "other"]


SPACES = ["\n", "\n\n", "\f", "\r", " ", "\t", "-", "\xad", "\0"]
LABELS = ["1.", "(a)", "12", "1,200", "2031", "ARTICLE 2", "第一条", "Page 2", "(in millions)"]
FRAGMENTS = st.sampled_from([*SPACES, *LABELS, "the", "Total", "。", "It shall be so. " * 5])


@given(st.lists(FRAGMENTS, max_size=60).map("".join))
def test_sentences_hold_all_the_text_in_order(text):
    assert from_text(text).text == text
    for document in (from_text(text), assemble(read_text(text, ReadingSettings()))):
        held = "".join(document[span] for span in document.sentences)
        assert "".join(held.split()) == "".join(document.text.split())
        assert all(a.span.end == b.span.start for a, b in pairwise(document.pages))
