import pytest

from drillbook.content import draw
from tests.content.items import item


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("<<a>>^2", "(-3)^2"),
        ("{<<a>>}^{2}", "{(-3)}^{2}"),
        (r"\mathbf{<<a>>}^2", r"\mathbf{(-3)}^2"),
        ("x - <<a>>", "x - (-3)"),
        ("x+<<a>>y", "x+(-3)y"),
        ("-<<a>>", "-(-3)"),
        ("2x_1 <<a>>x_2 + 4y <<a>>", "2x_1 -3x_2 + 4y -3"),
        (r"x<<a>> + \eta <<a>> + x <<a>>^2", r"x(-3) + \eta (-3) + x (-3)^2"),
        ("2<<a>>", "2(-3)"),
        (r"<<a>>\,<<a>>", r"-3\,(-3)"),
        (r"2 \cdot <<a:.1f>>", r"2 \cdot (-3.0)"),
        (r"\frac{1}{2} <<a>>", r"\frac{1}{2} (-3)"),
        ("x^<<a>> + x_<<12>>", "x^{-3} + x_{12}"),
        ("1/<<2e-9>> + <<2e-9>>^2", r"1/(2 \times 10^{-9}) + (2 \times 10^{-9})^2"),
        ("<<a>>x = <<a>>", "-3x = -3"),
        ("(<<a>>)^2 + |<<a>>|", "(-3)^2 + |-3|"),
        (r"\frac{<<a>>}{<<a>>} \le <<a>>", r"\frac{-3}{-3} \le -3"),
        (r"\int_{<<a>>}^{1} e^{<<a>>}", r"\int_{-3}^{1} e^{-3}"),
        (r"[1,\; <<a>>] \text{ or } <<a>>", r"[1,\; -3] \text{ or } -3"),
        (r"\begin{pmatrix} <<a>> & <<a>> \\ <<a>>", r"\begin{pmatrix} -3 & -3 \\ -3"),
        ("x <<a:+>>", "x -3"),
        ("x - <<-a>>^2", "x - 3^2"),
    ],
)
def test_a_number_in_maths_means_what_it_says(written, shown):
    text = f"params: {{a: -3}}\nprompt: '${written}$'\nanswer: {{type: number, value: 1}}"
    assert draw(item(text), 0).prompt == f"${shown}$"


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Find <<a>>^2 and <<a>>².", "Find (-3)^2 and (-3)²."),
        ("Find <<a>> ^ <<-a>>.", "Find (-3) ^ 3."),
        ("Run `<<a>>**2`.", "Run `(-3)**2`."),
        ("Find (<<a>>)^2 and <<-a>>^2.", "Find (-3)^2 and 3^2."),
        ("It is **<<a>>** now, and was <<a>>!", "It is **-3** now, and was -3!"),
    ],
)
def test_a_negative_number_in_text_is_bracketed_before_a_power(written, shown):
    text = f"params: {{a: -3}}\nprompt: '{written}'\nanswer: {{type: number, value: 1}}"
    assert draw(item(text), 0).prompt == shown
