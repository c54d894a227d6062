import pytest

from drillbook.content import draw, load_courses, load_texts, parse_course, parse_item
from drillbook.errors import BadInput, InvalidFile
from tests.content.items import HEAD, THRESHOLD, item

ANSWER = "answer: {type: number, value: 1}\n"


def named(name, topic="costs"):
    return f"id: {name}\nkind: exercise\ntopic: {topic}\nprompt: One?\n{ANSWER}"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def ids(loaded):
    return [source.item.id for source in loaded.items]


def refusals(text):
    with pytest.raises(InvalidFile) as caught:
        parse_item(text, "a.yaml")
    return [(problem.line, problem.message) for problem in caught.value.problems]


@pytest.mark.parametrize("name", ["a.yaml", "a.yml", "a.YAML"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_load_the_same_however_they_were_saved(tmp_path, name, encoding, newline):
    text = THRESHOLD.replace("alarm", "alärm θ")
    (tmp_path / name).write_bytes(text.replace("\n", newline).encode(encoding))
    (source,) = load_courses(tmp_path)[0].items
    assert (source.item, source.text) == (parse_item(text), text)


def test_another_encoding_is_refused_with_its_line(tmp_path):
    (tmp_path / "a.yaml").write_bytes(THRESHOLD.replace("alarm", "alärm").encode("cp1252"))
    (problem,) = load_courses(tmp_path)[0].problems
    assert problem.line == 10
    assert "UTF-8" in problem.message


def test_scalars_stay_as_typed():
    words = ["Yes", "No", "1:30", "010", "null", "1e-3"]
    options = f"[{{text: Right, correct: yes}}, {', '.join(words)}]"
    choice = item(f"prompt: Which?\nanswer: {{type: choice, shuffle: no, options: {options}}}")
    assert [o.text for o in draw(choice, 0).parts[0].key.public().options] == ["Right", *words]


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        (f"prompt: A\nprompt: B\n{ANSWER}", 5, "repeated: it is also on line 4"),
        (f"promt: A\n{ANSWER}", 4, "Did you mean `prompt`?"),
        ("prompt: A\nanswer:\n  type: number\n  vaule: 1\n", 7, "Did you mean `value`?"),
        ("prompt: A\nanswer:\n  value: 1\n  type: numbr\n", 7, "Did you mean `number`?"),
        ("prompt: A\nanswer:\n  value: 1\n", 5, "no `type`"),
        ("prompt: A\nanswer:\n  type: text\n  accept: a\n  text: b\n", 8, "Unknown key `text`"),
        ("prompt: A\nanswer:\n\ttype: number\n", 6, "tab"),
        ("prompt: A\nanswer:\n  type: number\n\tvalue: 1\n", 7, "tab"),
        (f"prompt: Note: this\n{ANSWER}", 4, "single quotes"),
        (f"prompt: *bold*\n{ANSWER}", 4, "single quotes"),
        (f"prompt: 'open\n{ANSWER}", 4, "never closed"),
        (f"prompt: A\x01\n{ANSWER}", 4, "control character"),
        (f"prompt: !!python/name:os.getcwd A\n{ANSWER}", 4, "tag"),
        (f"prompt: A\nminutes: soon\n{ANSWER}", 5, "must be a number"),
        (f"prompt:\xa0A\n{ANSWER}", 4, "no-break space"),
        (f"prompt: A\n{ANSWER}```\n", 6, "code fence"),
        ("prompt: A\n", 1, "nothing to grade"),
        (f"params:\n  a: b + 1\n  b: 2\nprompt: A\n{ANSWER}", 5, "before it is drawn"),
        (f"params:\n  a: randit(1, 2)\nprompt: A\n{ANSWER}", 5, "Did you mean `randint`?"),
        (f"params:\n  a: 1 +\nprompt: A\n{ANSWER}", 5, "cannot be read"),
        (f"params: {{cost: 1}}\nprompt: |\n  A\n  <<cots>>\n{ANSWER}", 7, "mean `cost`?"),
        (f"prompt: <<randint(1, 2)>>\n{ANSWER}", 4, "under `params`"),
        ("prompt: A\nanswer:\n  type: number\n  value: x\n", 7, "`x` is not defined"),
    ],
)
def test_a_mistake_gets_one_error_with_its_line_and_remedy(body, line, words):
    ((found_line, message),) = refusals(HEAD + body)
    assert words in message
    assert found_line == line


@pytest.mark.parametrize(
    "command",
    ["theta", "nu", "frac12", "beta", "rho", "alpha", "vec x", "epsilon", "Lambda", "sigma", "xi"],
)
def test_latex_in_double_quotes_is_refused(command):
    ((line, message),) = refusals(f'{HEAD}prompt: "Find $\\{command}$"\n{ANSWER}')
    assert line == 4
    assert "single quotes" in message


def test_line_breaks_and_tabs_in_double_quotes_are_kept():
    written = item(f'prompt: "One\\ntwo\\tthree $$\\nx\\n$$"\n{ANSWER}')
    assert written.prompt == "One\ntwo\tthree $$\nx\n$$"


def test_every_problem_of_an_item_is_reported_at_once():
    text = f"id: a b\nkind: quiz\ntopic: t\ntopic: u\nprompt: A\nhint: B\n{ANSWER}"
    assert [line for line, _ in refusals(text)] == [1, 2, 4, 6]


