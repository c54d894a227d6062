"""No edit breaks a live item, or replaces a colleague's work, without saying so."""

import re

import pytest

from drillbook.errors import Conflict, InvalidFile
from tests.school import COURSE, SUM
from tests.web.browsing import signed_in, text

PLAN = """\
plans:
  weekly:
    phases:
      - {title: Drill, minutes: 5, text: '![A](files/plan.png)', choose: [{items: [sum]}]}
"""


@pytest.fixture
def tess(school):
    return school.person("Tess", "instructor")


def test_going_back_does_not_replace_an_edit_that_was_not_seen(school, tess):
    tess.publish("maths", "sum", SUM.replace("What is", "Find"))
    http, item = signed_in(school, tess), "/courses/maths/teach/items/sum"
    form = dict(
        re.findall(r'name="(number|base)" value="(\d+)"', http.get(f"{item}/revisions").text)
    )
    school.person("Colin", "instructor").publish("maths", "sum", SUM.replace("What is", "Give"))
    reply = http.post(f"{item}/restore", data=form)
    assert reply.status_code == 409
    assert "Give" in text(reply)
    with pytest.raises(Conflict):
        tess.restore("maths", "sum", 1, base=2)
    assert tess.restore("maths", "sum", 1, base=3).revision == 4


def test_going_back_is_checked_against_the_course_as_it_is_now(school, tess):
    tess.publish("maths", "course.yaml", COURSE + "  times: {title: Times}\n")
    tess.publish("maths", "sum", SUM.replace("multiplies", "times"))
    tess.publish("maths", "course.yaml", COURSE.replace("multiplies", "times"))
    with pytest.raises(InvalidFile, match="`multiplies` is unknown"):
        tess.restore("maths", "sum", 1)
    address = "/courses/maths/teach/items/sum/restore"
    assert "is unknown" in text(signed_in(school, tess).post(address, data={"number": 1}))
    assert tess.source("maths", "sum").revision == 2


def test_a_misconception_in_use_is_not_renamed_under_its_items(tess):
    with pytest.raises(InvalidFile, match=r"`multiplies` is gone, so `sum` would lose"):
        tess.publish("maths", "course.yaml", COURSE.replace("multiplies", "times"))


@pytest.mark.parametrize("link", ["plot%201.png", "plot%20<<a - a + 1>>.png"])
def test_a_file_is_not_deleted_while_a_live_item_shows_it(tess, link):
    for name in ("plot 1.png", "plot 1.pn"):
        tess.upload("maths", name, b"image")
    tess.publish("maths", "sum", SUM.replace("What is", f"See ![it](files/{link}). What is"))
    with pytest.raises(Conflict, match="shown by sum"):
        tess.delete_file("maths", "plot 1.png")
    assert tess.course_file("maths", "plot 1.png") == b"image"
    tess.delete_file("maths", "plot 1.pn")
    tess.retire("maths", "sum")
    tess.delete_file("maths", "plot 1.png")


def test_an_item_is_not_retired_under_a_plan_that_names_it(tess):
    tess.publish("maths", "course.yaml", COURSE + PLAN)
    with pytest.raises(Conflict, match="Weekly asks for sum"):
        tess.retire("maths", "sum")


def test_images_in_corrections_and_plans_show_on_every_page_and_no_others_leak(school, tess):
    for name in ("fix.png", "plan.png", "key.png"):
        tess.upload("maths", name, name.encode())
    outline = COURSE.replace("A sum adds its terms.", "'![Why](files/fix.png)'")
    tess.publish("maths", "course.yaml", outline + PLAN)
    ada = school.person("Ada")
    attempt = ada.next("maths")
    a, b = map(int, re.findall(r"\d{4}", attempt.prompt))
    ada.answer(attempt.id, {"answer": str(a * b)})
    sitting = ada.start_plan("maths", "weekly").id

    def images(person, address):
        http = signed_in(school, person)
        sources = re.findall(r'<img[^>]* src="([^"]+)"', http.get(address).text)
        return [http.get(source).content for source in sources]

    assert images(ada, "/courses/maths/progress") == [b"fix.png"]
    assert images(ada, f"/sittings/{sitting}") == [b"plan.png"]
    assert set(images(tess, "/courses/maths/teach")) == {b"fix.png"}
    assert signed_in(school, ada).get("/courses/maths/files/key.png").status_code == 403
