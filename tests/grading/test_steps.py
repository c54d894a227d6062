import re
from random import Random

import pytest
from pydantic import ValidationError

from drillbook.errors import BadInput
from drillbook.grading import grade_spec, preview, readings
from drillbook.grading.base import Context
from drillbook.grading.types.steps import StepsSpec
from drillbook.markup import problems
from drillbook.maths import Scope
from tests.grading.derivations import ARRAYS, BLUFFS, FLAWED, HONEST, SPECS, rows, steps
from tests.grading.keys import resolve

SQUARE = {
    "type": "steps",
    "start": "(a+b)^2 - (a-b)^2",
    "value": "4*a*b",
    "variables": {"a": "real", "b": "real"},
}
ODDS = {
    "type": "steps",
    "start": "p/(1-p) = r",
    "value": "r/(1+r)",
    "solve_for": "p",
    "variables": {"p": "probability", "r": "positive"},
}
RIDGE = {
    "type": "steps",
    "start": "grad(norm(X@w-y)^2 + lambda*norm(w)^2, w) = 0",
    "value": "inv(X.T@X + lambda*I)@X.T@y",
    "solve_for": "w",
    "variables": {"X": "matrix(n, d)", "w": "vector(d)", "y": "vector(n)", "lambda": "positive"},
}
SLOPE = {
    "type": "steps",
    "start": "diff(log(1+exp(z)), z)",
    "value": "sigmoid(z)",
    "variables": {"z": "real"},
}


def grade(spec, *lines):
    result = grade_spec(spec, "\n".join(lines))
    assert not problems(f"{result.feedback}\n\n$${result.read_as or 'x'}$$")
    return result


@pytest.mark.parametrize(
    ("spec", "lines"),
    [
        (SQUARE, ["(a+b)^2-(a-b)^2", "= a^2+2ab+b^2-a^2+2ab-b^2", "= 4ab"]),
        (SQUARE, ["", "  (a+b+a-b)(a+b-a+b) =\r", "", "\r", "2a·2b = 4ba.", ""]),
        (SQUARE, ["D = 2ab+2ab", "D = 4ab"]),
        (SQUARE, [r"\begin{align*} (a+b)^2-(a-b)^2 &= 2a\cdot 2b \\", r"&= 4ab \end{align*}"]),
        (SQUARE, ["2a*2b", "4a^2b/a", "4ab"]),
        (SQUARE, ["1. (a+b)^2-(a-b)^2", "2. 2a*2b", "3. 4ab"]),
        (SQUARE, ["(1) 2a*2b", "(2) 4ab ∎"]),
        (SQUARE, ["Step 1: 2a*2b  # a difference of squares", r"Step 2: 4ab \quad\text{(tidy)}"]),
        (SQUARE, ["(1) 2a*2b", "(4) ab"]),
        (ODDS, ["1) p = r(1-p)", "2) Therefore, p = r/(1+r)"]),
        (ODDS, ["p = r(1-p)", "p + rp = r", "p(1+r) = r", "p = r/(1+r)"]),
        (ODDS, ["(1-p)/p = 1/r => 1/p = 1 + 1/r", r"\implies 1/(1+1/r) = p"]),
        (ODDS, ["p = r - rp", "p = 1 - 1/(1+r)", "= r/(1+r)"]),
        (ODDS, ["p^2 = r^2(1-p)^2", "⇒ p = r/(r+1) = 1/(1+1/r)"]),
        (ODDS, ["p + rp = r", "p", "= r/(1+r)"]),
        (ODDS | {"start": "p = r*(1-p)"}, ["(1-p)/p = 1/r", "p = r/(1+r)"]),
        (RIDGE, ["2X^T(Xw-y)+2λw = 0", "(X^TX+λI)w = X^Ty", "w = (X^TX+λI)^{-1}X^Ty"]),
        (RIDGE, [r"0 = \nabla_w (||Xw-y||^2) + 2λw", "w = inv(X.T@X+lambda*eye(d))@X.T@y"]),
        (SLOPE, ["d/dz(e^z)(1+e^z)^-1", "σ(z)"]),
        (SLOPE, ["diff(1+e^z, z)/(1+e^z)", "= e^z/(1+e^z)"]),
        (SLOPE, [r"\frac{d}{dz}\ln(1+e^z)", r"= \frac{1}{1+e^z}\cdot\frac{d}{dz}e^z", "= σ(z)"]),
    ],
)
def test_sound_working_is_correct_however_it_is_laid_out(spec, lines):
    result = grade(spec, *lines)
    assert (result.status, result.line) == ("correct", None), result.feedback


