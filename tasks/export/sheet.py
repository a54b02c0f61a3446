"""A worksheet that takes whole rows, several times as fast as XlsxWriter takes single cells."""

from collections.abc import Sequence
from datetime import date
from functools import cache, lru_cache
from typing import Any, NamedTuple

from xlsxwriter.format import Format
from xlsxwriter.utility import xl_col_to_name
from xlsxwriter.worksheet import Worksheet

CELL_CHARACTERS = 32_767  # Excel's limit, in UTF-16, where some characters count twice


class Styled(NamedTuple):
    value: str | float | date
    format: Format


Cells = Sequence[Styled | str | float | None]


class RowSheet(Worksheet):
    """For a workbook in `constant_memory` mode. Text is never taken for a formula or a link.

    It writes the XML that XlsxWriter would, which a test checks, but works it out only once for a
    value that repeats, as most do.
    """

    fh: Any

    def __init__(self) -> None:
        super().__init__()
        self.rows = 0
        self._content = lru_cache(maxsize=1024, typed=True)(self._content_of)

    def append(self, cells: Cells, height: float | None = None) -> None:
        self._check_dimensions(self.rows, 0)
        self._check_dimensions(self.rows, len(cells) - 1)
        self.rows = row = self.rows + 1
        content, own_height = self._content, f' ht="{height}" customHeight="1"' if height else ""
        xml = [
            f'<c r="{column}{row}"{content(cell)}</c>'
            for column, cell in zip(_column_names(len(cells)), cells, strict=True)
            if cell is not None
        ]
        self.fh.write(f'<row r="{row}"{own_height}>{"".join(xml)}</row>')

    def _content_of(self, cell: Styled | str | float) -> str:
        if isinstance(cell, Styled):
            value = cell.value
            value = self._convert_date_time(value) if isinstance(value, date) else value
            return f' s="{cell.format._get_xf_index()}"{self._content_of(value)}'
        if not isinstance(cell, str):
            return f"><v>{cell:.16G}</v>"
        if len(cell) > CELL_CHARACTERS // 2:
            cell = cell.encode("utf-16-le")[: 2 * CELL_CHARACTERS].decode("utf-16-le", "ignore")
        text = self._escape_data(self._escape_control_characters(cell))
        space = "" if text == text.strip() else ' xml:space="preserve"'
        return f' t="inlineStr"><is><t{space}>{text}</t></is>'


@cache
def _column_names(count: int) -> list[str]:
    return [xl_col_to_name(column) for column in range(count)]
