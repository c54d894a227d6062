"""Names, addresses and student numbers: which are valid, and which count as the same."""

import re
import unicodedata
from typing import NamedTuple

from drillbook.errors import BadInput

MAX_NAME = 100
MAX_EMAIL = 254
MAX_SECTION = 255
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")


class Details(NamedTuple):
    """Who someone is. An account has these, and each course keeps its own copy."""

    name: str
    email: str = ""
    student_number: str = ""


def name_key(name: str) -> str:
    """What names that differ only in case, spacing or Unicode form have in common."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def clean_name(name: str, what: str = "A name", longest: int = MAX_NAME) -> str:
    name = name.strip()
    if not 0 < len(name) <= longest or any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise BadInput(f"{what} is one line of 1 to {longest} characters.")
    return name


def clean_username(username: str) -> str:
    return clean_name(username, "A sign-in name")


def clean_section(name: str) -> str:
    return clean_name(" ".join(name.split()), "A section's name", MAX_SECTION)


def clean_details(details: Details) -> Details:
    name, email, number = (value.strip() for value in details)
    if email and not _EMAIL.fullmatch(clean_name(email, "An email address", MAX_EMAIL)):
        raise BadInput(f"{email!r} is not an email address.")
    return Details(clean_name(name), email, number and clean_name(number, "A student number"))