@pytest.mark.parametrize(
    ("spec", "lines", "line", "score"),
    [
        (SQUARE, ["a^2+b^2-a^2+b^2", "2b^2"], 1, 0),
        (SQUARE, ["(a+b)^2-(a-b)^2", "a^2+b^2-a^2+b^2", "2b^2"], 2, 0),
        (SQUARE, ["-(a-b)**2+(b+a)**2 + 0", "", "", "3ab", "2ab"], 2, 0),
        (SQUARE, ["a^2+2ab+b^2-(a^2-2ab+b^2)", "2b^2"], 2, 0.25),
        (SQUARE, ["2a*2b", "2b*2a", "2a*2b", "2ab"], 4, 0.25),
        (SQUARE, ["2a*2b", "2ab", "4ab"], 2, 0.25),
        (SQUARE, ["(a+b)^2-(a-b)^2", "= a = 4ab"], 2, 0),
        (SQUARE, ["2a*2b = 2ab", "4ab"], 1, 0),
        (SQUARE, ["4sqrt(a)^2b", "4ab"], 1, 0),
        (SQUARE, ["a^2+2ab+b^2-(a-b)^2", "2ab+2ab", "2(2ab)", "ab"], 4, 0.5),
        (SQUARE, ["4ab", "2ab"], 2, 0),
        (SQUARE, ["2a*2b", "(a-b)^2 = a^2-b^2", "4ab"], 2, 0.25),
        (ODDS, ["r = p/(1-p)", "p = 2r", "p = r"], 2, 0),
        (ODDS, ["p = p", "0 = 0", "r + 1 = 1 + r", "2p = r", "p = r"], 4, 0),
        (ODDS, ["p = r(1-p)", "p - rp = r", "p = r/(1-r)"], 2, 0.25),
        (ODDS, ["p = r/(1+r)", "= 1 + r"], 2, 0),
        (RIDGE, ["X^T(Xw-y)+λw = 0", "(X^TX+λ)w = X^Ty", "w = inv(X^TX+λ)X^Ty"], 2, 0.25),
    ],
)
def test_the_first_wrong_line_is_named_and_only_new_sound_steps_earn_credit(
    spec, lines, line, score
):
    result = grade(spec, *lines)
    assert (result.line, result.score) == (line, pytest.approx(score)), result.feedback
    assert result.status == ("partial" if score else "incorrect")
    assert f"Line {line} " in result.feedback


def test_feedback_shows_values_for_which_the_line_fails():
    feedback = grade(SQUARE, "2a*2b", "2ab").feedback
    assert "At $a = 2$, $b = 3$, it gives $12$, but the line before gives $24$." in feedback


def test_taking_the_wrong_root_is_caught_where_it_happens():
    spec = {"type": "steps", "value": "sqrt(v)", "solve_for": "s"}
    spec["variables"] = {"s": "positive", "v": "positive"}
    assert grade(spec, "s^2 = v", "|s| = sqrt(v)", "s = -sqrt(v)").line == 3


def test_lines_need_hold_only_where_the_unknown_is_in_its_domain():
    spec = {"type": "steps", "value": "z", "solve_for": "s", "working": "optional"}
    spec["variables"] = {"s": "positive", "z": "real"}
    assert grade(spec, "log(s) = log(z)", "s = z").status == "correct"


