import random
from decimal import ROUND_HALF_DOWN, ROUND_HALF_UP, Decimal
from decimal import Context as Digits

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from drillbook.errors import BadInput
from drillbook.grading import Context
from drillbook.maths import Scope
from tests.grading.keys import SPECS, grader, resolve

number, integer = grader("number"), grader("integer")
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
decimals = st.builds(
    lambda whole, power: Decimal(whole).scaleb(power),
    st.integers(-99_999, 99_999).filter(bool),
    st.integers(-9, 6),
)


@pytest.mark.parametrize(
    ("value", "response"),
    [
        ("2/7", "0.286"),
        ("2/7", "  .2857 "),
        ("2/7", "4/14"),
        ("2/7", "28.6%"),
        ("2/7", r"\frac{2}{7}"),
        ("2/7", 0.2857),
        ("-1.25", "−1.25"),
        ("-1.25", "－1.25"),
        ("0.35", "0,35"),
        ("48200", "48 200"),
        ("48200", "4.82E4"),
        (48200, 48200),
        (7.1e-6, "7.1×10^-6"),
        ("log(3)", "ln(3)"),
        ("0.1875", "0.187"),
        ("0.1875", "0.188"),
        ("0", "0.7+0.1-0.8"),
        ("256", "2^2^3"),
        ("-9", "-3^2"),
    ],
)
def test_a_right_number_is_right_however_it_is_written(value, response):
    grade = number(value, response)
    assert (grade.status, grade.score) == ("correct", 1)
    assert grade.read_as


@pytest.mark.parametrize(
    ("value", "response"),
    [
        ("2/7", "0.3"),
        ("2/7", "0.28"),
        ("2/7", "0.290"),
        ("2/7", "29/100"),
        ("0", "0.0001"),
        ("2e-8", "3e-8"),
        ("0.00005", "0"),
    ],
)
def test_a_wrong_number_is_wrong_at_any_scale(value, response):
    assert number(value, response).status == "incorrect"


@pytest.mark.parametrize(
    "response",
    ["", "  ", "roughly two", "48,200", "8^8^8^8", "3/0", "inf", "NaN", "entropy([1,1])", "2 3"],
)
def test_what_cannot_be_read_is_invalid(response):
    grade = number("48200", response)
    assert (grade.status, grade.score) == ("invalid", 0)
    assert grade == number("17", response), "the message must not depend on the answer"


@seeded
@given(decimals, st.integers(1, 999), st.integers(-6, 0), st.sampled_from([1, -1]), st.booleans())
def test_a_tolerance_includes_its_edge_and_no_more(value, size, power, side, relative):
    tolerance = Decimal(size).scaleb(power - 3)
    width = tolerance * abs(value) if relative else tolerance * 10 ** Decimal(value.adjusted())
    spec = {"rtol": str(tolerance), "atol": 0} if relative else {"rtol": 0, "atol": f"{width:f}"}
    edge, past = value + side * width, value + side * width * Decimal("1.001")
    assert number(f"{value:f}", f"{edge:f}", **spec).status == "correct"
    assert number(f"{value:f}", f"{past:f}", **spec).status == "incorrect"


@seeded
@given(decimals, st.sampled_from([ROUND_HALF_UP, ROUND_HALF_DOWN]))
def test_three_digits_pass_and_two_are_never_marked_wrong(value, rounding):
    two, three = (f"{Digits(digits, rounding).plus(value):f}" for digits in (2, 3))
    assert number(f"{value:f}", three).status == "correct"
    assert number(f"{value:f}", two).status in ("correct", "invalid")


@pytest.mark.parametrize(
    ("value", "response"),
    [("2/7", "0.29"), ("2/7", "29%"), ("0.704", "0.7"), ("-1234", "-1200"), ("0.125", "0.12")],
)
def test_two_digits_get_a_request_for_three_that_tells_nothing_more(value, response):
    grade = number(value, response)
    assert grade.status == "invalid"
    assert grade.feedback == "Give at least three significant digits, trailing zeros included."


