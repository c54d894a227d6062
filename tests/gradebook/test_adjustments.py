"""An excusal or a whole mark from staff, wherever the activity is shown."""

from drillbook.accounts import identities
from drillbook.contracts.activities import Extension
from tests.classes import member_id, release, set_assignment, set_quiz, write
from tests.web.browsing import signed_in, text


def adjust(tess, column, **change):
    given = {"reason": "A private reason"} | change
    tess.adjust_mark("maths", member_id(tess, "Ada"), str(column), **given)


def pages(school, person, *paths):
    return [text(signed_in(school, person).get(f"/courses/maths/{path}")) for path in paths]


def test_points_from_staff_show_on_a_quizs_pages_only_after_the_release(school, tess, ada):
    quiz = set_quiz(tess, {"item": "sum", "points": 8})
    write(ada, quiz, "1")
    adjust(tess, quiz, points=6, comment="Sat on paper")
    own = (school, ada, "quizzes", f"quizzes/{quiz}")
    assert "6 of 8 Set by staff" in pages(school, tess, f"teach/quizzes/{quiz}")[0]
    assert not any("6 of 8" in page or "Sat on" in page for page in pages(*own))
    assert ada.personal_data().decisions == []
    release(tess, quiz)
    listed, paper = pages(*own)
    assert "6 of 8 Set by staff" in listed and "6 of 8" in paper and "Sat on paper" in paper
    assert ada.personal_data().decisions[0].adjusted.points == 6
    assert "private" not in paper + ada.raw("GET", "/me/data").text


def test_an_excusal_shows_on_an_assignments_pages_until_it_is_withdrawn(school, tess, ada):
    id = set_assignment(tess, "sum")
    for excused in (True, False):
        adjust(tess, id, excused=excused)
        shown = pages(school, ada, "assignments", f"assignments/{id}")
        shown += pages(school, tess, f"teach/assignments/{id}")
        assert ["excused" in page.lower() for page in shown] == [excused] * 3


def test_personal_data_has_more_time_identities_and_mail(school, tess, ada):
    id, member = set_assignment(tess, "sum"), member_id(tess, "Ada")
    extended = tess.extend_assignment("maths", id, Extension(member=member, days=2))
    tess.accommodate("maths", member, 1.5)
    who = identities.ExternalIdentity("https://uni.example", "a17", identities.tidied("Ada"))
    school.database.run(identities.connect, ada.caller, who)
    data = ada.personal_data()
    assert (data.decisions[0].extended_to, data.accommodations) == (extended.closes, {"maths": 1.5})
    assert [(own.issuer, own.subject) for own in data.identities] == [(who.issuer, "a17")]
    assert (data.mail.confirmed, data.mail.reminder_hour) == (False, None)
