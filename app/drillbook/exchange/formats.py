"""Detects a file's format from its content, and hands it to that format's reader."""

import re
from pathlib import PurePath

from drillbook.errors import BadInput, TooLarge
from drillbook.exchange.anki import package, text_export
from drillbook.exchange.bank.question import Bank
from drillbook.exchange.containers import MAX_FILE, MAX_MEMBER, MB, Archive, decode, parse_xml
from drillbook.exchange.moodle import gift
from drillbook.exchange.moodle.reader import read_moodle_xml
from drillbook.exchange.qti.reader import NEWER_QTI, read_qti_archive, read_qti_xml
from drillbook.exchange.tables import questions
from drillbook.exchange.tables.rows import likely_separator
from drillbook.exchange.tables.workbook import is_workbook, sheet_text

_XML = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:\?xml|!--|!DOCTYPE|quiz\b|(?:\w+:)?questestinterop\b)")


def read_bank(name: str, data: bytes) -> Bank:
    packed = data.startswith(b"PK") and data[2:4] in (b"\3\4", b"\5\6")
    if len(data) > (limit := MAX_FILE if packed else MAX_MEMBER):
        raise TooLarge(f"it is larger than {limit // MB} MB")
    suffix = PurePath(name).suffix.lower()
    if packed:
        return _read_archive(data)
    if is_workbook(data):
        return _read_workbook(data)
    if data.startswith(b"SQLite format 3\0"):
        raise BadInput("it is a database; from Anki, export a deck or collection package")
    if suffix == ".xml" or _XML.match(data):
        return _read_xml(data)
    return _read_text(decode(data), suffix)


def _read_workbook(data: bytes) -> Bank:
    bank = questions.read(sheet_text(data), workbook=True)
    bank.notes.append("only its first sheet is read")
    return bank


def _read_archive(data: bytes) -> Bank:
    archive = Archive(data)
    if any(name in archive.names for name in package.COLLECTIONS):
        return package.read(archive)
    if "xl/workbook.xml" in archive.names or "content.xml" in archive.names:
        return _read_workbook(data)
    if "course.yaml" in archive.names:
        raise BadInput("it is a Drillbook course already; unzip it, or import it in the browser")
    return read_qti_archive(archive)


def _read_xml(data: bytes) -> Bank:
    root = parse_xml(data)
    if root.tag == "quiz":
        return read_moodle_xml(root)
    if root.tag == "questestinterop":
        return read_qti_xml(root)
    if re.match("assessment(Item|Test)|qti-", root.tag):
        raise BadInput(NEWER_QTI)
    raise BadInput(f"its XML starts with <{root.tag}>, so it is neither Moodle XML nor QTI 1.2")


def _read_text(text: str, suffix: str) -> Bank:
    if not text.strip():
        raise BadInput("it is empty")
    if suffix == ".gift":
        return gift.read(text)
    if text_export.looks_like(text):
        return text_export.read(text)
    if suffix == ".csv" or questions.has_header(text):
        return questions.read(text)
    # Older versions of Anki write tab-separated rows with no headers. GIFT only indents with tabs.
    lines = [line for line in text[:100_000].split("\n") if line.strip()]
    tabbed = 2 * sum("\t" in line.strip() for line in lines) > len(lines)
    if gift.looks_like(text) and not tabbed:
        return gift.read(text)
    if suffix != ".tsv" and likely_separator(text) == "\t" and "\t" in text:
        return text_export.read(text)
    return questions.read(text)
