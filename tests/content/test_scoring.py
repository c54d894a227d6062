import pytest

from drillbook.content import Variant, draw, grade_variant, parse_item, redraw
from drillbook.errors import BadInput
from tests.content.items import THRESHOLD, item


def graded(later, first, second, *, value="3 / 8", kind="number"):
    subject = item(f"""
        prompt: Two steps.
        parts:
          - id: p
            answer: {{type: {kind}, value: {value}}}
          - id: q
            weight: 3
            answer:
              type: number
              value: {later}
              traps: [{{value: 50 * p + 3, misconception: stray-term}}]
    """)
    variant = Variant.load(draw(subject, 0).dump())
    return grade_variant(subject, variant, {"p": first, "q": second})


def test_one_slip_costs_one_part_and_the_feedback_says_so():
    result = graded("p * (1 - p)", "0.2", "0.16")
    assert (result.status, result.score) == ("partial", 0.75)
    assert "follows from your earlier answer" in result.parts["q"].feedback


def test_the_true_value_is_right_after_a_slip():
    assert graded("p * (1 - p)", "0.2", "15/64").parts["q"].status == "correct"


def test_a_second_slip_costs_the_second_part():
    assert graded("p * (1 - p)", "0.2", "0.8").score == 0


def test_a_trap_is_recognised_on_the_learners_own_numbers():
    assert graded("p * (1 - p)", "0.2", "13").parts["q"].misconception == "stray-term"


def test_working_from_a_rounded_right_answer_is_right():
    result = graded("1000 * p - 330", "0.333", "3", value="1 / 3")
    assert (result.status, result.score) == ("correct", 1)


@pytest.mark.parametrize(
    ("later", "first", "second"),
    [
        ("7 * p", "0", "0"),
        ("7 * p + 2", "0", "2"),
        ("7 * p", "1", "7"),
        ("p * (1 - p)", "1", "0"),
        ("1 / (1 + p) + 2", "1e30", "2"),
        ("sigmoid(p)", "50", "1"),
        ("max(p, 2)", "17", "17"),
        ("log(p)", "-2", "0.693"),
    ],
)
def test_a_degenerate_first_answer_does_not_make_the_rest_free(later, first, second):
    assert graded(later, first, second).score == 0


def test_a_count_that_is_off_by_one_is_followed():
    assert graded("p / 8", "1", "0.125", value="2", kind="integer").score == 0.75


def test_an_array_is_followed():
    subject = item("""
        prompt: Two steps.
        parts:
          - {id: w, answer: {type: array, value: [3, 4]}}
          - {id: size, answer: {type: number, value: norm(w)}}
    """)
    assert grade_variant(subject, draw(subject, 0), {"w": "[5, 12]", "size": "13"}).score == 0.5


def test_a_slip_is_followed_into_a_formula():
    subject = item("""
        prompt: Two steps.
        parts:
          - {id: slope, answer: {type: integer, value: 3}}
          - {id: line, answer: {type: expression, value: slope * x + 2, variables: {x: real}}}
    """)
    variant = draw(subject, 0)
    assert grade_variant(subject, variant, {"slope": "5", "line": "5x + 2"}).score == 0.5
    assert grade_variant(subject, variant, {"slope": "0", "line": "2"}).score == 0


@pytest.mark.parametrize(("value", "score"), [("a", 0.5), ("a + 1", 0)])
def test_a_parameter_keeps_its_name_unless_the_part_asks_for_it(value, score):
    subject = item(f"""
        params: {{a: 5}}
        prompt: Two steps.
        parts:
          - {{id: a, answer: {{type: number, value: {value}}}}}
          - {{id: b, answer: {{type: number, value: 2 * a}}}}
    """)
    variant = draw(subject, 0)
    assert variant.parts[1].key.reference() == "10"
    assert grade_variant(subject, variant, {"a": "7", "b": "14"}).score == score


def test_a_prompt_cannot_show_an_earlier_answer():
    with pytest.raises(BadInput, match="answer to a part"):
        item("""
            prompt: Two steps.
            parts:
              - {id: a, answer: {type: number, value: 2}}
              - {id: b, prompt: Double <<a>>, answer: {type: number, value: 2 * a}}
        """)


@pytest.mark.parametrize("second", ["1 +", None])
@pytest.mark.parametrize("first", ["0.375", "0.2"])
def test_an_invalid_part_reveals_nothing_of_the_others(first, second):
    result = graded("p * (1 - p)", first, second)
    assert (result.status, result.score, list(result.parts)) == ("invalid", 0, ["q"])


def test_free_text_keeps_the_whole_answer_pending():
    subject = item("""
        prompt: Two steps.
        parts:
          - {id: a, answer: {type: number, value: 2}}
          - {id: why, answer: {type: rubric, points: [One, Two]}}
    """)
    variant = draw(subject, 0)
    assert grade_variant(subject, variant, {"a": "2", "why": "Because"}).status == "pending"
    marked = {"a": "2", "why": {"text": "Because", "marks": [True, False]}}
    assert grade_variant(subject, variant, marked).score == 0.75


def revised(*edits):
    text = THRESHOLD
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    return parse_item(text)


