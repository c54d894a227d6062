"""Who a platform's users are in Drillbook, by launch and by class list."""

import pytest

from drillbook.accounts import identities, outbound
from drillbook.errors import Conflict
from tests.classes import member_id, set_assignment, set_quiz, write
from tests.lti.fake_platform import ASSISTANT, HANG, INSTRUCTOR, LEARNER, LTI, Platform
from tests.school import COURSE, right
from tests.web.browsing import signed_in, text

ROSTER = "name,email\nAda Lovelace,ADA@example.edu\n"


def test_a_new_instructor_gets_a_fresh_copy_of_the_bundled_course(unlinked, platform):
    platform.enrol("Ivo", INSTRUCTOR)
    platform.enrol("Ada")
    asked = unlinked.launch("Ivo")
    assert "Do you already have an account" in text(asked)
    unlinked.http.post(f"{asked.url}/account", data={"choice": "apart"})
    assert unlinked.http.post(f"{asked.url}/course", data={"course": "maths"}).status_code == 403
    assert unlinked.http.post(f"{asked.url}/course").url.path == "/courses/sums-101"
    assert "Sums 101" in text(unlinked.launch("Ada"))
    assert unlinked.whoever_is_in().next("sums-101").parts


def test_a_link_leads_to_what_was_chosen(campus, platform):
    homework, quiz = set_assignment(campus.tess, "sum"), set_quiz(campus.tess, "sum", opens_in=5)
    campus.choose("practice", homework, quiz)
    platform.enrol("Ada")
    assert [campus.launch("Ada", link["title"]).url.path for link in platform.links] == [
        "/courses/maths",
        f"/courses/maths/assignments/{homework}",
        f"/courses/maths/quizzes/{quiz}",
    ]
    assert [column["label"] for column in platform.columns] == ["Homework", "Quiz"]


def test_the_link_of_a_deleted_assignment_does_not_pass_to_the_next(campus, platform):
    homework = set_assignment(campus.tess, "sum")
    campus.choose(homework)
    campus.tess.delete_assignment("maths", homework)
    set_assignment(campus.tess, "sum", title="Another")
    assert "no longer in the course" in text(campus.launch("Tess", "Homework"))


def test_last_years_links_lead_to_the_copy_of_the_course(campus, platform):
    campus.choose(set_assignment(campus.tess, "sum"))
    start = campus.tess.term("maths").start
    campus.tess.copy_course("maths", "Next", start.replace(day=start.day + 14), id="next")
    here = campus.launch("Tess", "Homework", {f"{LTI}context": {"id": "next year"}}).url
    arrived = campus.http.post(f"{here}/course", data={"course": "next"})
    assert arrived.url.path == f"/courses/next/assignments/{campus.tess.assignments('next')[0].id}"


def test_roles_follow_the_platform_when_it_changes_them(campus, platform):
    (
        campus.arrive("Ada"),
        campus.arrive("Tom", roles=ASSISTANT),
        campus.arrive("Ivo", roles=INSTRUCTOR),
    )
    roles = {"Tess": "instructor", "Ada": "learner", "Tom": "assistant", "Ivo": "instructor"}
    assert campus.members() == roles
    campus.tess.set_role("maths", member_id(campus.tess, "Ada"), "assistant")
    for name in ("Ada", "Tom", "Tess"):
        campus.arrive(name, roles=LEARNER)
    assert campus.members() == roles | {"Ada": "assistant", "Tom": "learner"}


def test_on_a_shared_computer_each_gets_their_own_account(campus, platform):
    ada = campus.arrive("Ada")
    platform.enrol("Bo")
    assert campus.launch("Bo", same_browser=True).url.path == "/courses/maths"
    assert campus.whoever_is_in().caller.id != ada.caller.id


def test_a_newcomer_gets_the_platforms_zone(campus, platform):
    platform.enrol("Ada")
    for zone in ("Europe/Oslo", "Asia/Tokyo"):
        campus.launch("Ada", changes={f"{LTI}custom": {"drillbook_zone": zone}})
    assert campus.whoever_is_in().profile().zone == "Europe/Oslo"


def test_a_verified_address_claims_the_rosters_account(unregistered):
    unregistered.register(verifies_email="on"), unregistered.link()
    unregistered.tess.enrol("maths", ROSTER)
    assert unregistered.arrive("Ada").name == "Ada Lovelace"
    assert len(unregistered.members()) == 2


def test_an_unverified_address_needs_the_invitation(campus, platform):
    (invited,) = campus.tess.enrol("maths", ROSTER)
    platform.enrol("Ada")
    assert "already has a member" in text(campus.launch("Ada"))
    campus.catch_up()
    assert "clicked a link there: Ada." in text(campus.status()) and len(campus.members()) == 2
    campus.http.post(invited.link, data={"password": "long enough"})
    here = campus.launch("Ada", same_browser=True).url
    campus.http.post(f"{here}/account", data={"choice": "connect"})
    assert campus.arrive("Ada").name == "Ada Lovelace"


def test_a_member_whom_the_class_list_doubled_keeps_their_own_work(school, campus, platform):
    earlier = school.person("A. L.")
    platform.enrol("Ada")
    campus.catch_up()
    assert "not sent: A. L." in text(campus.status())
    signed_in(school, earlier)
    here = campus.launch("Ada", same_browser=True).url
    campus.http.post(f"{here}/account", data={"choice": "connect"})
    assert set(campus.members()) == {"Tess", "A. L."}
    assert campus.arrive("Ada").caller.id == earlier.caller.id