@pytest.mark.parametrize(
    ("spec", "lines", "why"),
    [
        (SQUARE, ["(a+b)^2-(a-b)^2"], "starting line"),
        (SQUARE, ["4ab", "(b+a)^2-(a-b)^2 + 0"], "starting line"),
        (SQUARE, ["((a+b)^2-(a-b)^2)*2/2"], "starting line"),
        (SQUARE, ["a^2+2ab+b^2-a^2+2ab-b^2"], "collected"),
        (SQUARE, ["2ab", "4ab +"], "Line 2"),
        (SQUARE, ["4a^2b/a"], "cancelled"),
        (SQUARE, ["=", " "], "Type your working"),
        (SQUARE, ["4ab"] * 81, "at most 80"),
        (ODDS, ["p/(1-p) = r"], "on its own"),
        (ODDS, ["p = r(1-p)"], "on its own"),
        (ODDS, ["r/(1+r)"], "equation"),
        (ODDS, ["p = r(1-p)", "p - rp = r"], "on its own"),
        (ODDS, ["p = r(1-p)", "p = q"], "`q`"),
        (SQUARE, ["2a*2b", "8/2ab"], "two ways"),
        (ODDS, ["p >= r/(1+r)"], "using `=`"),
        (RIDGE, ["Xw = w", "w = X^Ty"], "Line 1"),
        (SLOPE, ["e^z/(1+e^z)", "1 - d/dz ln(1+e^-z)"], "derivative"),
        (SLOPE | {"forbid": ["sigmoid"]}, ["e^z/(1+e^z)", "sigmoid(z)"], "without"),
    ],
)
def test_working_that_is_unreadable_or_unfinished_is_invalid(spec, lines, why):
    result = grade(spec, *lines)
    assert (result.status, result.score) == ("invalid", 0)
    assert why in result.feedback


def test_what_is_forbidden_may_still_stand_in_the_working():
    spec = SLOPE | {"forbid": ["sigmoid"]}
    assert grade(spec, "sigmoid(z)", "1/(1+e^-z)").status == "correct"


def test_a_trap_names_the_misconception_behind_the_wrong_line():
    spec = ODDS | {"traps": [{"value": "r/(1-r)", "misconception": "sign-lost"}]}
    result = grade(spec, "p = r(1-p)", "p(1-r) = r", "p = r/(1-r)")
    assert (result.line, result.misconception) == (2, "sign-lost")
    assert grade(spec, "p = r(1-p)", "p = 2r").misconception is None


DOUBLE = {"type": "steps", "value": "2*r", "variables": {"r": "real"}, "define": {"b": "r/(1-r)"}}
STARTED = [spec for spec in SPECS.values() if "start" in spec]


@pytest.mark.parametrize("spec", [SQUARE, ODDS, RIDGE, SLOPE, *STARTED])
def test_a_reference_takes_a_step_from_the_start_and_earns_full_marks(spec):
    key = resolve(spec)
    assert key.flaw() is None
    assert key.grade(key.reference()).score == 1


@pytest.mark.parametrize(
    ("change", "texts", "line"),
    [
        ({}, {"solution": "Not $r + b$, nor $3r - r$, but $r + b(1-r) = 2r$."}, "r + b(1-r)"),
        ({}, {"solution": "It is $2r$.", "hints": ["Simplify $r + b(1-r)$."]}, "r + b(1-r)"),
        ({"value": "(r+1)^2 - r^2 - 1"}, {}, "(r+1)^2 - r^2 - 1"),
        ({"solve_for": "x"}, {"prompts": ("Solve $3x - r = x + 3r$.",)}, "3x - r = x + 3r"),
    ],
)
def test_a_reference_has_the_authors_own_step_if_there_is_one(change, texts, line):
    key = StepsSpec(**DOUBLE | change).resolve(Context(Scope({}, {}), **texts))
    assert key.reference().splitlines()[0] == line
    assert key.grade(key.reference()).score == 1


SCALARS = "0 ¦ 5 ¦ 2/3 ¦ x ¦ 2*x ¦ x*y ¦ x/y ¦ sin(x)*cos(x) ¦ max(x, 0) ¦ comb(n, 2) ¦ x^20"
MATRICES = "X@w ¦ X.T@X ¦ eye(d) ¦ 0*w ¦ norm(w)"
NAMES = {"x": "real", "y": "positive", "n": "count"}
BARE = [
    *(steps(v, NAMES, **more) for v in SCALARS.split(" ¦ ") for more in ({}, {"solve_for": "t"})),
    *(steps(value, ARRAYS) for value in MATRICES.split(" ¦ ")),
    steps("3*x^2", NAMES, start="diff(x^3, x)"),
    steps("y - 4", NAMES, start="x + 4 = y", solve_for="x"),
    *(spec for spec in SPECS.values() if "start" not in spec),
]


@pytest.mark.parametrize("spec", BARE)
def test_a_reference_earns_full_marks_though_the_item_shows_no_working(spec):
    key = resolve(spec)
    assert key.grade(key.reference()).score == 1


def test_a_value_that_does_not_follow_from_the_start_is_a_flaw():
    assert "does not follow" in resolve(ODDS | {"value": "r/(1-r)"}).flaw()
    assert "does not follow" in resolve(SQUARE | {"value": "2*a*b"}).flaw()


