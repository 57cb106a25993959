"""Excel workbooks, read as they look on the screen and written as plain text."""

import datetime
import io
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Font
from openpyxl.utils import coordinate_to_tuple, get_column_letter, range_boundaries

from tutor.files.faults import BadInput, Fault, quoted
from tutor.files.limits import MOST_COLUMNS, MOST_UNPACKED_BYTES
from tutor.files.sheets import Row, Sheet, check_size, conversion_fault, unguarded

_LAST_ROW = 1_048_576
_MOST_CELLS = 20_000_000
"""Empty ones included: a formatted cell far to the right makes its whole row count."""


def read_workbook(data: bytes, name: str, most_rows: int) -> list[Sheet]:
    """The sheets that have anything on them."""
    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()) > MOST_UNPACKED_BYTES:
            cause = f"unpacked, the workbook passes the limit of {MOST_UNPACKED_BYTES // 10**6} MB"
            raise BadInput([Fault(name, cause)])
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = [Sheet(_rows(sheet, name, most_rows), sheet.title) for sheet in book.worksheets]
    except BadInput:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise
        raise BadInput([Fault(name, "this is not a workbook that can be read: save it as xlsx or CSV")]) from None
    sheets = [sheet for sheet in sheets if sheet.rows]
    if len(sheets) == 1:
        return sheets
    return [replace(sheet, rows=[replace(row, sheet=sheet.title) for row in sheet.rows]) for sheet in sheets]


def _rows(sheet: Any, name: str, most_rows: int) -> list[Row]:
    merges, unworked = _merges_and_unworked_formulas(sheet)
    rows: dict[int, Row] = {}
    for number, values in _values(sheet, name):
        texts = ["" if value is None else _text(value) for value in values]
        faults = {column: _fault(value) for column, value in enumerate(values) if value and _fault(value)}
        for column in unworked.get(number, ()):
            texts[column] = "="
            faults[column] = "the result of this formula was never saved: open the file in a spreadsheet and save it"
        check_size(number, texts, name, most_rows)
        typed = [*map(unguarded, texts), *[""] * MOST_COLUMNS][:MOST_COLUMNS]
        if any(typed):
            rows[number] = Row(number, tuple(typed), faults=faults)
    for merge in merges:
        _spread(rows, merge)
    return list(rows.values())


def _values(sheet: Any, name: str) -> Iterator[tuple[int, Sequence[Any]]]:
    sheet.reset_dimensions()  # some programs state the size wrongly, which would cut the sheet short
    cells = 0
    for number, values in enumerate(sheet.iter_rows(max_row=_LAST_ROW, values_only=True), 1):
        cells += len(values)
        if cells > _MOST_CELLS:
            raise BadInput([Fault(name, "the sheet has too many formatted cells: save it as CSV")])
        if values:
            yield number, values


def _merges_and_unworked_formulas(sheet: Any) -> tuple[list[str], dict[int, list[int]]]:
    """Both would look like blank cells. openpyxl's own way to them makes an object of every merged cell."""
    merges, unworked = [], dict[int, list[int]]()
    with sheet._get_source() as xml:
        for _, element in iterparse(xml):
            tag = element.tag.rpartition("}")[2]
            if tag == "mergeCell":
                merges.append(element.attrib["ref"])
            elif tag == "c" and element.find("{*}f") is not None:
                if not element.findtext("{*}v") and element.get("t") != "str":
                    row, column = coordinate_to_tuple(element.attrib["r"])
                    unworked.setdefault(row, []).append(column - 1)
            elif tag == "row":
                element.clear()
    return merges, unworked


def _spread(rows: dict[int, Row], merge: str) -> None:
    """Tells each cell of a merged range what it shows."""
    left, top, right, bottom = range_boundaries(merge)
    if left is None or right is None or bottom is None or top not in rows or left > MOST_COLUMNS:
        return
    shown = dict.fromkeys(range(left - 1, min(right, MOST_COLUMNS)), rows[top].typed[left - 1])
    for number in range(top, min(bottom, next(reversed(rows))) + 1):
        if number in rows:
            rows[number].merged.update(shown)


def _text(value: object) -> str:
    return f"{value:.10g}" if isinstance(value, float) else str(value)


def _fault(value: object) -> str:
    if isinstance(value, datetime.date):
        return conversion_fault("a date", str(value))
    if isinstance(value, datetime.time | datetime.timedelta):
        return conversion_fault("a time", str(value))
    if value in ("#REF!", "#N/A", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"):
        return f"this cell shows the spreadsheet's error {quoted(str(value))}"
    return ""


def as_xlsx(rows: Sequence[Sequence[str | int]], title: str) -> bytes:
    """Every cell but a number is formatted as text, blank ones too, so that 1/3 and 3:1 stay as they are typed."""
    book, bold = Workbook(), Font(bold=True)
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title[:31], "B2"
    for number, cells in enumerate(zip(*rows, strict=True), 1):
        column = sheet.column_dimensions[get_column_letter(number)]
        column.width, column.number_format = min(max(len(str(cell)) for cell in cells) + 4, 70), "@"
        for line, text in enumerate(cells, 1):
            cell = sheet.cell(line, number)
            cell.number_format = "@"
            if isinstance(text, int):
                cell.value, cell.number_format = text, "0"
            elif text:
                cell.value = text if unguarded(text) == text and not _fault(text) else f"'{text}"
                cell.data_type = "s"
            if 1 in (line, number):
                cell.font = bold
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
