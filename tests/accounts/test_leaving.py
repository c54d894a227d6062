"""What ends, and what stays, when someone leaves or loses their account."""

import asyncio

import pytest
from typer.testing import CliRunner

from drillbook.accounts import operator, passwords
from drillbook.attempts.rebuild import rebuild
from drillbook.cli import app
from drillbook.errors import Forbidden, NotFound, NotSignedIn
from drillbook.store import Db
from drillbook.store.tables import metadata
from drillbook.store.tables.activities import sitting
from drillbook.store.tables.attempts import attempt
from tests.classes import make_owner, member_id, release, set_quiz, write
from tests.school import Person, right
from tests.web.browsing import signed_in, text
from tests.web.questions import FILES

PASSWORD = "long enough"


def works(school, link):
    return school.http.get(link).status_code == 200


def marks(tess):
    return [(r.name, r.marks[0] and r.marks[0].points) for r in tess.gradebook("maths").rows]


@pytest.fixture
def user(database_url, monkeypatch):
    """Runs `drillbook user` on the school's database."""
    monkeypatch.setenv("DRILLBOOK_DATABASE_URL", database_url)
    return lambda *words, **options: CliRunner().invoke(app, ["user", *words], **options)


@pytest.fixture
def quiz(tess):
    return set_quiz(tess, "sum", opens_in=1)


@pytest.fixture
def ada(school, quiz):
    """She has practised once, and handed in a right answer."""
    ada = school.person("Ada")
    practice = ada.next("maths")
    ada.answer(practice.id, right(practice))
    school.clock.advance(minutes=2)
    write(ada, quiz, right)
    ada.hand_in("maths", quiz)
    return ada


@pytest.mark.parametrize("how", ["deletes", "is removed", "is removed and deletes"])
def test_a_paper_stays_with_the_course_and_is_marked(school, tess, ada, quiz, how):
    member = member_id(tess, "Ada")
    if "removed" in how:
        tess.remove_member("maths", member)
    if "deletes" in how:
        ada.delete_account()
        assert [row.assessed for row in school.database.run(Db.find, attempt)] == [True]
    release(tess, quiz)
    assert marks(tess) == [("Ada", 1)]
    person = tess.member("maths", member).person
    assert (person.removed, person.deleted) == (True, "deletes" in how)


def test_the_page_and_the_api_say_beforehand_what_will_stay(school, tess, ada):
    bo = school.person("Bo")
    assert [kept.title for kept in ada.preview_deletion().kept] == ["Small sums"]
    assert "marks stay with Small sums" in text(signed_in(school, ada).get("/settings"))
    assert "keep your marks" in text(school.http.post("/settings/delete"))
    assert bo.preview_deletion().kept == []
    bo.delete_account()
    assert [person.name for person in tess.members("maths").people] == ["Tess", "Ada"]


def test_someone_who_left_comes_back_to_the_same_paper_by_a_roster(school, tess, ada, quiz):
    member = member_id(tess, "Ada")
    ada.delete_account()
    with pytest.raises(NotSignedIn):
        ada.profile()
    (back,) = tess.enrol("maths", b"Ada")
    assert (back.id, back.outcome, works(school, back.link)) == (member, "readmitted", True)
    assert school.person("Ada").start_quiz("maths", quiz).state == "handed-in"


def test_someone_who_deletes_and_joins_again_is_seen_beside_their_first_paper(
    school, tess, ada, quiz
):
    ada.delete_account()
    code = tess.members("maths").join_code
    school.http.post("/join", data={"code": code, "name": "Ada", "password": PASSWORD})
    school.http.post(f"/courses/maths/quizzes/{quiz}/start")
    papers = tess.quiz_results("maths", quiz).papers
    assert [(p.name, p.state, p.left, bool(p.joined_late)) for p in papers] == [
        ("Ada", "handed-in", True, False),
        ("Ada", "writing", False, True),
    ]


def test_revision_sessions_are_deleted_with_the_practice(school, tess, ada, quiz):
    school.write(FILES)
    ada.advance(ada.start_plan("maths", "weekly").id)
    ada.delete_account()
    assert [row.activity_id for row in school.database.run(Db.find, sitting)] == [quiz]
    release(tess, quiz)
    assert school.database.run(rebuild, "maths") == 1


