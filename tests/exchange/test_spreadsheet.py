import re
from pathlib import Path

import pytest

from tests.exchange.banks import load, notes, only, questions, reason
from tests.exchange.workbooks import xlsx

CLEAN = 'question,answer,topic\n"Capital of Peru, please",Lima,Geo\nHalf of 1,0.5,Maths\n'


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.encode("utf-16"),
        "My quiz,,\n,,\n" + CLEAN + ",,\n",
        "sep=;\nQuestion;Answer;Topic\nCapital of Peru, please;Lima;Geo\nHalf of 1;0,5;Maths",
        "TOPIC\tCorrect answer\tFront\nGeo\t Lima \tCapital of Peru, please\nMaths\t0.5\tHalf of 1",
    ],
)
def test_a_sheet_gives_the_same_items_however_it_was_saved(text):
    assert load("a.csv", text).texts == load("a.csv", CLEAN).texts


@pytest.mark.parametrize(
    ("answer", "scores"),
    [
        ("1945", {"1945": 1, "1946": 0}),
        ("3.14159", {"3.14": 1, "3.2": 0}),
        ("007", {"007": 1, "7": 0}),
        ("12.03.2020", {"12.03.2020": 1}),
        ("No", {"no": 1, "false": 0}),
        ("TRUE", {"True": 1, "False": 0}),
    ],
)
def test_the_answer_decides_the_type(answer, scores):
    asked = only("a.csv", f"question,answer\nWell?,{answer}")
    assert {given: asked.score(given) for given in scores} == scores


def test_the_manuals_example():
    manual = (Path(__file__).parents[2] / "docs/import-export.md").read_text("utf-8")
    asked = questions(load("a.csv", re.search(r"(?s)```csv\n(.*?)```", manual)[1]))
    assert [q.score(a) for q, a in zip(asked, ("lima", "349", "Mars"), strict=True)] == [1, 1, 1]


def test_a_long_answer_is_marked_by_the_learner():
    result = load("a.csv", "Why?,Because light scatters more when it is blue\n")
    assert questions(result)[0].grade("Scattering").status == "pending"
    assert "no row names the columns" in notes(result)


@pytest.mark.parametrize("answer", ["B", "b)", "2", "Mars", "option B"])
def test_an_option_is_named_by_its_letter_position_or_text(answer):
    asked = only("a.csv", f"Question,A,B,C,Answer\nRed?,Venus,Mars,Earth,{answer}")
    assert (asked.score("Mars"), asked.score("Venus")) == (1, 0)


@pytest.mark.parametrize(
    "text",
    [
        'Question #,Question,Answer 1,"Answer 2\n(Optional)",Correct Answer(s)\n7,Red?,Io,Mars,2',
        "Question - short,Answer 1 - short,Answer 2,Correct answer(s) - any\nRed?,Io,Mars,2",
        "questiontext,A,B,Answer 1,Answer 2\nRed?,Io,Mars,B,",
        "question,options,answer\nRed?,Io | Mars,B",
        "question,option1,option2,correct\nRed?,Io,Mars,1\nMoon?,Io,Mars,0",
    ],
)
def test_the_layouts_of_common_templates(text):
    asked = questions(load("a.csv", text))[0]
    assert (asked.prompt, asked.score("Mars"), asked.score("Io")) == ("Red?", 1, 0)


def test_right_options_may_have_a_column_each():
    asked = only("a.csv", "question,A,B,C,Answer 1,Answer 2\nOdd?,one,two,three,A,C")
    assert (asked.score(["one", "three"]), asked.score(["one"])) == (1, 0.5)


def test_distractors_tolerances_and_unused_columns():
    text = "question,answer,wrong 1,tolerance,author\nRed?,Mars,Venus,,Al\nFar?,200,,5%,Al"
    result = load("a.csv", text)
    choice, number = questions(result)
    assert (choice.score("Mars"), number.score("210"), number.score("211")) == (1, 1, 0)
    assert "'author' is not used" in notes(result)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("question,answer\nWell?,", "no answer"),
        ("question,answer\nWell?,#DIV/0!", "spreadsheet's error"),
        ("question,answer\nWell, then?,yes", "more cells"),
        ('question,answer\nHow many?,"12,500"', "not clear"),
        ("question,A,B,answer\nWhich?,2,1,1", "another's position"),
        ("question,A,B,answer\nWhich?,x,y,z", "none of its options"),
    ],
)
def test_an_unclear_row_is_skipped(text, why):
    assert why in reason("a.csv", text)


@pytest.mark.parametrize(
    ("other", "written", "value"),
    [
        ("0,5", "300.000", 300000),
        ("1.234,50 €", "300.000", 300000),
        ("0,5", "3,142", 3.142),
        ("0.5", "3.142", 3.142),
        ("0.5", "12,500", 12500),
        ("7", "3.142", 3.142),
    ],
)
def test_the_sheets_other_numbers_tell_what_a_mark_means(other, written, value):
    _, asked = questions(load("a.csv", f"question;answer\nOne?;{other}\nTwo?;{written}"))
    assert asked.key.value == value


@pytest.mark.parametrize("others", ["", "a;0,5\nb;0.5\n"])
def test_a_mark_that_the_sheet_does_not_explain_is_not_guessed(others):
    (skipped,) = load("a.csv", f"question;answer\n{others}Light?;300.000").skipped
    assert "write 300000 or 300.0000" in skipped.reason


@pytest.mark.parametrize(
    ("answer", "scores"),
    [
        ("25%", {"25": 1, "25.0 %": 1, "26%": 0}),
        ("$3.50", {"3.5": 1, "$3.50": 1, "3.51": 0}),
        ('"-1.234,50 €"', {"-1234.5": 1, "-1234.50 €": 1, "-1234": 0}),
    ],
)
def test_percentages_and_prices_are_numbers(answer, scores):
    asked = only("a.csv", f"question,answer\nWell?,{answer}")
    assert {given: asked.score(given) for given in scores} == scores


@pytest.mark.parametrize(
    ("prompt", "title"),
    [
        ("Is $5 *a lot* << 6?", r"Is \$5 \*a lot\* << 6?"),
        ("word " * 10 + r"\(a + b + c + d\) and then more", "word " * 10 + "$a + b + c + d$ and…"),
        ("字" * 100, "字" * 60 + "…"),
    ],
)
def test_a_question_without_a_name_is_titled_by_its_start(prompt, title):
    assert only("a.csv", f"question,answer\n{prompt},x").item.title == title


def test_a_workbook_and_excels_plain_csv_are_read():
    cells = {"A1": "Question", "B1": "Answer", "A2": "Café?", "B2": 3.142}
    for name, data in (("a.xlsx", xlsx(cells)), ("a.csv", b"Question;Answer\nCaf\xe9?;3,1420")):
        asked = only(name, data)
        assert (asked.prompt, asked.key.value) == ("Café?", 3.142)


@pytest.mark.parametrize(("answer", "form"), [("2/3", "lowest-terms"), ("4/6", None)])
def test_a_fraction_is_asked_in_lowest_terms_only_if_it_is_in_them(answer, form):
    asked = only("a.csv", f"question,answer\nWhat share?,{answer}")
    assert (asked.key.public().form, asked.score(answer)) == (form, 1)
