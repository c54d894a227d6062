import math
from fractions import Fraction

import pytest

from drillbook.markup import problems
from drillbook.maths import MathsError, read_array, read_number

READINGS = {
    0.25: [
        *(".25", "+0.250", "1/4", "25%", "25 %", "2.5e-1", "2.5E-01", "0,25", "¼", "1⁄4", "2^-2"),
        *("4⁻¹", r"\frac14", r"$\tfrac{1}{4}$", r"25\%", "0{,}25", "p = 0.25", "≈ 0.25", "0.25."),
        *("2.5×10⁻¹", "2.5 x 10^-1", r"2.5\cdot10^{-1}", "2,5·10^(-1)", "np.float64(0.25)"),
        *("０．２５", "\u200b0.25\u00a0", "\ufeff0.25\r\n", "(0,5)^2", "[1+1]/8", "P(y=1|x) = 1/4"),
        *("٠٫٢٥", "०.२५", "0。25", "\u202a0.25\u202c", "`0.25`", "0·25", "¹⁄₄", r"{1 \over 4}"),
        *("tensor(0.2500)", "0.25;", "e^1000/(e^1000+3e^1000)", "(e^60+1/4)-e^60", "tanh(1e20)/4"),
    ],
    -1234567.5: [
        *("-1,234,567.5", "−1 234 567,5", "–1.234.567,5", "-1'234'567.5", r"-1\,234\,567.5"),
        *("-1\u202f234\u202f567.5", "-1_234_567.5"),
    ],
    1.5: ["1,5", "1,50", "1.500", "3/2", "150%", "1,5000", "3!/4", "√2.25", "|−1.5|", "1,5e0"],
    -2.75: ["-2 3/4", "−2¾", r"-2\frac{3}{4}", "x = -11/4 = -2 3/4", "-2 3/4 cups"],
    66: ["2 x 3 x 11", "2x3x11", "6 X 11 = 66"],
    0.5: ["0,500", "sin(π/6)", "cos^2(pi/4)", "sigmoid(0)", r"\log_4 2", "mean([0, 1])", "σ(0)"],
    -9: ["-3^2", "-3²", "-(3**2)", "3(1-4)", r"\sqrt[3]{-729}", "⌊-8.5⌋"],
    256: ["2^2^3", "2**2**3", "2⁸", r"2^{2^{3}}", "max(1,256)", r"\binom{256}{1}"],
    math.log(2): ["ln 2", "ln2", "log2", r"\ln\left(2\right)", "-log(0,5)", "np.log(2)"],
    math.log(2.5): ["ln(2,5)", "ln 2,5"],
}