def test_a_fixed_key_is_worked_out_on_the_numbers_that_were_shown():
    wrong = revised(("require:", "  t: fp / fn\nrequire:"), ("value: fp / (fp + fn)", "value: t"))
    fixed = revised(
        ("randint(1, 9)", "randint(20, 90)"),
        ("require:", "  t: fp / (fp + fn)\nrequire:"),
        ("value: fp / (fp + fn)", "value: t"),
        ("A false alarm", "One needless alert"),
    )
    old = Variant.load(draw(wrong, 3).dump())
    fp, fn = old.params["fp"], old.params["fn"]
    assert redraw(fixed, old).parts[0].key.grade(f"{fp}/{fp + fn}").status == "correct"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("costs <<fp>>", "costs <<10 * fp>>", "other numbers"),
        ("<<fp>> and a miss costs <<fn>>", "<<fn>> and a miss costs <<fp>>", "other numbers"),
        ("a miss costs", "3 misses cost", "other numbers"),
        ("fp: randint(1, 9)", "fp: 50", "other numbers"),
        ("require:", "  k: randint(1, 2)\nrequire:", "draws `k`"),
        ("fp != fn", "fp == fn", "condition"),
        ("answer:\n  type", "parts:\n- id: t\n  answer:\n  type", "other parts"),
    ],
)
def test_a_revision_that_asks_another_question_is_refused(old, new, words):
    text = THRESHOLD.replace(old, new)
    if "parts" in new:
        text = text[: text.index("  answer:")] + "  answer: {type: number, value: fp}\n"
    with pytest.raises(BadInput, match=words):
        redraw(parse_item(text), draw(parse_item(THRESHOLD), 1))


@pytest.mark.parametrize(
    ("prompt", "response", "status"),
    [
        ("Simplify $G = <<k>> - <<k>>p^2 - <<k>>(1-p)^2$.", "3 - 3p^2 - 3(1-p)^2", "invalid"),
        ("Simplify $G = <<k>> - <<k>>p^2 - <<k>>(1-p)^2$.", "6p - 6p^2", "correct"),
        (r"With $G$ fixed, $$\frac{6p - 6p^3}{1 + p}.$$", "(6p-6p^3)/(1+p)", "invalid"),
        ("Show that $3 - 3p^2 - 3(1-p)^2 = 6p(1-p)$.", "3-3p^2-3(1-p)^2\n= 6p(1-p)", "correct"),
        ("Given $1 + p^2 + (1-p)^2 + p$, find the other one.", "3 - 3p^2 - 3(1-p)^2", "correct"),
    ],
)
def test_a_starting_line_that_only_the_prompt_gives_earns_nothing(prompt, response, status):
    subject = item(f"""
        params: {{k: 3}}
        prompt: '{prompt}'
        answer:
          type: steps
          value: 2*k*p*(1-p)
          variables: {{p: probability}}
          working: optional
          form: any
    """)
    assert grade_variant(subject, draw(subject, 0), {"answer": response}).status == status


def test_a_kind_is_read_in_any_letter_case():
    subject = parse_item(THRESHOLD.replace("kind: exercise", "kind: Derivation"))
    assert (subject.kind, subject.minutes) == ("derivation", 5)


@pytest.mark.parametrize("second", [None, "1 +", "0.23"])
def test_the_request_for_digits_tells_nothing_while_another_part_holds_the_answer_back(second):
    right, wrong = (graded("15 / 64", first, second, value="4 / 9") for first in ("0.44", "0.12"))
    assert right.status == "invalid"
    assert [(id, grade.feedback) for id, grade in right.parts.items()] == [
        (id, grade.feedback) for id, grade in wrong.parts.items()
    ]


def test_a_key_that_cancels_in_a_parameter_is_zero():
    subject = item("""
        params:
          x: uniform(30000, 90000, 5)
          deviations: x - mean(x)
          total: sum(deviations)
        prompt: Add up the deviations of <<x>>.
        answer: {type: number, value: total}
    """)
    for seed in range(20):
        assert grade_variant(subject, draw(subject, seed), {"answer": "0"}).score == 1


def test_rounding_two_entropies_before_subtracting_is_named_as_the_cause():
    subject = item("""
        params:
          p: randint(30, 49) / 100
          q: randint(10, 29) / 100
          before: -p * log2(p) - (1 - p) * log2(1 - p)
          after: -q * log2(q) - (1 - q) * log2(1 - q)
        prompt: From <<p>> to <<q>>.
        answer: {type: number, value: before - after}
    """)
    told = []
    for seed in range(30):
        variant = draw(subject, seed)
        early = round(variant.params["before"], 2) - round(variant.params["after"], 2)
        grade = grade_variant(subject, variant, {"answer": f"{early:.3f}"}).parts["answer"]
        told += [] if grade.status == "correct" else ["rounding too early" in grade.feedback]
    assert len(told) > 10
    assert all(told)


def test_a_slip_is_found_in_the_formula_behind_a_parameter():
    subject = item("""
        params:
          prior: choice([0.13])
          hit: choice([0.9])
          alarm: choice([0.07])
          evidence: prior * hit + (1 - prior) * alarm
        prompt: Take <<prior>>, <<hit>> and <<alarm>>.
        answer: {type: number, value: 100 * evidence}
    """)
    result = grade_variant(subject, draw(subject, 0), {"answer": "13 * 0.9 + 13 * 0.07"})
    assert "its complement, 1 − 0.13" in result.parts["answer"].feedback


def test_the_training_error_of_an_exact_fit_is_zero():
    subject = item("""
        params:
          x: "[-1, 0, 1]"
          y: randint(1, 9, 3)
          fitted: polynomial_predictions(x, y, 2, x)
        prompt: Fit <<y>>.
        answer: {type: number, value: "rmse(y, fitted)"}
    """)
    assert {draw(subject, seed).parts[0].key.expected() for seed in range(10)} == {0}
