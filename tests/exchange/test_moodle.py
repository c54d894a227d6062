import base64

import pytest

from tests.exchange.banks import load, notes, only, questions, reason


def bank(kind, text, body=""):
    return (
        f'<quiz><question type="{kind}"><name><text>Q</text></name><questiontext format="html">'
        f"<text><![CDATA[{text}]]></text></questiontext>{body}</question></quiz>"
    )


def answer(text, fraction=100, more=""):
    return f'<answer fraction="{fraction}"><text>{text}</text>{more}</answer>'


def data_sets(**columns):
    def definition(name, values):
        items = "".join(
            f"<dataset_item><number>{n}</number><value>{value}</value></dataset_item>"
            for n, value in enumerate(values, 1)
        )
        return (
            f"<dataset_definition><name><text>{name}</text></name><minimum><text>1</text></minimum>"
            "<maximum><text>9</text></maximum><decimals><text>1</text></decimals>"
            f"<dataset_items>{items}</dataset_items></dataset_definition>"
        )

    definitions = "".join(definition(*column) for column in columns.items())
    return f"<dataset_definitions>{definitions}</dataset_definitions>"


def calculated(formula, kind=1, tolerance=0.001, text="{a} and {b}", **columns):
    margin = f"<tolerance>{tolerance}</tolerance><tolerancetype>{kind}</tolerancetype>"
    return bank("calculated", text, answer(formula, more=margin) + data_sets(**columns))


def test_embedded_answers_become_weighted_parts():
    text = (
        "<p>{2:NUMERICAL:=10:1~%50%20:0#Doubled} then {:SAC:=Na~%0%*#Sodium} then "
        r"{1:MCV:=\(\frac{1\}{2\}\)~b &amp; c}</p>"
    )
    asked = only("a.xml", bank("cloze", text))
    assert asked.prompt == "[blank 1] then [blank 2] then [blank 3]"
    assert asked.score("11", "Na", r"$\frac{1}{2}$") == 1
    assert asked.score("20", "na", "b & c") == 0.25
    assert "Sodium" in asked.feedback("20", "na", "b & c")


def test_a_wrong_tick_in_an_embedded_selection_costs_one_share():
    asked = only("a.xml", bank("cloze", "{1:MULTIRESPONSE:=a~=b~c~d~e}"))
    assert [asked.score(list(ticks)) for ticks in ("ab", "a", "abc", "ac")] == [1, 0.5, 0.5, 0]


def test_a_data_sets_values_stay_in_their_rows():
    source = calculated("{a} / {b}", text="{a} over {b} is not {={a}*{b}}", a=[6, 35], b=[2, 7])
    seen = set()
    for seed in range(20):
        asked = only("a.xml", source, seed)
        seen.add((asked.prompt, asked.key.value))
    assert seen == {("6 over 2 is not 12", 3), ("35 over 7 is not 245", 5)}


def test_a_long_value_is_shown_with_every_digit():
    assert only("a.xml", calculated("{a}", a=[1.2345678901], b=[2])).prompt == "1.2345678901 and 2"


def test_an_empty_data_set_is_drawn_from_its_range():
    asked = only("a.xml", calculated("{a} + {b}", a=[], b=[]))
    a, b = map(float, asked.prompt.split(" and "))
    assert 1 <= a <= 9
    assert asked.score(str(a + b)) == 1


@pytest.mark.parametrize(
    ("kind", "inside", "outside"),
    [(1, "50 150", "49.9 150.1"), (2, "99.5 100.5", "99.4 100.6"), (3, "66.7 150", "66.6 150.1")],
)
def test_relative_nominal_and_geometric_tolerances(kind, inside, outside):
    asked = only("a.xml", calculated("{a} * {b}", kind, 0.5, a=[20], b=[5]))
    assert [asked.score(x) for x in f"{inside} {outside}".split()] == [1, 1, 0, 0]


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("pow({a}, 2) - -{b}", "51"),
        ("{a} % {b}", "-1"),
        ("fmod({a}, {b})", "-1"),
        ("round({a} / {b})", "-4"),
        ("log(8, {b}) + max({a}, {b}, 1)", "5"),
        ("rad2deg(atan2({b}, -{b})) + PI() * 0", "135"),
    ],
)
def test_formulas_mean_what_they_do_in_php(formula, value):
    assert only("a.xml", calculated(formula, a=[-7], b=[2])).score(value) == 1


