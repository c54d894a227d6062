"""One value, in the words and chains that students put round it (model-labelled)."""

import pytest

from drillbook.grading import Context, grade_spec, preview
from drillbook.maths import ARRAY_FUNCTIONS, Scope
from tests.grading.keys import SPECS


def status(value, response):
    return grade_spec({"type": "number", "value": value}, response).status


@pytest.mark.parametrize(
    ("value", "response"),
    [
        ("0.35", "e = 0.2 + 0.15 = 0.35"),
        ("7/13", "β = e/(1-e) = 0.35/0.65 ≈ 0.538"),
        ("log(13/7)", "ln((1-e)/e) = ln((1-0.35)/0.35) = 0.619"),
        ("0.65", "1 - r = 1 - 0.35 = 0.65"),
        ("0.42", "2p(1-p) = 2*0.3*(1-0.3) = 0.42"),
        ("exp(1)", "e ≈ 2.7"),
        ("0.4", "recall 2/5"),
        ("0.619", "ln(1/β) = 0.619"),
        ("0.25", "w/Z = 0.25"),
        ("0.5", "r/(2r) = 0.5"),
        ("0.6", "3 out of 5"),
        ("3", "3 out of 5"),
        ("8", "8 of the 12"),
        ("0.6", "3 of the 5 positives"),
        ("3", "3 trees vote for class 1"),
        ("0.764", "+0.764, so class +1"),
        ("0.106", "2 x 0.94 x 0.0564 = 0.106"),
        ("0.106", "2(p-y)p(1-p) = 2 × 0.94 × 0.94 × 0.06 = 0.106"),
        ("4.5", "split at 4.5"),
        ("0.03", "I would take 0.03"),
        ("5", "5 = 2 (bias²) + 3 (noise)"),
        ("-40", "-40, so replacing is cheaper"),
    ],
)
def test_the_value_is_found_and_only_that_value_passes(value, response):
    assert status(value, response) == "correct"
    assert status(f"2*({value})", response) == "incorrect"


@pytest.mark.parametrize(
    ("value", "response"),
    [
        ("6", "2x = 6"),
        ("26", "2x = 26"),
        ("6", "2x = 7 - 1 = 6"),
        ("1", "1 out of 5"),
        ("1", "5 out of 5"),
        ("3", "3 out of 5 or 4"),
        ("3", "3 out of 5 thousand"),
        ("3", "3 out of 5 are not"),
        ("0.04", "4α = 0.04"),
        ("3", "ln(x/2) = 3"),
        ("0.401", "p = 0.3, p = 0.401"),
        ("6", "2x + 3y = 6"),
        ("0.5", "1/e = 0.5"),
        ("3", "3, so double that"),
        ("3", "3, so zero"),
        ("5", "2 (million) + 3"),
        ("5", "2 (squared) + 3"),
        ("3", "x = 4 and y = 3"),
        ("3", "3 (might be 4)"),
        ("3", "it could be 4 but it could be 3"),
    ],
)
def test_an_equation_or_a_value_that_is_then_changed_is_refused(value, response):
    assert status(value, response) == "invalid"


def test_a_formula_may_be_worked_out_from_one_with_a_constant_of_the_question():
    spec = {"type": "expression", "value": "w/(2*r)"}
    spec["variables"] = {"w": "probability", "r": "probability"}
    assert grade_spec(spec, "(w/beta)/(2(1-r)) = w/(2r)").status == "correct"
    assert grade_spec(spec, "w/Z = w/(2r)").status == "correct"
    assert grade_spec(spec, "2x = w/(2r)").status == "invalid"


@pytest.mark.parametrize("response", ["before: 17.5; after: 14.35", "old=17.5 new=14.35"])
def test_each_entry_of_an_array_may_have_a_heading(response):
    assert grade_spec({"type": "array", "value": "[17.5, 14.35]"}, response).status == "correct"
    assert grade_spec({"type": "array", "value": "[14.35, 17.5]"}, response).score == 0


