import numpy as np
import pytest

from tests.grading.keys import grader, resolve

array = grader("array")
VECTOR, MATRIX = "[0.75, 0, -2]", [[5, 1], [2, 7]]


@pytest.mark.parametrize(
    ("value", "response"),
    [
        (VECTOR, "[0.75, 0, -2]"),
        (VECTOR, "[ 0.75 -0.   -2.  ]"),
        (VECTOR, "3/4, 0, -2"),
        (VECTOR, "[0.75; 0; -2]"),
        (VECTOR, [0.75, 0, -2]),
        (VECTOR, ["3/4", "0", -2]),
        (VECTOR, [[0.75], [0], [-2]]),
        (MATRIX, "[5 1; 2 7]"),
        (MATRIX, repr(np.array(MATRIX))),
        (MATRIX, str(np.array(MATRIX))),
        (MATRIX, MATRIX),
        ("[4]", 4),
    ],
)
def test_arrays_are_read_as_people_and_programs_write_them(value, response):
    assert array(value, response).status == "correct"


@pytest.mark.parametrize(
    ("value", "response"),
    [
        (VECTOR, "[0.75, 0]"),
        (VECTOR, []),
        (VECTOR, [1, None, 3]),
        (VECTOR, [1, [2], 3]),
        (VECTOR, [0] * 100_000),
        (MATRIX, "5, 1, 2, 7"),
        (MATRIX, [[5, 1], [2]]),
        ("[[1, 2, 3], [4, 5, 6]]", "[1 4; 2 5; 3 6]"),
    ],
)
def test_a_wrong_shape_is_invalid(value, response):
    assert array(value, response).status == "invalid"


def test_each_entry_earns_its_share():
    grade = array(VECTOR, "[0.75, 0.3, -2]")
    assert (grade.status, grade.score, grade.marks) == ("partial", 2 / 3, [True, False, True])
    assert array(VECTOR, "9, 9, 9").status == "incorrect"


def test_a_tiny_entry_beside_a_large_one_is_still_checked():
    assert array("[1e6, 2e-6]", "[1e6, 3e-6]").marks == [True, False]


def test_each_entry_may_have_its_own_tolerance_with_its_edge_included():
    spec = {"rtol": 0, "atol": [0.1, 0.01]}
    assert array([0.7, 0.7], "0.8, 0.71", **spec).status == "correct"
    assert array([0.7, 0.7], "0.71, 0.8", **spec).marks == [True, False]


def test_entries_rounded_to_two_digits_are_never_marked_wrong():
    assert array("[2/7, 5/7]", "[0.29, 0.71]").status == "invalid"
    assert array("[2/7, 5/7]", "[0.29, 0.9]").marks == [True, False]
    assert array("[2/7, 5/7]", "[0.290, 0.710]").status == "incorrect"
    assert array("[2/7, 5/7]", "[0.29, 0.71]", rtol=0.001).status == "incorrect"


@pytest.mark.parametrize(
    ("value", "response", "clue"),
    [
        (MATRIX, "[5 2; 1 7]", "transpose"),
        (VECTOR, "-0.75, 0, 2", "sign"),
        (VECTOR, "5.25, 0, -14", "7 times"),
        (VECTOR, "0, -2, 0.75", "right places"),
    ],
)
def test_the_usual_slips_are_noticed(value, response, clue):
    assert clue in array(value, response).feedback


def test_a_trap_names_the_mistake_and_keeps_the_credit_for_right_entries():
    grade = array(VECTOR, "1, 0, -2", traps=[{"value": [1, 0, -2], "misconception": "rounded"}])
    assert (grade.misconception, grade.score) == ("rounded", 2 / 3)


@pytest.mark.parametrize(
    ("response", "score"),
    [
        ("8, 1, 4", 1),
        ("{4, 8, 1}", 1),
        ("1, 4", 2 / 3),
        ("4", 1 / 3),
        ("1, 4, 5", 2 / 3),
        ("1, 4, 8, 9", 2 / 3),
        ("4, 4, 4", 1 / 3),
        ("0, 1, 2, 3, 4, 5, 6, 7, 8", 0),
        ("[]", 0),
    ],
)
def test_a_set_is_graded_in_any_order_and_at_any_length(response, score):
    grade = array("[1, 4, 8]", response, ordered=False)
    assert grade.status != "invalid"
    assert grade.score == score


