"""Who is in a course, and that its instructors cannot take over anyone's account."""

import pytest

from drillbook.accounts import operator
from drillbook.errors import Conflict, Forbidden, NotFound
from drillbook.store import Db
from drillbook.store.tables.people import account
from tests.classes import member_id
from tests.school import right
from tests.web.browsing import signed_in


def works(school, link):
    return school.http.get(link).status_code == 200


@pytest.mark.parametrize("victim", ["Otto", "Olive", "Owner", "Removed"])
def test_teaching_someone_with_rights_elsewhere_does_not_give_away_their_account(
    school, tess, otto, victim
):
    school.person("Olive", course="other")
    school.person("Removed", course="other")
    otto.remove_member("other", member_id(otto, "Removed", "other"))
    owner = school.person("Owner")
    school.database.run(Db.update, account, {"id": owner.caller.id}, owner=True)

    school.person(victim).join(tess.members("maths").join_code)
    member = member_id(tess, victim)
    for role in ("learner", "instructor"):
        tess.set_role("maths", member, role)
        with pytest.raises(Forbidden, match="drillbook user reset"):
            tess.reset_link("maths", member)
    page = signed_in(school, tess).post(f"/courses/maths/teach/class/{member}/link")
    assert (page.status_code, "/welcome/" in page.text) == (403, False)


def test_a_reset_link_is_for_learners_and_replaces_the_one_before(school, tess):
    school.person("Ada")
    school.person("Ian", "instructor")
    first, second = (tess.reset_link("maths", member_id(tess, "Ada")) for _ in range(2))
    assert (works(school, first), works(school, second)) == (False, True)
    with pytest.raises(Forbidden, match="is an instructor"):
        tess.reset_link("maths", member_id(tess, "Ian"))


def test_a_reset_link_ends_when_its_learner_joins_another_course(school, tess, otto):
    ada = school.person("Ada")
    kept = tess.reset_link("maths", member_id(tess, "Ada"))
    ada.join(otto.members("other").join_code)
    assert not works(school, kept)


def test_an_unused_link_ends_when_its_account_is_made_to_teach_elsewhere(school, tess, otto):
    (ada,) = tess.enrol("maths", b"Ada")
    school.database.run(operator.add, ["Ada"], "other", "instructor", True, school.clock())
    assert not works(school, ada.link)


def test_an_unused_link_outlives_a_promotion_in_its_own_course(school, tess):
    (ada,) = tess.enrol("maths", b"Ada")
    tess.set_role("maths", member_id(tess, "Ada"), "instructor")
    assert works(school, ada.link)


def test_a_member_of_another_course_cannot_be_reached_through_ones_own(school, tess, otto):
    school.person("Olive", course="other")
    olive = member_id(otto, "Olive", "other")
    for call in (tess.member, tess.reset_link, tess.remove_member):
        with pytest.raises(NotFound):
            call("maths", olive)
    with pytest.raises(NotFound):
        tess.set_role("maths", olive, "learner")


def test_a_replaced_join_code_stops_working(tess, otto):
    old, new = tess.members("maths").join_code, tess.replace_join_code("maths")
    with pytest.raises(NotFound):
        otto.join(old)
    assert otto.join(new).role == "learner"


def test_someone_removed_is_shut_out_and_unreported_until_taken_back(school, tess):
    ada = school.person("Ada")
    attempt = ada.next("maths")
    ada.answer(attempt.id, right(attempt))
    member = member_id(tess, "Ada")
    tess.remove_member("maths", member)
    with pytest.raises(Forbidden):
        ada.next("maths")
    with pytest.raises(Forbidden, match="removed"):
        ada.join(tess.members("maths").join_code)
    assert tess.overview("maths").basis.answers == 0
    assert tess.gradebook("maths").rows == []
    tess.set_role("maths", member, "learner")
    assert tess.overview("maths").basis.answers == 1
    assert tess.member("maths", member).gaps.topics[0].seen == 1


def test_a_course_keeps_an_instructor_and_its_owner(school, tess):
    with pytest.raises(Conflict, match="no instructor"):
        tess.remove_member("maths", member_id(tess, "Tess"))
    ian = school.person("Ian", "instructor")
    school.database.run(Db.update, account, {"id": tess.caller.id}, owner=True)
    with pytest.raises(Forbidden, match="owner"):
        ian.set_role("maths", member_id(tess, "Tess"), "learner")
    assert tess.set_role("maths", member_id(tess, "Tess"), "learner").role == "learner"


def test_a_long_class_list_comes_in_pages_and_can_be_searched(tess):
    tess.enrol("maths", "\n".join(f"Learner {n:03}" for n in range(120)).encode())
    pages = [tess.members("maths", page=n) for n in (1, 2, 3)]
    assert [len(page.people) for page in pages] == [50, 50, 21]
    assert len({person.id for page in pages for person in page.people}) == 121
    assert tess.members("maths", search="NER 11").total == 10
