"""QTI 1.2 as Canvas exports it: one XML file, a quiz's zip, or a course cartridge."""

import posixpath
import re
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote
from xml.etree.ElementTree import Element, tostring

from drillbook.errors import BadInput
from drillbook.exchange.bank.question import Bank, BankEntry
from drillbook.exchange.containers import Archive, parse_xml
from drillbook.exchange.html.prose import FindFile, Prose
from drillbook.exchange.names import excerpt
from drillbook.exchange.qti import items
from drillbook.exchange.report import Skipped

NEWER_QTI = "it is QTI 2 or 3; export it as QTI 1.2"


def read_qti_xml(root: Element) -> Bank:
    return _bank([(root, lambda _: None)])


def read_qti_archive(archive: Archive) -> Bank:
    """Every quiz and question bank in the archive, each question once."""
    documents: list[tuple[Element, FindFile]] = []
    complete: set[str] = set()
    unread: list[Skipped] = []
    newer = False
    # A cartridge holds each quiz twice, and only the `.qti` copy has every type of question.
    for name in sorted(archive.names, key=lambda name: not name.endswith(".qti")):
        if name.lower().endswith((".xml", ".qti")):
            data = archive.read(name)
            newer = newer or b"assessmentItem" in data[:4000]
            if b"questestinterop" in data[:4000]:
                try:
                    root = parse_xml(data)
                except BadInput as error:
                    unread.append(Skipped(name, str(error)))
                    continue
                quiz = root.find("assessment")
                ident = name if quiz is None else quiz.get("ident", name)
                if _shuffles(archive, None if quiz is None else ident):
                    for listing in root.iter("render_choice"):
                        listing.set("shuffle", "Yes")
                if ident not in complete:
                    documents.append((root, partial(_media, archive, posixpath.dirname(name))))
                if name.endswith(".qti"):
                    complete.add(ident)
    if unread and not documents:
        raise BadInput(": ".join(unread[0]))
    if not documents:
        raise BadInput(NEWER_QTI if newer else "the archive holds no Anki deck and no QTI 1.2 quiz")
    bank = _bank(documents)
    bank.skipped += unread
    return bank


def _shuffles(archive: Archive, quiz: str | None) -> bool:
    """Whether a quiz's settings shuffle its options. A bank has none, and is shuffled."""
    if quiz is None:
        return True
    name = f"{quiz}/assessment_meta.xml"
    return name in archive.names and b"<shuffle_answers>true" in archive.read(name)


def _media(archive: Archive, folder: str, target: str) -> bytes | None:
    path = re.sub(r"^\$[\w-]+\$/?", "", unquote(target.partition("?")[0]))
    for base in ("web_resources", "", folder):
        name = posixpath.normpath(posixpath.join(base, path))
        if name in archive.names:
            return archive.media(name)
    return None


def _bank(documents: list[tuple[Element, FindFile]]) -> Bank:
    bank = Bank("Canvas QTI")
    banks = {
        found.get("ident"): found for root, _ in documents for found in root.iter("objectbank")
    }
    originals = {
        item.get("ident"): _content(item) for found in banks.values() for item in found.iter("item")
    }
    for root, find_file in documents:
        texts = {item.get("ident", ""): item.find("presentation") for item in root.iter("item")}
        for topic, item in _items(root, ""):
            name, fields = _name(item), items.metadata(item)
            original = fields.get("assessment_question_identifierref")
            copied = original in originals and original != item.get("ident")
            if copied and originals[original] == _content(item):
                bank.skipped.append(
                    Skipped(name, "it is a copy of a bank's question, imported once")
                )
            else:
                parent = fields.get("parent_stimulus_item_ident")
                reader = partial(items.read, item, topic, texts.get(parent) if parent else None)
                bank.entries.append(BankEntry(name, Prose(find_file), reader))
        absent = [ref.text for ref in root.iter("sourcebank_ref") if ref.text not in banks]
        absent += [
            ref.get("sourcebank_ref")
            for ref in root.iter("bankentry_item")
            if ref.get("sourcebank_ref") not in banks
        ]
        for reference in dict.fromkeys(absent):
            reason = (
                "a quiz draws on this bank, which is not in the export; export the whole course"
            )
            bank.skipped.append(Skipped(f"question bank {reference}", reason))
    return bank


def _items(parent: Element, topic: str) -> Iterator[tuple[str, Element]]:
    for child in parent:
        if child.tag == "item":
            yield topic, child
        elif child.tag in ("assessment", "objectbank"):
            title = child.get("title") or items.metadata(child).get("bank_title", "")
            yield from _items(child, title)
        elif child.tag == "section":
            yield from _items(child, topic)


def _content(item: Element) -> list[bytes]:
    parts = (child for child in item if child.tag != "itemmetadata")
    return [b"".join(tostring(part).split()) for part in parts]


def _name(item: Element) -> str:
    stem = re.sub(r"<[^<>]*>", " ", item.findtext("presentation//mattext") or "")
    return items.title(item) or excerpt(stem) or "Question"