def test_a_closed_code_admits_nobody_until_it_is_opened(school, tess, otto, ada):
    code = tess.set_join_open("maths", False).join_code
    ada.delete_account()
    reply = school.http.post("/join", data={"code": code, "name": "Ada", "password": PASSWORD})
    assert (reply.status_code, "code is closed" in text(reply)) == (403, True)
    with pytest.raises(Forbidden, match="closed"):
        otto.join(tess.replace_join_code("maths"))
    signed_in(school, tess).post("/courses/maths/teach/class/code/open", data={"join_open": True})
    assert otto.join(tess.members("maths").join_code).role == "learner"


@pytest.mark.parametrize("deleted_first", [False, True])
def test_the_operator_erases_a_person_whole(school, tess, ada, user, deleted_first):
    if deleted_first:
        ada.delete_account()
    username, name, *_ = user("list", "ada").output.split("\t")
    assert name == "Ada"
    assert user("erase", username, input="n\n").exit_code == 1
    assert tess.members("maths").total == 2
    assert user("erase", username, "--yes").exit_code == 0
    assert school.database.run(Db.find, attempt) == []
    assert "Ada" not in str([school.database.run(Db.find, t) for t in metadata.sorted_tables])


def test_a_reset_ends_the_old_holders_token(school, tess, ada, quiz):
    link = tess.reset_link("maths", member_id(tess, "Ada"))
    school.http.post(link, data={"password": PASSWORD})
    with pytest.raises(NotSignedIn):
        ada.start_quiz("maths", quiz)


def test_a_password_that_is_reset_while_it_waits_to_be_checked_is_wrong(school, monkeypatch):
    ada, matches = school.person("Ada"), passwords._matches
    ada.change_password("", PASSWORD)
    account = ada.caller.id

    def reset_meanwhile(*arguments):
        school.database.run(passwords.reset, account, "another hash", school.clock())
        return matches(*arguments)

    monkeypatch.setattr(passwords, "_matches", reset_meanwhile)
    with pytest.raises(NotSignedIn):
        asyncio.run(passwords.sign_in(school.database, "Ada", PASSWORD, "a", school.clock()))


@pytest.mark.parametrize("keep", [False, True])
def test_changing_the_password_ends_other_tokens_unless_asked_not_to(school, keep):
    ada = school.person("Ada")
    other = Person(school, "Ada", ada.create_token().token)
    ada.change_password("", PASSWORD, keep_tokens=keep)
    assert [p.raw("GET", "/me").status_code for p in (ada, other)] == [200, 200 if keep else 401]


@pytest.mark.parametrize("how", ["removed", "demoted", "deleted", "reset", "revoked", "erased"])
def test_an_instructors_unused_links_end_with_their_rights(school, tess, user, how):
    make_owner(tess)
    ian = school.person("Ian", "instructor")
    school.person("Cy")
    (by_ian,), (by_tess,) = ian.enrol("maths", b"Ada"), tess.enrol("maths", b"Bo")
    links = [by_ian.link, ian.reset_link("maths", member_id(tess, "Cy")), by_tess.link]
    if how == "reset":
        secret = school.database.run(operator.reset, "Ian", school.clock())
        school.http.post(f"/welcome/{secret}", data={"password": PASSWORD})
    else:
        {
            "removed": lambda: tess.remove_member("maths", member_id(tess, "Ian")),
            "demoted": lambda: tess.set_role("maths", member_id(tess, "Ian"), "learner"),
            "deleted": ian.delete_account,
            "revoked": lambda: user("revoke", "Ian"),
            "erased": lambda: user("erase", "Ian", "--yes"),
        }[how]()
    assert [works(school, link) for link in links] == [False, False, True]


def test_the_operator_revokes_tokens_and_sessions(school, user):
    ada, bo = school.person("Ada"), school.person("Bo")
    http = signed_in(school, ada)
    assert isinstance(user("revoke", "Bo", "Nobody").exception, NotFound)
    assert user("revoke", "ada").output == "Ada: signed out, and 1 token revoked\n"
    assert [p.raw("GET", "/me").status_code for p in (ada, bo)] == [401, 200]
    assert http.get("/settings").url.path == "/sign-in"
