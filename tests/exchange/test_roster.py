"""Rosters as spreadsheets and learning platforms save them."""

import pytest

from drillbook.errors import BadInput
from drillbook.exchange.tables import roster
from drillbook.exchange.tables.rows import table_text
from tests.exchange.workbooks import xlsx

EXPECTED = [("Zoë Müller", "zoe@example.org"), ("Bo Li", "bo@example.org")]
PLAIN = "name,email\nZoë Müller,zoe@example.org\nBo Li,bo@example.org"


def read(content, columns=()):
    text = table_text(content.encode() if isinstance(content, str) else content)
    rows = [row for row in roster.listed(roster.parse(text), columns) if not row.not_a_person]
    for row in rows:
        if row.fault:
            raise BadInput(f"Line {row.line}: {row.fault}")
    return rows


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        PLAIN.encode("cp1252"),
        PLAIN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        '"Name","Email"\r\n"Zoë Müller","zoe@example.org"\r\n"Bo Li","bo@example.org"\r\n',
        "\ufeffsep=;\nE-mail;Surname;First name\nzoe@example.org;Müller;Zoë\nbo@example.org;Li;Bo",
        "Students,,\n,,\nID,Student name,Email address\n1, Zoë\u00a0Müller ,zoe@example.org\n,,\n"
        "2,Bo Li,bo@example.org\n",
        "Zoë Müller\tzoe@example.org\nBo Li\tbo@example.org\n",
        "sep=,\nZoë Müller,zoe@example.org\nbo@example.org,Bo Li\n",
        "Zoë Müller <zoe@example.org>\nBo Li <bo@example.org>",
        "Surname,Preferred name,Email\nMüller,Zoë,zoe@example.org\nLi,Bo,bo@example.org",
        "Name,Preferred name,Email\nZoë Müller,Zo,zoe@example.org\nBo Li,,bo@example.org",
        "Vorname;Nachname;E-Mail\nZoë;Müller;zoe@example.org\nBo;Li;bo@example.org",
        "Name;Vorname;E-Mail-Adresse\nMüller;Zoë;zoe@example.org\nLi;Bo;bo@example.org",
        "Nom;Prénom;Adresse de courriel\nMüller;Zoë;zoe@example.org\nLi;Bo;bo@example.org",
    ],
    ids=lambda content: repr(content)[:30],
)
def test_the_same_people_are_read_from_any_layout(content):
    assert [(row.name, row.email) for row in read(content)] == EXPECTED


EXPORTS = {
    "Canvas's gradebook": (
        "Student,ID,SIS User ID,SIS Login ID,Section,Essay (71),Current Score\n"
        ",,,,,Manual Posting,\n"
        "    Points Possible,,,,,10.00,(read only)\n"
        '"Müller, Zoë",31,0042,zm1,Stats A,7.00,70.00\n'
        f'"Student, Test",99,,{"5e" * 20},Stats A,,\n',
        ("Müller, Zoë", "zm1", "", "0042"),
    ),
    "Canvas's gradebook, names apart": (
        "LastName,FirstName,ID,SIS Login ID,Section\n    Points Possible,,,,\n"
        f"Müller,Zoë,31,zm1,Stats A\nStudent,Test,99,{'5e' * 20},Stats A\n",
        ("Zoë Müller", "zm1", "", ""),
    ),
    "Canvas's groups": (
        "name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id\n"
        '"Müller, Zoë",31,0042,zm1,Stats A,Team 1,5,\n',
        ("Müller, Zoë", "zm1", "", "0042"),
    ),
    "Moodle's participants": (
        '\ufeff"First name","Last name","Email address",Groups\nZoë,Müller,zoe@example.org,A\n',
        ("Zoë Müller", "", "zoe@example.org", ""),
    ),
    "Moodle's grades": (
        '"First name",Surname,"ID number",Institution,Department,"Email address",'
        '"Course total (Real)"\nZoë,Müller,0042,,,zoe@example.org,-\n',
        ("Zoë Müller", "", "zoe@example.org", "0042"),
    ),
    "Blackboard's grade centre": (
        '"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\t"Availability"\n'
        '"Müller"\t"Zoë"\t"zm1"\t"0042"\t""\t"Yes"\n'
        '"Ng_PreviewUser"\t"Tess"\t"tng_previewuser"\t""\t""\t"Yes"\n'.encode("utf-16"),
        ("Zoë Müller", "zm1", "", "0042"),
    ),
    "pandas": ("name,student id\nBo,42.0\n", ("Bo", "", "", "42")),
    "a workbook": (
        xlsx(
            {"B1": "Class", "B3": "Name", "C3": "Student no.", "B4": "Li, Bo", "C4": 202600000042}
        ),
        ("Li, Bo", "", "", "202600000042"),
    ),
}


@pytest.mark.parametrize("export", EXPORTS)
def test_a_platforms_export_gives_its_people_and_nobody_else(export):
    content, person = EXPORTS[export]
    assert [(r.name, r.username, r.email, r.student_number) for r in read(content)] == [person]


def test_a_username_or_an_address_stands_in_only_for_a_missing_name():
    rows = read('name,username,email\n"Li, Bo",,\nAda,al7,\n,dd2,\n,,cy@example.org')
    assert [row.name for row in rows] == ["Li, Bo", "Ada", "dd2", "cy@example.org"]


def test_western_names_are_not_taken_for_another_code_page():
    names = ["Þórður Guðjónsson", "Conceição Araújo", "Søren Jääskeläinen", "Chloë Lecœur"]
    assert [row.name for row in read("\n".join(["name", *names]).encode("cp1252"))] == names


def test_columns_with_unknown_headings_are_read_once_they_are_explained():
    content = "Etunimi;Sukunimi;E-Mail\nZoë;Müller;zoe@example.org\nBo;Li;bo@example.org"
    with pytest.raises(BadInput, match="'Etunimi' is not known"):
        read(content)
    assert [(r.name, r.email) for r in read(content, ["first", "last", "email"])] == EXPECTED


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"name,email\n", "lists nobody"),
        (b"name,email\nLi, Bo,bo@example.org", "Line 2: It has more cells"),
        (b"Li,Bo\nLovelace,Ada", "no row says which is the name"),
        (b"Ada,Student\nBo,Student", "no row says which is the name"),
        (b"name,role\nAda,auditor", "Line 2: The role 'auditor'"),
        (b"name,student\nAda,Bo", "two columns could be the whole name"),
        (b"name,student id\nAda,2.026E+11", "has rounded the student number"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "it is not text"),
        ("name\nИван Петров".encode("cp1251"), "code page is not known"),
        ("name\nΓιώργος Νίκου".encode("cp1253"), "code page is not known"),
        ("name\n欧阳明".encode("gbk"), "code page is not known"),
        ("name\nŁukasz Nowak".encode("cp1250"), "code page is not known"),
        ("name\nPaweł Nowak".encode("cp1250"), "code page is not known"),
        ("name\nAnna Dąbrowska".encode("cp1250"), "code page is not known"),
        ("name\nJiří Novák".encode("cp1250"), "code page is not known"),
        (xlsx({"A1": "name", "XFD1048576": "far"}), "too large; save the sheet as CSV"),
        (b"x\n" * 10_001, "at most 10,000"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_what_cannot_be_read_for_certain_is_refused_with_its_cause(content, why):
    with pytest.raises(BadInput, match=why):
        read(content)