def test_a_set_may_be_empty():
    assert array([], "[]", ordered=False).status == "correct"
    assert array([], "[1]", ordered=False).status == "incorrect"


def test_members_with_overlapping_tolerances_are_paired_off_at_their_best():
    assert array([1, 2], "1.5, 0.5", ordered=False, rtol=0, atol=0.5).status == "correct"


def test_a_set_typed_with_decimal_commas_is_sent_back_rather_than_marked():
    assert array([0.5, 1.5], "0,5; 1,5", ordered=False).status == "invalid"


def test_the_members_of_an_unordered_matrix_are_its_rows():
    assert array(MATRIX, "[2 7; 5 1]", ordered=False).status == "correct"
    assert array(MATRIX, "[1 5; 2 7]", ordered=False).score == 0.5


def test_the_size_of_a_set_is_secret():
    small, large = (
        resolve({"type": "array", "value": v, "ordered": "false"}) for v in ([1], [1, 2])
    )
    assert small.public() == large.public()


def test_a_response_stands_for_an_array_of_the_references_shape():
    key = resolve({"type": "array", "value": "w"}, w=np.array([1.0, 2.0]))
    assert key.value_of("[3; 4]").tolist() == [3, 4]
    assert key.value_of("[3]") is None
    assert key.degenerate("0, 0")
    assert not key.degenerate("0, 1")


@pytest.mark.parametrize(
    ("value", "response", "marks"),
    [
        ("[497.79, 507.81]", "497.8, 507.8", [True, True]),
        ("[497.79, 507.81]", "498, 508", [True, True]),
        ("[497.79, 507.81]", "499, 506", [False, False]),
        ("[499.79, 501.2]", "500, 501", [True, True]),
        ("[7.77, 7.77]", "7.8, 7.75", [True, True]),
        ("[1.6e-19, 0]", "1.6e-19, 1.6e-19", [True, False]),
        ("[1.25, 0]", "1.25, 2.2e-16", [True, True]),
        ("[1e6 * (0.1 + 0.2 - 0.3), 2]", "0, 2", [True, True]),
    ],
)
def test_the_default_tolerance_tells_the_entries_apart(value, response, marks):
    assert array(value, response).marks == marks


@pytest.mark.parametrize(
    ("value", "response", "score"),
    [
        ("eye(4)", np.zeros((4, 4)).tolist(), 0),
        ("eye(2)", "1 1; 1 1", 0),
        ("eye(2)", "0 0; 0 0", 0),
        ("[0, 0, 3, 5]", "0, 0, 3, 9", 3 / 4 * 1 / 2),
        ("[0, 0, 3, 5]", "9, 0, 3, 5", 3 / 4),
        ("[2, 2, 2]", "2, 2, 9", 2 / 3),
    ],
)
def test_guessing_a_value_that_fills_half_of_it_earns_nothing(value, response, score):
    assert array(value, response).score == score
    assert array("[2, 2, 5]", "2, 2, 2", ordered=False).score == 0


@pytest.mark.parametrize(
    ("response", "status"),
    [
        ("b = 1/3, w = 2/3", "correct"),
        ("b = 1/3 = 0.33\nw = 2/3 = 0.67", "correct"),
        ("w2 = 2/3 and w1 = 1/3", "correct"),
        ("w2 = 1/3, w1 = 2/3", "incorrect"),
        ("[b, w] = [1, 2]/3 ≈ [0.33, 0.67]", "correct"),
        ("about 0.333 bits, 0.667 bits", "correct"),
        ("bias 0.333, variance 0.667", "correct"),
        ("half 0.333, 0.667", "invalid"),
        ("[1, 2]/3 = [0.3, 0.8]", "invalid"),
        ("1/3 or 2/3", "invalid"),
    ],
)
def test_labels_chains_and_nouns_are_read_around_entries(response, status):
    assert array("[1/3, 2/3]", response).status == status


def test_percentages_may_stand_for_entries_above_one():
    assert array("[30, 70]", "30%, 70%").status == "correct"
    assert array("[0.3, 0.7]", "0.3%, 0.7%").status == "incorrect"


def test_entries_that_are_close_are_put_down_to_rounding():
    assert "rounding too early" in array("[1/3, 2/3]", "0.340, 0.680").feedback
    assert "rounding" not in array("[1/3, 2/3]", "0.340, 0.9").feedback
