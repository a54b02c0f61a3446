from io import BytesIO
from itertools import zip_longest

import pypdf
import pytest
from pydantic import TypeAdapter
from reportlab.lib.utils import simpleSplit

from everypage.domain.document import Document
from everypage.domain.errors import UnreadableDocument

OPENING = (
    "The Supplier shall keep the tooling insured against fire, flood and theft "
    "for as long as it holds"
)
CLOSING = "Buyer's property, and shall show the policy on request."


def rewritten(data, change):
    writer = pypdf.PdfWriter(clone_from=BytesIO(data))
    change(writer)
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


def test_a_sentence_runs_over_a_footer_and_a_header(pdf, read):
    for number, text in enumerate(["Prices are fixed.", OPENING, CLOSING, "Title passes."], 1):
        pdf.put(300, 40, f"Page {number} of 4")
        pdf.put(72, 760, "Tooling Agreement")
        pdf.lines(text)
        pdf.turn_page()
    document = read(pdf)
    quotes = [(cited.quote, cited.page) for cited in map(document.cite, document.sentences)]
    assert quotes == [
        ("Tooling Agreement", 1),
        ("Prices are fixed.", 1),
        (f"{OPENING} {CLOSING}", 2),
        ("Title passes.", 4),
    ]
    assert document.pages[2].margins == "Page 3 of 4\nTooling Agreement"
    assert document[document.pages[2].span] == CLOSING + "\n"


def test_a_legend_on_every_page_is_read_once(pdf, read):
    legend = "Every dispute under this agreement goes to arbitration in Oslo."
    for text in ["Prices are fixed.", OPENING, CLOSING]:
        pdf.lines(text)
        pdf.put(72, 40, legend)
        pdf.turn_page()
    assert read(pdf).text == f"Prices are fixed.\n{legend}\n{OPENING} {CLOSING}"


def test_titles_that_count_up_with_the_pages_are_not_page_numbers(pdf, read):
    for number, text in enumerate(["Prices.", "Sites.", "Staff.", "Tools."], 1):
        pdf.lines(f"Schedule {number}")
        pdf.lines(text)
        pdf.turn_page()
    document = read(pdf)
    assert [document[heading.span] for heading in document.headings] == [
        f"Schedule {number}" for number in range(1, 5)
    ]


def test_a_statement_keeps_its_title_scale_and_years_on_every_page(pdf, read):
    for page in range(3):
        pdf.lines("Consolidated Statements of Cash Flows", "(in thousands)")
        pdf.row("", "2031", "2030")
        pdf.row(f"Item {'ABC'[page]}", f"1,2{page}0", f"(9{page})")
        pdf.row(f"Total {'ABC'[page]}", f"3,{page}00", f"{page}75")
        pdf.turn_page()
    document = read(pdf)
    assert [document[table.header] for table in document.tables] == [
        "Consolidated Statements of Cash Flows\n(in thousands)\n2031 2030"
    ] * 3


def test_a_table_goes_on_over_the_page_and_each_row_is_a_sentence(pdf, read):
    pdf.lines("Balance Sheet", "(in millions)")
    pdf.row("", "2031", "2030")
    pdf.row("Receivables from Acme Inc. Europe, net of")
    pdf.row("allowances", "1,200", "900")
    pdf.turn_page()
    pdf.row("Net cash used", "-1.100,0", "-1.200,0")
    pdf.row("Total assets", "5,000", "4,100")
    document = read(pdf)
    [table] = document.tables
    assert document[table.header] == "Balance Sheet\n(in millions)\n2031 2030"
    assert table.span.end == len(document.text)
    assert [document[sentence] for sentence in document.sentences[-3:]] == [
        "Receivables from Acme Inc. Europe, net of allowances 1,200 900",
        "Net cash used -1.100,0 -1.200,0",
        "Total assets 5,000 4,100",
    ]


