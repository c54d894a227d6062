import pytest

from tests.exchange.banks import zipped
from tests.school import SUM

BANK = "::cap:: Capital of France? {=Paris ~Rome}\n\n::two:: 1 + 1 is {#2}\n"
SHOWN = SUM.replace("What is", "See ![a sum](files/sum.png). What is")


@pytest.fixture
def tess(school):
    return school.person("Tess", "instructor")


def imported(tess, course, name, data):
    report = tess.import_bank(
        course, name, data.encode() if type(data) is str else data, apply=True
    )
    return {item.id: item.outcome for item in report.items}


def test_a_course_that_lists_no_topics_keeps_the_banks_names_and_its_own(tess):
    course = tess.create_course("Science").id
    tess.publish(course, "sum", SUM)
    imported(tess, course, "a.csv", "question,answer,topic\nWater?,H2O,化学\n")
    assert list(tess.items(course).topics.values()) == ["Sums", "化学"]
    assert tess.publish(course, "sum", SUM.replace("What is", "Find")).changed


def test_a_settled_collision_stays_settled_until_the_bank_changes_again(tess):
    imported(tess, "maths", "bank.gift", BANK)
    mine = tess.source("maths", "two").text.replace("1 + 1", "One and one")
    tess.publish("maths", "two", mine)
    edited = BANK.replace("1 + 1", "4 - 2")
    assert imported(tess, "maths", "bank.gift", edited)["two"] == "collided"
    tess.restore("maths", "two", 2)
    assert imported(tess, "maths", "bank.gift", edited)["two"] == "kept"
    assert (tess.source("maths", "two").text, tess.source("maths", "two").rival) == (mine, None)
    assert imported(tess, "maths", "bank.gift", BANK.replace("1 + 1", "6 / 3"))["two"] == "collided"


def test_an_exported_course_is_imported_into_itself_and_into_another(tess):
    exported = tess.export_course("maths")
    assert imported(tess, "maths", "maths.zip", exported) == {"sum": "unchanged"}
    other = tess.create_course("Next year").id
    assert imported(tess, other, "maths.zip", exported) == {"sum": "added"}
    assert tess.source(other, "sum").text == tess.source("maths", "sum").text
    assert tess.items(other).topics == tess.items("maths").topics
    assert tess.publish(other, "sum", SUM).warnings == tess.publish("maths", "sum", SUM).warnings


def test_an_imported_course_replaces_no_item_and_no_file_of_the_same_name(tess):
    tess.upload("maths", "sum.png", b"ours")
    folder = {
        "theirs/course.yaml": "id: theirs",
        "theirs/a.yaml": SUM.replace("What is", "Find"),
        "theirs/b.yaml": SHOWN.replace("id: sum", "id: shown"),
        "theirs/c.yaml": SUM.replace("id: sum", "id: bad").replace("a + b", "a + c"),
        "theirs/files/sum.png": b"theirs",
    }
    assert imported(tess, "maths", "t.zip", zipped(folder)) == {"sum": "collided", "shown": "added"}
    assert tess.source("maths", "sum").text == SUM
    name = tess.source("maths", "shown").text.split("(files/")[1].split(")")[0]
    assert (tess.course_file("maths", "sum.png"), tess.course_file("maths", name)) == (
        b"ours",
        b"theirs",
    )


def test_weeks_come_only_with_the_start_that_they_count_from(tess):
    outline = "id: t\nstart: 2031-09-01\ntopics: {late: {week: 3}}\nmisconceptions: [multiplies]"
    item = SUM.replace("id: sum", "id: new").replace("topic: sums", "topic: late")
    folder, empty = zipped({"course.yaml": outline, "a.yaml": item}), tess.create_course("New").id
    for course, dated in (("maths", False), (empty, True)):
        assert imported(tess, course, "t.zip", folder) == {"new": "added"}
        text = tess.source(course, "course.yaml").text
        assert ("week: 3" in text, "2031-09-01" in text) == (dated, dated)