def test_an_authors_own_tolerance_is_applied_plainly():
    assert number("2/7", "0.29", rtol=0.001).status == "incorrect"
    assert number("0.3", "0.1+0.2", rtol=0, atol=0).status == "correct"
    assert number("0.3", "0.30000000001", rtol=0, atol=0).status == "incorrect"


ODDS = [{"value": "2/5", "misconception": "odds", "feedback": "Those are the odds."}]


def test_a_trap_names_its_misconception():
    grade = number("2/7", "0.4", traps=ODDS)
    assert (grade.status, grade.misconception) == ("incorrect", "odds")
    assert grade.feedback == "Those are the odds."


def test_a_trap_is_recognised_when_rounded_to_two_digits():
    assert number(1, "0.71", traps=[{"value": "5/7", "misconception": "m"}]).misconception == "m"


def test_the_reference_wins_over_a_trap():
    grade = number("0.4", "0.4", traps=ODDS)
    assert (grade.status, grade.misconception) == ("correct", None)
    assert number("0.404", "0.4", traps=ODDS).status == "invalid"
    assert number("0.404", "0.400", traps=ODDS).misconception == "odds"


def test_traps_with_scores_are_bands_of_credit_tried_in_order():
    bands = [{"value": -10, "score": 1}, {"value": 10, "atol": 2, "score": 0.5}]
    scores = [number(10, r, traps=bands).score for r in ("10", "-10", "11.5", "13")]
    assert scores == [1, 1, 0.5, 0]
    assert resolve({"type": "number", "value": 10, "traps": bands}).flaw() is None


@pytest.mark.parametrize(
    ("a", "b", "flawed"), [(0.4, 1, True), (0.403, 1, True), (1, 0.4, True), (1, 2, False)]
)
def test_a_variant_that_cannot_tell_its_mistakes_apart_is_flawed(a, b, flawed):
    traps = [*ODDS, {"value": "b", "misconception": "other"}]
    assert (
        bool(resolve({"type": "number", "value": "a", "traps": traps}, a=a, b=b).flaw()) == flawed
    )


@pytest.mark.parametrize(
    ("value", "response", "clue"),
    [
        ("-2.197", "2.20", "sign"),
        ("0.125", "12.5", "% sign"),
        ("12.5", "0.125", "percentage"),
        ("log(5)", "2.32", "base 2"),
        ("log(5)", "0.699", "base 10"),
        ("1.7", "3.4", "2 times too large"),
    ],
)
def test_the_usual_slips_are_noticed(value, response, clue):
    grade = number(value, response)
    assert grade.status == "incorrect"
    assert clue in grade.feedback


def test_an_unrelated_number_gets_no_made_up_diagnosis():
    assert number("1.7", "9.1").feedback == ""


def test_the_unit_may_be_typed_or_left_out():
    assert {number(45, r, unit="ms").status for r in ("45", "45 ms", "45ms")} == {"correct"}
    assert {number(45, r, unit="%").status for r in ("45", "45%", r"45\%")} == {"correct"}


def test_the_authors_remarks_follow_graded_answers_only():
    remarks = {"feedback": "Yes.", "feedback_wrong": "See page 3."}
    assert number(1, "1", **remarks).feedback == "Yes."
    assert number(1, "7", **remarks).feedback == "See page 3."
    assert "page 3" not in number(1, "?", **remarks).feedback


def test_a_response_stands_for_a_value_in_later_parts():
    key = resolve({"type": "number", "value": "0.25"})
    assert (key.expected(), key.value_of("3/4"), key.value_of("what")) == (0.25, 0.75, None)
    assert [key.degenerate(r) for r in ("0", "1e-30", "1e30", "0.75")] == [True, True, True, False]
    assert not resolve({"type": "number", "value": "0"}).degenerate("0")


