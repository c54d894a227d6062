"""Anki's `.apkg` and `.colpkg`: a zip of an SQLite collection and numbered media files."""

import json
import sqlite3
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import count
from urllib.parse import unquote

from drillbook.errors import BadInput
from drillbook.exchange.anki.cards import CardRenderer, card_name
from drillbook.exchange.bank.question import Bank, BankEntry, BankQuestion
from drillbook.exchange.containers import Archive
from drillbook.exchange.html import latex
from drillbook.exchange.html.prose import Prose
from drillbook.exchange.report import CannotCarry

# Newest first: a newer package also holds an older collection that only says "please update".
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_SUSPENDED = -1
_CARDS = """
    SELECT notes.guid, notes.mid, notes.flds, notes.tags, cards.ord, cards.queue,
           CASE WHEN cards.odid THEN cards.odid ELSE cards.did END
    FROM cards JOIN notes ON notes.id = cards.nid ORDER BY notes.id, cards.ord
"""


@dataclass(slots=True)
class _NoteType:
    name: str
    cloze: bool
    css: str
    fields: list[str] = field(default_factory=list)
    templates: dict[int, tuple[str, str, str]] = field(default_factory=dict)
    """Name, front and back, by the card's ordinal."""


def read(archive: Archive) -> Bank:
    name = next(name for name in COLLECTIONS if name in archive.names)
    latest = name == COLLECTIONS[0]
    media = _Media(archive, latest)
    bank = Bank("Anki package")
    try:
        with closing(_open(archive.read(name, zstd=latest))) as db:
            types, decks = _catalogue(db)
            for guid, type_id, fields, tags, ordinal, queue, deck in db.execute(_CARDS):
                values = fields.split("\x1f")
                reader = partial(
                    _question, types.get(type_id), values, ordinal, decks.get(deck, ""),
                    tags.split(), f"{guid}/{ordinal}", queue == _SUSPENDED,
                )  # fmt: skip
                prose = Prose(media.find, latex.MATHJAX)
                bank.entries.append(
                    BankEntry(f"{card_name(values)} (card {ordinal + 1})", prose, reader)
                )
            if reviews := db.execute("SELECT count(*) FROM revlog").fetchone()[0]:
                bank.notes.append(f"its {reviews} past reviews are not imported")
    except (sqlite3.Error, ValueError, LookupError, TypeError, AttributeError) as error:
        raise BadInput(f"its Anki collection is damaged ({error})") from None
    return bank


def _open(collection: bytes) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:")
    # Bytes 18 and 19 may ask for a write-ahead log, which a database in memory cannot have.
    db.deserialize(collection[:18] + b"\1\1" + collection[20:])
    db.create_collation("unicase", lambda a, b: (a.lower() > b.lower()) - (a.lower() < b.lower()))
    db.text_factory = lambda data: data.decode(errors="replace")
    # A "table" could be a view that never ends; real collections need far fewer steps.
    steps = count()
    db.set_progress_handler(lambda: next(steps) > 500, 100_000)
    db.execute("PRAGMA trusted_schema = OFF")
    if db.execute("SELECT 1 FROM sqlite_master WHERE type = 'view'").fetchone():
        raise BadInput("its Anki collection holds views, which Anki never writes")
    return db


