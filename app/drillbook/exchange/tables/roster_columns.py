"""What a roster's columns hold, judged by their headings."""

import re
import unicodedata
from typing import Literal

Column = Literal[
    "name", "first", "last", "username", "email", "student_number", "role", "section", "ignore"
]

LABELS: dict[Column, str] = {
    "name": "Whole name",
    "first": "First name",
    "last": "Last name",
    "username": "Sign-in name",
    "email": "Email",
    "student_number": "Student number",
    "role": "Role",
    "section": "Section",
    "ignore": "Not used",
}

_BARE_NAME = r"name|nom|naam|nombre|nome"
"""Beside one half of a name, this is the other half."""
_USER_ID = r"user ?id"
_PREFERRED = r"preferred( first| given)? ?name|known as|rufname"
_PERSON = r"((student|learner|user|participant) ?(s )?)?"

# For each column, its headings from the surest to the least sure, in lower case without accents.
# A bare "ID" is left out: Canvas uses it for a number of its own.
_HEADINGS: dict[Column, tuple[str, ...]] = {
    "username": (
        r"user ?name|(sis )?login( ?(id|name))?|sign in name|benutzername|anmeldename"
        r"|gebruikersnaam|nom d utilisateur|nombre de usuario",
        r"net ?id",
        _USER_ID,
    ),
    "first": (
        _PERSON + r"(legal )?((first|given|fore) ?name(s| s)?)|first|vorname|prenom|voornaam",
        _PREFERRED,
    ),
    "last": (
        _PERSON + r"(legal )?(last|family|sur) ?name|last|nachname|familienname|nom de famille"
        r"|achternaam|apellido(s| s)?|cognome|sobrenome",
    ),
    "name": (
        rf"((full|student|learner) ?)?names?|students?|learners?|{_BARE_NAME}"
        r"|vollstandiger name|nom complet|nombre completo",
        r"display ?name",
        r"sortable ?name",
    ),
    "email": (
        _PERSON + r"(e ?)?mail( ?(address|adresse|adres))?|(adresse (de )?)?courriel"
        r"|adresse (e )?mail|(direccion de )?correo( electronico)?",
        r"(university|school|campus|primary|institutional) e ?mail( address)?",
    ),
    "student_number": (
        r"(student|matriculation|registration) ?(id|no|nr|number|id number)|id ?(number|nummer)"
        r"|sis (user )?id|matrikel ?(nummer|nr)|studentnummer|numero d (etudiant|identification)"
        r"|numero de id",
        _USER_ID,
    ),
    "role": (r"roles?|role1|rollen?",),
    "section": (
        r"(course )?sections?( name)?",
        r"((lab|tutorial|seminar) )?groups?( ?name)?|group1|gruppen?|groupes?|groep(en)?|grupos?",
    ),
}
_PATTERNS = {column: list(map(re.compile, ranked)) for column, ranked in _HEADINGS.items()}
_KNOWN = re.compile("|".join(pattern for ranked in _HEADINGS.values() for pattern in ranked))


def _words(heading: str) -> str:
    plain = (c for c in unicodedata.normalize("NFKD", heading[:80]) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", "".join(plain).lower()))


def is_heading(cell: str) -> bool:
    return _KNOWN.fullmatch(_words(cell)) is not None


def recognise(headings: list[str]) -> list[Column]:
    """Two columns get the same answer if their headings are equally sure."""
    words = list(map(_words, headings))
    columns: list[Column] = ["ignore"] * len(words)
    for column, ranked in _PATTERNS.items():
        for pattern in ranked:
            for index, heading in enumerate(words):
                if columns[index] == "ignore" and pattern.fullmatch(heading):
                    columns[index] = column
            if column in columns:
                break
    if "name" in columns and ("first" in columns) != ("last" in columns):
        half = columns.index("first" if "first" in columns else "last")
        bare = re.fullmatch(_BARE_NAME, words[columns.index("name")])
        if bare and not re.fullmatch(_PREFERRED, words[half]):
            columns[columns.index("name")] = "last" if "first" in columns else "first"
    return columns
