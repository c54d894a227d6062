"""A workbook's first sheet (.xlsx, .xls or .ods), as tab-separated text.

calamine lays a sheet out whole, and aborts if it cannot: one cell in the far corner of a 2 kB file
asks for 500 GB. So it runs in a process of its own, with limits on memory and time.
"""

import csv
import io
import subprocess
import sys
from contextlib import suppress

from drillbook.errors import BadInput

MAX_TEXT = 50 << 20
MAX_MEMORY = 1 << 30
MAX_SECONDS = 30
_XLS = b"\xd0\xcf\x11\xe0"
_IN_ZIP = (b"xl/workbook.", b"META-INF/manifest.xml")
"""Members of an .xlsx and of an .ods. A zip file holds its members' names uncompressed."""


def is_workbook(content: bytes) -> bool:
    zipped = content.startswith(b"PK\x03\x04") and any(mark in content for mark in _IN_ZIP)
    return zipped or content.startswith(_XLS)


def sheet_text(content: bytes) -> str:
    try:
        return subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=content,
            capture_output=True,
            timeout=MAX_SECONDS,
            check=True,
        ).stdout.decode()
    except subprocess.SubprocessError:
        raise BadInput(
            "the workbook is damaged, has a password, or is too large; save the sheet as CSV"
        ) from None


def _convert(content: bytes) -> bytes:
    """The first sheet that is visible and not empty. Its rows keep their numbers as lines."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book, text = CalamineWorkbook.from_filelike(io.BytesIO(content)), io.StringIO()
    writer = csv.writer(text, delimiter="\t", quoting=csv.QUOTE_ALL, lineterminator="\n")
    for sheet in book.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet:
            for row in book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False):
                # Excel holds every number as a float, and shows 15 digits of it.
                writer.writerow(f"{cell:.15g}" if isinstance(cell, float) else cell for cell in row)
                if text.tell() > MAX_TEXT:
                    sys.exit("too large")
        if text.tell():
            break
    return text.getvalue().encode()


if __name__ == "__main__":
    with suppress(ImportError, ValueError, OSError):  # Windows and macOS have no such limit
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    sys.stdout.buffer.write(_convert(sys.stdin.buffer.read()))
