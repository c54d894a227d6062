"""What `check` says of lessons, of order, and of cues across a course."""

import pytest

from drillbook.content import check_course, load_courses, load_texts
from drillbook.content.checks import cues
from tests.school import ESSAY
from tests.study.lessons import COURSE, FILES, LESSON, SUM, sum_item


def report(files):
    return check_course(load_texts("maths", files), draws=20)


def found(changes):
    return [(p.file, p.line, p.message) for p in report(FILES | changes).problems]


def test_a_sound_course_with_a_lesson_is_clean():
    assert found({}) == []


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("(#mistakes)", "(#mistake)", 14, "Did you mean `mistakes`?"),
        ("(#mistakes)", "(products#idea)", 14, "no topic `products` has a lesson"),
        ("{2} =", "{2 =", 22, "not valid"),
        ("<<drawn>>", "<<drawm>>", 10, "Did you mean `drawn`?"),
        ("<<sum(n)>>", "<<n[9]>>", 14, "cannot be shown"),
        ("arange(1, 6)", "arang(1, 6)", 3, "no function"),
        ("figures:", "figure:", 5, "Unknown key"),
    ],
)
def test_a_fault_in_a_lesson_is_reported_on_its_line(old, new, line, words):
    ((file, at, message),) = found({"lessons/sums.md": LESSON.replace(old, new)})
    assert (file, at) == ("lessons/sums.md", line)
    assert words in message


def test_pointers_to_sections_that_are_gone_are_reported():
    assert [file for file, *_ in found({"lessons/sums.md": "Add."})] == ["course.yaml", "sum.yaml"]


def test_a_lesson_cannot_be_outside_the_course(tmp_path):
    assert "cannot be a lesson's file" in str(
        found({"course.yaml": COURSE.replace("lessons/", "../")})
    )
    (tmp_path / "private.md").write_text("Private.")
    (tmp_path / "course" / "lessons").mkdir(parents=True)
    (tmp_path / "course" / "course.yaml").write_text(COURSE)
    (tmp_path / "course" / "lessons" / "sums.md").symlink_to(tmp_path / "private.md")
    (loaded,) = load_courses(tmp_path / "course")
    assert not loaded.lessons
    assert "There is no file" in loaded.problems[0].message


def test_loops_and_unknown_foundations_are_reported():
    a, b = sum_item("a", builds_on=["b"]), sum_item("b", builds_on=["a", "sun"])
    messages = " ".join(message for *_, message in found({"a.yaml": a, "b.yaml": b}))
    assert messages.count("The items form a loop") == 1
    assert "`sun` is unknown" in messages


def test_starter_code_must_be_python():
    lab = SUM.replace(
        "What is the sum of <<a>> and <<b>>?", '"```python\\n%matplotlib inline\\ndef f(:\\n```"'
    )
    assert "not valid Python at `def f(:`" in str(
        found({"sum.yaml": lab + "data: {a.csv: {a: '[a, b]'}}"})
    )


def claim(number, options, more=""):
    return (
        f"id: claim{number}\nkind: misconception\ntopic: sums\nparams: {{n: 'randint(10, 99)'}}\n"
        f"prompt: Is <<n>> even?\nanswer: {{type: choice, options: {options}{more}}}\n"
    )


def cues_of(options, more=""):
    files = {f"{n}.yaml": claim(n, options, more) for n in range(30)}
    return [problem.message.split(",")[0].split(":")[0] for problem in report(files).problems]


CHANGING = "[{text: Yes, correct: n % 2 == 0}, {text: 'No', correct: n % 2 == 1}]"


def test_cues_across_a_course_are_reported():
    assert cues_of("[{text: It is <<n>> indeed, correct: true}, 'No', Perhaps]") == [
        "The longest option is right in 100% of 30 questions",
        "The shortest option is right in 0% of 30 questions",
        "The right option never changes in 30 of 30 misconception checks",
    ]
    in_order = cues_of("[{text: A, correct: true}, B, C]", ", shuffle: false")
    assert "The first option is right in 100% of 30 questions" in in_order
    assert cues_of(CHANGING) == []


def test_variants_count_only_if_they_differ_in_substance():
    files = {
        "a.yaml": SUM,
        "b.yaml": ESSAY,
        "c.yaml": claim(1, CHANGING),
        "d.yaml": claim(2, "[{text: <<n>> rises, correct: true}, <<n>> falls]"),
        "e.yaml": SUM.replace("id: sum", "id: parity").replace("value: a + b", "value: 1 + a % 2"),
    }
    assert list(cues.summary({item.id: item.variety.variants for item in report(files).items})) == [
        "claim2: 1 in substance",
        "parity: 2 in substance",
        "2 of 4 machine-graded items (50%) have 4 or more variants that differ in substance.",
    ]