@pytest.mark.parametrize("name", ["../up", "a/b", "a b", "..", "a?b", "x" * 101])
def test_an_id_must_be_safe_in_urls_and_file_names(name):
    assert "cannot be an id" in refusals(named(name))[0][1]


def laughs():
    rows = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["a0: &a0 [x]", *rows])


def nested_by_aliases():
    rows = [f"a{n}: &a{n} {'[' * 20}*a{n - 1}{']' * 20}" for n in range(1, 40)]
    return "\n".join(["a0: &a0 [x]", *rows])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        pytest.param("a: " + "[" * 500_000, "nested", id="brackets"),
        pytest.param("- " * 200_000 + "a", "nested", id="dashes"),
        pytest.param(laughs(), "aliases", id="aliases"),
        pytest.param(nested_by_aliases(), "nested", id="nested aliases"),
        pytest.param("a: &a [*a]", "alias", id="loop"),
        pytest.param("a: [" + "1," * 60_000 + "]", "values", id="values"),
        pytest.param("a: " + "x" * 1_000_000, "characters", id="length"),
        pytest.param(f"{HEAD}{ANSWER}prompt: {'<<1>>' * 2001}", "placeholders", id="placeholders"),
    ],
)
def test_documents_past_a_limit_are_refused(text, words):
    assert words in refusals(text)[0][1]


def test_an_alias_repeats_a_value():
    body = (
        "prompt: A\nparts:\n- {id: a, answer: &x {type: number, value: 7}}\n- {id: b, answer: *x}"
    )
    assert [part.key.reference() for part in draw(item(body), 0).parts] == ["7", "7"]


def test_a_broken_document_stops_no_other():
    text = f"%YAML 1.2\n---\n{named('a')}--- # next\nid: b\nprompt: [\n---\n{named('c')}---\n"
    loaded = load_texts("x", {"one.yaml": text, "two.yaml": named("A"), "empty.yaml": "# none"})
    assert [(s.item.id, s.line, s.text) for s in loaded.items] == [
        ("a", 3, named("a")),
        ("c", 12, named("c")),
    ]
    assert loaded.broken == {"b"}
    assert [(p.file, p.line) for p in loaded.problems] == [("one.yaml", 10), ("two.yaml", 1)]
    assert "also in one.yaml, line 3" in loaded.problems[1].message


def test_without_course_yaml_the_folder_and_its_items_describe_the_course(tmp_path):
    write(tmp_path / "My Course", {"a.yaml": THRESHOLD, "week/b.yaml": named("b")})
    (loaded,) = load_courses(tmp_path / "My Course")
    assert loaded.course.id == "my-course"
    assert list(loaded.course.topics) == ["thresholds", "costs"]
    assert loaded.course.misconceptions["swapped-costs"].title == "Swapped costs"


def test_hidden_files_backups_and_attachments_are_not_items(tmp_path):
    others = [".a.yaml", "a.yaml~", "#a.yaml#", ".git/a.yaml", "files/a.yaml", "__MACOSX/a.yaml"]
    write(tmp_path, {"a.yaml": named("a"), "notes.md": "x"} | dict.fromkeys(others, "["))
    (tmp_path / "files" / "outside.md").symlink_to(tmp_path / "notes.md")
    (loaded,) = load_courses(tmp_path)
    assert (ids(loaded), loaded.problems, list(loaded.files)) == (["a"], [], ["a.yaml"])


def test_a_folder_of_courses_gives_each(tmp_path):
    files = {"a/course.yaml": "id: first", "a/deep/x.yaml": named("x"), "b/y.yaml": named("y")}
    write(tmp_path, files | {"a/files/course.yaml": "id: attachment"})
    assert {c.course.id: ids(c) for c in load_courses(tmp_path)} == {"first": ["x"], "b": ["y"]}


def test_two_courses_cannot_share_an_id(tmp_path):
    write(tmp_path, {"a/course.yaml": "id: same", "b/course.yaml": "id: same"})
    (loaded,) = load_courses(tmp_path)
    assert "Give each course its own" in loaded.problems[0].message


@pytest.mark.parametrize("part", ["deep/x.yaml", "deep"])
def test_part_of_a_course_finds_its_course_yaml(tmp_path, part):
    write(tmp_path, {"course.yaml": "id: first", "deep/x.yaml": named("x"), "y.yaml": named("y")})
    (loaded,) = load_courses(tmp_path / part)
    assert (loaded.course.id, ids(loaded), bool(loaded.part)) == ("first", ["x"], True)
    assert loaded.items[0].file == "deep/x.yaml"


def test_a_broken_course_yaml_keeps_its_id_and_its_items():
    loaded = load_texts("folder", {"course.yaml": "id: real\ntopics: [\n", "a.yaml": named("a")})
    assert (loaded.course.id, ids(loaded), loaded.text) == ("real", ["a"], "")
    assert loaded.problems[0].file == "course.yaml"


def test_a_course_may_leave_out_titles_and_sections():
    course = parse_course("id: c\ntopics:\n  first-steps:\n  b: Second\nmisconceptions:\n")
    assert [topic.title for topic in course.topics.values()] == ["First steps", "Second"]


def test_a_missing_path_is_named(tmp_path):
    with pytest.raises(BadInput, match="nowhere"):
        load_courses(tmp_path / "nowhere")