@pytest.mark.parametrize(
    ("value", "text"), [(value, text) for value, texts in READINGS.items() for text in texts]
)
def test_a_number_is_read_as_people_type_and_paste_it(value, text):
    reading = read_number(text)
    assert reading.value == pytest.approx(value, rel=1e-14)
    assert not problems(f"${reading.read_as.strip()}$")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1,250", "`1250` or `1.250`"),
        ("1/2pi", "two ways"),
        ("6/2(1+2)", "two ways"),
        ("1½ + 1", "two ways"),
        ("6.7 e-1", "two ways"),
        ("log(2,5)", "two ways"),
        ("12'34", "apostrophe"),
        ("2/3 = 0.68", "not equal"),
        ("tan(pi/2)", "finite"),
        ("max(10/1e-320, [2, 3])", "one number"),
        ("1 3/2", "side by side"),
        ("2*1 1/2", "side by side"),
        ("1.2.3", "side by side"),
        ("12 50", "side by side"),
        ("1,2,3", "comma"),
        ("(1+2", "never closed"),
        ("[1, 2]", "one number"),
        ("0^-1", "zero"),
        ("ln(0)", "not defined"),
        ("(-8)^0.5", "not a real number"),
        ("1e999", "too large"),
        ("1e99999999", "exponent"),
        ("10^10^10", "too large"),
        ("(10^6)!", "whole number"),
        ("eye(10^6)", "at most"),
        ("∞", "not a name"),
        ("2*PI", "keep their case"),
        ("det([[1,2],[3,4]])", "not a name"),
        ("1 if 1 else 2", "comparison"),
        ("1" * 2001, "limit"),
        ("", "Type a number"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_not_one_clear_number_is_refused_with_the_reason(text, why):
    with pytest.raises(MathsError, match=why):
        read_number(text)


@pytest.mark.parametrize(
    ("text", "digits"),
    [("0.0440", 3), ("12000", 2), ("120.0", 4), ("44%", 2), ("−4,4×10^3", 2), ("4/9", None)],
)
def test_significant_digits_are_counted_for_numerals_only(text, digits):
    assert read_number(text).digits == digits


def test_arithmetic_stays_exact_until_a_function_rounds():
    assert read_number("2^64+1").exact == 18446744073709551617
    assert read_number("0.1+0.2").exact == Fraction(3, 10)
    assert read_number("sqrt(2)").exact is None
    assert read_number("log(125)/log(5)").exact == 3
    assert read_number("10^15+sqrt(0.01)").exact is None


VECTOR, MATRIX = [1, -2, 0.5], [[1, -2], [0.5, 4]]


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (VECTOR, text)
        for text in (
            *("1 -2 1/2", "(1, −2, ½)", "{1,-2,.5}", "[ 1.  -2.   0.5]", "w = [1, -2, 0.5]^T"),
            *("[1, 1 - 3, 1 / 2]", "[1  1 - 3  sin 0 + .5]", "[1,\n-2,\n0.5,]", "1\t-2\t0,5"),
            *("np.array([ 1. , -2. ,  0.5], dtype=float32)", "tensor([1., -2., .5])"),
            *(r"\left[1,\ -2,\ \frac{1}{2}\right]", "[max(0,1), -2, 50%]", "(1), (-2), (1/2)"),
            *("[np.float64(1.0), np.float64(-2.0), np.float64(0.5)]", "[1.0e+00 -2.0e+00 5.0e-01]"),
            "ans =\n\n   1.0e+03 *\n\n    0.0010   -0.0020    0.0005\n",
            *("⟨1, −2, ½⟩", "<1, -2, .5>", "1, -2 and 0.5", "1/2*[2 -4 1]", "[2, -4, 1]/2"),
            *("tensor([1., -2., .5], grad_fn=<AddBackward0>)", "ans = 1×3\n  1.0  -2.0  0.5"),
        )
    ]
    + [
        (MATRIX, text)
        for text in (
            *("[[ 1.  -2. ]\n [ 0.5  4. ]]", "[1, -2; 0.5, 4]", "1 -2\r\n\r\n.5 4\r\n"),
            *("((1,-2),(.5,4))", "[1,-2],[.5,4]", "[1 .5; -2 4]'", "1\t-2\n0,5\t4"),
            r"\begin{pmatrix} 1 & -2 \\ \frac12 & 4 \\ \end{pmatrix}",
            r"\left(\begin{array}{cc}1&-2\\0.5&4\end{array}\right)",
            r"\frac12\left[\begin{matrix}2 & -4\\[2pt] 1 & 8\end{matrix}\right]",
            "Matrix([[1, -2], [1/2, 4]])",
            "A =\n\n  Column 1\n\n  1.0\n  0.5\n\n  Column 2\n\n  -2.0\n  4.0\n",
        )
    ]
    + [
        ([], "{}"),
        ([], "∅"),
        ([7], "7"),
        ([[1], [2]], "[1; 2]"),
        ([[1, 2]], "[[1, 2]]"),
        ([1, 2, 3, 4, 5, 6], "[1 2 3 4\n 5 6]"),
        ([1, 2, 3, 4], "array([1, 2,\n       3, 4])"),
    ],
)
def test_an_array_is_read_as_it_is_typed_or_printed(value, text):
    reading = read_array(text)
    assert reading.value.tolist() == value
    assert not problems(f"${reading.read_as}$")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[1, 2",
        "[1, 2)",
        "[[1, 2], [3]]",
        "1,,2",
        "[1, x]",
        "[1, 2 3]",
        "[[[1, 2]]]",
        "1 " * 2501,
    ],
    ids=lambda text: text[:20],
)
def test_a_malformed_array_is_refused(text):
    with pytest.raises(MathsError):
        read_array(text)
