"""Forms that are sent twice: by a double click, which overlaps, or by a reload."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from drillbook.store import Db, forms
from drillbook.store.tables.forms import form_reply
from tests.web.browsing import signed_in, text

PASSWORD = "a long enough password"


def form_id(http, page, action):
    tag = rf'<form[^>]* action="{action}"[^>]*><input type="hidden" name="form_id" value="(\w+)">'
    return {"form_id": re.search(tag, http.get(page).text)[1]}


def double_click(http, address, **sent):
    def click(_):
        return http.post(address, follow_redirects=False, **sent)

    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(click, range(2)))


@pytest.fixture
def tess(school):
    return school.person("Tess", "instructor")


def test_a_reload_shows_the_same_token_and_makes_no_other(school, tess):
    http, before = signed_in(school, tess), len(tess.tokens())
    form = form_id(http, "/settings", "/settings/tokens") | {"label": "laptop"}
    first = http.post("/settings/tokens", data=form)
    school.clock.advance(days=1)
    assert http.post("/settings/tokens", data=form).text == first.text
    assert len(tess.tokens()) == before + 1
    (token,) = re.findall(r"\b[0-9a-f]{48}\b", text(first))
    assert token not in str(school.database.run(Db.find, form_reply))


def test_the_same_form_with_other_content_or_shown_afresh_is_new_work(school, tess):
    http, before = signed_in(school, tess), len(tess.tokens())
    form = form_id(http, "/settings", "/settings/tokens")
    http.post("/settings/tokens", data=form | {"label": "laptop"})
    http.post("/settings/tokens", data=form | {"label": "phone"})
    form = form_id(http, "/settings", "/settings/tokens")
    http.post("/settings/tokens", data=form | {"label": "phone"})
    assert len(tess.tokens()) == before + 3


def test_a_reply_is_not_shown_to_the_next_person_at_the_browser(school, tess):
    http = signed_in(school, tess)
    form = form_id(http, "/settings", "/settings/tokens") | {"label": "laptop"}
    (token,) = re.findall(r"\b[0-9a-f]{48}\b", text(http.post("/settings/tokens", data=form)))
    http.post("/sign-out")
    assert token not in http.post("/settings/tokens", data=form).text


def test_a_double_click_on_join_signs_in_one_new_learner(school, tess):
    code, http = tess.members("maths").join_code, school.http
    form = form_id(http, "/join", "/join") | {"code": code, "name": "Ada", "password": PASSWORD}
    first, second = double_click(http, "/join", data=form, headers={"Cookie": "none=yet"})
    assert (first.status_code, second.status_code) == (303, 303)
    assert first.headers["set-cookie"] == second.headers["set-cookie"]
    assert sorted(person.name for person in tess.members("maths").people) == ["Ada", "Tess"]


def test_a_double_click_on_an_upload_counts_once_whatever_its_boundary(school, tess):
    http, page = signed_in(school, tess), "/courses/maths/teach/files"
    sent = {"data": form_id(http, page, page), "files": {"file": ("dot.png", b"image")}}
    assert [reply.status_code for reply in double_click(http, page, **sent)] == [303, 303]
    assert tess.course_file("maths", "dot.png") == b"image"
    tess.delete_file("maths", "dot.png")
    http.post(page, **sent)
    assert tess.course_files("maths") == []


def test_a_refused_form_can_be_sent_again(school, tess):
    http, page = signed_in(school, tess), "/courses/maths/teach/files"
    tess.upload("maths", "dot.png", b"another")
    sent = {"data": form_id(http, page, page), "files": {"file": ("dot.png", b"image")}}
    assert http.post(page, **sent).status_code == 409
    tess.delete_file("maths", "dot.png")
    assert http.post(page, **sent).status_code == 200
    assert tess.course_file("maths", "dot.png") == b"image"


def test_an_account_keeps_only_its_latest_replies(school, tess):
    http = signed_in(school, tess)
    for number in range(forms.KEPT_REPLIES + 5):
        school.clock.advance(seconds=1)
        form = {"form_id": str(number), "zone": "UTC"}
        http.post("/settings/zone", data=form, follow_redirects=False)
    assert len(school.database.run(Db.find, form_reply)) == forms.KEPT_REPLIES
