import pytest

from tests.exchange.banks import load, notes, only, questions, reason


def gift(text):
    return only("bank.gift", text)


def test_equals_signs_outside_the_braces_stay():
    asked = gift("::mse:: With n=4 and SSE=2, MSE is {#0.5:0.01}")
    assert (asked.item.id, asked.key.type) == ("mse", "number")
    assert asked.prompt == "With n=4 and SSE=2, MSE is"
    assert [asked.score(x) for x in ("0.49", "0.51", "0.511")] == [1, 1, 0]


@pytest.mark.parametrize(
    ("answer", "scores"),
    [
        ("#1822", {"1822": 1, "1823": 0}),
        ("#0.1..0.7", {"0.1": 1, "0.7": 1, "0.7001": 0, "0.0999": 0}),
        ("#-5..-1", {"-5": 1, "-1": 1, "0": 0}),
        ("#=20:0 =%50%20:2 =%0%30:0", {"20": 1, "22": 0.5, "23": 0, "30": 0}),
        ("#1.6e-19:1e-21", {"1.6e-19": 1, "1.7e-19": 0, "0": 0}),
        ("=Paris =%50%Lyon", {" paris": 1, "LYON": 0.5, "Nice": 0, "Paris.": 0}),
        (r"=ox*n =2\*3", {"oxygen": 1, "2*3": 1, "2x3": 0}),
        ("~a ~%25%b =c", {"a": 0, "b": 0.25, "c": 1}),
        ("=a =b ~c", {"a": 1, "b": 1, "c": 0}),
        ("T", {"True": 1, "False": 0}),
    ],
)
def test_credit_is_as_in_moodle(answer, scores):
    asked = gift(f"Well? {{{answer}}}")
    assert {given: asked.score(given) for given in scores} == scores


def test_several_right_options_add_up():
    asked = gift("Primes? {~%33.33333%2 ~%33.33333%3 ~%33.33333%5 ~%-50%4 ~6}")
    assert asked.grade(["2", "3", "5"]).status == "correct"
    assert asked.grade(["2", "3", "5", "6"]).status == "correct"
    assert gift("Odd? {~%33.33333%1 ~%33.33333%3 ~%33.33333%5 ~%-100%4}").score(["1", "4"]) == 0
    assert asked.score(["2", "3", "4"]) == 0.1667
    assert asked.score(["2", "3", "4", "5", "6"]) == 0.5


def test_feedback_goes_with_its_answer():
    asked = gift("Ice sinks.{FALSE#It floats.#Quite so.####Water is denser.}")
    assert (asked.feedback("True"), asked.feedback("False")) == ("It floats.", "Quite so.")
    assert asked.variant.solution == "Water is denser."
    assert "Far off" in gift("Seven? {#=7:1 ~#Far off}").feedback("100")


def test_escapes_formats_and_the_missing_word():
    asked = gift(r"::a\:b::[html]<b>x</b> \= \\(\\frac\{a\}\{b\}\\) is {=\~ ~\# ~\\} here")
    assert asked.item.title == "a:b"
    assert asked.prompt == r"**x** = $\frac{a}{b}$ is _____ here"
    assert asked.score("~") == 1


def test_a_latex_command_that_starts_with_n_is_no_line_break():
    assert gift(r"Is \(a \neq \\nu\)?\neg.{T}").prompt == "Is $a \\neq \\nu$?\\\neg."


def test_matching_keeps_its_decoys():
    asked = gift("Pair up {=cat -> kitten =dog -> puppy = -> foal}")
    assert asked.score({"cat": "kitten", "dog": "foal"}) == 0.5


def test_an_ordering_is_not_taken_for_a_short_answer():
    result = load("bank.txt", "Sort.{>3 ALL VERTICAL ABSOLUTE_POSITION SHOW\nx = 1\nb\nc\nd\n}")
    (asked,) = questions(result)
    assert (asked.score(["x = 1", "b", "d", "c"]), result.notes) == (0.5, [])
    assert gift("Sort.{>\na\nb\nc}").score(["c", "a", "b"]) == 0.5
    assert gift("Sign? {=>}").score(">") == 1


def test_categories_tags_and_id_numbers():
    text = "$CATEGORY: $course$/top/Week 1/I//O\n\n// [id:io-7] [tag:easy]\nEssay?{}"
    result = load("bank.txt", text)
    (asked,) = questions(result)
    assert result.sections["topics"] == {"week-1-i-o": {"title": "Week 1 / I/O"}}
    assert (asked.item.id, asked.item.tags, asked.key.type) == ("io-7", ["easy"], "rubric")


def test_unescaped_signs_are_read_as_their_author_meant():
    result = load("a.gift", "Half of \\(\\frac{a}{b}\\)? {\n=one#since x = 2\n~two\n}")
    (asked,) = questions(result)
    assert [option.text for option in asked.item.answer.options] == ["one", "two"]
    assert r"\frac{a}{b}" in asked.prompt
    assert "not escaped" in notes(result)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Deep" + "<b>" * 200 + "{T}", "nested"),
        ("Just words.", "description"),
        ("Open {=a", "braces"),
        ("None {~a ~b}", "no right answer"),
        ("Two {=a} and {=b}", "several"),
        ("How many {#many}", "not a number"),
        ("Gas {=%0%*not* =*oxygen*}", "comes first"),
    ],
)
def test_what_cannot_be_graded_is_skipped_with_the_reason(text, why):
    assert why in reason("bank.gift", text)
