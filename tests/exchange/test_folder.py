import json
import re

import pytest
from typer.testing import CliRunner

from drillbook.cli import app
from drillbook.content import load_courses
from drillbook.errors import BadInput
from drillbook.exchange.folder import import_file
from tests.exchange.banks import load, notes, zipped

BANK = """\
::Peru:: The capital of Peru? {=Lima}

::Same:: The largest planet in the solar system? {=Jupiter}

::Same:: The smallest prime? {#2}

How many legs has a spidr got? {#8}
"""


@pytest.fixture
def run(tmp_path):
    def run(text, name="bank.gift"):
        (tmp_path / name).write_text(text)
        return import_file(tmp_path / name, tmp_path / "out")

    return run


def ids(result):
    return [item.id for item in result.items]


def test_an_edited_reordered_and_renamed_bank_keeps_its_ids(run, tmp_path):
    before = ids(run(BANK))
    edited = BANK.replace("spidr", "spider").replace("=Jupiter", "=Jupiter =Jove")
    edited = "\n\n".join(reversed(edited.strip().split("\n\n")))
    assert ids(run(edited, "bank-2.gift")) == before[::-1]
    assert ids(run(edited.replace("The capital", "The chief city"), "bank-2.gift")) == before[::-1]
    (course,) = load_courses(tmp_path / "out")
    assert (len(course.items), course.problems) == (4, [])


def test_another_banks_question_of_the_same_name_gets_its_own_id(run, tmp_path):
    run("::Q1:: 2 + 2? {#4}", "week1.gift")
    run("::Q1:: 3 + 5? {#8}", "week2.gift")
    (course,) = load_courses(tmp_path / "out")
    assert (len(course.items), course.problems) == (2, [])
    assert [topic.implied for topic in course.course.topics.values()] == [False, False]


def test_edits_made_here_are_never_overwritten(run, tmp_path):
    path = tmp_path / "out" / run(BANK).items[0].path
    mine = path.read_text() + "solution: On the coast.\n"
    path.write_text(mine)
    assert "are kept" in notes(run(BANK))
    (skipped,) = run(BANK.replace("=Lima", "=Lima =Limaq")).skipped
    assert (skipped.name, "edited here" in skipped.reason) == ("Peru", True)
    assert path.read_text() == mine


def test_other_peoples_files_and_ids_are_left_alone(run, tmp_path):
    theirs = {
        "course.yaml": "# Ours\nid: ours\ntopics:\n    old: Old  # first\n\n# Pace\ntarget: 0.8\n",
        "bank/00001-peru.yaml": "id: peru\nkind: recall\ntopic: old\nprompt: Hm\n"
        "answer: {type: text, accept: [x]}\n",
    }
    (tmp_path / "out/bank").mkdir(parents=True)
    for name, text in theirs.items():
        (tmp_path / "out" / name).write_text(text)
    assert "peru" not in ids(run(BANK))
    assert (tmp_path / "out/bank/00001-peru.yaml").read_text() == theirs["bank/00001-peru.yaml"]
    course = (tmp_path / "out/course.yaml").read_text()
    assert course.replace("    bank:\n      title: bank\n", "") == theirs["course.yaml"]


def test_a_question_dropped_from_the_bank_is_reported_and_kept(run, tmp_path):
    path = run(BANK).items[0].path
    assert "no longer in the bank" in notes(run(BANK.split("\n\n", 1)[1]))
    assert (tmp_path / "out" / path).exists()


def test_the_command_reports_in_json_and_its_output_passes_check(tmp_path):
    (tmp_path / "a.gift").write_text(BANK + "\n::Intro:: Welcome.")
    out = str(tmp_path / "out")
    done = CliRunner().invoke(app, ["import", str(tmp_path / "a.gift"), "--out", out, "--json"])
    report = json.loads(done.stdout)
    assert (report["imported"], [s["name"] for s in report["skipped"]]) == (4, ["Intro"])
    assert CliRunner().invoke(app, ["check", out]).exit_code == 0


@pytest.mark.parametrize(
    ("name", "data", "why"),
    [
        ("collection.anki2", "SQLite format 3\0", "export a deck"),
        ("a.xml", "<quiz><question>", "not well formed"),
        ("a.xml", "<assessmentItem/>", "QTI 2"),
        ("a.csv", b"question,answer\n\0,x", "UTF-8"),
        ("a.txt", "Dear diary.\nIt rained.", "not in a format"),
        ("a.csv", 'question,answer\na,"b\nc,d', "quotation marks"),
        ("a.gift", "", "empty"),
        ("a.xlsx", zipped({"xl/workbook.xml": ""}), "CSV"),
        ("a.zip", zipped({"a.txt": "hello"})[:30], "damaged"),
        ("a.apkg", zipped({"collection.anki2": "not a database" * 9}), "damaged"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_an_unusable_file_is_refused_with_the_cause(name, data, why):
    with pytest.raises(BadInput, match=f"Cannot import {name}: .*{why}"):
        load(name, data)


def test_two_banks_of_one_file_name_keep_their_own_questions(run, tmp_path):
    first = "id,question,answer\n1,What is 2 + 2?,4\n2,Capital of Peru?,Lima\n"
    second = "id,question,answer\n1,What is 3 + 5?,8\n2,Symbol of iron?,Fe\n"
    one, two = ids(run(first, "questions.csv")), run(second, "questions.csv")
    assert not set(one) & set(ids(two)) and "no longer" not in notes(two)
    for text, own in ((second, ids(two)), (first, one)):
        rewritten = text[: text.index("\n2,")] + f"\n2,Something else?,{own[0]}x\n"
        assert ids(run(rewritten, "questions.csv")) == own
    (course,) = load_courses(tmp_path / "out")
    assert (len(course.items), course.problems) == (4, [])


@pytest.mark.parametrize(
    "outline",
    [None, "", "topics:\n", "topics: [old]\n", "topics:\n- old\n", "topics: {old: Old}\n"],
)
def test_topics_keep_their_names_however_the_course_lists_its_own(run, tmp_path, outline):
    (out := tmp_path / "out").mkdir()
    item = "id: a\nkind: recall\ntopic: old\nprompt: Hm\nanswer: {type: text, accept: [x]}\n"
    (out / "a.yaml").write_text(item)
    if outline is not None:
        (out / "course.yaml").write_text(f"id: out\n{outline}target: 0.8\n")
    run("question,answer,topic\na,b,化学\nc,d,C++\ne,f,C#\n", "a.csv")
    (loaded,) = load_courses(out)
    topics = [(topic.title, topic.implied) for topic in loaded.course.topics.values()]
    assert topics == [(title, False) for title in ("Old", "化学", "C++", "C#")]
    assert loaded.course.id == "out"


def test_a_collision_can_be_settled_for_the_edit(run, tmp_path):
    path = tmp_path / "out" / run(BANK).items[0].path
    mine, edited = path.read_text() + "solution: Coast.\n", BANK.replace("=Lima", "=Lima =Limaq")
    path.write_text(mine)
    checksum = re.search(r"to (\w+) to keep yours", run(edited).skipped[0].reason)[1]
    path.write_text(re.sub(r"checksum \w+", f"checksum {checksum}", mine))
    assert not run(edited).skipped and "Coast" in path.read_text()


def test_another_drill_with_the_same_answers_is_another_bank(run):
    first = run("id,question,answer\n1,What is 2 + 2?,4\n2,What is 3 + 3?,6\n", "a.csv")
    second = run("id,question,answer\n1,What is 1 + 3?,4\n2,What is 2 + 4?,6\n", "a.csv")
    assert not set(ids(first)) & set(ids(second))
