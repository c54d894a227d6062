"""Matches a roster's rows to the course's existing members, never to other accounts."""

from collections import defaultdict
from collections.abc import Callable, Collection
from typing import NamedTuple

from drillbook.accounts.names import Details, clean_details, clean_section, clean_username, name_key
from drillbook.errors import BadInput
from drillbook.exchange.tables.roster import RosterRow
from drillbook.store.classroom import PersonRow


class RosterEntry(NamedTuple):
    """A row, and what enrolling it would mean."""

    row: RosterRow
    member: PersonRow | None = None
    fault: str = ""
    repeats: int | None = None
    """The earlier line that lists the same person."""
    by_name: bool = False
    """Only a name links the row to a member, so it may be a namesake."""


class _Keys(NamedTuple):
    """What a row or a member is known by, folded for comparing."""

    number: str
    username: str
    email: str
    name: str


def _row_keys(row: RosterRow) -> _Keys:
    return _Keys(*map(name_key, (row.student_number, row.username, row.email, row.name)))


def _member_keys(person: PersonRow) -> _Keys:
    known = (person.student_number, person.roster_username, person.email, person.name)
    return _Keys(*map(name_key, known))


def check(rows: list[RosterRow]) -> list[RosterEntry]:
    """Finds the rows that are at fault, and those that repeat an earlier one."""
    same: dict[_Keys, RosterRow] = {}
    owners: dict[tuple[str, str], RosterRow] = {}
    entries = []
    for row in rows:
        keys, fault, repeats = _row_keys(row), row.fault or _invalid(row), None
        first = same.setdefault(keys, row)
        if first is row:
            for what, key in (("student number", keys.number), ("sign-in name", keys.username)):
                if key and (owner := owners.setdefault((what, key), row)) is not row:
                    fault = fault or f"Line {owner.line} has the same {what}."
        elif keys.number or keys.username or keys.email or _whole(first) == _whole(row):
            repeats = first.line
            if name_key(first.section) != name_key(row.section):
                fault = fault or (
                    f"Line {first.line} has the same person in another section. Leave one of the"
                    " two out, or do not use the section column."
                )
        else:
            fault = (
                f"Line {first.line} has the same name. If they are two people, give each an email,"
                " a student number or a sign-in name."
            )
        entries.append(RosterEntry(row, fault=fault, repeats=repeats))
    return entries


def _whole(row: RosterRow) -> str:
    return name_key(" ".join(row.cells))


def _invalid(row: RosterRow) -> str:
    try:
        clean_details(Details(row.name, row.email, row.student_number))
        clean_username(row.username or row.name)
        if row.section:
            clean_section(row.section)
    except BadInput as error:
        return str(error)
    return ""


class _Way(NamedTuple):
    """One way to recognise a member. It does not count if any of `unless` differs."""

    of_row: Callable[[_Keys], str]
    of_member: Callable[[_Keys, PersonRow], str]
    unless: tuple[str, ...] = ()
    by_name: bool = False


def _name_and_email(keys: _Keys) -> str:
    return keys.email and f"{keys.name}\n{keys.email}"


_IDS = ("number", "username")
_ALL = (*_IDS, "email")
_WAYS = (  # the surest first
    _Way(lambda row: row.number, lambda keys, _: keys.number),
    _Way(lambda row: row.username, lambda keys, _: keys.username),
    _Way(lambda row: row.username, lambda _, person: name_key(person.username), _IDS),
    _Way(_name_and_email, lambda keys, _: _name_and_email(keys), _IDS),
    _Way(lambda row: row.email, lambda keys, _: keys.email, _IDS),
    _Way(lambda row: row.name, lambda keys, _: keys.name, _ALL, True),
    _Way(lambda row: row.name, lambda _, person: name_key(person.username), _ALL, True),
)
_MAX_NAMESAKES = 50


def match(
    entries: list[RosterEntry], members: list[PersonRow], namesakes: Collection[int] = ()
) -> list[RosterEntry]:
    """Gives each entry its member, if it has one, or a fault where that would be a guess.

    The lines in `namesakes` are never matched by a name alone.
    """
    entries = list(entries)
    rows = {
        index: _row_keys(entry.row)
        for index, entry in enumerate(entries)
        if not (entry.member or entry.fault or entry.repeats)
    }
    free = {person: _member_keys(person) for person in members}
    for way in _WAYS:
        by_key, claimed = defaultdict(list), set()
        for person, keys in free.items():
            by_key[way.of_member(keys, person)].append(person)
        by_key.pop("", None)
        for index, row in list(rows.items()):
            alike = by_key.get(way.of_row(row), [])[:_MAX_NAMESAKES]
            found = [person for person in alike if not _differ(row, free[person], way.unless)]
            found = [person for person in found if person.active] or found
            if not found or (way.by_name and entries[index].row.line in namesakes):
                continue
            del rows[index]
            entries[index] = entries[index]._replace(by_name=way.by_name)
            if len(found) > 1 or found[0] in claimed:
                fault = (
                    f"It is not certain whether this is the {found[0].name} who is in the class."
                    " Leave it out, say that it is a namesake, or correct the member's details."
                )
                entries[index] = entries[index]._replace(fault=fault)
            else:
                entries[index] = entries[index]._replace(member=found[0])
                claimed.add(found[0])
        free = {person: keys for person, keys in free.items() if person not in claimed}
    return entries


def _differ(row: _Keys, member: _Keys, fields: tuple[str, ...]) -> bool:
    pairs = ((getattr(row, field), getattr(member, field)) for field in fields)
    return any(ours and theirs and ours != theirs for ours, theirs in pairs)
