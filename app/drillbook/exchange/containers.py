"""Reads untrusted zip, zstd, XML and text, in memory and within size limits."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

import zstandard
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from drillbook.errors import BadInput, TooLarge

MB = 1 << 20
MAX_FILE = 1024 * MB
MAX_UNPACKED = 1024 * MB
MAX_MEMBER = 256 * MB
MAX_MEMBERS = 200_000
MAX_ELEMENTS = 3_000_000
MAX_DEPTH = 100

_OTHER_CODE_PAGE = re.compile(
    r"[À-ÿ]{4}"  # Cyrillic, Greek, Hebrew, Arabic or Chinese: every letter comes out accented
    r"|[a-zA-Z][³¹¿][a-zà-ÿ]|[A-Z][a-z]{3,9}³|£[a-z]{2}"  # Polish ł, ą, ż and Ł
    r"|ø[áí]"  # Czech ř
)
"""What other Windows code pages look like when read as 1252, and Western text does not."""
_SAVE_AS_UTF8 = 'save it as UTF-8 (in Excel, "CSV UTF-8")'


def decode(data: bytes) -> str:
    """Text with plain line ends: as its byte order mark says, else UTF-8, else Windows-1252."""
    from bs4 import UnicodeDammit

    decoded = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text = decoded.unicode_markup or ""
    if "\0" in text:
        raise BadInput(f"it is not text; {_SAVE_AS_UTF8}")
    if not str(decoded.original_encoding).startswith("utf") and _OTHER_CODE_PAGE.search(text):
        raise BadInput(f"its code page is not known, so letters would be wrong; {_SAVE_AS_UTF8}")
    return io.StringIO(text, newline=None).read()


def parse_xml(data: bytes) -> Element:
    """The root element, with namespaces removed from tags."""
    depth = 0
    source = io.BytesIO(data.removeprefix(b"\xef\xbb\xbf").lstrip())
    events: Iterator[tuple[str, Element]] = iterparse(source, events=("start", "end"))
    try:
        for count, (event, element) in enumerate(events):
            depth += 1 if event == "start" else -1
            if depth > MAX_DEPTH:
                raise TooLarge(f"its XML is nested more than {MAX_DEPTH} deep")
            if count > 2 * MAX_ELEMENTS:
                raise TooLarge(f"its XML has more than {MAX_ELEMENTS:,} elements")
            element.tag = element.tag.rpartition("}")[2]
    except DefusedXmlException:
        raise BadInput("its XML declares entities, which are not allowed") from None
    except (ParseError, LookupError, ValueError) as error:
        raise BadInput(f"its XML is not well formed: {error}") from None
    return element


def text_at(element: Element, path: str, default: str = "") -> str:
    return (element.findtext(path) or "").strip() or default


class Archive:
    """A zip file whose members are read on demand, against one budget."""

    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            raise BadInput("the archive is damaged or incomplete; export it again") from None
        if len(self._zip.filelist) > MAX_MEMBERS:
            raise TooLarge(f"the archive has more than {MAX_MEMBERS:,} files")
        self.names = {
            info.filename: info
            for info in self._zip.filelist
            if not info.is_dir() and not info.filename.startswith("__MACOSX/")
        }
        self.size = sum(info.file_size for info in self.names.values())
        """Unpacked. No member is read past the size that the archive states for it."""
        if self.size > MAX_UNPACKED:
            raise TooLarge(f"the archive unpacks past the limit of {MAX_UNPACKED // MB} MB")
        self._left = MAX_UNPACKED
        self._kept: dict[str, bytes] = {}

    def media(self, name: str, *, zstd: bool = False) -> bytes:
        """A member that many questions may show, read once."""
        if name not in self._kept:
            self._kept[name] = self.read(name, zstd=zstd)
        return self._kept[name]

    def read(self, name: str, *, zstd: bool = False) -> bytes:
        info = self.names[name]
        limit = min(MAX_MEMBER, self._left)
        too_large = TooLarge(
            f"{name} unpacks past the limit of {MAX_MEMBER // MB} MB a file"
            f" and {MAX_UNPACKED // MB} MB in all"
        )
        if info.file_size > limit:
            raise too_large
        # The other methods unpack a whole block at once, however large it turns out.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadInput(f"{name} is not packed as an ordinary zip file")
        data = bytearray()
        try:
            with self._zip.open(info) as member:
                stream = zstandard.ZstdDecompressor().stream_reader(member) if zstd else member
                while chunk := stream.read(MB // 4):
                    data += chunk
                    if len(data) > limit:
                        raise too_large
        except (zipfile.BadZipFile, zlib.error, zstandard.ZstdError, EOFError, RuntimeError):
            raise BadInput(f"{name} in the archive is damaged or encrypted") from None
        self._left -= len(data)
        return bytes(data)
