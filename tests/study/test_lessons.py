import io
import re
import zipfile

import pytest

from drillbook.contracts.assignments import NewAssignment
from drillbook.contracts.base import moment
from drillbook.errors import Conflict, Forbidden, InvalidFile, NotFound
from tests.school import right, terms
from tests.study.lessons import COURSE, FILES, LESSON, sum_item

NAME = "lesson:sums"
SHUT = COURSE.replace("lesson: lessons/sums.md", "lesson: lessons/sums.md, opens: 2026-03-09")


@pytest.fixture
def ada(school):
    school.write(FILES)
    return school.person("Ada")


@pytest.fixture
def tess(school, ada):
    return school.person("Tess", "instructor")


def exported(person, course="maths"):
    content = person.raw("GET", f"/courses/{course}/export").content
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return content, {name: archive.read(name).decode() for name in archive.namelist()}


def test_a_lesson_has_its_values_its_plot_and_its_sections(ada, tess):
    lesson = ada.lesson("maths", "sums")
    assert lesson.title == "Adding up"
    assert "4 + 5 = 15$" in lesson.text
    assert "```plot" in lesson.text
    assert [s.id for s in lesson.sections] == ["carrying-the-tens", "gaußs-trick", "mistakes"]
    assert tess.lesson("maths", "sums") == lesson
    with pytest.raises(NotFound):
        ada.lesson("maths", "products")


def test_the_lesson_is_offered_with_a_topics_first_question_only(school, ada):
    school.write({"two.yaml": sum_item("two")})
    first = ada.next("maths")
    assert (first.first_of, first.lesson.title) == ("topic", "Adding up")
    assert ada.answer(first.id, right(first)).lessons == []
    second = ada.next("maths")
    assert second.first_of == "item"
    ada.answer(second.id, right(second))
    assert ada.next("maths", ahead=True).first_of is None


def test_a_wrong_answer_links_to_the_misconceptions_section_and_the_items(school, ada):
    asked = ada.next("maths")
    a, b = terms(asked)
    links = ada.answer(asked.id, {"answer": str(a * b)}).lessons
    assert [(link.section, link.title) for link in links] == [
        ("mistakes", "Mistakes that people make"),
        ("carrying-the-tens", "Carrying the tens"),
    ]
    school.write({"lessons/sums.md": "Just add."})
    assert [(link.section, link.title) for link in ada.attempt(asked.id).result.lessons] == [
        (None, "Sums")
    ]


def test_a_try_that_shows_only_its_score_names_no_section(school, ada, tess):
    fixed = re.sub(r"randint\(.*\)", "2000", FILES["sum.yaml"])
    school.write({"sum.yaml": fixed})
    times = {"opens": moment(school.clock()), "due": moment(school.clock() + 3600)}
    work = tess.set_assignment("maths", NewAssignment(title="Set", items=["sum"], tries=2, **times))
    tried = ada.raw("POST", f"/courses/maths/assignments/{work.id}/questions/sum/attempt").json()
    result = ada.answer(tried["attempt"]["id"], {"answer": "4000000"})
    assert (result.withheld, result.lessons) == (True, [])


def test_search_finds_sections_whatever_the_case_and_accents(ada):
    def found(words):
        return [hit.section for hit in ada.lessons("maths", words).hits]

    assert found("CARRYING") == ["carrying-the-tens", "mistakes"]
    assert found("naive, slow") == ["gaußs-trick"]
    assert found("naive multiply") == found("series") == found("%") == []
    assert "forget the carrying" in ada.lessons("maths", "forget").hits[0].excerpt


def test_a_shut_topics_lesson_and_its_pictures_are_for_staff_alone(school, ada, tess):
    picture = {"files/dot.png": b"dot", "lessons/sums.md": LESSON + "\n![A dot](files/dot.png)\n"}
    school.write({"course.yaml": SHUT} | picture)
    with pytest.raises(Conflict, match="shut until 2026-03-09"):
        ada.lesson("maths", "sums")
    listed = ada.lessons("maths", "carrying")
    assert (listed.hits, listed.topics[0].title) == ([], None)
    assert ada.raw("GET", "/courses/maths/files/dot.png").status_code == 403
    assert tess.lesson("maths", "sums")
    school.clock.advance(days=7)
    assert ada.lesson("maths", "sums")
    assert ada.raw("GET", "/courses/maths/files/dot.png").content == b"dot"
    with pytest.raises(Conflict, match=NAME):
        tess.delete_file("maths", "dot.png")


