from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import pytest
from PIL import Image

from everypage.domain.errors import UnreadableDocument

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def word_file(body, **parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, xml in {"document": f"<w:body>{body}</w:body>", **parts}.items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {NAMESPACES}>{xml}</w:{name}>")
        links = "".join(f'<Relationship Type="x/{name}" Target="{name}.xml"/>' for name in parts)
        archive.writestr("word/_rels/document.xml.rels", f"<Relationships>{links}</Relationships>")
    return file.getvalue()


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def numbered(text, depth, number=1, extra=""):
    numbering = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr>'
    return f"<w:p><w:pPr>{numbering}{extra}</w:pPr>{text and run(text)}</w:p>"


def numbering(*levels):
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{style}"/>{extra}'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
        for depth, (style, text, extra) in enumerate(levels)
    )
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="11"/></w:lvlOverride>'
    return (
        f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
        f'<w:num w:numId="2"><w:abstractNumId w:val="0"/>{restart}</w:num>'
    )


def test_clauses_are_numbered_as_word_shows_them(read):
    clauses = [
        ("Term", 0),
        ("Start.", 1),
        ("In May;", 2),
        ("In June.", 2),
        ("Fees", 0),
        ("Rate.", 1),
    ]
    body = numbered("", 0, extra="<w:sectPr/>") + "".join(numbered(*clause) for clause in clauses)
    levels = numbering(
        ("upperRoman", "Article %1", ""),
        ("decimal", "%1.%2", "<w:isLgl/>"),
        ("lowerLetter", "(%3)", ""),
    )
    document = read(word_file(body, numbering=levels), "terms.docx")
    assert document.text.split("\n") == [
        *("Article I Term", "1.1 Start.", "(a) In May;", "(b) In June."),
        *("Article II Fees", "2.1 Rate."),
    ]
    cited = document.cite(document.sentences[3])
    assert (cited.page, cited.section) == (None, "1.1 Start.")


def test_a_chinese_list_can_start_again(read):
    body = numbered("价款", 0) + numbered("交付", 0, number=2) + numbered("验收", 0, number=2)
    file = word_file(body, numbering=numbering(("chineseCounting", "第%1条", "")))
    assert read(file, "合同.docx").text == "第一条 价款\n第十一条 交付\n第十二条 验收"


def test_tracked_insertions_count_and_deletions_do_not(read):
    deleted = "<w:del><w:r><w:delText>30</w:delText></w:r></w:del>"
    body = (
        numbered("", 0, extra="<w:rPr><w:del/></w:rPr>")
        + numbered("Payment", 0)
        + f"<w:p>{run('Pay in ')}{deleted}<w:ins>{run('60')}</w:ins>{run(' days.')}</w:p>"
        + f"<w:p><w:moveFrom>{run('Moved away.')}</w:moveFrom></w:p>"
    )
    document = read(word_file(body, numbering=numbering(("decimal", "%1.", ""))), "terms.docx")
    assert document.text == "1. Payment\nPay in 60 days."
    assert "tracked changes" in document.notes[0]


def test_footnotes_and_text_boxes_follow_their_paragraph(read):
    box = f"<w:txbxContent><w:p>{run('Prices exclude tax.')}</w:p></w:txbxContent>"
    choices = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    body = (
        f'<w:p>{run("Fees")}<w:r><w:footnoteReference w:id="2"/></w:r>{run(" are fixed.")}'
        f"<w:r><mc:AlternateContent>{choices}</mc:AlternateContent></w:r></w:p>"
        f"<w:sdt><w:sdtContent><w:p>{run('Title passes.')}</w:p></w:sdtContent></w:sdt>"
    )
    note = f'<w:footnote w:id="2"><w:p>{run("For one year only.")}</w:p></w:footnote>'
    assert read(word_file(body, footnotes=note), "terms.docx").text.split("\n") == [
        "Fees are fixed.",
        "For one year only.",
        "Prices exclude tax.",
        "Title passes.",
    ]


def test_heading_styles_and_tables(read):
    written, file = docx.Document(), BytesIO()
    written.add_heading("What it costs")
    cells = ["Service", "Fee", "Hosting", "$400"]
    table = written.add_table(2, 2)
    for index, text in enumerate(cells):
        table.cell(*divmod(index, 2)).text = text
    written.save(file)
    document = read(file.getvalue(), "order.DOCX")
    assert document[document.headings[0].span] == "What it costs"
    assert document[document.tables[0].span] == "What it costs\nService\tFee\nHosting\t$400"


def test_limits_and_damage(read):
    with pytest.raises(UnreadableDocument, match=r"unpacked, its text is 2\.0 MB"):
        read(word_file(" " * 2_000_000), "large.docx", max_text_mb=1)
    with pytest.raises(UnreadableDocument, match="too deeply"):
        read(word_file("<w:sdt>" * 300 + "</w:sdt>" * 300), "deep.docx")
    with pytest.raises(UnreadableDocument, match="damaged or incomplete"):
        read(word_file("<w:p/>")[:100], "cut.docx")


@pytest.mark.parametrize(("inches", "is_unread"), [(6, True), (2, False)])
def test_a_picture_as_wide_as_the_text_is_an_unread_part(read, inches, is_unread):
    Image.new("L", (600, 200)).save(picture := BytesIO(), "PNG")
    document = docx.Document()
    document.add_paragraph("The special terms follow.")
    document.add_picture(picture, width=docx.shared.Inches(inches))
    document.save(file := BytesIO())
    cause = "it holds a large picture; save it as PDF to have that read by OCR"
    assert read(file.getvalue(), "terms.docx").unread == (cause if is_unread else None)