@pytest.mark.parametrize(
    ("value", "response", "status"),
    [
        ("1024", "1024", "correct"),
        ("1024", "1024.00", "correct"),
        ("1024", "2^10", "correct"),
        ("1024", "exp(ln(1024))", "correct"),
        ("1024", 1024, "correct"),
        ("0.1*30", "3", "correct"),
        ("1024", "1025", "incorrect"),
        ("1024", "1000", "incorrect"),
        ("1024", "1024.0000001", "invalid"),
        ("2^53 + 1", "9007199254740993", "correct"),
        ("2^53 + 1", "9007199254740992", "incorrect"),
    ],
)
def test_integers_are_exact(value, response, status):
    assert integer(value, response).status == status


def test_integer_traps_that_are_not_whole_are_left_out():
    spec = {"type": "integer", "value": "n", "traps": [{"value": "n/2", "misconception": "half"}]}
    assert resolve(spec, n=8).grade("4").misconception == "half"
    assert resolve(spec, n=7).reveals() == set()


def test_an_integer_answer_must_be_whole():
    with pytest.raises(BadInput, match="not whole"):
        integer("7/2", "3")


@pytest.mark.parametrize("response", ["391", "391.0", "3.91e2", "3.91×10^2", "n = 391"])
def test_a_plain_number_is_one_numeral(response):
    assert number("17*23", response, form="plain").status == "correct"


@pytest.mark.parametrize("response", ["17*23", "17*24", "782/2", "sqrt(4)", "390+1"])
def test_a_calculation_is_not_plain_whether_right_or_wrong(response):
    assert number("17*23", response, form="plain").status == "invalid"


SALARIES = "[52000.1, 61000.7, 48000.35, 75000.9, 39000.3]"


@pytest.mark.parametrize(
    ("value", "response", "status"),
    [
        ("1.6e-19", "9.1e-31", "incorrect"),
        ("1.6e-19", "1.60×10^-19 C", "correct"),
        ("6.626e-34", "0", "incorrect"),
        ("6.626e-34", "6.63e-34", "correct"),
        ("6.626e-34 * 5e14", "0", "incorrect"),
        ("1.6e-19 - 1.5e-19", "0", "incorrect"),
        ("1 - sigmoid(25)", "0", "incorrect"),
        ("1e-5 if 0.25 + 0.25 == 0.5 else 1", "0", "incorrect"),
        ("0", "2.2e-16", "correct"),
        (f"sum({SALARIES} - mean({SALARIES}))", "0", "correct"),
        (f"sum({SALARIES} - mean({SALARIES}))", "-2.9e-11", "correct"),
        (f"sum({SALARIES} - mean({SALARIES}))", "0.001", "incorrect"),
        ("sin(pi)", "0", "correct"),
        ("det([[1, 2, 3], [4, 5, 6], [7, 8, 9]] / 10)", "0", "correct"),
    ],
)
def test_a_number_is_judged_by_its_own_size_unless_it_is_rounding_error(value, response, status):
    assert number(value, response).status == status


def test_an_atol_alone_is_the_whole_tolerance():
    assert number("0.9991", "1", atol=0.00005).status == "incorrect"
    assert number("0.9991", "0.99914", atol=0.00005).status == "correct"
    assert number("0.9991", "1", atol=0.00005, rtol=0.005).status == "correct"
    assert number("100.1 - 100", "0.1", rtol=0).status == "correct"


@pytest.mark.parametrize(
    ("value", "response", "status"),
    [
        ("0.35 - 0.1225", "0.35 - 0.1225 = 0.2275", "correct"),
        ("0.2275", "0.2275 = 0.35", "invalid"),
        ("0.2275", "0.35 - 0.1225 = 0.2285", "invalid"),
        ("exp(-1)", "p = 1/e ≈ 0.37", "correct"),
        ("exp(-1)", "1/e = 1/2.718 = 0.368", "correct"),
        ("exp(-1)", "1/3 ≈ 0.37", "invalid"),
        ("2/3", "2/3 = 0.666", "correct"),
        ("14", "7 + 7 = 10", "invalid"),
        ("12345", "12345 ≈ 12000", "correct"),
        ("0.368", "46/125 * 100 = 36.8%", "correct"),
        ("36.8", "46/125 = 36.8%", "correct"),
        ("36.8", "36.8 percent", "correct"),
        ("40", "50% * 0.8", "incorrect"),
        ("0.5", "0.5%", "incorrect"),
        ("1.01", "about 1.01 nats", "correct"),
        ("1.01", "1.01 million", "incorrect"),
        ("3.5", "€3.50", "correct"),
        ("0", "sin 2pi", "correct"),
        ("3", "3 or 4", "invalid"),
    ],
)
def test_a_number_is_read_as_a_teacher_would(value, response, status):
    assert number(value, response).status == status


