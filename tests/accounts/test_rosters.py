"""Enrolling a roster: who gets an account, who is recognised, and the preview."""

import asyncio
import base64
import re
from html import unescape

import pytest

from drillbook.accounts import roster
from drillbook.activities import section_moves
from drillbook.errors import BadInput, Conflict, Forbidden
from tests.classes import member_id, set_quiz
from tests.web.browsing import signed_in, text

CLASS = "/courses/maths/teach/class"
PASSWORD = {"password": "long enough"}


def works(school, link):
    return school.http.get(link).status_code == 200


def signs_in(school, username):
    school.http.cookies.clear()
    return school.http.post("/sign-in", data={"name": username} | PASSWORD).status_code == 200


def learners(tess):
    people = tess.members("maths").people
    return [(p.name, p.username, p.email, p.student_number) for p in people if p.role == "learner"]


def test_a_roster_makes_accounts_whose_links_work_once(school, tess):
    made = tess.enrol("maths", b"Name,Email,Role\nAda,ada@example.org,\nIan,,teacher\n")
    assert [(m.name, m.email, m.role, m.outcome) for m in made] == [
        ("Ada", "ada@example.org", "learner", "created"),
        ("Ian", "", "instructor", "created"),
    ]
    assert "Small sums" in school.http.post(made[0].link, data=PASSWORD).text
    assert [works(school, m.link) for m in made] == [False, True]
    again = tess.enrol("maths", b"ada\nIan\n")
    assert [(m.outcome, m.link) for m in again] == [("unchanged", None)] * 2
    assert works(school, made[1].link)


def test_a_username_is_for_signing_in_and_the_name_is_kept(school, tess):
    (ada,) = tess.enrol("maths", b"name,username,student number\nAda Park,ap7,0042")
    school.http.post(ada.link, data=PASSWORD)
    assert learners(tess) == [("Ada Park", "ap7", "", "0042")]
    assert (signs_in(school, "AP7"), signs_in(school, "Ada Park")) == (True, False)
    assert [row.name for row in tess.gradebook("maths", search="0042").rows] == ["Ada Park"]


def test_namesakes_each_get_an_account_and_are_recognised_the_next_time(tess):
    rows = ["John Smith,a@example.org,", "John Smith,b@example.org,", "John Smith,,7"]
    made = tess.enrol("maths", "\n".join(["name,email,student id", *rows]).encode())
    assert [m.username for m in made] == ["John Smith", "b@example.org", "John Smith 2"]
    again = tess.enrol("maths", "\n".join(["name,email,student id", *rows[::-1]]).encode())
    assert [m.id for m in again] == [m.id for m in made][::-1]
    with pytest.raises(BadInput, match="Line 1: It is not certain"):
        tess.enrol("maths", b"John Smith")


def test_a_row_that_shares_only_a_name_with_a_member_can_be_declared_someone_else(school, tess):
    school.person("John Smith")
    reply, form = previewed(school, tess, b"name,student id\nJohn Smith,7")
    assert "In the class as John Smith Someone else of that name" in text(reply)
    school.http.post(f"{CLASS}/roster/enrol", data=form | {"namesake": "2"})
    assert [(p[1], p[3]) for p in learners(tess)] == [("John Smith", ""), ("John Smith 2", "7")]
    assert tess.enrol("maths", b"John Smith", namesakes=[1])[0].username == "John Smith 3"


@pytest.mark.parametrize("content", [b"John Smith", b"name,username\nJo,John Smith"])
def test_a_roster_never_touches_an_account_from_another_course(school, tess, otto, content):
    john = school.person("John Smith", course="other")
    reset = otto.reset_link("other", member_id(otto, "John Smith", "other"))
    (listed,) = tess.enrol("maths", content)
    assert (listed.outcome, listed.username) == ("created", "John Smith 2")
    assert works(school, reset)
    with pytest.raises(Forbidden):
        john.start_quiz("maths", set_quiz(tess, "sum"))
    assert tess.enrol("maths", content)[0].id == listed.id