def _catalogue(db: sqlite3.Connection) -> tuple[dict[int, _NoteType], dict[int, str]]:
    """Note types and deck names: JSON in the older schema, and tables in the newer."""
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'notetypes'").fetchone():
        models, decks = map(json.loads, db.execute("SELECT models, decks FROM col").fetchone())
        types = {
            int(id): _NoteType(
                model["name"],
                model.get("type") == 1,
                model.get("css", ""),
                [entry["name"] for entry in model["flds"]],
                {n: (t["name"], t["qfmt"], t["afmt"]) for n, t in enumerate(model["tmpls"])},
            )
            for id, model in models.items()
        }
        return types, {int(id): deck["name"] for id, deck in decks.items()}
    types = {
        id: _NoteType(name, _message(config)[1] == [1], _string(_message(config)[3]))
        for id, name, config in db.execute("SELECT id, name, config FROM notetypes")
    }
    # An export may keep the fields and templates of note types that it left out.
    used = "WHERE ntid IN (SELECT id FROM notetypes)"
    for id, name in db.execute(f"SELECT ntid, name FROM fields {used} ORDER BY ord"):
        types[id].fields.append(name)
    templates = db.execute(f"SELECT ntid, ord, name, config FROM templates {used}")
    for id, ordinal, name, config in templates:
        sides = _message(config)
        types[id].templates[ordinal] = (name, _string(sides[1]), _string(sides[2]))
    names = db.execute("SELECT id, name FROM decks")
    return types, {id: name.replace("\x1f", "::") for id, name in names}


def _question(
    kind: _NoteType | None,
    values: list[str],
    ordinal: int,
    deck: str,
    tags: list[str],
    guid: str,
    suspended: bool,
    prose: Prose,
) -> BankQuestion:
    template = kind and kind.templates.get(0 if kind.cloze else ordinal)
    if not kind or not template:
        raise CannotCarry("its note type or template is missing from the collection")
    if kind.name.startswith("Image Occlusion"):
        raise CannotCarry("image occlusion is not supported")
    name, front, back = template
    fields = {"Tags": " ".join(tags), "Type": kind.name, "Card": name, "Deck": deck}
    fields |= {"Subdeck": deck.rpartition("::")[2], "CardFlag": "", "CardID": ""}
    fields |= dict.fromkeys(kind.fields, "") | dict(zip(kind.fields, values, strict=False))
    if suspended:
        prose.note('it was suspended in Anki; here it is active, with the tag "suspended"')
        tags = [*tags, "suspended"]
    return CardRenderer(fields, ordinal + 1, prose, kind.css).question(
        front, back, deck, tags, guid
    )


class _Media:
    def __init__(self, archive: Archive, latest: bool) -> None:
        self._archive = archive
        self._latest = latest

    @cached_property
    def _members(self) -> dict[str, str]:
        """The zip member that holds each file name."""
        if "media" not in self._archive.names:
            return {}
        index = self._archive.read("media", zstd=self._latest)
        if not self._latest:
            return {name: member for member, name in json.loads(index or "{}").items()}
        entries = (entry for entry in _message(index)[1] if isinstance(entry, bytes))
        return {_string(_message(entry)[1]): str(n) for n, entry in enumerate(entries)}

    def find(self, target: str) -> bytes | None:
        for name in (target, unquote(target)):
            member = self._members.get(name) or self._members.get(
                unicodedata.normalize("NFC", name)
            )
            if member in self._archive.names:
                return self._archive.media(member, zstd=self._latest)
        return None


def _message(data: bytes) -> defaultdict[int, list[int | bytes]]:
    """A protocol buffer's fields by number. Too few are read to need a compiled schema."""
    fields: defaultdict[int, list[int | bytes]] = defaultdict(list)
    stream = iter(data)
    for key in _varints(stream):
        number, wire_type = divmod(key, 8)
        if wire_type == 0:
            fields[number].append(next(_varints(stream), 0))
        else:
            size = {1: 8, 5: 4}.get(wire_type) or next(_varints(stream), 0)
            fields[number].append(bytes(byte for _, byte in zip(range(size), stream, strict=False)))
    return fields


def _varints(stream: Iterator[int]) -> Iterator[int]:
    value = shift = 0
    for byte in stream:
        value |= (byte & 0x7F) << shift
        shift = min(shift + 7, 63)
        if byte < 0x80:
            yield value
            value = shift = 0


def _string(values: list[int | bytes]) -> str:
    return "".join(value.decode() for value in values if isinstance(value, bytes))
