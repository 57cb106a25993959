"""Spreadsheets as people save them, CSV or xlsx, as rows of tidy text."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tutor.files.faults import BadInput, Fault
from tutor.files.limits import MOST_COLUMNS, MOST_ROWS, MOST_UNPACKED_BYTES
from tutor.files.scalars import tidy
from tutor.files.text import decode, within_size

# A month's short name in any language, or its long one in English.
# Any short word may be a month in some language, but for those that charts count in.
_MONTH = (
    r"(?!(?i:pax))(?:[^\W\d_]{3,4}\.?|(?i:january|february|march|april|august|september|october|november|december))"
)
_DATE = re.compile(
    rf"\d{{1,4}}[-/.] ?\d\d?[-/.] ?\d{{1,4}}([ T].*)?|\d\d?\.?[- /]{_MONTH}([- /]\d+)?|{_MONTH}[- /]\d\d?(,? \d+)?"
    r"|\d\d/0\d|0\d/\d\d|\d\d?(월 ?|月)\d\d?[일日]"
)
_TIME = re.compile(r"\d\d?:\d\d(:\d\d)?( ?[ap]\.?m\.?)?", re.IGNORECASE)


@dataclass(frozen=True)
class Row:
    number: int
    cells: tuple[str, ...]
    line: int = 0
    """In a text file."""

    def address(self, column: int) -> str:
        high, low = divmod(column, 26)
        return f"{chr(64 + high) if high else ''}{chr(65 + low)}{self.number}"


def readings(data: str | bytes, name: str, most_rows: int = MOST_ROWS) -> list[list[Row]]:
    """Each table that the file might hold: a workbook's sheets, or text split at each usual separator."""
    if isinstance(data, bytes) and data.startswith(b"PK\x03\x04"):
        return _workbook(within_size(data, name), name, most_rows)
    if isinstance(data, bytes) and data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput([Fault(name, "this is an old or password-protected Excel file: save it as xlsx or CSV")])
    text = decode(data, name)
    return [_split(text, separator, name, most_rows) for separator in ",;\t|"]


def converted(text: str) -> str:
    """What a spreadsheet program seems to have made of a cell: "a date", "a time" or nothing."""
    return "a date" if _DATE.fullmatch(text) else "a time" if _TIME.fullmatch(text) else ""


def _row(number: int, cells: list[str], name: str, most_rows: int, line: int = 0) -> list[Row]:
    kept = cells[:MOST_COLUMNS]
    # ="3:1" and '3:1 are how people keep a spreadsheet from converting a cell.
    tidied = tuple(tidy(re.sub(r'^\s*(?:="(.*)"\s*$|\')', r"\1", cell.replace("\u200b", ""))) for cell in kept)
    if any(cells[MOST_COLUMNS:]) or (any(tidied) and number > most_rows):
        cause = f"the sheet passes the limit of {most_rows:,} rows and {MOST_COLUMNS} columns"
        raise BadInput([Fault(name, cause, line)])
    return [Row(number, tidied, line)] if any(tidied) else []


def _split(text: str, separator: str, name: str, most_rows: int) -> list[Row]:
    lines = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        return [
            row
            for number, cells in enumerate(lines, 1)
            if any(cells)
            for row in _row(number, cells, name, most_rows, lines.line_num)
        ]
    except csv.Error as error:
        raise BadInput([Fault(name, f"this is not a table: {error}", lines.line_num)]) from None


def _workbook(data: bytes, name: str, most_rows: int) -> list[list[Row]]:
    from zipfile import ZipFile

    from openpyxl import load_workbook

    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()) > MOST_UNPACKED_BYTES:
            raise BadInput(
                [Fault(name, f"unpacked, the workbook passes the limit of {MOST_UNPACKED_BYTES // 10**6} MB")]
            )
        with warnings.catch_warnings(action="ignore"):
            sheets = []
            for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
                rows = sheet.iter_rows(max_row=2 * most_rows, max_col=MOST_COLUMNS + 1, values_only=True)
                sheets.append([(number, values) for number, values in enumerate(rows, 1) if set(values) != {None}])
    except BadInput:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise
        raise BadInput([Fault(name, "this is not a workbook that can be read: save it as xlsx or CSV")]) from None
    return [
        [row for number, values in sheet for row in _row(number, [*map(_text, values)], name, most_rows)]
        for sheet in sheets
    ]


def _text(value: object) -> str:
    return "" if value is None else f"{value:.10g}" if isinstance(value, float) else str(value)


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    """A cell that a spreadsheet would run as a formula gets an apostrophe, which reading takes off again."""

    def guarded(text: str) -> str:
        return f"'{text}" if re.match(r"\s*[=+@'-]", text) and not re.fullmatch(r"[-+]?[0-9/.]*", text) else text

    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([guarded(str(cell)) for cell in row] for row in rows)
    return text.getvalue()


def as_xlsx(rows: Sequence[Sequence[str]], title: str) -> bytes:
    """Every cell is formatted as text, blank ones too, so that 1/3 and 3:1 stay as they are typed."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, bold = Workbook(), Font(bold=True)
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title[:31], "B2"
    for number, cells in enumerate(zip(*rows, strict=True), 1):
        column = sheet.column_dimensions[get_column_letter(number)]
        column.width, column.number_format = min(max(map(len, cells)) + 4, 70), "@"
        for line, text in enumerate(cells, 1):
            cell = sheet.cell(line, number, text or None)
            cell.number_format = "@"
            if text:
                cell.data_type = "s"
            if 1 in (line, number):
                cell.font = bold
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