def test_the_holder_of_an_account_accepts_an_invitation_with_it(school, tess, otto):
    dragon = school.person("dragon", course="other")
    reset = otto.reset_link("other", member_id(otto, "dragon", "other"))
    content = b"name,username,student id\nAda Park,ap7,0042"
    (ada,) = tess.enrol("maths", content)
    with pytest.raises(Conflict, match="already in this course"):
        tess.accept_invitation(ada.link)
    with pytest.raises(Conflict, match="not an invitation"):
        tess.accept_invitation(reset)
    assert [joined.course for joined in dragon.accept_invitation(ada.link)] == ["maths"]
    assert learners(tess) == [("Ada Park", "dragon", "", "0042")]
    assert (works(school, ada.link), works(school, reset)) == (False, False)
    assert tess.enrol("maths", content)[0].outcome == "unchanged"


def test_an_invitation_is_accepted_on_its_page_or_taken_under_another_name(school, tess, otto):
    ada, bo = tess.enrol("maths", b"Ada\nBo")
    http = signed_in(school, otto)
    accept = re.search(r'action="([^"]*accept)"', http.get(ada.link).text)[1]
    assert http.post(accept).url.path == "/courses/maths"
    http.cookies.clear()
    assert "already signs in" in http.post(bo.link, data=PASSWORD | {"username": "otto"}).text
    http.post(bo.link, data=PASSWORD | {"username": "bobo"})
    assert [person[:2] for person in learners(tess)] == [("Ada", "Otto"), ("Bo", "bobo")]


def test_a_second_learner_of_one_name_joins_under_another_sign_in_name(school, tess):
    form = {"code": tess.members("maths").join_code, "name": "John Smith"} | PASSWORD
    school.http.post("/join", data=form)
    school.http.cookies.clear()
    assert "Choose another sign-in name" in school.http.post("/join", data=form).text
    school.http.post("/join", data=form | {"username": "js2", "student_number": "7"})
    assert learners(tess) == [("John Smith", "John Smith", "", ""), ("John Smith", "js2", "", "7")]


def test_a_roster_gives_real_names_to_those_known_by_a_username(school, tess):
    school.person("ap7")
    (ada,) = tess.enrol("maths", b"name,username,email\nAda Park,ap7,ada@example.org")
    assert (ada.outcome, ada.link) == ("unchanged", None)
    assert learners(tess) == [("Ada Park", "ap7", "ada@example.org", "")]


def test_a_correction_holds_in_the_instructors_own_course(school, tess, otto):
    ada, bo = school.person("Adda"), school.person("Boo")
    bo.join(otto.members("other").join_code)
    tess.change_member("maths", member_id(tess, "Adda"), name="Ada", student_number="1")
    details = f"{CLASS}/{member_id(tess, 'Boo')}/details"
    refused = signed_in(school, tess).post(details, data={"name": "Bo", "email": "nowhere"})
    assert (refused.status_code, 'value="nowhere"' in refused.text) == (422, True)
    school.http.post(details, data={"name": "Bo"})
    assert learners(tess) == [("Ada", "Adda", "", "1"), ("Bo", "Boo", "", "")]
    assert ada.profile().name == "Ada"
    assert [row.name for row in otto.gradebook("other").rows] == ["Boo"]


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"name,username\nAda,a1\nBo,\nCy,A1\n", "Line 4: Line 2 has the same sign-in name"),
        (b"name,student id\nAda,1\nBo,1\n", "Line 3: Line 2 has the same student number"),
        (b"id,name\n1,Ada\n2,ADA\n", "Line 3: Line 2 has the same name"),
        (b"Ada\n" + b"x" * 101, "Line 2: A name is one line"),
    ],
    ids=["username", "number", "name", "long"],
)
def test_a_roster_with_one_bad_row_enrols_nobody(tess, content, why):
    with pytest.raises(BadInput, match=why):
        tess.enrol("maths", content)
    assert learners(tess) == []


def test_a_program_says_which_column_is_which_and_leaves_rows_out(tess):
    content = b"Park;Ada;7\nLi;Bo;8\nPark;Ada;7\n"
    tess.enrol("maths", content, columns=["last", "first", "student_number"], leave_out=[2])
    assert learners(tess) == [("Ada Park", "Ada Park", "", "7")]