def test_calculated_options_are_rounded_as_asked():
    body = answer("{={a}/3} m") + answer("{={a}*3}", 0) + data_sets(a=[2])
    asked = only("a.xml", bank("calculatedmulti", r"\(x&lt;{a}\)", body))
    assert (asked.score("0.67 m"), asked.score("6.00")) == (1, 0)
    assert asked.prompt == "$x< 2$"


UNITS = (
    "<units><unit><multiplier>1</multiplier><unit_name>m</unit_name></unit></units>"
    "<showunits>0</showunits><unitgradingtype>{}</unitgradingtype>"
)


def test_an_optional_unit_is_shown_and_may_be_typed():
    asked = only("a.xml", bank("numerical", "Far?", answer(5) + UNITS.format(0)))
    assert (asked.key.unit, asked.score("5"), asked.score("5 m")) == ("m", 1, 1)


def with_unit(name, multiplier):
    row = f"<unit><multiplier>{multiplier}</multiplier><unit_name>{name}</unit_name></unit>"
    units = UNITS.format(1).replace("</units>", f"{row}</units>")
    return bank("numerical", "Far?", answer(5) + units)


def test_a_graded_unit_must_be_typed_and_is_converted():
    asked = only("a.xml", with_unit("cm", 100))
    assert asked.key.public().unit == ""
    assert [asked.score(typed) for typed in ("5 m", "500 cm", "5 cm")] == [1, 1, 0]
    assert asked.key.grade("5").status == "invalid"


def test_a_unit_that_only_the_table_knows_leaves_the_first_one_shown():
    assert only("a.xml", with_unit("paces", 1.3)).key.public().unit == "m"


def test_missing_words_offer_their_group():
    words = "".join(
        f"<selectoption><text>{word}</text><group>{group}</group></selectoption>"
        for word, group in (("cat", 1), ("sat", 2), ("dog", 1), ("ran", 2))
    )
    asked = only("a.xml", bank("gapselect", "The [[1]] [[2]].", words))
    assert {option.text for option in asked.key.options} == {"cat", "dog"}
    assert asked.score("cat", "ran") == 0.5


def test_an_all_or_nothing_order_gives_no_partial_credit():
    body = "<gradingtype>ALL_OR_NOTHING</gradingtype>" + "".join(map(answer, "abcd"))
    asked = only("a.xml", bank("ordering", "Sort", body))
    assert (asked.score(list("abcd")), asked.score(list("abdc"))) == (1, 0)


@pytest.mark.parametrize(
    ("grading", "scores"),
    [
        ("ABSOLUTE_POSITION", [3 / 5, 0, 1 / 5]),
        ("", [2 / 4, 3 / 4, 0]),
        ("RELATIVE_NEXT_INCLUDE_LAST", [3 / 5, 3 / 5, 0]),
        ("RELATIVE_ONE_PREVIOUS_AND_NEXT", [5 / 10, 6 / 10, 0]),
        ("RELATIVE_ALL_PREVIOUS_AND_NEXT", [9 / 10, 6 / 10, 0]),
        ("LONGEST_ORDERED_SUBSET", [4 / 5, 4 / 5, 0]),
        ("LONGEST_CONTIGUOUS_SUBSET", [4 / 5, 4 / 5, 0]),
        ("RELATIVE_TO_CORRECT", [18 / 20, 12 / 20, 8 / 20]),
        ("7", [18 / 20, 12 / 20, 8 / 20]),
    ],
)
def test_a_partly_right_order_earns_what_it_does_in_moodle(grading, scores):
    body = f"<gradingtype>{grading}</gradingtype>" + "".join(map(answer, "abcde"))
    asked = only("a.xml", bank("ordering", "Sort", body))
    assert [asked.score(list(o)) for o in ("abcde", "bacde", "bcdea", "edcba")] == [1, *scores]


@pytest.mark.parametrize(("grading", "score"), [("ORDERED", 0.75), ("CONTIGUOUS", 0.5)])
def test_a_contiguous_subset_may_skip_no_step(grading, score):
    body = f"<gradingtype>LONGEST_{grading}_SUBSET</gradingtype>" + "".join(map(answer, "abcd"))
    assert only("a.xml", bank("ordering", "Sort", body)).score(list("acbd")) == score


def test_an_all_or_nothing_selection():
    body = answer("a") + answer("b") + answer("c", 0)
    asked = only("a.xml", bank("multichoiceset", "Which?", body))
    assert [asked.score(list(ticks)) for ticks in ("ab", "a", "abc")] == [1, 0, 0]


