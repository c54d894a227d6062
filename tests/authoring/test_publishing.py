import io
import zipfile

import pytest

from drillbook.content import load_courses
from drillbook.contracts.authoring import Loading
from drillbook.errors import BadInput, InvalidFile
from drillbook.store import Db
from drillbook.store.tables.courses import item, revision
from tests.school import COURSE, ESSAY, SUM, load_folder

FIND = SUM.replace("What is", "Find")
WORK_OUT = SUM.replace("What is", "Work out")


def live(school):
    return [row.name for row in school.database.run(Db.find, item, retired=False)]


def test_loading_adds_a_revision_only_for_a_change(school):
    assert school.write({}) == Loading()
    assert school.write({"sum.yaml": SUM.replace("What is", "Find")}).changed == ["sum"]
    sources = [row.source for row in school.database.run(Db.find, revision)]
    assert ["Find" in source for source in sources] == [False, True]


def test_a_missing_item_is_retired_and_can_come_back(school):
    assert school.write({"sum.yaml": None, "essay.yaml": ESSAY}).retired == ["sum"]
    assert live(school) == ["essay"]
    school.write({"sum.yaml": SUM})
    assert live(school) == ["sum", "essay"]


def test_a_file_that_breaks_leaves_its_item_as_it_was(school):
    assert school.write({"sum.yaml": "\t: [", "essay.yaml": ESSAY}).retired == []
    assert live(school) == ["sum", "essay"]


def test_an_empty_file_is_taken_for_one_that_is_being_saved(school):
    assert school.write({"sum.yaml": ""}).retired == []
    assert school.write({"sum.yaml": "# No longer asked.\n"}).retired == ["sum"]


def test_an_edit_in_the_browser_outlives_loading_the_folder_again(school):
    tess = school.person("Tess", "instructor")
    tess.publish("maths", "sum", FIND)
    assert school.write({}).kept == ["sum"]
    assert school.write({"sum.yaml": None}) == Loading(kept=["sum"])
    assert tess.source("maths", "sum").text == FIND and live(school) == ["sum"]


@pytest.mark.parametrize(("choice", "text"), [(2, FIND), (3, WORK_OUT)])
def test_a_collision_keeps_both_until_the_instructor_chooses(school, choice, text):
    tess = school.person("Tess", "instructor")
    tess.publish("maths", "sum", FIND)
    assert school.write({"sum.yaml": WORK_OUT}).collided == ["sum"]
    source = tess.source("maths", "sum")
    assert (source.text, tess.revision("maths", "sum", source.rival)) == (FIND, WORK_OUT)
    assert tess.items("maths").collided == ["sum"]
    tess.restore("maths", "sum", choice)
    assert school.write({}).collided == tess.items("maths").collided == []
    assert tess.source("maths", "sum").text == text


def test_an_upload_and_a_folders_file_both_survive(school):
    tess = school.person("Tess", "instructor")
    tess.upload("maths", "plot.png", b"uploaded")
    assert school.write({"files/plot.png": b"filed"}).collided == ["files/plot.png"]
    assert tess.items("maths").collided == ["files/plot.png"]
    stored = {tess.course_file("maths", file.name) for file in tess.course_files("maths")}
    assert stored == {b"uploaded", b"filed"}


def test_a_push_with_one_error_changes_nothing(school):
    tess = school.person("Tess", "instructor")
    undefined = SUM.replace("id: sum", "id: ratio").replace("value: a + b", "value: a / (b - b)")
    with pytest.raises(InvalidFile) as refusal:
        tess.push("maths", {"course.yaml": COURSE, "sum.yaml": FIND, "more/ratio.yaml": undefined})
    assert {problem.file for problem in refusal.value.problems if problem.severity == "error"} == {
        "more/ratio.yaml"
    }
    assert tess.source("maths", "sum").text == SUM and live(school) == ["sum"]


def test_pushes_create_change_and_retire(school):
    tess = school.person("Tess", "instructor")
    assert tess.push("new", {"a.yaml": SUM, "b.yaml": ESSAY}).added == ["sum", "essay"]
    done = tess.push("new", {"a.yaml": FIND, "files/x.png": b"x", ".git/y.yaml": "["})
    assert (done.added, done.changed, done.retired) == (["files/x.png"], ["sum"], ["essay"])
    with pytest.raises(InvalidFile, match="topic `sums` is unknown"):
        tess.push("new", {"course.yaml": "id: new\ntopics: [other]", "a.yaml": FIND})


def test_a_course_made_in_the_browser_takes_a_first_push_without_a_collision(school):
    tess = school.person("Tess", "instructor")
    made = tess.create_course("Big sums")
    done = tess.push(made.id, {"course.yaml": COURSE.replace("maths", made.id), "sum.yaml": SUM})
    assert (done.added, done.collided) == (["course.yaml", "sum"], [])


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"notes.txt": "Nothing."}, "no items"),
        ({"course.yaml": "id: physics"}, "is the course 'physics'"),
        ({"/etc/sum.yaml": SUM}, "rename it"),
    ],
)
def test_a_folder_that_is_not_the_course_is_refused(school, files, words):
    with pytest.raises(BadInput, match=words):
        school.person("Tess", "instructor").push("maths", files)
    assert live(school) == ["sum"]


def test_an_export_loads_as_the_same_course(school, tmp_path):
    tess = school.person("Tess", "instructor")
    school.write({"sum.yaml": f"{SUM}---\n{ESSAY}", "files/a/b.png": b"\x89PNG"})
    for name in ("zeta", "gone", "alpha"):
        tess.publish("maths", name, "---\n" + ESSAY.replace("id: essay", f"id: {name}").rstrip())
    tess.publish("maths", "sum", FIND.rstrip())
    tess.retire("maths", "gone")
    zipfile.ZipFile(io.BytesIO(tess.export_course("maths"))).extractall(tmp_path / "out")
    (loaded,) = load_courses(tmp_path / "out")
    assert (loaded.problems, loaded.text) == ([], COURSE)
    assert [source.item.id for source in loaded.items] == ["sum", "essay", "zeta", "alpha"]
    assert loaded.files["a/b.png"].read_bytes() == b"\x89PNG"
    assert school.database.run(load_folder, loaded, school.clock()) == Loading()