def test_bold_paragraphs_and_run_in_headings_are_emphasis(pdf, read):
    pdf.lines(OPENING, CLOSING, font="Times-BoldItalic", gap=0)
    pdf.lines("We have one plant.")
    pdf.put(72, pdf.y, "Rates may rise.", "Times-Bold")
    pdf.put(155, pdf.y, "Our loans would then cost more.")
    document = read(pdf)
    assert [document[span] for span in document.emphasis] == [
        f"{OPENING} {CLOSING}",
        "Rates may rise.",
    ]


def test_a_hyphen_at_a_line_end_stays_only_in_a_compound(pdf, read):
    pdf.lines("Either party may give notice of termi-", "nation under this non-", "exclusive deal.")
    assert (
        read(pdf).text
        == "Either party may give notice of termination under this non-exclusive deal."
    )


def test_two_columns_drawn_row_by_row_are_read_one_after_the_other(pdf, read):
    left = [
        "The Supplier shall deliver the goods to the",
        "plant that is named in each order, and shall",
        "bear the risk of their loss until the Buyer",
        "has signed the carrier's note for all of them.",
    ]
    right = [
        "The Buyer shall pay for the goods within",
        "sixty days of the end of the month in which",
        "they arrive, unless it has rejected them for",
        "a defect that it has described in writing.",
    ]
    for row, (first, second) in enumerate(zip(left, right, strict=True)):
        pdf.put(72, 700 - 14 * row, first)
        pdf.put(320, 700 - 14 * row, second)
    document = read(pdf)
    assert [document[span] for span in document.sentences] == [" ".join(left), " ".join(right)]


@pytest.mark.parametrize("count", [3, 4])
def test_narrow_columns_under_a_title_are_read_one_after_the_other(pdf, read, count):
    texts = [
        f"The {party} shall keep the tooling insured against fire, flood and theft for as long as "
        "it holds the property of another party, and shall show the policy to that party whenever "
        "it is asked to do so in writing."
        for party in ("Buyer", "Supplier", "Carrier", "Agent")[:count]
    ]
    pdf.put(210, 730, "GENERAL CONDITIONS OF SALE")
    pdf.setFont("Times-Roman", 9)
    pitch = 554 / count
    columns = [simpleSplit(text, "Times-Roman", 9, pitch - 14) for text in texts]
    for row, cells in enumerate(zip_longest(*columns, fillvalue="")):
        for column, cell in enumerate(cells):
            pdf.drawString(36 + pitch * column, 700 - 11 * row, cell)
    document = read(pdf)
    assert [document[span] for span in document.sentences[1:]] == texts


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_a_rotated_page_reads_like_an_upright_one(pdf, read, rotation):
    pdf.lines(OPENING, CLOSING)
    pdf.row("Tooling", "1,200", "900")
    data = rewritten(pdf.data(), lambda writer: writer.pages[0].rotate(rotation))
    assert read(data).text == f"{OPENING} {CLOSING}\nTooling 1,200 900"


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_text_drawn_on_its_side_reads_like_upright_text(pdf, read, angle):
    pdf.translate(306, 396)
    pdf.rotate(angle)
    pdf.translate(-306, -600)
    pdf.lines(OPENING, CLOSING)
    pdf.row("Tooling", "1,200", "900")
    assert read(pdf).text == f"{OPENING} {CLOSING}\nTooling 1,200 900"


def test_a_watermark_stays_out_of_the_sentence_under_it(pdf, read):
    pdf.lines(OPENING, gap=0)
    pdf.saveState()
    pdf.rotate(45)
    pdf.setFont("Helvetica", 70)
    pdf.drawString(400, 200, "DRAFT COPY")
    pdf.restoreState()
    pdf.lines(CLOSING)
    document = read(pdf)
    assert (document.text, document.pages[0].margins) == (f"{OPENING} {CLOSING}", "DRAFT COPY")