def test_a_gap_with_one_word_can_only_be_left_empty():
    words = "<dragbox><text>cat</text></dragbox>"
    asked = only("a.xml", bank("ddwtos", "The [[1]].", words))
    assert (asked.score("cat"), asked.score("(leave empty)")) == (1, 0)


def test_a_unit_without_a_name_is_not_graded():
    units = UNITS.format(1).replace(">m<", "><")
    assert only("a.xml", bank("numerical", "Far?", answer(5) + units)).score("5") == 1


def test_files_of_one_name_in_two_options_stay_apart():
    def pictured(data, fraction):
        file = f'<file name="a b.png" path="/">{base64.b64encode(data).decode()}</file>'
        return answer('&lt;img src="@@PLUGINFILE@@/a%20b.png"&gt;', fraction, file)

    result = load("a.xml", bank("multichoice", "Which?", pictured(b"1", 100) + pictured(b"2", 0)))
    right, wrong = questions(result)[0].item.answer.options
    assert [result.media[option.text[4:-1]] for option in (right, wrong)] == [b"1", b"2"]


@pytest.mark.parametrize("kind", ["multichoice", "shortanswer", "numerical"])
def test_a_negative_mark_is_reported_as_changed(kind):
    result = load("a.xml", bank(kind, "Which?", answer(1) + answer(2, -25)))
    assert "negative mark" in notes(result)


@pytest.mark.parametrize(
    ("source", "why"),
    [
        (bank("description", "Hello"), "description"),
        (bank("cloze", "{1:MC:=a~%-50%b} {1:SA:=c}"), "negative mark in one blank"),
        (bank("stack", "x"), "'stack' is not supported"),
        (bank("numerical", "Far?", answer(5, 70)), "only 70%"),
        (bank("essay", "Send", "<responseformat>noinline</responseformat>"), "file upload"),
        (calculated("{c}", a=[1], b=[1]), "no data set for the wildcard {c}"),
        (calculated("decbin({a})", a=[1], b=[1]), "decbin()"),
        (calculated("{a} ^ {b}", a=[1], b=[1]), "cannot be translated"),
    ],
)
def test_what_would_grade_differently_is_skipped(source, why):
    assert why in reason("a.xml", source)


@pytest.mark.parametrize(
    ("options", "score"),
    [
        ("%100%a~%100%b~c~d", 1),
        ("=a~%100%b~c~d", 1),
        ("=a~=b~%0%c~d", 0.5),
        ("%50%a~%50%b~%-25%c~d", 0.75),
    ],
)
def test_a_wrong_tick_is_free_once_any_option_has_a_percentage(options, score):
    asked = only("a.xml", bank("cloze", f"{{1:MULTIRESPONSE:{options}}}"))
    assert asked.score(["a", "b", "c"]) == score


@pytest.mark.parametrize("trap", ["", answer("Strasse", 0)])
def test_sharp_s_is_not_double_s_in_any_letter_case(trap):
    asked = only("a.xml", bank("shortanswer", "Street?", answer("Straße") + trap))
    assert [asked.score(word) for word in ("straße", "STRAẞE", "Strasse", "STRASSE")] == [
        1,
        1,
        0,
        0,
    ]


def test_a_hidden_question_stays_out():
    source = bank("shortanswer", "Old?", answer("x") + "<hidden>1</hidden>")
    assert "hidden in Moodle" in reason("a.xml", source)
    assert only("a.xml", source.replace(">1<", ">0<")).score("x") == 1


def test_folded_text_moves_from_the_question_to_its_solution():
    text = "<p>Peru?</p><details><summary>Key</summary>Lima<details>City</details></details>Go."
    asked = only("a.xml", bank("shortanswer", text, answer("Lima")))
    assert (asked.prompt, asked.variant.solution) == ("Peru?\n\nGo.", "Key\n\nLima\n\nCity")


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.xml", bank("numerical", "What is 17*23?", answer("391"))),
        ("a.xml", bank("cloze", "17*23 is {1:NM:=391}")),
        ("a.xml", calculated("{a} * {b}", a=[17], b=[23])),
        ("a.gift", "What is 17*23? {#391}"),
        ("a.csv", "question,answer\nWhat is 17*23?,391"),
    ],
    ids=["numerical", "cloze", "calculated", "gift", "csv"],
)
def test_a_calculation_is_not_its_own_answer(name, source):
    asked = only(name, source)
    assert (asked.grade("17*23").status, asked.score("391"), asked.score("3.91e2")) == (
        "invalid",
        1,
        1,
    )
