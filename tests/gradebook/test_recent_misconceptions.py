from tests.gradebook.steps import practise, product
from tests.web.browsing import signed_in, text


def test_the_overview_shows_the_weeks_misconceptions_though_they_are_cleared(school, ada):
    tess = school.person("Tess", "instructor")
    practise(school.person("Bo"), 1, respond=product)
    school.clock.advance(days=5)
    practise(ada, 2, respond=product)
    for _ in range(3):
        school.clock.advance(days=1)
        practise(ada, 1)
    assert not ada.today("maths").misconceptions
    (recent,) = tess.overview("maths").this_week
    assert (recent.id, recent.learners, recent.answers) == ("multiplies", 1, 2)
    assert "Shown by 1 of 2, in 2" in text(signed_in(school, tess).get("/courses/maths/teach"))
