"""Reads xlsx, xls and ods workbooks."""

import io
import zipfile
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from wordkiln.compiler.lists.sheet import Sheet, SheetDate, make_row, quoted, visible
from wordkiln.compiler.problems import Place, Problems

MAX_UNPACKED_BYTES = 500_000_000
MAX_CELLS = 20_000_000


def read_spreadsheet(content: bytes, name: str, problems: Problems) -> list[Sheet]:
    too_large = "the workbook is too large. Copy the list alone into a new one, or save it as CSV."
    sheets = {}
    try:
        if zipfile.is_zipfile(io.BytesIO(content)):
            members = zipfile.ZipFile(io.BytesIO(content)).infolist()
            if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
                problems.error(Place(name), too_large)
                return []
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for about in workbook.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            if about.visible != SheetVisibleEnum.Visible:
                problems.note(Place(name), f"the hidden sheet {quoted(about.name)} is not read.")
                continue
            sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
            if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > MAX_CELLS:
                problems.error(Place(name), too_large)
                return []
            grid: Sequence[Sequence[object]] = sheet.to_python(
                skip_empty_area=False, preserve_errors=True
            )
            rows = [
                row
                for line, cells in enumerate(grid, 1)
                if (row := make_row(line, [_as_text(cell) for cell in cells]))
            ]
            if rows:
                sheets[visible(about.name)] = rows
    except (CalamineError, zipfile.BadZipFile) as error:
        problems.error(
            Place(name),
            f"the file cannot be opened as a spreadsheet ({error}). "
            "Save it again as xlsx, ods or CSV, with no password.",
        )
        return []
    return [
        Sheet(f"{name} ({title})" if len(sheets) > 1 else name, "spreadsheet", rows)
        for title, rows in sheets.items()
    ]


def _as_text(cell: object) -> str:
    """What was typed, as nearly as can be told from what the spreadsheet made of it."""
    match cell:
        case bool():
            return str(cell).lower()
        case CellError():
            return cell.value
        case float():
            return f"{cell:.15g}"
        case datetime():
            return SheetDate(cell.date())
        case date() | time() | timedelta():
            return SheetDate(cell)
    return visible(str(cell))
