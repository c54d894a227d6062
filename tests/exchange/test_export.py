import io
import re
import zipfile
from xml.etree.ElementTree import fromstring

import pytest
from typer.testing import CliRunner

from drillbook.cli import app
from drillbook.content import load_texts
from drillbook.exchange.exporter import distinct_variants, export_course, load_course
from drillbook.settings import bundled
from tests.exchange.banks import load, notes, questions

FORMATS = pytest.mark.parametrize("format", ["moodle-xml", "qti"])
HEAD = "id: it\nkind: exercise\ntopic: t\n"
RATIO = (
    HEAD
    + r"""
params: {a: 'randint(1, 9)', b: 'randint(11, 19)'}
prompt: For \$5, find $\frac{a}{b}$ with <<a>> and <<b>>.
answer:
  type: number
  value: a / b
  traps: [{value: b / a, misconception: flipped, feedback: Upside down.}]
"""
)


def there_and_back(text, format, variants=1):
    course = "id: c\nmisconceptions: {flipped: {title: Flipped, correction: Top first.}}"
    loaded = load_texts("c", {"course.yaml": course, "a.yaml": text})
    assert not loaded.problems
    exported = export_course(loaded, format, variants)
    return exported, questions(load("export", exported.data))


@FORMATS
def test_variants_keep_their_latex_dollars_and_traps(format):
    exported, back = there_and_back(RATIO, format, 4)
    assert exported.questions == len({asked.prompt for asked in back}) == 4
    for asked in back:
        assert asked.prompt.startswith(r"For \$5, find $\frac{a}{b}$ with ")
        a, b = map(int, asked.prompt.rstrip(".").split()[-3::2])
        assert (asked.score(f"{a / b:.3g}"), asked.score(f"{b / a}")) == (1, 0)
        assert "Upside down." in asked.feedback(f"{b / a}")
        assert "Top first." in asked.feedback(f"{b / a}")


def test_canvas_is_given_no_wrong_number_that_it_would_take_as_right():
    exported, _ = there_and_back(RATIO, "qti")
    archive = zipfile.ZipFile(io.BytesIO(exported.data))
    assert len(fromstring(archive.read(archive.namelist()[1])).findall(".//{*}varequal")) == 1


def test_parts_and_arrays_become_one_moodle_question_with_the_same_weights():
    text = HEAD + (
        "prompt: Go\nparts:\n- {id: a, answer: {type: array, value: '[1, 2]'}}\n"
        "- id: b\n  weight: 3\n  answer:\n    type: choice\n"
        "    options: [{text: '$\\frac{a}{b}$ ~ #1', correct: true}, {text: '=no'}]"
    )
    _, (asked,) = there_and_back(text, "moodle-xml")
    assert asked.score("1", "5", r"$\frac{a}{b}$ ~ #1") == 0.875


@FORMATS
def test_a_precision_and_a_unit_travel_as_far_as_they_can(format):
    answer = "{type: number, value: 2/3, significant: 2, unit: m/s, ask_unit: true}"
    exported, (asked,) = there_and_back(f"{HEAD}prompt: Go\nanswer: {answer}", format)
    unit = " m/s" if format == "moodle-xml" else ""
    assert [asked.score(typed + unit) for typed in ("0.67", "0.667", "0.66")] == [1, 1, 0]
    assert "2 significant digits" in asked.prompt
    assert ("m/s" in asked.prompt) == (format == "qti")
    assert any("unit" in note for _, note in exported.notes)


@pytest.mark.parametrize(
    ("answer", "named"),
    [
        ("number, value: 1/2, form: lowest-terms", "lowest-terms"),
        ("number, value: i, complex: true", "complex"),
        ("integer, value: 2, satisfies: [{that: response > 1}]", "properties"),
        ("array, value: '[1, 2]', up_to: scale", "scale"),
    ],
)
def test_a_number_that_would_be_graded_otherwise_is_named(answer, named):
    course = load_texts("c", {"a.yaml": f"{HEAD}prompt: Go\nanswer: {{type: {answer}}}"})
    ((_, why),) = export_course(course, "moodle-xml", 1).skipped
    assert named in why


@FORMATS
def test_what_a_format_cannot_grade_is_named(format):
    text = HEAD + "prompt: Go\nanswer: {type: expression, value: 2x, variables: {x: real}}"
    exported = export_course(load_texts("c", {"a.yaml": text}), format, 1)
    assert [(name, "`expression`" in why) for name, why in exported.skipped] == [("it", True)]
    assert exported.questions == 0


@FORMATS
def test_images_downloads_and_plots_travel(format, tmp_path):
    (tmp_path / "files").mkdir()
    (tmp_path / "files/a b.png").write_bytes(b"picture")
    (tmp_path / "a.yaml").write_text(
        HEAD + "prompt: |\n  ![A](files/a%20b.png)\n\n  <<f>>\nanswer: {type: integer, value: 1}\n"
        "data: {d.csv: {x: '[1, 2]'}}\nfigures: {f: {series: [{x: '[1, 2]', y: '[30, 40]'}]}}"
    )
    exported = export_course(load_course(tmp_path), format, 1)
    result = load("export", exported.data)
    assert [data.split() for data in result.media.values()] == [[b"picture"], [b"x", b"1", b"2"]]
    assert "| 2 | 40 |" in questions(result)[0].prompt
    assert "plot" in notes(exported)