def test_a_broken_lesson_keeps_the_last_sound_one_and_a_dropped_one_goes(school, ada):
    for broken in (LESSON.replace("sum(n)>>", "n[9]>>"), "---\nparams: [", "", None):
        school.write({"lessons/sums.md": broken})
        assert "= 15$" in ada.lesson("maths", "sums").text
    school.write({"course.yaml": "id: maths\ntopics: [", "lessons/sums.md": LESSON})
    assert ada.lesson("maths", "sums")
    dropped = school.write({"course.yaml": COURSE.replace(", lesson: lessons/sums.md", "")})
    assert dropped.retired == [NAME]
    with pytest.raises(NotFound):
        ada.lesson("maths", "sums")
    school.write({"course.yaml": COURSE})
    assert ada.lesson("maths", "sums")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_lesson_saved_on_windows_is_the_same_lesson(school, ada, encoding):
    saved = LESSON.replace("\n", "\r\n").encode(encoding)
    assert school.write({"lessons/sums.md": saved}).changed == []


def test_an_edit_in_the_browser_has_revisions_and_collides_with_the_folders(school, ada, tess):
    with pytest.raises(Forbidden):
        ada.publish_lesson("maths", "sums", "Mine.")
    with pytest.raises(InvalidFile, match="not valid"):
        tess.publish_lesson("maths", "sums", "$\\frac{1}$")
    with pytest.raises(NotFound):
        tess.publish_lesson("maths", "nowhere", "Text.")
    done = tess.publish_lesson("maths", "sums", LESSON.replace(" {#mistakes}", ""), base=1)
    assert any("`multiplies`" in warning.message for warning in done.warnings)
    with pytest.raises(Conflict):
        tess.publish_lesson("maths", "sums", "From an old tab.", base=1)
    assert school.write({"lessons/sums.md": "From the folder."}).collided == [NAME]
    assert ada.lesson("maths", "sums").title == "Adding up"
    tess.restore("maths", NAME, tess.source("maths", NAME).rival)
    assert ada.lesson("maths", "sums").text == "From the folder."


def test_lessons_survive_export_push_and_import(school, tess):
    tess.publish_lesson("maths", "products", tess.source("maths", "lesson:products").text)
    content, files = exported(tess)
    assert files["lessons/sums.md"] == LESSON
    assert "lesson: lessons/products.md" in files["course.yaml"]
    tess.push("pushed", files | {"course.yaml": files["course.yaml"].replace("maths", "pushed")})
    tess.create_course("Imported")
    tess.raw("POST", "/courses/imported/import?name=maths.zip&apply=true", content=content)
    for course in ("pushed", "imported"):
        for topic in ("sums", "products"):
            assert tess.lesson(course, topic) == tess.lesson("maths", topic)
    tess.retire("maths", NAME)
    _, files = exported(tess)
    assert "sums.md" not in "".join([*files, files["course.yaml"]])


def test_lessons_are_copied_with_the_course(tess):
    tess.raw("POST", "/courses/maths/copy", json={"title": "Next"}).raise_for_status()
    assert tess.lesson("next", "sums") == tess.lesson("maths", "sums")
    assert tess.source("next", NAME).text == LESSON


def test_a_gap_is_classified_in_the_last_phase_and_kept(school, ada):
    school.write({"two.yaml": sum_item("two", "products")})
    sitting = ada.start_plan("maths", "weekly")
    missed = sitting.attempt.id
    ada.give_up(missed)
    sitting = ada.advance(sitting.id)
    assert sitting.missed == []
    ada.answer(sitting.attempt.id, right(sitting.attempt))
    sitting = ada.advance(sitting.id)
    assert sitting.categories == ["The method", "A slip"]
    route = f"/sittings/{sitting.id}/gaps/{missed}"
    assert ada.raw("PUT", route, json={"category": "Other"}).status_code == 422
    ada.classify_gap(sitting.id, missed, "A slip", "I dropped the <carry>.")
    ada.give_up(sitting.attempt.id)
    (gap,) = ada.advance(sitting.id).missed
    assert (gap.item, gap.category, gap.note) == ("sum", "A slip", "I dropped the <carry>.")
    assert ada.raw("GET", "/me/data").json()["gaps"][str(missed)]["category"] == "A slip"
