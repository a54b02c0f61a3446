"""A clause in a picture is read or its page is unread, whatever real text the page has."""

import pypdfium2
import pytest
from PIL import Image, ImageDraw, ImageFilter
from reportlab.lib.utils import ImageReader

from everypage.configs.settings.reading import ReadingSettings
from everypage.tasks.read.locate import locate

CLAUSE = (
    "The Buyer may end this agreement at any time and for any reason by giving the Supplier",
    "ninety days of notice in writing.",
)
PROSE = "The Supplier shall deliver the goods to the plant that is named in order number {}."
UNREAD = "part of it is a picture, and OCR is turned off"


@pytest.fixture
def scan(new_pdf):
    """A whole page that has the clause from 92 points down."""
    original = new_pdf()
    original.lines(*CLAUSE)
    return pypdfium2.PdfDocument(original.data())[0].render(scale=2).to_pil()


def paste(pdf, picture, y=0, x=0):
    pdf.drawImage(ImageReader(picture), x, y, picture.width / 2, picture.height / 2)


def paste_clause(pdf, scan):
    paste(pdf, scan.crop((0, 156, 1224, 228)), pdf.y - 22)
    pdf.y -= 38


def prose(pdf, first, count):
    pdf.lines(*map(PROSE.format, range(first, first + count)))


def test_a_clause_pasted_into_a_full_page_is_read_in_its_place(pdf, scan, read, stored):
    prose(pdf, 0, 20)
    paste_clause(pdf, scan)
    prose(pdf, 20, 22)
    document = read(pdf)
    sentences = [document[span] for span in document.sentences]
    assert sentences[19:22] == [PROSE.format(19), " ".join(CLAUSE), PROSE.format(20)]
    assert len(sentences) == 43
    typed, pictured = locate(stored, document, document.sentences[19:21], ReadingSettings())
    tops = [line.box.top * 792 for line in typed + pictured]
    assert tops == pytest.approx([347, 371, 385], abs=3)


def test_a_picture_is_noticed_where_each_word_is_drawn_by_itself(pdf, scan, read):
    for row in range(40):
        for column in range(30):
            pdf.put(72 + 15 * column, 740 - 14 * row, "of")
    pdf.y = 150
    paste_clause(pdf, scan)
    assert read(pdf, max_ocr_pages=0).pages[0].unread == UNREAD


@pytest.mark.parametrize("stamp", ["header", "legend", "line numbers"])
def test_real_text_over_a_scan_does_not_hide_it(pdf, scan, read, stamp):
    paste(pdf, scan.transform(scan.size, Image.AFFINE, (1, 0, 0, 0, 1, -200), fillcolor="white"))
    if stamp == "header":
        pdf.put(72, 770, "Envelope ID: 4F2A-77C1")
    elif stamp == "legend":
        pdf.y = 240
        prose(pdf, 0, 15)
    else:
        pdf.lines(*map(str, range(1, 46)), x=30)
    assert read(pdf, max_ocr_pages=0).pages[0].unread == UNREAD


def test_an_illegible_scan_under_a_long_header_is_unread(pdf, new_pdf, read):
    original = new_pdf()
    prose(original, 0, 12)
    scan = pypdfium2.PdfDocument(original.data())[0].render(scale=2).to_pil()
    paste(pdf, scan.point(lambda shade: 255 * (shade > 230)).filter(ImageFilter.BoxBlur(9)))
    pdf.y = 775
    prose(pdf, 0, 3)
    assert (
        read(pdf).pages[0].unread == "part of it is a picture, and OCR found no legible text on it"
    )


def test_a_letterhead_a_signature_and_a_photograph_cost_no_ocr(pdf, scan, read):
    paste(pdf, scan.crop((0, 156, 1224, 228)), 740)
    prose(pdf, 0, 15)
    signature = Image.new("L", (500, 160), 255)
    ImageDraw.Draw(signature).line([(20 * n, 30 + 100 * (n % 2)) for n in range(24)], 0, 3)
    paste(pdf, signature, 380, 72)
    paste(pdf, Image.linear_gradient("L").resize((900, 500)), 100, 72)
    assert read(pdf, max_ocr_pages=0).unread_pages == ()


def test_a_scan_that_has_been_through_ocr_is_not_read_again(pdf, new_pdf, read):
    original = new_pdf()
    prose(original, 0, 6)
    paste(pdf, pypdfium2.PdfDocument(original.data())[0].render(scale=2).to_pil())
    unseen = pdf.beginText(72, 695)
    unseen.setTextRenderMode(3)
    unseen.textLines(list(map(PROSE.format, range(6))))
    pdf.drawText(unseen)
    assert read(pdf, max_ocr_pages=0).unread_pages == ()
