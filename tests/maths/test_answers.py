"""The reader that finds the one value in a box, among the words and labels around it."""

import pytest

from drillbook.maths import MathsError
from drillbook.maths.numeric.numbers import read_entry
from drillbook.maths.syntax.answers import read_answer


def rows(table):
    return [text for line in table.strip().splitlines() for text in line.strip().split(" ¦ ")]


@pytest.mark.parametrize(
    "text",
    rows(r"""
        3 ¦ 3. ¦ = 3 ¦ ≈ 3 ¦ ~3 ¦ p = 3 ¦ -dL/dF = 3 ¦ \frac{\partial L}{\partial w} = 3 ¦ z >= 3
        3 = x ¦ 3 ≤ z ¦ Z'(a) = 3 ¦ P(X >= 2) = 3 ¦ E[X^2] = 3 ¦ R^2 = 3 ¦ σ² = 3 ¦ w* = 3 ¦ ‖w‖ = 3
        about 3 ¦ The answer is 3. ¦ Answer: 3 ¦ we need at least 3 trees ¦ approx. 3 ¦ it's 3
        3 trees ¦ 3 nats ¦ 3 m ¦ 3m/s^2 ¦ 3 kg·m² ¦ 3° ¦ 3 min ¦ 3 times ¦ 3 false alarms a day
        3 (rounded up) ¦ 3.00 (3 s.f.) ¦ 3.00 to 2 dp ¦ 3 # easy ¦ 3, because 1 + 2 = 3 ¦ 3 Bäume
        1 + 2 = 3 ¦ F1 score = 6/2 = 3 ¦ TP/(TP+FP) = 3 ¦ G = 2p(1-p) = 3 ¦ 2x = 6, so x = 3
        2x = 6 => x = 3 ¦ mean = 3 ¦ x = about 3 ¦ 300 percent ¦ 0.003 thousand ¦ 3e0 bits
        n = 3 trees ¦ so n ≥ 3 ¦ the new weight = 3 ¦ \text{gain} \approx 3\text{ bits} ¦ f(2) = 3
        r = 4 and w = 3 ¦ 2.7 -> 3
    """),
)
def test_what_cannot_change_the_value_is_skipped(text):
    assert {link.value.value for link in read_answer(text, read_entry)} == {3}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("3 million", 3e6),
        ("3k", 3000),
        ("sum_{k=1}^3 k^2", 14),
        ("logit(1/2) + C(4, 2) + relu(-1)", 6),
        ("minus 3", -3),
        ("3 per cent of rows", 0.03),
        ("3 pi/pi", 3),
    ],
)
def test_a_word_that_changes_the_value_counts(text, value):
    assert read_answer(text, read_entry)[0].value.value == pytest.approx(value)


@pytest.mark.parametrize(
    "text",
    rows("""
        3 or 4 ¦ x = 4 or x = 3 ¦ x = 4, x = 3 ¦ 3 (or 4) ¦ 3, maybe 4 ¦ 3 ± 1
        x != 3 ¦ x ≠ 3 ¦ not 3 ¦ the answer is not 3 ¦ 2 < x < 3 ¦ 3 < 4 ¦ x = 4 x = 3
        2x = 3 ¦ x + 1 = 3 ¦ x^2 = 3 ¦ -x = 3 ¦ ln(x) = 3 ¦ 3 = 2x ¦ x/2 = 3 ¦ e^x = 3 ¦ 1/0 = 3
        3 squared ¦ 3 thirds ¦ 3 and a half ¦ twice 3 ¦ half of 3 ¦ lg 3 ¦ 3 times x ¦ 3 out of 10
        3 (million) ¦ 3 dozen ¦ 3x ¦ 3 x ¦ 3i ¦ 3M ¦ 3 per thousand ¦ 3 trees + 1 ¦ 3 lambda
        about half ¦ x = ¦ = ¦ 3 times two ¦ 3:4 ¦ the square root is 3
    """),
)
def test_alternatives_unsolved_equations_and_unread_arithmetic_are_refused(text):
    with pytest.raises(MathsError):
        read_answer(text, read_entry)


def test_each_link_comes_with_its_own_noun():
    links = read_answer("d = 4500 cm ≈ 45 m", read_entry)
    assert [link[1:] for link in links] == [("4500", "cm", False), ("45", "m", True)]
