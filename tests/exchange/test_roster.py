"""Rosters as spreadsheets and other systems save them."""

import pytest

from drillbook.errors import BadInput
from drillbook.exchange.tables.roster import read

EXPECTED = [("Zoë Müller", "zoe@example.org"), ("Bo Li", "bo@example.org")]


@pytest.mark.parametrize(
    "text",
    [
        "name,email\nZoë Müller,zoe@example.org\nBo Li,bo@example.org",
        '"Name","Email"\r\n"Zoë Müller","zoe@example.org"\r\n"Bo Li","bo@example.org"\r\n',
        "\ufeffsep=;\nE-mail;Surname;First name\nzoe@example.org;Müller;Zoë\nbo@example.org;Li;Bo",
        "Students,,\n,,\nID,Student name,Email address\n1, Zoë\u00a0Müller ,zoe@example.org\n,,\n"
        "2,Bo Li,bo@example.org\n",
        "Zoë Müller\tzoe@example.org\nBo Li\tbo@example.org\n",
        "sep=,\nZoë Müller,zoe@example.org\nbo@example.org,Bo Li\n",
    ],
)
def test_the_same_people_are_read_from_any_layout(text):
    assert [(row.name, row.email) for row in read(text.encode())] == EXPECTED


def test_a_username_comes_before_a_name_and_an_address_stands_in_for_both():
    rows = read(b'name,username,email\n"Li, Bo",,\nAda,al7,\n,,cy@example.org')
    assert [row.name for row in rows] == ["Li, Bo", "al7", "cy@example.org"]


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"name,email\n", "lists nobody"),
        (b"name,email\nLi, Bo,bo@example.org", "Line 2 has more cells"),
        (b"Li,Bo\nLovelace,Ada", "no row says which is the name"),
        (b"name,role\nAda,auditor", "Line 2: the role 'auditor'"),
        (b"name,student\nAda,Bo", "two columns could be the name"),
        ("name\nZoë".encode("cp1252"), "CSV UTF-8"),
        (b"x\n" * 10_001, "at most 10,000"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_what_cannot_be_read_for_certain_is_refused_with_its_cause(content, why):
    with pytest.raises(BadInput, match=why):
        read(content)
