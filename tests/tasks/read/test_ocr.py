import pytest

from everypage.configs.settings.reading import ReadingSettings
from everypage.domain.errors import UnreadableDocument
from everypage.tasks.read import read_document
from everypage.tasks.read.locate import locate


def test_a_scan_on_its_side_is_read_and_can_be_highlighted(pdf, read, stored):
    pdf.lines("The fee is $1,000,000 for the", "first year.")
    document = read(pdf.scanned(turn=90))
    assert document.text == "The fee is $1,000,000 for the first year."
    assert document.pages[0].legibility > 0.9
    [(first, second)] = locate(stored, document, document.sentences, ReadingSettings())
    assert first.box == pytest.approx((698 / 792, 72 / 612, 711 / 792, 212 / 612), abs=0.012)
    assert second.box.left < first.box.left


def test_only_the_pages_without_text_go_through_ocr(pdf, tmp_path):
    pdf.lines("Prices are fixed.")
    pdf.turn_page()
    for x in (150, 400):  # the model takes such shapes for "■"
        pdf.rect(x, 500, 50, 50, fill=True)
    file, calls = tmp_path / "mixed.pdf", []
    file.write_bytes(pdf.data())
    document = read_document(file, file.name, ReadingSettings(), lambda: calls.append("page"))
    assert calls == ["page"]
    assert [(page.unread, page.legibility) for page in document.pages] == [
        (None, None),
        ("it is a picture, and OCR found no legible text on it", None),
    ]


def test_a_file_of_pictures_alone_is_refused_with_the_cause(pdf, read):
    pdf.rect(100, 300, 400, 200, fill=True)
    with pytest.raises(UnreadableDocument, match="no usable text: it is a picture"):
        read(pdf, max_ocr_pages=0)


@pytest.mark.parametrize("turn", [180, 270])
def test_a_scan_is_read_whichever_way_up(pdf, read, turn):
    pdf.lines("The fee is $1,000,000 for the first year.")
    assert read(pdf.scanned(turn)).text == "The fee is $1,000,000 for the first year."
