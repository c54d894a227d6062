import pytest

from drillbook.content.scaffold import KINDS
from drillbook.errors import BadInput, Conflict, Forbidden, InvalidFile, NotFound
from tests.school import COURSE, ESSAY, SUM, terms

FIND = SUM.replace("What is", "Find")
BANK = "::cap:: Capital of France? {=Paris ~Rome}\n\n::two:: 1 + 1 is {#2}\n\n::note:: Read.\n"


@pytest.fixture
def tess(school):
    return school.person("Tess", "instructor")


def test_a_new_course_takes_every_template_and_any_topic(school, tess):
    made = tess.create_course('Ratios: "à la carte"')
    assert made.id == "ratios-a-la-carte"
    for kind in KINDS:
        assert tess.publish(made.id, f"new-{kind}", tess.template(made.id, kind)).revision == 1
    assert "id: new-recall-2" in tess.template(made.id, "recall")
    tess.publish(made.id, "sum", SUM)
    ada = school.person("Ada")
    assert ada.join(made.join_code).title == 'Ratios: "à la carte"'
    assert ada.next(made.id).item == "new-exercise"
    with pytest.raises(Conflict):
        tess.create_course("Maths")
    with pytest.raises(BadInput, match="id"):
        tess.create_course("数学")
    with pytest.raises(Forbidden):
        ada.create_course("Mine")


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("value: a + b", "value: a + c", 11),
        ("topic: sums", "topic: sum", 3),
        ("id: sum", "id: total", 1),
        ("  b: randint", "\tb: randint", 6),
    ],
)
def test_an_error_is_refused_with_its_line(tess, old, new, line):
    reply = tess.raw("PUT", "/courses/maths/items/sum", content=SUM.replace(old, new))
    assert reply.status_code == 422
    assert [problem["line"] for problem in reply.json()["problems"]] == [line]
    assert tess.source("maths", "sum").revision == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_the_same_text(tess, encoding):
    saved = SUM.replace("\n", "\r\n").encode(encoding)
    assert tess.raw("PUT", "/courses/maths/items/sum", content=saved).json()["changed"] is False


def test_an_edit_of_an_overtaken_revision_is_refused(tess):
    assert tess.publish("maths", "sum", FIND, base=1).revision == 2
    assert not tess.publish("maths", "sum", FIND, base=1).changed  # sent twice
    for base in (0, 1):
        with pytest.raises(Conflict):
            tess.publish("maths", "sum", SUM.replace("What is", "Add"), base=base)
    with pytest.raises(Conflict, match="case"):
        tess.publish("maths", "SUM", SUM.replace("id: sum", "id: SUM"))
    assert tess.source("maths", "sum").text == FIND


def test_going_back_is_a_new_revision(school, tess):
    tess.publish("maths", "sum", FIND)
    assert tess.restore("maths", "sum", 1).revision == 3
    history = [(r.number, r.origin, r.author) for r in tess.source("maths", "sum").revisions]
    assert history == [(3, "browser", "Tess"), (2, "browser", "Tess"), (1, "folder", None)]
    assert school.person("Ada").next("maths").prompt.startswith("What is")
    with pytest.raises(NotFound):
        tess.restore("maths", "sum", 4)


def test_a_retired_item_is_not_asked_until_it_is_brought_back(school, tess):
    ada = school.person("Ada")
    tess.retire("maths", "sum")
    school.write({})
    assert ada.next("maths") is None
    assert [item.id for item in tess.items("maths", retired=True).items] == ["sum"]
    tess.reinstate("maths", "sum")
    assert ada.next("maths").item == "sum"


def test_search_needs_every_word(school, tess):
    school.write({"essay.yaml": ESSAY})

    def found(**asked):
        return [item.id for item in tess.items("maths", **asked).items]

    assert found(search="ORDER addition") == found(kind="recall") == ["essay"]
    assert found(search="order units") == found(topic="other") == []