@pytest.mark.parametrize(
    ("response", "status"),
    [
        ("d = 45 m.", "correct"),
        ("4500 cm = 45 m", "correct"),
        ("45 mm", "incorrect"),
        ("45 cm", "incorrect"),
    ],
)
def test_another_unit_than_the_declared_one_is_not_ignored(response, status):
    assert number(45, response, unit="m").status == status


def test_the_last_link_counts_where_a_form_is_asked_for():
    assert number("17*23", "17*23 = 391", form="plain").status == "correct"
    assert integer("33", "32.6 ≈ 33 trees").status == "correct"
    assert integer("2970", "2,970 alerts").status == "correct"


@pytest.mark.parametrize(
    ("value", "response", "clue"),
    [
        ("0.3125", "0.319", "rounding too early"),
        ("0.9852 - 0.9649", "0.03", "rounding too early"),
        ("3 / (3 + 8)", "0.727", "swapped"),
        ("13 * 17 + 29", "221", "a term of 29 is left out"),
        ("0.3 * (1 - 0.15) * 7", "0.315", "complement"),
        ("1 / (1 / 3 + 1 / 7)", "0.476", "inverse"),
    ],
)
def test_a_near_miss_is_explained(value, response, clue):
    grade = number(value, response)
    assert grade.status == "incorrect"
    assert clue in grade.feedback


def test_a_slip_is_seldom_named_by_chance():
    guesses = [f"{0.05 * 1.013**n:.3g}" for n in range(230)]
    named = [g for g in guesses if "That is what" in number("0.3 * (1 - 0.15) + 2/13", g).feedback]
    assert 0 < len(named) < 0.05 * len(guesses)


@pytest.mark.parametrize(
    ("value", "expected"), [("photon(5e14)", 3.313e-19), ("leftover([0.1, 0.7, 0.3])", 0)]
)
def test_a_tiny_result_of_an_added_function_is_told_from_its_rounding_error(value, expected):
    added = {"photon": lambda f: 6.626e-34 * f, "leftover": lambda x: float((x - x.mean()).sum())}
    spec = SPECS.validate_python({"type": "number", "value": value})
    key = spec.resolve(Context(Scope({}, added)))
    assert key.expected() == pytest.approx(expected, rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("spec", "right", "wrong"),
    [
        ({"type": "number", "value": "3/7"}, ["0.429", "3/7", "42.9%"], ["0.571", "-3/7", "42.9"]),
        ({"type": "integer", "value": "2970"}, ["2970", "2,970", "99*30"], ["297", "2971"]),
        ({"type": "array", "value": "[3/7, 2]"}, ["[3/7, 2]", "0.429, 2"], ["[2, 3/7]", "3/7, 5"]),
    ],
)
def test_no_dressing_fails_a_right_answer_or_helps_a_wrong_one(spec, right, wrong):
    key, chance = resolve(spec), random.Random(0)
    before = ["", "= ", "about ", "w = ", "The answer is ", "so P(both) ≈ ", "Answer: "]
    after = ["", ".", " trees", " nats", " (rounded)", " # by symmetry", ", because it is fair"]
    for bare in (right + wrong) * 15:
        dressed = chance.choice(before) + bare + chance.choice(after)
        assert key.grade(dressed).score == key.grade(bare).score, dressed