def test_an_order_keeps_its_rule_of_partial_credit():
    text = HEAD + "prompt: Go\nanswer: {type: order, steps: [a, b, c, d], credit: place}"
    exported, (asked,) = there_and_back(text, "moodle-xml")
    assert (asked.score(list("abdc")), exported.notes) == (0.5, [])


def test_the_command_writes_the_file(tmp_path):
    (tmp_path / "a.yaml").write_text(RATIO)
    out = tmp_path / "out.xml"
    arguments = ["export", str(tmp_path), "--format", "moodle-xml", "--variants", "3", "--out", out]
    assert CliRunner().invoke(app, list(map(str, arguments))).exit_code == 0
    assert len(fromstring(out.read_bytes()).findall("question[@type='numerical']")) == 3


def same_grades(key, keys, format):
    """Pairs of scores for the same answers, before export and after import."""
    new = keys[0]
    if key.type == "array":
        entries = key.expected().ravel().tolist()
        return [(1, k.grade(f"{x:.9e}").score) for k, x in zip(keys, entries, strict=True)]
    if key.type in ("number", "integer", "text"):
        responses = [s.response for s in key.samples() if s.status != "invalid"]
        if key.type == "number":
            responses += [f"{key.value + key.width * by:.16e}" for by in (-1.02, -0.98, 0.98, 1.02)]
        both = [(key.grade(r).score, new.grade(r).score) for r in responses]
    elif key.type == "choice":
        pairs = list(zip(key.options, new.options, strict=True))
        ticks = [[pair] for pair in pairs] + [[p for p in pairs if p[0].correct]] * key.multiple
        both = [
            (key.grade([o.id for o, _ in t]).score, new.grade([n.id for _, n in t]).score)
            for t in ticks
        ]
    elif key.type == "match":
        both = [(len(key.pairs), len(new.pairs)), (len(key.right), len(new.right))]
    else:
        both = [(key.grade(key.reference()).score, new.grade(new.reference()).score)]
    # Canvas has no partial credit for one answer, and the export says so.
    return [pair for pair in both if format != "qti" or pair[0] % 1 == 0]


@FORMATS
def test_the_bundled_course_grades_the_same_after_export_and_import(format):
    loaded = load_course(bundled("items"))
    exported = export_course(loaded, format, 1)
    result = load("export", exported.data)
    assert (result.skipped, len(result.items)) == ([], exported.questions)
    back = questions(result)
    skipped = {name for name, _ in exported.skipped}
    compared = 0
    for item in (source.item for source in loaded.items):
        mine = [asked for asked in back if asked.item.title.split()[0] == item.id]
        keys = [part.key for asked in mine for part in asked.variant.parts]
        for part in next(distinct_variants(item, 1)).parts:
            if skipped.isdisjoint({item.id, f"{item.id}, part {part.id}"}):
                count = part.key.expected().size if part.key.type == "array" else 1
                for before, after in same_grades(part.key, keys[:count], format):
                    assert after == pytest.approx(before, abs=1e-5), (item.id, part.id)
                    compared += 1
                del keys[:count]
        assert not keys, item.id
    assert compared


@pytest.mark.parametrize("phrase", ["R&", "C:\\", "a&amp;", r"\{1\}", r"\#", "x<y~z"])
def test_no_phrase_spills_out_of_its_blank(phrase):
    part = "- {{id: {}, answer: {{type: text, exact: true, accept: ['{}']}}}}\n".format
    text = HEAD + "prompt: 'Not {1:SA:=a}'\nparts:\n" + part("a", phrase) + part("b", "end")
    exported, (asked,) = there_and_back(text, "moodle-xml")
    assert asked.score(phrase, "end") == 1
    # Moodle does not end an answer after any of these.
    assert not re.search(
        r"(\\|&|&amp;)[}~]", fromstring(exported.data).findtext(".//questiontext/text")
    )


@FORMATS
def test_pictures_to_match_are_listed_in_the_question(format, tmp_path):
    (tmp_path / "files").mkdir()
    for name in ("cat", "dog"):
        (tmp_path / f"files/{name}.png").write_bytes(name.encode())
    pairs = "[{left: Cat, right: '![](files/cat.png)'}, {left: Dog, right: '![](files/dog.png)'}]"
    (tmp_path / "a.yaml").write_text(HEAD + f"prompt: Go\nanswer: {{type: match, pairs: {pairs}}}")
    (asked,) = questions(load("export", export_course(load_course(tmp_path), format, 1).data))
    shown = re.findall(r"(\(\d\))\*\*\s+!\[\]\(files/(cat|dog)", asked.prompt)
    assert asked.score({name.title(): number for number, name in shown}) == 1