def test_form_values_are_read_where_they_stand(pdf, read):
    pdf.lines("The term is ________ months from ______________.")
    pdf.acroForm.textfield("36", name="term", x=130, y=696, width=46, height=16)
    pdf.acroForm.textfield("1 May 2031", name="start", x=245, y=696, width=80, height=16)
    pdf.put(92, 660, "Renews automatically")
    pdf.acroForm.checkbox(True, name="renews", x=72, y=658, size=12)
    assert read(pdf).text == "The term is 36 months from 1 May 2031.\n☒ Renews automatically"


def test_chinese_lines_and_cells_are_joined_without_spaces(pdf, read):
    font, first = (
        "STSong-Light",
        "买方逾期付款的，每逾期一日，应当按照逾期金额的万分之五向卖方支付逾期违",
    )
    pdf.lines("第八条 违约责任", first, "约金。", font=font)
    pdf.row("营业收入", "1,200.00", "900.00", font=font)
    pdf.lines("归属于上市公司股东", "的净利润", font=font, gap=0)
    pdf.y += 21
    pdf.row("", "310.50", "280.00", font=font)
    document = read(pdf)
    assert document.text.split("\n") == [
        "第八条 违约责任",
        f"{first}约金。",
        "营业收入 1,200.00 900.00",
        "归属于上市公司股东的净利润 310.50 280.00",
    ]
    assert document.cite(document.sentences[1]).section == "第八条 违约责任"
    assert document.language == "zh"


def test_a_page_without_text_is_unread_unless_it_is_blank(pdf, read):
    pdf.lines("Prices are fixed.")
    pdf.turn_page()
    pdf.line(72, 400, 540, 400)
    pdf.turn_page()
    pdf.circle(300, 400, 100, fill=True)
    pdf.turn_page()
    pdf.lines(*["Wkh Vxssolhu vkdoo nhhs wkh wrrolqj lqvxuhg djdlqvw iluh dqg wkhiw"] * 5)
    assert [page.unread for page in read(pdf, max_ocr_pages=0).pages] == [
        None,
        None,
        "it is a picture, and OCR is turned off",
        "its text layer is garbled, and OCR is turned off",
    ]


def test_passwords(pdf, read):
    pdf.lines("Prices are fixed.")
    data = pdf.data()
    locked = rewritten(data, lambda writer: writer.encrypt("sesame", algorithm="AES-256"))
    restricted = rewritten(data, lambda writer: writer.encrypt("", "owner", algorithm="AES-128"))
    assert read(restricted).text == "Prices are fixed."
    assert read(locked, pdf_passwords="other\nsesame").text == "Prices are fixed."
    with pytest.raises(UnreadableDocument, match="give it in EVERYPAGE_PDF_PASSWORDS"):
        read(locked)
    with pytest.raises(UnreadableDocument, match="none of those given"):
        read(locked, pdf_passwords=["other"])


def test_a_file_that_is_cut_short_is_refused(pdf, read):
    pdf.lines("Prices are fixed.")
    with pytest.raises(UnreadableDocument, match="damaged or incomplete"):
        read(pdf.data()[:400])


def test_text_is_recovered_from_a_file_that_pdfium_refuses(pdf, read):
    pdf.lines("Prices are fixed.")
    document = read(pdf.data().replace(b"/Root", b"/Ruin"))
    assert document.text == "Prices are fixed."
    assert "damaged" in document.notes[0]


def test_limits_on_pages_are_checked_before_any_ocr(pdf, read):
    for _ in range(3):
        pdf.circle(300, 400, 100, fill=True)
        pdf.turn_page()
    data = pdf.data()
    with pytest.raises(UnreadableDocument, match="3 pages, and the limit is 2"):
        read(data, max_pages=2)
    with pytest.raises(UnreadableDocument, match="3 of its pages need OCR, and the limit is 2"):
        read(data, max_ocr_pages=2)


def test_a_document_survives_json(pdf, read):
    pdf.lines("1. Term")
    pdf.acroForm.textfield("36 months", name="term", x=72, y=660)
    document, adapter = read(pdf), TypeAdapter(Document)
    assert document.pages[0].placed
    assert adapter.validate_json(adapter.dump_json(document)) == document