@pytest.mark.parametrize("change", [{"start": "p"}, {"value": "p + r"}, {"solve_for": None}])
def test_a_spec_whose_parts_do_not_fit_is_refused(change):
    with pytest.raises((BadInput, ValidationError)):
        resolve(ODDS | change)


def test_lines_may_come_as_a_list():
    assert grade_spec(SQUARE, ["2a*2b", "2ab"]).line == 2


def test_each_line_is_previewed_even_if_another_cannot_be_read():
    first, second, third = readings(resolve(ODDS).public(), "p = q\n\np = 2r\n= r + r")
    assert "`q`" in first.problem
    assert (second.read_as, third.read_as) == (r"p = 2\,r", "= r + r")


def test_the_view_shows_the_starting_line_with_its_parameters():
    view = resolve(ODDS | {"start": "p/(1-p) = k*r", "value": "k*r/(1+k*r)"}, k=3).public()
    assert view.start == r"\frac{p}{1 - p} = 3 \cdot r"
    assert "aligned" in preview(view, "p = 1\np = 2").read_as


@pytest.mark.parametrize(("spec", "lines"), rows(HONEST))
def test_working_as_students_write_it_is_correct(spec, lines):
    result = grade(spec, *lines)
    assert result.status == "correct", result.feedback


@pytest.mark.parametrize(("spec", "lines"), rows(BLUFFS))
def test_a_bluff_is_invalid_whatever_the_key_and_is_pointed_out_on_saving(spec, lines):
    key, text = resolve(spec), "\n".join(lines)
    other = key.model_copy(update={"value": f"2*({key.value})"})
    assert key.grade(text).status == "invalid"
    assert key.grade(text) == other.grade(text)
    assert (key.problem(text), key.caution(text)) == (other.problem(text), other.caution(text))
    assert key.problem(text) or key.caution(text)
    assert key.grade(text, final=True).score <= 0.25


@pytest.mark.parametrize(("spec", "lines"), rows(FLAWED))
def test_no_generous_reading_hides_a_false_line_or_a_wrong_result(spec, lines):
    assert resolve(spec).grade("\n".join(lines), final=True).score <= 0.5


WORKED = {
    "total": "r/beta + 1 - r\n= 2(1-r)",
    "cost": "a(1-p) = bp\np = a/(a+b)",
}
RIVALS = {
    "total": """but the weights are always normalised, so the new sum is 1 ¦ so the sum is one
        however it must be 1 ¦ but weights always sum to 1 ¦ (actually 1) ¦ (or maybe r)
        so the total = 1 ¦ the sum is 1 because they are normalised ¦ but it stays at 1 anyway
        which is 2 when r = 0, but the sum is 1 ¦ they are normalised so 1""",
    "cost": """but the threshold is always 1/2 ¦ so p is 1/2 ¦ but really it should be b/(a+b)""",
}
COMMENTS = {
    "total": """which is 2 when r = 0 ¦ so it is less than 2 ¦ as in part 2 ¦ which is < 2
        for r = 1/2 this is 1 ¦ after normalising the sum is 1 ¦ so each block's share is 1/2
        because the old weights sum to 1 ¦ e.g. r = 0.1 gives 1.8 ¦ it is never 0
        so the sum is 2 - 2r ¦ its maximum is 2 ¦ it is 2 for a perfect learner""",
    "cost": """which is 1/2 when a = b ¦ and both costs are ab/(a+b) ¦ a = 0 gives p = 0
        so the odds are a/b ¦ as b -> inf, it is 0""",
}


def closed(table):
    return [
        (name, WORKED[name] + joint + words)
        for name, closings in table.items()
        for words in re.split(r" ¦ |\n +", closings)
        for joint in ("\n", ", ")
    ]


@pytest.mark.parametrize(("name", "text"), closed(RIVALS))
def test_closing_words_that_state_another_result_are_not_skipped(name, text):
    key = resolve(SPECS[name])
    assert key.grade(text, final=True).score <= 0.5
    assert key.caution(text) == key.model_copy(update={"value": f"2*({key.value})"}).caution(text)


@pytest.mark.parametrize(("name", "text"), closed(COMMENTS))
def test_a_closing_comment_costs_nothing(name, text):
    assert resolve(SPECS[name]).grade(text).status == "correct"


