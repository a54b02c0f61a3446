import io
from datetime import date
from zipfile import ZipFile

import xlsxwriter

from everypage.tasks.export.sheet import RowSheet, Styled

TEXTS = ["R&D <b>", " padded\n", "a\x01b\ufffe", "_x0041_", "合同", "😀" * 20_000, "R&D <b>"]
NUMBERS = [1, 1.0, -0.125, 1.5e21]


def sheet_xml(fill, kind=None):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"constant_memory": True}) as book:
        fill(book.add_worksheet("S", kind), book.add_format({"num_format": "yyyy-mm-dd"}))
    return ZipFile(file).read("xl/worksheets/sheet1.xml")


def test_a_row_is_written_as_xlsxwriter_writes_its_cells():
    def by_row(sheet, format):
        sheet.append(TEXTS, height=30)
        sheet.append(NUMBERS)
        sheet.append([Styled(date(2031, 5, 1), format), None, Styled("Perpetual", format)])

    def by_cell(sheet, format):
        sheet.set_row(0, 30)
        sheet.write_row(0, 0, TEXTS[:5])
        sheet.write_string(0, 5, TEXTS[5])
        sheet.write_string(0, 6, TEXTS[6])
        sheet.write_row(1, 0, NUMBERS)
        sheet.write_datetime(2, 0, date(2031, 5, 1), format)
        sheet.write_string(2, 2, "Perpetual", format)

    assert sheet_xml(by_row, RowSheet) == sheet_xml(by_cell)