def test_the_course_file_is_edited_and_checked(school, tess):
    tess.publish("maths", "course.yaml", COURSE.replace("Small sums", "Big sums"))
    assert tess.profile().courses[0].title == "Big sums"
    for old, new in [("id: maths", "id: other"), ("{title: Sums}", "{prerequisites: sums}")]:
        with pytest.raises(InvalidFile):
            tess.publish("maths", "course.yaml", COURSE.replace(old, new))
    (warning,) = tess.publish("maths", "course.yaml", COURSE.replace("sums:", "adding:")).warnings
    assert "`sums` of `sum`" in warning.message


def test_a_trial_draws_grades_and_checks_without_storing(tess):
    a, b = terms(tess.trial("maths", FIND, seed=7).variant)
    tried = tess.trial("maths", FIND, 7, {"answer": str(a * b)})
    assert tried.result.parts["answer"].correction.title == "Multiplied instead"
    assert terms(tess.trial("maths", FIND, seed=8).variant) != [a, b]
    unknown = FIND.replace("multiplies", "divides")
    assert [problem.line for problem in tess.trial("maths", unknown, check=True).problems] == [13]
    assert tess.trial("maths", FIND + "require: a < 0").variant is None
    assert tess.source("maths", "sum").revision == 1


def test_a_learner_gets_the_image_that_an_item_shows(school, tess):
    assert tess.upload("maths", "Shot at 9\u202fAM.png", b"image").name == "Shot at 9 AM.png"
    shown = SUM.replace("What is", "![Shot](files/Shot%20at%209%20AM.png)").replace(
        "t: !", "t: A !"
    )
    assert tess.publish("maths", "sum", shown).warnings == []
    ada = school.person("Ada")
    assert ada.download(ada.next("maths").id, "Shot at 9 AM.png") == b"image"
    for name in ("../up.png", ".hidden", "a\\b.png", "x" * 300):
        with pytest.raises(BadInput):
            tess.upload("maths", name, b"image")
    tess.publish("maths", "sum", SUM)
    tess.delete_file("maths", "Shot at 9 AM.png")
    assert tess.course_files("maths") == []


def outcomes(report):
    return {item.id: item.outcome for item in report.items}


def test_a_bank_is_previewed_and_then_imported(tess):
    preview = tess.import_bank("maths", "week 1.gift", BANK.encode())
    assert outcomes(preview) == {"cap": "added", "two": "added"}
    assert [skipped.name for skipped in preview.skipped] == ["note"]
    assert tess.items("maths").total == 1
    tess.import_bank("maths", "week 1.gift", BANK.encode(), apply=True)
    assert tess.items("maths").topics == {"sums": "Sums", "week-1": "week 1"}
    assert not tess.publish("maths", "cap", tess.source("maths", "cap").text).changed
    assert tess.export_report("maths", "moodle-xml", 2).questions == 4
    assert b"Capital of France" in tess.export_course("maths", "moodle-xml")
    with pytest.raises(BadInput, match="Cannot import"):
        tess.import_bank("maths", "bank.zip", b"PK\x03\x04 broken")


def test_a_new_course_gets_the_topics_of_a_bank(tess):
    made = tess.create_course("Capitals")
    tess.import_bank(made.id, "EU capitals.gift", BANK.encode(), apply=True)
    assert tess.items(made.id).topics == {"eu-capitals": "EU capitals"}


def test_importing_again_keeps_progress_and_edits(school, tess):
    def imported(text):
        return outcomes(tess.import_bank("maths", "bank.gift", text.encode(), apply=True))

    imported(BANK)
    ada = school.person("Ada")
    ada.give_up(ada.next("maths", topic="bank").id)
    tess.publish("maths", "two", tess.source("maths", "two").text.replace("1 + 1", "One and one"))
    assert imported(BANK.replace("~Rome", "~Lyon")) == {"cap": "changed", "two": "kept"}
    assert [topic.seen for topic in ada.gaps("maths").topics if topic.id == "bank"] == [1]
    for _ in range(2):
        assert imported(BANK.replace("1 + 1", "4 - 2"))["two"] == "collided"
    source = tess.source("maths", "two")
    assert "One and one" in source.text and len(source.revisions) == 3
    assert "4 - 2" in tess.revision("maths", "two", source.rival)