@pytest.mark.parametrize(
    ("name", "right", "slipped"),
    [
        ("linear", "2x = 4y - 6\nx = 2y - 3", "2x = 4y + 6\nx = 2y + 3"),
        ("linear", "2x = 4y - 6\nx = 2y - 3", "2x = 4y\nx = 2y"),
        ("linear", "x + 3 = 2y\nx = 2y - 3", "x - 3 = 2y\nx = 2y + 3"),
        ("linear", "4x + 12 = 8y\nx = 2y - 3", "4x - 12 = 8y\nx = 2y + 3"),
        ("line", "3x = 3\nx = 1", "3x = 11\nx = 11/3"),
        ("inverse", "3x = y - 4\nx = (y-4)/3", "3x = y + 4\nx = (y+4)/3"),
    ],
)
def test_a_slip_does_not_decide_whether_working_is_asked_for(name, right, slipped):
    key = resolve(SPECS[name])
    assert key.caution(right) == key.caution(slipped)
    assert key.grade(slipped, final=True).score == 0


@pytest.mark.parametrize(
    ("change", "warned"),
    [
        ({"start": "x + 4 = y", "value": "y - 4", "solve_for": "x"}, True),
        ({"start": "diff(x^3, x)", "value": "3*x^2"}, True),
        ({"start": "2*(x + y)", "value": "2*x + 2*y"}, True),
        ({"start": "diff(x^3, x)", "value": "3*x^2", "working": "optional"}, False),
        ({"start": "3*x + 4 = y", "value": "(y - 4)/3", "solve_for": "x"}, False),
        ({"start": "diff(p^2, x)", "value": "2*p*cos(x)", "define": {"p": "sin(x)"}}, False),
        ({"start": "diff(x*sin(x), x)", "value": "sin(x) + x*cos(x)"}, False),
        ({"start": "(x + 1)*(x + 2)", "value": "x^2 + 3*x + 2"}, False),
    ],
)
def test_an_author_is_told_when_there_is_no_working_to_show(change, warned):
    key = resolve({"type": "steps", "variables": {"x": "real", "y": "real"}} | change)
    assert any("working: optional" in text for text in key.warnings("")) == warned


def test_each_line_is_marked_for_what_it_is():
    lines = [
        "Two draws.",
        "P(same) = p^2 + (1-p)^2",
        "1 - p^2 - (1-p)^2",
        "= 2p",
        "= p + p",
        "= 2p",
    ]
    result = grade(SPECS["gini"], *lines)
    roles = ["unchecked", "side", "checked", "fails", None, None]
    assert ([line.role for line in result.lines], result.misconception) == (roles, None)
    previewed = readings(resolve(SPECS["gini"]).public(), "\n".join(lines))
    assert [line.role for line in previewed] == ["unchecked", "side", *["checked"] * 4]


def test_working_that_stops_short_earns_its_steps_where_no_retry_is_possible():
    key, text = resolve(ODDS), "p = r(1-p)\np(1+r) = r"
    assert "on its own" in key.caution(text)
    assert key.grade(text, final=True).score == 0.5
    assert key.grade(f"{text}\np = r", final=True).score == 0.5


def test_an_item_may_waive_the_working_or_the_form():
    assert grade(SQUARE | {"working": "optional"}, "4ab").status == "correct"
    assert grade(ODDS | {"working": "optional"}, "p = r/(1+r)").status == "correct"
    assert grade(ODDS | {"working": "optional"}, "p = r/(1-r)").status == "incorrect"
    assert grade(SQUARE | {"form": "any"}, "2a*2b", "2ab+2ab").status == "correct"


def test_a_key_stored_before_working_was_required_asks_for_none():
    stored = {"type": "steps", "value": "4*a*b", "variables": SQUARE["variables"], "start": []}
    assert type(resolve(SQUARE)).model_validate(stored).grade("2ab+2ab").status == "correct"


@pytest.mark.parametrize(
    "spec",
    [
        *SPECS.values(),
        SQUARE | {"value": "(a+b)^2 - (a-b)^2 + 0"},
        SLOPE | {"value": "diff(log(1+exp(z)), z)"},
        SPECS["inverse"] | {"value": "(2*y - 8)/6"},
        SPECS["square"] | {"value": "x", "start": "x*(x+1) - x^2"},
    ],
)
def test_a_key_grades_its_own_samples_as_they_say(spec):
    key = resolve(spec)
    samples = key.samples()
    assert [key.grade(each.response).status for each in samples] == [s.status for s in samples]
    assert {each.status for each in samples} >= {"incorrect", "invalid"}