@pytest.mark.parametrize(
    ("value", "response", "expected"),
    [
        ("(2*m+1-f)^2+4*v", "B = 2m+1-f; V = 4v; B^2+V = (2m+1-f)^2+4v", "correct"),
        ("(2*m+1-f)^2+4*v", "B = 2m-f; V = 4v; B^2+V = (2m-f)^2+4v", "incorrect"),
        ("(2*m+1-f)^2+4*v", "A = (2m+1-f)^2; V = 4v; A+V = (2m+1-f)^2+4v", "invalid"),
        ("0.2*m^2+0.8*m", "A = 0.2m^2; B = 0.8m; A+B = 0.2m^2+0.8m", "invalid"),
    ],
)
def test_named_pieces_are_working_unless_they_only_cut_up_the_result(value, response, expected):
    spec = {"type": "steps", "value": value, "form": "any"}
    spec["variables"] = {"m": "real", "f": "real", "v": "positive"}
    assert grade_spec(spec, response.replace("; ", "\n")).status == expected


PROBABILITY = "After one round, what probability does the model give the row?"
FALL = "By how much does the error fall?"
CHANGE = "By how much does $y$ change?"
RECALL = "What is the recall at the lowest $t$ that they can cope with?"
CANDIDATE = "Which candidate do you choose?"
VARIANCE = "What is the variance of their mean?"
BOTH = "Give the precision before and after the change."


def asked(prompt, value, kind=None):
    spec = SPECS.validate_python(
        {"type": kind or ("array" if "[" in value else "number"), "value": value}
    )
    return spec.resolve(Context(Scope({}, ARRAY_FUNCTIONS), prompts=(prompt,)))


def each(table):
    return [(prompt, value, text) for prompt, value, texts in table for text in texts.split(" ¦ ")]


RIGHT = [
    (PROBABILITY, "0.401", "F = -0.4, p = 0.401 ¦ F = -0.4\np = 0.401 ¦ F = -0.4 gives 0.401"),
    (PROBABILITY, "0.401", "0.401 at F = -0.4 ¦ At F = -0.4: 0.401 ¦ p = 0.401 (half the rows)"),
    (PROBABILITY, "0.401", "0.401 (40.1%) ¦ 0.401 or 40.1% ¦ 0.401, i.e. about 40% ¦ a 40.1% risk"),
    (PROBABILITY, "0.401", "The logit is -0.4. The probability is 0.401. ¦ 0.401, so class 0"),
    (RECALL, "0.4", "t = 0.6, recall = 0.4 ¦ recall = 0.4, t = 0.6 ¦ recall = 2/5 at t = 0.6"),
    (RECALL, "0.4", "2 out of 5 = 0.4 ¦ 0.4 (2 of 5) ¦ 2 of 5 found, so 0.4 ¦ 2 divided by 5"),
    (CANDIDATE, "0.2", "t = 0.2, cost 5 ¦ t = 0.2, cost = 5 ¦ cost 5 at t = 0.2 ¦ I'd choose 0.2"),
    (VARIANCE, "2.5", "variance = 4, variance of the mean = 2.5 ¦ the mean for M = 4 is 2.5"),
    (FALL, "3", "falls by 3 ¦ 3 lower ¦ a drop of 3 ¦ three"),
    (FALL, "-3", "rises by 3 ¦ 3 higher"),
    (CHANGE, "-3", "falls by 3 ¦ a decrease of 3 ¦ -3 (a decrease)"),
    ("At which $\\alpha$ do they tie?", "0.01", "4α = 0.04, α = 0.01 ¦ they tie at α = 0.01"),
    ("What is A's vote divided by B's?", "6", "6x ¦ 6 times larger ¦ A = 3, B = 0.5, A/B = 6"),
    ("Solve $x + y = 7$ for $x$.", "3", "x = 3 and y = 4 ¦ y = 4, x = 3 ¦ X = 3"),
    ("What is the value of $p$?", "0.4", "1 - p = 0.6, so p = 0.4 ¦ p = 1 - q = 0.4 ¦ x = 0.4"),
    ("What does it predict at $x = 4$?", "3", "x = 4, y = 3"),
    ("What is the logit at $z = 4$?", "16", "z^3/4 = 16"),
    ("It cracks after $x$ thousand cycles. At which $x$?", "14", "14 thousand cycles"),
    (BOTH, "[1/2, 3/5]", "1/2 -> 3/5 ¦ after 0.6, before 0.5 ¦ [0.5, 0.6], so it rises"),
    (
        "Give $[TP, FP, FN]$.",
        "[2, 1, 3]",
        "TP=2, FN=3, FP=1 ¦ 2 TP, 1 FP, 3 FN ¦ t = 0.5, [2, 1, 3]",
    ),
    ("Give the weights.", "[2, -1]", "c/1.75 = [2, -1] ¦ c = [3.5, -1.75], w = [2, -1]"),
]
# Each holds the key's number, but does not give it as the answer.
WRONG = [
    (PROBABILITY, "0.401", "p = 0.599 at F = 0.401 ¦ q = 0.401, p = 0.599 ¦ 0.401, so 0.599"),
    (PROBABILITY, "0.401", "0.401 for the left, 0.599 for the right ¦ 0.401, actually 0.599"),
    (PROBABILITY, "0.401", "0.401, then take the complement ¦ 0.401 from 1 ¦ anything but 0.401"),
    (PROBABILITY, "0.401", "0.401 (0.599) ¦ 0.401. I mean 0.599 ¦ sigmoid of 0.401"),
    (RECALL, "0.4", "recall = 0.6, t = 0.4 ¦ recall = 0.6, precision = 0.4"),
    (CANDIDATE, "0.2", "t = 5, cost 0.2 ¦ threshold = 5 with cost = 0.2"),
    (VARIANCE, "2.5", "variance = 2.5, so σ²/M = 0.625 ¦ 2.5 over four ¦ 2.5, plus the noise"),
    (VARIANCE, "2.5", "2.5 since sd = 1.6, so the variance is 6.25 ¦ 2.5x + 1 ¦ e to the 2.5"),
    ("What is the value of $p$?", "0.4", "1 - p = 0.4 ¦ 1 - p is 0.4 ¦ q = 0.4 ¦ p^2 = 0.4"),
    ("Given $q$, determine $p$.", "0.4", "1 - p = 0.4 ¦ p = 0.6, so 1 - p = 0.4"),
    ("Solve $x + y = 7$ for $x$.", "3", "x = 4 and y = 3 ¦ y = 3"),
    (RECALL, "0.4", "precision = 0.4 ¦ the precision is 0.4 ¦ 1 - recall = 0.4"),
    (FALL, "3", "rises by 3 ¦ it goes up 3"),
    (CHANGE, "3", "falls by 3"),
    (BOTH, "[1/2, 3/5]", "after 0.5, before 0.6 ¦ [0.5, 0.6] reversed ¦ [0.1, 0.2], [0.5, 0.6]"),
    ("Give [left, right].", "[-9, 6]", "R = -9, L = 6"),
]


