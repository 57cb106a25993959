"""Finds a table's header among a file's sheets, under any title."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from tutor.engine.chart import ChartSpec
from tutor.files.faults import BadInput, Fault
from tutor.files.scalars import odds, word
from tutor.files.sheets import Row, Sheet, splittings
from tutor.files.text import decode, within_size


@dataclass(frozen=True)
class Found:
    """A sheet, parted at its header."""

    above: list[Row]
    header: Row
    body: list[Row]
    separator: str


def heading(text: str) -> str:
    """The form in which the names of columns are compared."""
    return word(odds(text))


def find_tables(
    data: str | bytes, name: str, spec: ChartSpec, others: Iterable[ChartSpec], most_rows: int
) -> tuple[list[Found], list[Row]]:
    """Each sheet with this table's header, and the rows of the sheets that have no header.

    A workbook may hold the game's `others` too: a sheet that is named for one of them, or fits it better, is left out.
    """
    sheets = _sheets(data, name, spec, most_rows)
    if not sheets:
        raise BadInput([Fault(name, "the chart is empty")])
    rivals = [other for other in others if other.name != spec.name]
    if len(sheets) > 1:
        sheets = [sheet for sheet in sheets if not _is_anothers(sheet, spec, rivals)] or sheets
    fits = [_best_row(sheet, spec) for sheet in sheets]
    best = max(likeness for likeness, _ in fits)
    if not best:
        expected = ",".join([spec.corner, *spec.columns])
        raise BadInput([Fault(name, f"no row is the header, which should read {expected}", sheets[0].rows[0].line)])
    tables, loose = [], []
    for sheet, (likeness, at) in zip(sheets, fits, strict=True):
        if likeness >= min(best, 2):
            tables.append(Found(sheet.rows[:at], sheet.rows[at], sheet.rows[at + 1 :], sheet.separator))
        else:
            loose += sheet.rows
    return tables, loose


def _sheets(data: str | bytes, name: str, spec: ChartSpec, most_rows: int) -> list[Sheet]:
    if isinstance(data, bytes) and data.startswith(b"PK\x03\x04"):
        from tutor.files.workbooks import read_workbook  # openpyxl is slow to import

        return read_workbook(within_size(data, name), name, most_rows)
    if isinstance(data, bytes) and data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput([Fault(name, "this is an old or password-protected Excel file: save it as xlsx or CSV")])
    ways = [sheet for sheet in splittings(decode(data, name), name, most_rows) if sheet.rows]
    return [max(ways, key=lambda sheet: _best_row(sheet, spec)[0])] if ways else []


def headings_of(spec: ChartSpec) -> Mapping[str, str]:
    return {heading(column): column for column in spec.columns}


def _best_row(sheet: Sheet, spec: ChartSpec) -> tuple[int, int]:
    """How many of the header's names the likeliest row has, and where it is."""
    columns, corner = headings_of(spec).keys(), word(spec.corner)

    def likeness(row: Row) -> int:
        cells = {heading(cell) for cell in row.cells if cell}
        has_corner = corner in cells and len(cells) > 1
        return len(cells & columns) + has_corner

    scores = [likeness(row) for row in sheet.rows]
    return max(scores), scores.index(max(scores))


def _is_anothers(sheet: Sheet, spec: ChartSpec, rivals: list[ChartSpec]) -> bool:
    if word(sheet.title) == spec.name:
        return False
    own = _best_row(sheet, spec)[0]
    return any(word(sheet.title) == rival.name or _best_row(sheet, rival)[0] > max(own, 1) for rival in rivals)