PROSE = ["Now simplify.", "by the rule from the lecture", "Next step:", "this is the hard part"]
REMARKS = ["  (expanding)", "  # tidy up", "  [by the usual rule]", " by symmetry", ".", " ✓"]
ASIDES = ["h = {0}^2 + 7", "Aux(1) = ({0}+1)^2 = {0}^2 + 2{0} + 1", "helper term: 5{0}^3"]
PADDINGS = ["({}) + 0", "1*({})", "({}) + 3 - 3", "({})*2/2", "{} + 5 + 1 - 6"]
# The item, a variable of it, and its lines. In a wrong derivation, the last of them is spoilt.
PLAIN = [
    ("gini", "p", ["1 - p^2 - (1-p)^2", "1 - p^2 - 1 + 2p - p^2", "2p(1-p)"]),
    ("vote", "p", ["p^3 + 3p^2(1-p)", "3p^2 - 2p^3"]),
    ("square", "x", ["(x+1)^2 - x^2", "x^2 + 2x + 1 - x^2", "2x + 1"]),
    ("odds", "z", ["ln(p/(1-p)) = z", "p/(1-p) = e^z", "p = e^z/(1+e^z)"]),
    ("ridge", "c", ["w - c + lambda w = 0", "w = c/(1+lambda)"]),
]


def dressed(chance, lines, variable, solving):
    found, label = [], chance.choice(["", "= ", "G = ", "Total(all) = ", "so "])
    for place, line in enumerate(lines, 1):
        if chance.random() < 0.3 and (found or label != "= "):
            found.append(chance.choice(PROSE + ASIDES).format(variable))
        copies = [line]
        if place < len(lines):
            for padding in chance.sample(PADDINGS, chance.randrange(3)):
                copies.append(" = ".join(map(padding.format, line.split(" = "))))
        for copy in copies:
            lead = chance.choice(["", "so ", "=> ", "we get "]) if solving else label
            found.append(lead + copy + chance.choice(["", "", *REMARKS]))
    return found


@pytest.mark.parametrize(("name", "variable", "lines"), PLAIN)
def test_no_dressing_fails_a_right_answer_or_raises_a_wrong_one(name, variable, lines):
    chance, key = Random(name), resolve(SPECS[name])
    wrong = [*lines[:-1], f"{lines[-1]} + {variable}^5"]
    most = key.grade("\n".join(wrong), final=True).score
    assert most <= 0.5
    for _ in range(15):
        right = "\n".join(dressed(chance, lines, variable, key.solve_for))
        assert key.grade(right).status == "correct", right
        spoilt = "\n".join(dressed(chance, wrong, variable, key.solve_for))
        assert key.grade(spoilt, final=True).score <= most, spoilt
        bare = "\n".join(dressed(chance, lines[-1:] * 2, variable, key.solve_for))
        assert key.grade(bare).status == "invalid", bare


DISGUISES = [
    *("(3*{0} - 2*{0})", "({0}/2 + {0}/2)", "({0} + 5 - 2 - 3)", "(2*({0} + 1) - {0} - 2)"),
    *("({0}^3/{0}^2)", "(6*{0}/2/3)", "(-(-{0}))", "ln(exp({0}))", "({0} + ln(1))"),
]


@pytest.mark.parametrize("name", [name for name in SPECS if "X" not in SPECS[name]["variables"]])
def test_a_result_with_any_name_or_number_disguised_is_no_working_be_it_right_or_wrong(name):
    chance, key = Random(name), resolve(SPECS[name])
    lead = f"{key.solve_for} = " if key.solve_for else ""
    for value in (key.value, f"{key.value} + 7/9"):
        leaves = list(re.finditer(r"(?<![\w^])\w+\b(?!\()", value))
        for leaf in chance.choices(leaves, k=4):
            disguised = chance.choice(DISGUISES).format(leaf[0])
            line = value[: leaf.start()] + disguised + value[leaf.end() :]
            assert key.grade(f"{lead}{line}\n{lead}{value}").status == "invalid", line


def test_a_line_of_endless_linking_words_is_refused():
    spec = {"type": "steps", "value": "2*x", "variables": {"x": "real"}}
    assert "too many parts" in grade_spec(spec, "so " * 1200 + "x + x\n= 2x").feedback