@pytest.mark.parametrize("how", ["removed", "deleted", "removed, deleted", "deleted, relinked"])
def test_a_member_who_has_left_gets_no_second_paper(campus, platform, how):
    ada, quiz = campus.arrive("Ada", email=None), set_quiz(campus.tess, "sum")
    member = member_id(campus.tess, "Ada")
    (first,) = write(ada, quiz, right)
    ada.hand_in("maths", quiz)
    if "removed" in how:
        campus.tess.remove_member("maths", member)
    if "deleted" in how:
        ada.delete_account()
    if "relinked" in how:
        campus.status("unlink"), campus.link()
    campus.catch_up(minutes=1)
    assert "can take you back" in text(campus.launch("Ada"))
    assert campus.members() == {"Tess": "instructor", "Ada": None}
    campus.tess.set_role("maths", member, "learner")
    back = campus.arrive("Ada", email=None)
    with pytest.raises(Conflict):
        back.save_answers("maths", quiz, {first.id: {"answer": "1"}})
    assert campus.tess.members("maths").total == 2


def test_someone_removed_before_the_link_cannot_come_in_as_a_newcomer(campus, platform):
    (invited,) = campus.tess.enrol("maths", "name,student number\nAda Lovelace,s123\n")
    campus.tess.remove_member("maths", invited.id)
    platform.enrol("Ada")
    asked = campus.launch("Ada", changes={f"{LTI}lis": {"person_sourcedid": "s123"}})
    assert campus.http.post(f"{asked.url}/account", data={"choice": "apart"}).status_code == 409
    assert len(campus.members()) == 2


def test_the_class_follows_every_page_of_the_list(campus, platform):
    for name in ("Ada", "Bo", "Cy", "Di"):
        platform.enrol(name, roles=["Learner"], lis_person_sourcedid=f"s-{name}")
    platform.enrol("Tom", ASSISTANT), platform.enrol("Mum", ["Mentor"])
    campus.catch_up()
    everyone = dict.fromkeys(("Ada", "Bo", "Cy", "Di"), "learner")
    everyone |= {"Tess": "instructor", "Tom": "assistant"}
    assert campus.members() == everyone
    assert campus.tess.members("maths", search="Di").people[0].student_number == "s-Di"
    del platform.people["Ada"], platform.people["Tess"]
    platform.people["Bo"]["status"] = "Inactive"
    campus.catch_up(minutes=60)
    assert campus.members() == everyone | {"Ada": None, "Bo": None}
    platform.enrol("Bo")
    campus.catch_up(minutes=60), campus.arrive("Ada")
    assert campus.members() == everyone


def test_a_list_that_does_not_come_whole_removes_nobody(school, campus, platform, monkeypatch):
    campus.arrive("Ada"), campus.catch_up()
    other = Platform(school.clock, None)
    tess = {"members": [{"user_id": "Tess", "roles": INSTRUCTOR}]}
    for trouble, why in [
        (
            (200, tess, {"Link": f'<{other.address}/members>; rel="next"'}),
            "not among the registered",
        ),
        ((302, {}, {"Location": f"{other.address}/members"}), "not among the registered"),
        ((200, tess, {"Link": '</members>; rel="next"'}), "no last page"),
        ((200, {"members": []}, {}), "listed nobody"),
        ((200, "<p>Maintenance</p>", {}), "sent something else"),
        (HANG, "did not answer"),
    ]:
        platform.trouble["members"] = trouble
        if trouble == HANG:
            monkeypatch.setattr(outbound, "TIMEOUT", 0.1)
        campus.catch_up(minutes=60)
        assert why in text(campus.status()) and campus.members()["Ada"] == "learner"
    other.close()
    assert other.calls == []


def test_an_archived_course_lets_its_members_read_and_takes_no_others(campus, platform):
    campus.arrive("Ada"), platform.enrol("Bo")
    campus.tess.archive_course("maths")
    assert campus.launch("Ada").url.path == "/courses/maths"
    assert "is archived" in text(campus.launch("Bo"))
    assert campus.catch_up(days=1) == []


def test_a_subject_known_from_elsewhere_still_finds_one_who_deleted_their_account(campus, platform):
    ada, quiz = campus.school.person("Ada"), set_quiz(campus.tess, "sum")
    who = identities.ExternalIdentity(platform.address, "Ada", identities.tidied("Ada"))
    campus.school.database.run(identities.connect, ada.caller, who)  # as another course's link does
    write(ada, quiz, right)
    ada.delete_account()
    platform.enrol("Ada", email=None)
    assert "can take you back" in text(campus.launch("Ada"))
    assert campus.tess.members("maths").total == 2


def test_a_member_has_come_in_once_they_launch_and_gets_the_courses_zone(campus, platform):
    campus.school.write({"course.yaml": COURSE + "zone: Europe/Oslo\n"})
    platform.enrol("Ada"), platform.enrol("Bo")
    campus.catch_up()
    campus.launch("Ada")
    page = text(signed_in(campus.school, campus.tess).get("/courses/maths/teach/class"))
    assert page.count("Has not come in yet") == 1 and "Bo Has not come in yet" in page
    assert campus.arrive("Ada").profile().zone == "Europe/Oslo"