def test_a_roster_sent_from_two_tabs_at_once_enrols_everyone_once(school, tess):
    names, caller = "\n".join(f"Learner {n}" for n in range(60)), tess.caller

    async def both():
        arguments = (
            school.database,
            caller,
            "maths",
            names,
            roster.Choices(),
            "",
            section_moves.place,
        )
        return await asyncio.gather(roster.enrol(*arguments), roster.enrol(*arguments))

    first, second = school.http.portal.call(both)
    assert tess.members("maths").total == 61
    assert sum(person.link is not None for person in first + second) == 60


def test_links_are_made_again_for_everyone_who_has_not_come_in(school, tess, otto):
    ada, bo, cy = tess.enrol("maths", b"Ada\nBo\nCy")
    school.http.post(ada.link, data=PASSWORD)
    tess.remove_member("maths", cy.id)
    school.person("Program")
    (again,) = tess.renew_invitations("maths")
    assert (again.name, works(school, again.link), works(school, bo.link)) == ("Bo", True, False)
    assert signed_in(school, tess).post(f"{CLASS}/invitations").text.count("/welcome/") == 1
    assert not works(school, cy.link)
    (back,) = tess.enrol("maths", b"Cy")
    assert (back.id, back.outcome, works(school, back.link)) == (cy.id, "readmitted", True)


def previewed(school, tess, content):
    """The preview, and the fields that its form would send."""
    reply = signed_in(school, tess).post(f"{CLASS}/roster", files={"file": ("a.csv", content)})
    form = {"column": re.findall(r'<option value="(\w+)" selected', reply.text)}
    form["leave_out"] = re.findall(r'name="leave_out" value="(\d+)" checked', reply.text)
    for name, value in re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', reply.text):
        form.setdefault(name, []).append(unescape(value))
    return reply, form


def test_the_preview_adds_nobody_and_its_choices_count(school, tess):
    content = b"Student,ID\n  Points Possible,\nAda,1\nBo,2\nTest Student,3\n"
    reply, form = previewed(school, tess, content)
    assert "2 new people, 0 known to the class, 2 rows left out" in text(reply)
    assert (form["column"], form["leave_out"], learners(tess)) == (
        ["name", "ignore"],
        ["2", "5"],
        [],
    )
    form |= {"column": ["name", "student_number"], "leave_out": ["2", "4"]}
    first, second = (school.http.post(f"{CLASS}/roster/enrol", data=form) for _ in range(2))
    assert [(p[0], p[3]) for p in learners(tess)] == [("Ada", "1"), ("Test Student", "3")]
    assert (first.text.count("/welcome/"), first.text) == (2, second.text)


def test_the_preview_asks_about_columns_and_shows_a_faulty_row(school, tess):
    reply, form = previewed(school, tess, b"Park,Ada,\nLi,Bo,auditor\n")
    assert "no row says which is the name" in text(reply)
    form["column"] = ["last", "first", "role"]
    refused = school.http.post(f"{CLASS}/roster/enrol", data=form)
    assert "Nobody was added. Line 2: The role 'auditor'" in text(refused)
    school.http.post(f"{CLASS}/roster/enrol", data=form | {"leave_out": "2"})
    assert [person[0] for person in learners(tess)] == ["Ada Park"]


def test_the_page_offers_the_links_as_a_sheet(school, tess):
    _, form = previewed(school, tess, b"name\n=1+1\n")
    reply = school.http.post(f"{CLASS}/roster/enrol", data=form)
    sheet = base64.b64decode(re.search(r"base64,([^\"]+)", reply.text)[1]).decode("utf-8-sig")
    expected = r'"\'=1\+1","","http://testserver/welcome/\w+","\'=1\+1"'
    assert re.fullmatch(expected, sheet.splitlines()[1])


def test_a_refused_roster_keeps_what_was_typed(school, tess):
    reply = signed_in(school, tess).post(f"{CLASS}/roster", data={"names": 'Ada\n"Lovelace, Ada'})
    assert reply.status_code == 422
    assert "line 2" in text(reply)
    assert "Lovelace, Ada" in text(reply)