@pytest.mark.parametrize(("prompt", "value", "response"), each(RIGHT))
def test_the_result_is_found_among_working_and_asides(prompt, value, response):
    assert asked(prompt, value).grade(response).status == "correct"
    assert asked(prompt, f"3*({value})").grade(response).status == "incorrect"


@pytest.mark.parametrize(("prompt", "value", "response"), each(WRONG))
def test_a_number_that_is_only_mentioned_earns_nothing(prompt, value, response):
    key, other = asked(prompt, value), asked(prompt, f"3*({value})")
    assert key.grade(response).score == 0
    refused = bool(preview(key.public(), response).problem)
    assert refused == bool(key.problem(response)) == bool(other.problem(response))


@pytest.mark.parametrize(
    ("value", "response"), [("3", "3 of the 5 trees"), ("0", "none"), ("1", "exactly one row")]
)
def test_a_count_may_be_put_in_words(value, response):
    assert asked("How many?", value, "integer").grade(response).status == "correct"


def test_the_view_holds_the_question_but_none_of_its_placeholders():
    key = asked("A table: <<secret>>. What is the error at <<secret>>?", "1")
    assert key.public().asked == "What is the error at ?"


def test_the_preview_knows_the_shape_that_a_formula_must_have():
    spec = {"type": "expression", "value": "2*w", "variables": {"w": "vector(d)"}}
    key = SPECS.validate_python(spec).resolve(Context(Scope({}, ARRAY_FUNCTIONS)))
    assert preview(key.public(), "sum(w)").problem == key.problem("sum(w)") is not None
    assert not preview(key.public(), "3w").problem


@pytest.mark.parametrize(
    ("response", "expected"),
    [
        ("ln(p / (1 - p))", "correct"),
        ("log odds, ln(p/(1-p))", "correct"),
        ("ln(p / (1 + p))", "incorrect"),
        ("log odds, probability", "incorrect"),
    ],
)
def test_text_may_be_spaced_or_glossed(response, expected):
    spec = {"type": "text", "accept": ["log odds", "ln(p/(1-p))"]}
    assert grade_spec(spec, response).status == expected
